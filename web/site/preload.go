package site

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
)

var (
	moduleScript = regexp.MustCompile(`(?m)^( *)<script type="module" src="([^"]+)".*?( fetchpriority="\w+")?></script>\n`)
	// staticImport relies on the formatter's layout. What it misses merely loads later.
	staticImport = regexp.MustCompile(`(?m)^(?:import|(?:import|export|\}).* from) '(\.[^']+)';$`)
)

// withPreloads returns a page that names, after each module script, all that the
// script imports, at its priority. A browser would otherwise find these one level of
// imports at a time.
func withPreloads(files fs.FS, name string) ([]byte, error) {
	page, err := fs.ReadFile(files, name)
	var modules []string
	page = moduleScript.ReplaceAllFunc(page, func(line []byte) []byte {
		parts := moduleScript.FindSubmatch(line)
		line, modules = slices.Clone(line), append(modules, string(parts[2]))
		for i := len(modules) - 1; i < len(modules) && err == nil; i++ {
			var source []byte
			source, err = fs.ReadFile(files, modules[i])
			for _, match := range staticImport.FindAllSubmatch(source, -1) {
				if imported := path.Join(path.Dir(modules[i]), string(match[1])); !slices.Contains(modules, imported) {
					modules = append(modules, imported)
					line = fmt.Appendf(line, "%s<link rel=\"modulepreload\" href=\"%s\"%s>\n", parts[1], imported, parts[3])
				}
			}
		}
		return line
	})
	return page, err
}
