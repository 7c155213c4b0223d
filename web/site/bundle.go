package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

const (
	bundleFolder = "bundle"
	mainScript   = "app/main.js"
)

// entryPatterns name what index.html loads, and what the page imports on first use. Watch is part
// of the first load, so its file is not named view.js.
var entryPatterns = []string{mainScript, "app/picker.js", "styles/page.css", "views/*/view.js", "share/share.js"}

// bundlePage writes the page's scripts and styles to web/bundle, and makes index.html preload what
// the main script imports. The sources stay in the site, because workers and noripan.js load them.
func bundlePage(web string) error {
	// esbuild reports real paths.
	web, err := filepath.EvalSymlinks(web)
	if err != nil {
		return err
	}
	var entries []string
	for _, pattern := range entryPatterns {
		matches, _ := fs.Glob(os.DirFS(web), pattern)
		entries = append(entries, matches...)
	}
	result := api.Build(api.BuildOptions{
		AbsWorkingDir: web, EntryPoints: entries, Outbase: ".", Outdir: bundleFolder,
		Bundle: true, Splitting: true, Format: api.FormatESModule, External: []string{"node:*"},
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, Charset: api.CharsetUTF8,
		Sourcemap: api.SourceMapLinked, Metafile: true, Write: true,
		Plugins: []api.Plugin{adaptModules(web, entries)},
	})
	if len(result.Errors) > 0 {
		return errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
	}
	return addPreloads(filepath.Join(web, "index.html"), result.Metafile)
}

// adaptModules leaves import.meta.url pointing at the source, so that a module finds the files beside it.
// It also has each entry import the main script, which has always run by then. esbuild makes a chunk for
// each set of entries that share code, so the first load is then one chunk instead of ten.
func adaptModules(web string, entries []string) api.Plugin {
	return api.Plugin{Name: "adapt-modules", Setup: func(build api.PluginBuild) {
		build.OnLoad(api.OnLoadOptions{Filter: `\.js$`}, func(file api.OnLoadArgs) (api.OnLoadResult, error) {
			source, err := os.ReadFile(file.Path)
			name, _ := filepath.Rel(web, file.Path)
			name = filepath.ToSlash(name)
			code := strings.ReplaceAll(string(source), "import.meta.url", fmt.Sprintf("new URL(%q, document.baseURI).href", name))
			if name != mainScript && slices.Contains(entries, name) {
				code += fmt.Sprintf("\nimport %q;", filepath.Join(web, mainScript))
			}
			return api.OnLoadResult{Contents: &code}, err
		})
	}}
}

// addPreloads saves the browser a round trip to find the main script's shared chunks.
func addPreloads(page, metafile string) error {
	var built struct {
		Outputs map[string]struct {
			Imports []struct{ Path, Kind string }
		}
	}
	if err := json.Unmarshal([]byte(metafile), &built); err != nil {
		return err
	}
	var links []byte
	scripts := []string{bundleFolder + "/" + mainScript}
	for i := 0; i < len(scripts); i++ {
		for _, imported := range built.Outputs[scripts[i]].Imports {
			if imported.Kind == "import-statement" && !slices.Contains(scripts, imported.Path) {
				scripts = append(scripts, imported.Path)
				links = fmt.Appendf(links, "<link rel=\"modulepreload\" href=%q>\n", imported.Path)
			}
		}
	}
	html, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	return writeFile(page, bytes.Replace(html, []byte("</head>"), append(links, "</head>"...), 1))
}
