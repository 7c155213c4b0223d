//go:build nojudge

package wire

// zipOf is called only by the judge. Merely to import archive/zip would link its compressor.
func zipOf(map[string]string) []byte { return nil }
