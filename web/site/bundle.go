package site

import (
	"crypto/sha256"
	"encoding/base64"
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
	mainStyles   = "styles/page.css"
)

// entryPatterns name what index.html loads, and what the page imports on first use. Watch is part
// of the first load, so its file is not named view.js.
var entryPatterns = []string{mainScript, "app/picker.js", mainStyles, "views/*/view.js", "share/share.js"}

// bundlePage writes the page's scripts and styles to web/bundle, and has index.html load them
// in one more request. The sources stay in the site, because workers and noripan.js load them.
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
	return shortenFirstLoad(web, result.Metafile)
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

// shortenFirstLoad puts the styles into index.html, and has it load the main script's chunks in
// place of the script itself, which only imports them.
func shortenFirstLoad(web, metafile string) error {
	var built struct {
		Outputs map[string]struct {
			Imports []struct{ Path, Kind string }
			Inputs  map[string]struct{ BytesInOutput int }
		}
	}
	if err := json.Unmarshal([]byte(metafile), &built); err != nil {
		return err
	}
	const scriptTag = `<script type="module" src=%q></script>`
	entry := bundleFolder + "/" + mainScript
	var tags strings.Builder
	scripts := []string{entry}
	for i := 0; i < len(scripts); i++ {
		output := built.Outputs[scripts[i]]
		if output.Inputs[mainScript].BytesInOutput > 0 {
			fmt.Fprintf(&tags, scriptTag, scripts[i])
		} else if i > 0 {
			fmt.Fprintf(&tags, `<link rel="modulepreload" href=%q>`, scripts[i])
		}
		for _, imported := range output.Imports {
			if imported.Kind == "import-statement" && !slices.Contains(scripts, imported.Path) {
				scripts = append(scripts, imported.Path)
			}
		}
	}

	page := filepath.Join(web, "index.html")
	html, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	css, err := os.ReadFile(filepath.Join(web, bundleFolder, mainStyles))
	if err != nil {
		return err
	}
	styles, _, _ := strings.Cut(string(css), "\n/*# sourceMappingURL")
	hash := sha256.Sum256([]byte(styles))
	return writeFile(page, []byte(strings.NewReplacer(
		fmt.Sprintf(scriptTag, entry), tags.String(),
		fmt.Sprintf(`<link rel="stylesheet" href="%s/%s">`, bundleFolder, mainStyles), "<style>"+styles+"</style>",
		"style-src 'self'", fmt.Sprintf("style-src 'self' 'sha256-%s'", base64.StdEncoding.EncodeToString(hash[:])),
	).Replace(string(html))))
}
