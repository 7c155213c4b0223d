//go:build nojudge

package puzzle

// Judging is explained in judging.go.
const Judging = false
