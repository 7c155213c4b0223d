// Package notices gathers the licences of the Go code that is compiled into a program.
package notices

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// File is what the notices are called, in the site and in the archives.
const File = "licences.txt"

var isNotice = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)\b`)

// Of returns the notices of the module in dir, of Go, and of the modules that the packages import.
func Of(ctx context.Context, dir string, env []string, packages ...string) ([]byte, error) {
	const format = `{{with .Module}}{{.Path}} {{.Version}}|{{.Dir}}{{else}}{{if eq .ImportPath "runtime"}}Go|{{.Root}}{{end}}{{end}}`
	list := exec.CommandContext(ctx, "go", append([]string{"list", "-deps", "-buildvcs=false", "-f", format}, packages...)...)
	list.Dir, list.Env = dir, env
	out, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}

	var text []byte
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(out)))) {
		name, folder, _ := strings.Cut(strings.TrimSpace(line), "|")
		found, err := read(folder)
		if err != nil {
			return nil, err
		}
		if found == nil && name == "Go" {
			// Some systems keep it elsewhere. The modules of golang.org/x carry the same text.
			found = []byte("Copyright The Go Authors. See https://go.dev/LICENSE\n")
		}
		text = fmt.Appendf(text, "===== %s =====\n\n%s\n", strings.TrimSpace(name), found)
	}
	return text, nil
}

func read(folder string) ([]byte, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var text []byte
	for _, entry := range entries {
		if entry.IsDir() || !isNotice.MatchString(entry.Name()) {
			continue
		}
		data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		text = append(append(text, data...), '\n')
	}
	return text, nil
}
