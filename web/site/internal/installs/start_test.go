//go:build unix

package installs

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

func (m *machine) expectNoLeftovers() {
	m.t.Helper()
	scratches, _ := filepath.Glob(filepath.Join(m.cache, "noripan", "*", "*", "scratch"))
	temporaries, _ := filepath.Glob(filepath.Join(m.tmp, "*"))
	if left := slices.Concat(scratches, temporaries); len(left) > 0 {
		m.t.Errorf("left %v", left)
	}
}

func TestTwoServersAtOnce(t *testing.T) {
	m := newMachine(t)
	program := m.installed()
	first, second := m.start(program), m.start(program)
	first.servesThePage()
	url := second.servesThePage()
	first.end(syscall.SIGINT)
	expectSite(t, url)
	second.end(syscall.SIGINT)
	if said := first.stderr.String() + second.stderr.String(); strings.Count(said, "Building") != 1 || strings.Count(said, "Installing") != 1 {
		t.Errorf("said %q", said)
	}
	m.expectNoLeftovers()
}

func TestAStartThatIsInterrupted(t *testing.T) {
	m := newMachine(t)
	program, stalled := m.installed(), filepath.Join(m.home, "stalled")
	stall := `touch "$HOME/stalled"; exec sleep 600`
	interrupt := func(signal syscall.Signal, want int) {
		s := m.start(program, "-export", "exported")
		for deadline := time.Now().Add(10 * time.Minute); os.Remove(stalled) != nil; time.Sleep(20 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("ended with %d, never having stalled: %s", s.end(syscall.SIGKILL), &s.stderr)
			}
		}
		if code := s.end(signal); code != want {
			t.Errorf("%v: ended with %d after %q", signal, code, &s.stderr)
		}
	}

	realGo, err := exec.LookPath("go")
	check(t, err)
	m.give("go", `'`+realGo+`' "$@" || exit; if [ "$1" = build ]; then `+stall+`; fi`)
	interrupt(syscall.SIGINT, 130)
	m.expectNoLeftovers()
	interrupt(syscall.SIGKILL, -1)
	check(t, os.Remove(filepath.Join(m.bin, "go")))

	m.give("npm", "mkdir node_modules; "+stall)
	interrupt(syscall.SIGTERM, 130)
	m.expectNoLeftovers()
	interrupt(syscall.SIGKILL, -1)

	m.give("npm", "test ! -e node_modules")
	m.start(program).servesThePage()
	m.expectNoLeftovers()
}

func TestACacheThatCannotBeMade(t *testing.T) {
	m := newMachine(t)
	program := m.installed()
	// A file in its place stops even root.
	check(t, os.WriteFile(filepath.Join(m.cache, "noripan"), nil, 0o644))
	s := m.start(program)
	s.servesThePage()
	s.end(syscall.SIGINT)
	m.expectNoLeftovers()

	m.set("TMPDIR=" + filepath.Join(m.cache, "noripan", "tmp"))
	if out, err := m.command(m.home, program, "-export", "exported").CombinedOutput(); err == nil || !strings.Contains(string(out), "neither the cache nor") {
		t.Errorf("with nowhere to write: %v, %s", err, out)
	}
}

func TestAReadOnlyCacheServesWhatItHolds(t *testing.T) {
	m := newMachine(t)
	program := m.installed()
	m.run(m.home, program, "-export", "exported")
	m.run(m.home, "chmod", "-R", "a+rX", filepath.Dir(filepath.Dir(m.home)))
	m.run(m.home, "chmod", "-R", "a-w", m.cache)
	t.Cleanup(func() { check(t, exec.Command("chmod", "-R", "u+w", m.cache).Run()) })
	if os.Geteuid() == 0 {
		const nobody = 65534 // Root ignores permissions.
		m.user = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	m.set("PATH=" + m.tmp)
	m.start(program).servesThePage()
}

func TestWithoutGoAFirstStartSaysSo(t *testing.T) {
	m := newMachine(t)
	program := m.installed()
	m.set("PATH="+m.bin, "LC_ALL=ko_KR.UTF-8")
	if out, err := m.command(m.home, program, "-export", "exported").CombinedOutput(); err == nil || !strings.Contains(string(out), "Go를 설치") {
		t.Errorf("got %v, %s", err, out)
	}
	m.expectNoLeftovers()
}
