package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A started is a server that has printed its URL.
type started struct {
	url    string
	stderr *strings.Builder
	// stop ends the server, if it still runs, and returns how it ended.
	stop func() error
}

func start(t *testing.T, usual string, args ...string) started {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	reader, writer := io.Pipe()
	s, done := started{stderr: &strings.Builder{}}, make(chan error, 1)
	s.stop = func() error {
		cancel()
		return <-done
	}
	go func() {
		err := run(ctx, args, usual, writer, s.stderr)
		_ = writer.CloseWithError(err)
		done <- err
	}()
	line, err := bufio.NewReader(reader).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	s.url = strings.TrimSpace(line)
	return s
}

func fetch(t *testing.T, url string) string {
	t.Helper()
	response, err := http.Get(url)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s, %v", url, response.Status, err)
	}
	return string(body)
}

func tinySite(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "index.html"), []byte("tiny"), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func hostOf(url string) string { return strings.Trim(strings.TrimPrefix(url, "http:"), "/") }

func TestServesTheBuiltSiteAndStopsCleanly(t *testing.T) {
	s := start(t, "127.0.0.1:0")
	if !strings.Contains(fetch(t, s.url), `id="board"`) || !strings.HasPrefix(fetch(t, s.url+"engine.wasm"), "\x00asm") {
		t.Error("the page or the engine is missing")
	}
	if err := s.stop(); err != nil {
		t.Error(err)
	}
}

func TestASecondStartPointsAtTheFirst(t *testing.T) {
	first := start(t, "127.0.0.1:0", "-site", tinySite(t))
	second := start(t, hostOf(first.url), "-site", tinySite(t))
	if err := second.stop(); err != nil || second.url != first.url || fetch(t, first.url) != "tiny" {
		t.Errorf("got %s and %v, want %s", second.url, err, first.url)
	}
}

func TestAnotherProgramOnTheUsualPort(t *testing.T) {
	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	s := start(t, hostOf(other.URL), "-site", tinySite(t))
	if fetch(t, s.url) != "tiny" || !strings.Contains(s.stderr.String(), hostOf(other.URL)) {
		t.Errorf("serves at %s and warns %q", s.url, s.stderr)
	}
	if run(t.Context(), []string{"-site", tinySite(t), "-addr", hostOf(other.URL)}, "127.0.0.1:0", io.Discard, io.Discard) == nil {
		t.Error("an address that was asked for must not be swapped for another")
	}
}

func TestExport(t *testing.T) {
	export := func(dir string) error { return run(t.Context(), []string{"-export", dir}, "", io.Discard, io.Discard) }
	dir := filepath.Join(t.TempDir(), "new")
	for range 2 {
		if err := export(dir); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"index.html", "noripan.js", "engine.wasm", "wasm_exec.js", "bundle/app/main.js", "packages/status.json"} {
		if _, err := os.Stat(filepath.Join(dir, name)); err != nil {
			t.Error(err)
		}
	}
	if export(tinySite(t)) == nil {
		t.Error("someone else's index.html was overwritten")
	}
}
