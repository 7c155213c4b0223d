//go:build unix

// Package installs tries the ways of getting and starting Noripan, as whole processes outside the checkout.
package installs

import (
	"bufio"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
)

const (
	module   = "github.com/noripan/noripan"
	checkout = "../../../.."
)

// A machine is a user's, with a cache and a temporary folder of its own. It shares Go's
// build cache to be quick, and its npm and node are scripts that fetch nothing.
type machine struct {
	t                     *testing.T
	home, bin, cache, tmp string
	env                   []string
	user                  *syscall.Credential
}

func newMachine(t *testing.T) *machine {
	t.Parallel()
	home := filepath.Join(t.TempDir(), "내 폴더")
	m := &machine{t: t, home: home, bin: filepath.Join(home, "bin"), tmp: filepath.Join(home, "tmp"), env: os.Environ()}
	m.cache = filepath.Join(home, "Library", "Caches") // Where macOS looks; others follow XDG_CACHE_HOME.
	for _, dir := range []string{m.bin, m.cache, m.tmp} {
		check(t, os.MkdirAll(dir, 0o755))
	}
	m.run(checkout, "go", "mod", "download")
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOPATH", "GOENV"} {
		m.set(name + "=" + m.goEnv(name))
	}
	m.set("HOME="+home, "XDG_CACHE_HOME="+m.cache, "TMPDIR="+m.tmp, "LC_ALL=C", "PATH="+m.bin+":"+os.Getenv("PATH"))
	m.set("GOPROXY=off", "GOFLAGS=-trimpath")
	m.give("npm", "exit 0")
	m.give("node", `echo bundled > "$2/gif.js"`)
	return m
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (m *machine) set(variables ...string) { m.env = append(m.env, variables...) }

func (m *machine) give(name, script string) {
	// A script is written by a child, as one that this process had open could be inherited by a parallel test's and be busy.
	m.run(m.bin, "/bin/sh", "-c", `printf '#!/bin/sh\n%s\n' "$2" > "$1" && chmod +x "$1"`, "sh", name, script)
}

func (m *machine) command(dir, name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Dir, command.Env = dir, m.env
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Credential: m.user}
	return command
}

func (m *machine) run(dir, name string, args ...string) string {
	m.t.Helper()
	var stderr strings.Builder
	command := m.command(dir, name, args...)
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil {
		m.t.Fatalf("%s %v: %v\n%s%s", name, args, err, out, &stderr)
	}
	return strings.TrimSpace(string(out))
}

func (m *machine) goEnv(name string) string { return m.run(checkout, "go", "env", name) }

// clone copies the checkout as it is now. Reading it here also makes Go rerun the test after any change.
func (m *machine) clone() string {
	dir, files := filepath.Join(m.home, "clone"), os.DirFS(checkout)
	check(m.t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		ignored := []string{".git", ".cache", "dist", "site", "noripan", "noripan-judge", "web/node_modules", "web/test-results"}
		switch skip := slices.Contains(ignored, name); {
		case skip && entry.IsDir():
			return fs.SkipDir
		case skip || err != nil:
			return err
		case entry.IsDir():
			return os.MkdirAll(filepath.Join(dir, name), 0o755)
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		return os.WriteFile(filepath.Join(dir, name), data, 0o644)
	}))
	return dir
}

// shared holds the server for all tests, since linking it takes seconds.
var shared struct {
	sync.Once
	dir string
}

func TestMain(m *testing.M) {
	var err error
	if shared.dir, err = os.MkdirTemp("", "noripan-installs-"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(shared.dir) }()
	m.Run()
}

// installed returns the server, built from a clone that is gone.
func (m *machine) installed() string {
	built := filepath.Join(shared.dir, "noripan")
	shared.Do(func() {
		clone := m.clone()
		m.run(clone, "go", "build", "-ldflags=-s -w", "-o", built, ".")
		check(m.t, os.RemoveAll(clone))
	})
	m.run(m.home, "cp", built, m.bin)
	return filepath.Join(m.bin, "noripan")
}

type server struct {
	t *testing.T
	*exec.Cmd
	stdout *bufio.Reader
	stderr strings.Builder
}

func (m *machine) start(program string, args ...string) *server {
	s := &server{t: m.t, Cmd: m.command(m.home, program, append([]string{"-addr", "127.0.0.1:0"}, args...)...)}
	stdout, err := s.StdoutPipe()
	check(m.t, err)
	s.stdout, s.Stderr = bufio.NewReader(stdout), &s.stderr
	check(m.t, s.Start())
	m.t.Cleanup(func() { s.end(syscall.SIGKILL) })
	return s
}

// end signals the server and its tools, as a terminal does, and returns the exit code.
func (s *server) end(signal syscall.Signal) int {
	if s.ProcessState == nil {
		_ = syscall.Kill(-s.Process.Pid, signal)
		_ = s.Wait()
	}
	return s.ProcessState.ExitCode()
}

// servesThePage waits for the server's URL and its packages.
func (s *server) servesThePage() (url string) {
	s.t.Helper()
	line, err := s.stdout.ReadString('\n')
	if err != nil {
		s.t.Fatalf("the server ended with %d: %s", s.end(syscall.SIGKILL), &s.stderr)
	}
	url = strings.TrimSpace(line)
	expectSite(s.t, url)
	return url
}

func expectSite(t *testing.T, url string) {
	t.Helper()
	for strings.Contains(fetch(t, url+"packages/status.json"), "installing") {
		continue // The server holds each answer back a moment.
	}
	for name, want := range map[string]string{
		"": `id="board"`, "bundle/app/main.js": "import", "wasm_exec.js": "globalThis.Go", "engine.wasm": "\x00asm",
		"packages/gif.js": "bundled", "licences.txt": "===== github.com/hack-pad/safejs v",
	} {
		if !strings.Contains(fetch(t, url+name), want) {
			t.Errorf("%s%s lacks %q", url, name, want)
		}
	}
}

func fetch(t *testing.T, url string) string {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	check(t, err)
	request.Header.Set("Accept-Encoding", "identity")
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatalf("%s: %s, %v", url, response.Status, err)
	}
	return string(body)
}

func (m *machine) expectAJudge(program string) {
	m.t.Helper()
	input := filepath.Join(m.home, "input.txt")
	check(m.t, os.WriteFile(input, []byte("3 6\n######\n#BR.O#\n######\n"), 0o644))
	if got := m.run(m.home, program, "solve", input); got != "-1" {
		m.t.Errorf("%s answered %q", program, got)
	}
}
