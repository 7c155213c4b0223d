package site

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func tinyPage() map[string]string {
	return map[string]string{
		"index.html":         `style-src 'self'; <script type="module" src="bundle/app/main.js"></script><link rel="stylesheet" href="bundle/styles/page.css">`,
		"app/main.js":        "import { where } from '../lib/shared.js'; console.log(where, 'at start'); import('../views/play/view.js');",
		"lib/shared.js":      "export const where = import.meta.url;",
		"views/play/view.js": "import { where } from '../../lib/shared.js'; console.log(where, 'on first use');",
		"styles/page.css":    "@import './part.css';",
		"styles/part.css":    "a { color: red }",
	}
}

func TestBundlePage(t *testing.T) {
	web := folderOf(t, tinyPage())
	if err := bundlePage(web); err != nil {
		t.Fatal(err)
	}
	read := func(name string) string {
		content, err := os.ReadFile(filepath.Join(web, name))
		if err != nil {
			t.Fatal(err)
		}
		return string(content)
	}
	for name, want := range map[string]string{
		"bundle/views/play/view.js": "on first use", "bundle/styles/page.css": "a{color:red}",
		"lib/shared.js": "import.meta.url",
	} {
		if got := read(name); !strings.Contains(got, want) {
			t.Errorf("%s lacks %q: %s", name, want, got)
		}
	}

	// The page loads the shared chunk and not the view. It holds the styles, and its policy allows them.
	page := read("index.html")
	loaded := regexp.MustCompile(`^style-src 'self' 'sha256-\S{44}'; <script type="module" src="([^"]+)"></script><style>a{color:red}</style>$`).FindStringSubmatch(page)
	if loaded == nil {
		t.Fatalf("got %s", page)
	}
	if chunk := read(loaded[1]); !strings.Contains(chunk, "at start") || strings.Contains(chunk, "on first use") {
		t.Errorf("the chunk is not the main script with its imports: %s", chunk)
	} else if !strings.Contains(chunk, `new URL("lib/shared.js",document.baseURI).href`) {
		t.Errorf("import.meta.url is not the source's address: %s", chunk)
	}
}

func TestBundlePageReportsErrorsWithTheirPlace(t *testing.T) {
	for _, broken := range []string{"\nexport const = 1;", "\nexport { where } from './missing.js';"} {
		files := tinyPage()
		files["lib/shared.js"] = broken
		if err := bundlePage(folderOf(t, files)); err == nil || !strings.Contains(err.Error(), "lib/shared.js:2") {
			t.Errorf("%q: got %v", broken, err)
		}
	}
}
