package site

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, sourcesOf(files)); err != nil {
		t.Fatal(err)
	}
	return dir
}

func sourcesOf(files map[string]string) fstest.MapFS {
	sources := fstest.MapFS{}
	for name, text := range files {
		sources[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return sources
}

func get(h http.Handler, path string, headers ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	h.ServeHTTP(response, request)
	return response
}

func TestHandlerServesFilesOnly(t *testing.T) {
	root := folderOf(t, map[string]string{"outside.txt": "", "site/index.html": "", "site/e.wasm": "", "site/a/b.js": ""})
	h := (&Site{dir: filepath.Join(root, "site")}).Handler()
	for path, want := range map[string]string{"/": "text/html; charset=utf-8", "/e.wasm": "application/wasm", "/a/b.js": "text/javascript; charset=utf-8"} {
		if got := get(h, path); got.Code != http.StatusOK || got.Header().Get("Content-Type") != want {
			t.Errorf("%s: got %d %v", path, got.Code, got.Header())
		}
	}
	for _, path := range []string{"/a", "/a/", "/.", "/missing.js", "/../outside.txt"} {
		if got := get(h, path); got.Code != http.StatusNotFound {
			t.Errorf("%s: got %d", path, got.Code)
		}
	}
}

func TestHandlerCompressesAndValidates(t *testing.T) {
	text := strings.Repeat("engine", 1000)
	dir := folderOf(t, map[string]string{"e.wasm": text})
	h := (&Site{dir: dir}).Handler()

	packed := get(h, "/e.wasm", "Accept-Encoding", "br, gzip")
	reader, err := gzip.NewReader(packed.Body)
	if err != nil {
		t.Fatal(err)
	}
	if unpacked, _ := io.ReadAll(reader); string(unpacked) != text || packed.Header().Get("Content-Encoding") != "gzip" {
		t.Errorf("got %v", packed.Header())
	}
	plain := get(h, "/e.wasm", "Accept-Encoding", "gzip;q=0")
	tag := plain.Header().Get("ETag")
	if plain.Body.String() != text || tag == packed.Header().Get("ETag") {
		t.Errorf("got %v", plain.Header())
	}

	if got := get(h, "/e.wasm", "If-None-Match", tag); got.Code != http.StatusNotModified {
		t.Errorf("unchanged: got %d", got.Code)
	}
	if err := os.WriteFile(filepath.Join(dir, "e.wasm"), []byte("new"), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := get(h, "/e.wasm", "If-None-Match", tag); got.Body.String() != "new" {
		t.Errorf("changed: got %d", got.Code)
	}
}

func TestBuildsOnceAndLeavesNothingOfAFailure(t *testing.T) {
	c := &cache{root: t.TempDir()}
	defer c.close()
	var progress strings.Builder
	build := func(program string) (string, error) {
		files := sourceFiles{{"go.mod", []byte("module tiny\n")}, {"wasm/main.go", []byte(program)}, {"web/index.html", nil}, {"web/styles/page.css", nil}}
		return buildSite(t.Context(), c, files, &progress)
	}
	if _, err := build("package main\nfunc main() {"); err == nil || !strings.Contains(err.Error(), "main.go") {
		t.Errorf("got %v", err)
	}
	if left, _ := filepath.Glob(filepath.Join(c.root, "site", "*", "*", "*")); len(left) > 0 {
		t.Errorf("left %v", left)
	}

	progress.Reset()
	for range 2 {
		dir, err := build("package main\nfunc main() {}")
		if err != nil || !holdsSite(dir) || strings.Count(progress.String(), "\n") != 1 {
			t.Fatalf("got %s, %v after %q", dir, err, progress.String())
		}
	}
}

func TestHandlerSendsALargeFileAsItIs(t *testing.T) {
	h := (&Site{dir: folderOf(t, map[string]string{"big.wasm": strings.Repeat("x", largeFile)})}).Handler()
	got := get(h, "/big.wasm", "Accept-Encoding", "gzip")
	if got.Body.Len() != largeFile || got.Header().Get("Content-Type") != "application/wasm" {
		t.Errorf("got %v", got.Header())
	}
	if again := get(h, "/big.wasm", "If-None-Match", got.Header().Get("ETag")); again.Code != http.StatusNotModified {
		t.Errorf("unchanged: got %d", again.Code)
	}
}

func TestSayFollowsTheLocale(t *testing.T) {
	t.Setenv("LC_MESSAGES", "")
	t.Setenv("LANG", "ko_KR.UTF-8")
	for all, want := range map[string]string{"": "예", "C": "yes", "ko": "예"} {
		if t.Setenv("LC_ALL", all); Say("yes", "예") != want {
			t.Errorf("LC_ALL=%s: want %s", all, want)
		}
	}
}
