//go:build unix

package installs

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

func TestGoInstallFromAGitURL(t *testing.T) {
	m := newMachine(t)
	clone := m.clone()
	fileURL := func(path string) string { return (&url.URL{Scheme: "file", Path: path}).String() }
	m.set("GIT_ALLOW_PROTOCOL=file", "GIT_CONFIG_NOSYSTEM=1")
	for _, args := range [][]string{
		{"config", "--global", "url." + fileURL(clone) + ".insteadOf", "https://" + module},
		{"init"},
		{"add", "."},
		{"-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-m", "Release"},
		{"tag", "v0.1.0"},
	} {
		m.run(clone, "git", args...)
	}
	// The other modules come from this machine's downloads, which are laid out as a proxy.
	m.set("GOPROXY="+fileURL(filepath.Join(m.goEnv("GOMODCACHE"), "cache", "download")), "GONOPROXY="+module, "GOSUMDB=off")
	m.set("GOMODCACHE="+filepath.Join(m.home, "modules"), "GOFLAGS=-trimpath -modcacherw", "GOBIN="+m.bin)
	m.run(m.home, "go", "install", "-ldflags=-s -w", module+"@latest", module+"/engine/cmd/noripan-judge@latest")
	check(t, os.RemoveAll(clone))
	check(t, os.RemoveAll(filepath.Join(m.home, "modules", "github.com", "noripan")))

	m.start(filepath.Join(m.bin, "noripan")).servesThePage()
	m.expectAJudge(filepath.Join(m.bin, "noripan-judge"))
}

func TestMakeDist(t *testing.T) {
	m := newMachine(t)
	clone, dist := m.clone(), filepath.Join(m.home, "dist")
	targets := []string{runtime.GOOS + "/" + runtime.GOARCH, "windows/amd64"}
	for _, other := range []string{"linux/amd64", "darwin/arm64"} {
		if !strings.HasPrefix(other, runtime.GOOS) {
			targets = append(targets, other)
		}
	}

	m.give("npm", "exit 1")
	if out, err := m.command(clone, "make", "dist", "TARGETS=").CombinedOutput(); err == nil || !strings.Contains(string(out), "needs the npm packages") {
		t.Errorf("without its packages, a release ended with %v: %s", err, out)
	}
	m.give("npm", "exit 0")
	m.run(clone, "make", "dist", "TARGETS="+strings.Join(targets, " "))
	check(t, os.Rename(filepath.Join(clone, "dist"), dist))
	check(t, os.RemoveAll(clone))
	check(t, os.RemoveAll(m.cache))

	host := httptest.NewServer(http.FileServer(http.Dir(m.home)))
	defer host.Close()
	expectSite(t, host.URL+"/dist/site/")

	archives, _ := filepath.Glob(filepath.Join(dist, "noripan-*"))
	if len(archives) != len(targets) {
		t.Errorf("got %v", archives)
	}
	sums := fetch(t, host.URL+"/dist/SHA256SUMS")
	for _, archive := range archives {
		data, err := os.ReadFile(archive)
		if err != nil || !strings.Contains(sums, fmt.Sprintf("%x  %s\n", sha256.Sum256(data), filepath.Base(archive))) {
			t.Errorf("%s does not match %s (%v)", archive, sums, err)
		}
	}

	windows, err := zip.OpenReader(filepath.Join(dist, "noripan-windows-amd64.zip"))
	check(t, err)
	defer func() { _ = windows.Close() }()
	for name, want := range map[string]string{"noripan.exe": "MZ", "noripan-judge.exe": "MZ", "site/index.html": `id="board"`, "licences.txt": "alecthomas/kong"} {
		if data, err := fs.ReadFile(windows, "noripan-windows-amd64/"+name); !strings.Contains(string(data), want) {
			t.Errorf("%s lacks %q (%v)", name, want, err)
		}
	}

	own := "noripan-" + runtime.GOOS + "-" + runtime.GOARCH
	m.run(dist, "tar", "-xzf", own+".tar.gz")
	linked := filepath.Join(m.bin, "noripan")
	check(t, os.Symlink(filepath.Join(dist, own, "noripan"), linked))
	m.env = []string{"PATH=" + m.tmp} // Neither Go nor Node, nor a home.
	s := m.start(linked)
	s.servesThePage()
	if code := s.end(syscall.SIGINT); code != 0 || s.stderr.Len() > 0 {
		t.Errorf("ended with %d after %q", code, &s.stderr)
	}
	m.expectAJudge(filepath.Join(dist, own, "noripan-judge"))
}
