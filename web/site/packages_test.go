//go:build unix

package site

import (
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A workshop has a cache of its own, and on its PATH only the tools that it is given.
type workshop struct {
	t         *testing.T
	root, bin string
	files     map[string]string
	progress  strings.Builder
}

func newWorkshop(t *testing.T) *workshop {
	w := &workshop{t: t, root: t.TempDir(), bin: t.TempDir(), files: map[string]string{
		"go.mod": "module tiny\n", "wasm/main.go": "package main\nfunc main() {}", "web/index.html": "page",
		"web/package.json": "{}", "web/package-lock.json": "{}", "web/packages/gif.js": "first", "web/styles/page.css": "",
	}}
	for _, name := range []string{"go", "cp", "sleep"} {
		path, err := exec.LookPath(name)
		if err != nil || os.Symlink(path, filepath.Join(w.bin, name)) != nil {
			t.Fatal("cannot link", name, err)
		}
	}
	t.Setenv("PATH", w.bin)
	t.Setenv("LC_ALL", "C")
	w.give("node", `cp gif.js "$2"`)
	return w
}

// give adds a tool that notes its calls.
func (w *workshop) give(name, script string) {
	script = "#!/bin/sh\necho \"" + name + " $1\" >> '" + filepath.Join(w.bin, "calls") + "'\n" + script
	if err := os.WriteFile(filepath.Join(w.bin, name), []byte(script), 0o700); err != nil {
		w.t.Fatal(err)
	}
}

// takeCalls returns the calls since it was last asked.
func (w *workshop) takeCalls() string {
	log := filepath.Join(w.bin, "calls")
	calls, _ := os.ReadFile(log)
	_ = os.Remove(log)
	return string(calls)
}

func (w *workshop) open() *Site {
	s, err := build(w.t.Context(), &cache{root: w.root}, sourcesOf(w.files), &w.progress)
	if err != nil {
		w.t.Fatal(err)
	}
	w.t.Cleanup(s.Close)
	return s
}

func (w *workshop) finished() http.Handler {
	s := w.open()
	<-s.packages.done
	return s.Handler()
}

func statusAt(t *testing.T, h http.Handler) (s status) {
	t.Helper()
	if err := json.Unmarshal(get(h, "/packages/status.json").Body.Bytes(), &s); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAChangeRedoesOnlyWhatDependsOnIt(t *testing.T) {
	w := newWorkshop(t)
	w.give("npm", `case "$*" in "ci --omit=dev --ignore-scripts"*) test -f package-lock.json;; *) exit 1;; esac`)
	for _, change := range []struct{ file, calls string }{
		{"", "npm ci\nnode bundle.js\n"},
		{"", ""},
		{"web/index.html", ""},
		{"web/packages/gif.js", "node bundle.js\n"},
		{"web/package-lock.json", "npm ci\nnode bundle.js\n"},
	} {
		if change.file != "" {
			w.files[change.file] += " changed"
		}
		h, gif := w.finished(), w.files["web/packages/gif.js"]
		if calls := w.takeCalls(); calls != change.calls {
			t.Errorf("%q: called %q", change.file, calls)
		}
		if s := statusAt(t, h); s.State != "ready" || !maps.Equal(s.Sizes, map[string]int64{"gif.js": int64(len(gif))}) || get(h, "/packages/gif.js").Body.String() != gif {
			t.Errorf("%q: got %+v", change.file, s)
		}
	}
	if builds := foldersIn(t, filepath.Join(w.root, "site")); len(builds) != 2 {
		t.Errorf("built the site as %v", builds)
	}
}

func TestThePageWorksWhateverNpmDoes(t *testing.T) {
	w := newWorkshop(t)
	for _, c := range []struct{ npm, state, detail, said string }{
		{"", "missing", "npm", "Install Node.js 20"},
		{"echo npm error ENOTFOUND >&2; exit 1", "failed", "ENOTFOUND", "ENOTFOUND"},
		{"exit 0", "ready", "", "Installing"},
	} {
		if c.npm != "" {
			w.give("npm", c.npm)
		}
		w.progress.Reset()
		s, exported := w.open(), t.TempDir()
		if err := s.Export(exported); err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(w.progress.String(), c.said) || !strings.Contains(statusAt(t, s.Handler()).Detail, c.detail) {
			t.Errorf("%s: said %q and %+v", c.state, w.progress.String(), statusAt(t, s.Handler()))
		}
		static := (&Site{dir: exported}).Handler()
		for _, h := range []http.Handler{s.Handler(), static} {
			hasGif := get(h, "/packages/gif.js").Code == http.StatusOK
			if got := statusAt(t, h); got.State != c.state || get(h, "/").Body.String() != "page" || hasGif != (c.state == "ready") {
				t.Errorf("%s: got %+v", c.state, got)
			}
		}
		if detail := statusAt(t, static).Detail; detail != "" {
			t.Errorf("published %q", detail)
		}
	}
}

func TestThePageIsServedWhileNpmWorks(t *testing.T) {
	w := newWorkshop(t)
	w.give("npm", "exec sleep 600")
	s := w.open()
	h := s.Handler()
	if got := statusAt(t, h); got.State != "installing" || get(h, "/").Code != http.StatusOK || get(h, "/packages/gif.js").Code != http.StatusNotFound {
		t.Errorf("got %+v", got)
	}
	if s.Close(); s.Export(t.TempDir()) == nil || strings.Contains(w.progress.String(), "failed") {
		t.Errorf("an interrupted installation was exported, or called a failure: %q", w.progress.String())
	}
	w.give("npm", "exit 0")
	if got := statusAt(t, w.finished()); got.State != "ready" {
		t.Errorf("the next start got %+v", got)
	}
}
