//go:build !js

package runner

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
)

// The test binary stands in for misbehaving programs, so that these tests need
// no toolchain on any system.
var roles = map[string]func(args ...string){
	"fail":            func(...string) { fmt.Println("so far"); os.Exit(3) },
	"hang":            func(...string) { time.Sleep(time.Hour) },
	"spin":            func(...string) { spin() },
	"spin in a child": func(...string) { _ = exec.Command(os.Args[0], "role", "spin").Run() },
	"print and spin":  func(...string) { flood(os.Stdout, 2*floodWhenLate); spin() },
	"nap":             func(...string) { time.Sleep(time.Second) },
	"flood":           func(...string) { flood(os.Stdout, 1<<40) },
	"flood a file": func(...string) {
		f, _ := os.Create("out.txt")
		flood(f, 2*maxOutput)
		time.Sleep(time.Hour)
	},
	"chatter": func(...string) {
		fmt.Fprintln(os.Stderr, "first")
		flood(os.Stderr, 2*maxOutput)
		fmt.Fprintln(os.Stderr, "last")
	},
	"hoard": func(...string) {
		hoard := bytes.Repeat([]byte{1}, maxMemory+1<<20)
		time.Sleep(time.Hour)
		fmt.Println(hoard[0])
	},
	"litter": func(...string) {
		found, _ := os.ReadDir(".")
		fmt.Print(len(found))
		_ = os.WriteFile("litter", nil, 0o600)
	},
	// A child holds a connection to the test, which so sees when it has ended.
	"child": func(args ...string) {
		connection, _ := net.Dial("tcp", args[0])
		fmt.Println("connected")
		_, _ = io.Copy(io.Discard, connection)
	},
	"parent": func(args ...string) {
		child := exec.Command(os.Args[0], "role", "child", args[0])
		child.Stderr = os.Stderr
		if args[1] == "detach" {
			detach(child)
		}
		connected, _ := child.StdoutPipe()
		_ = child.Start()
		_, _ = connected.Read(make([]byte, 1))
		if args[1] == "hang" {
			time.Sleep(time.Hour)
		}
	},
}

func spin() {
	for {
		_ = time.Now()
	}
}

func flood(w io.Writer, size int64) {
	lines := bytes.Repeat([]byte("again\n"), 1000)
	for ; size > 0; size -= int64(len(lines)) {
		_, _ = w.Write(lines)
	}
}

func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "role" {
		roles[os.Args[2]](os.Args[3:]...)
		return
	}
	os.Exit(m.Run())
}

func acting(t *testing.T, role ...string) *Program {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return kept(t)(Command(append([]string{self, "role"}, role...)))
}

func TestEndings(t *testing.T) {
	for _, test := range []struct {
		role   string
		limit  time.Duration
		ending judge.Ending
		cause  string
	}{
		{"fail", patient, judge.Crashed, "exit code 3"},
		{"spin", time.Second / 10, judge.TimedOut, "still running after 0.1 s"},
		{"spin in a child", time.Second / 10, judge.TimedOut, "still running after 0.1 s"},
		{"nap", time.Second / 2, judge.Exited, ""},
		{"hang", time.Second / 4, judge.TimedOut, "still running after 6 s"},
		{"print and spin", time.Second / 4, judge.Flooded, "printed more than 64 kB and did not finish in time"},
		{"flood", patient, judge.Flooded, "printed more than 8 MB"},
		{"flood a file", patient, judge.Flooded, "printed more than 8 MB"},
		{"hoard", patient, judge.Crashed, "used more than 1024 MB of memory"},
	} {
		t.Run(test.role, func(t *testing.T) {
			t.Parallel()
			p := acting(t, test.role)
			p.named = []namedFile{{name: "out.txt", written: true}}
			if got := ran(t, p, "", test.limit); got.Ending != test.ending || got.Cause.EN != test.cause || len(got.Stdout) > maxOutput+2*keptEnd {
				t.Errorf("got %s, %q and %d bytes", got.Ending, got.Cause.EN, len(got.Stdout))
			}
		})
	}
}

func TestTheLimitHoldsForARunThatEndsByItself(t *testing.T) {
	if got := ran(t, kept(t)(Build(t.Context(), saved(t, "a.c", cMain+"for (volatile int i = 0; i < 9e6;) i++; }"))), "", time.Microsecond); got.Ending != judge.TimedOut {
		t.Errorf("got %+v", got)
	}
}

func TestStandardErrorIsCutAndDecidesNothing(t *testing.T) {
	got := ran(t, acting(t, "chatter"), "", patient)
	if got.Ending != judge.Exited || len(got.Stderr) > maxStderr+2*keptEnd || !strings.HasPrefix(got.Stderr, "first\n") ||
		!strings.Contains(got.Stderr, "\nagain\n…\nagain\n") || !strings.HasSuffix(got.Stderr, "\nlast\n") {
		t.Errorf("got %s and %d bytes", got.Ending, len(got.Stderr))
	}
}

func TestATraceEarnsTimeButNotWithoutEnd(t *testing.T) {
	for stderrBytes, want := range map[int64]time.Duration{0: time.Second, 400_000: 3 * time.Second, 1 << 40: 6 * time.Second} {
		if got := (launch{limit: time.Second}).allowed(stderrBytes); got != want {
			t.Errorf("%d bytes: got %v", stderrBytes, got)
		}
	}
}

func TestNothingLeaksFromRunToRun(t *testing.T) {
	p := acting(t, "litter")
	for range 2 {
		if got := ran(t, p, "", patient); got.Stdout != "1" {
			t.Errorf("got %+v", got)
		}
	}
}

func TestChildrenEndWithTheRun(t *testing.T) {
	for _, parent := range append([]string{"exit", "hang"}, detachable...) {
		t.Run(parent, func(t *testing.T) {
			listener, err := net.Listen("tcp", "127.0.0.1:0")
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = listener.Close() }()
			p := acting(t, "parent", listener.Addr().String(), parent)
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			done := make(chan error)
			go func() {
				_, err := p.Run(ctx, "", patient)
				done <- err
			}()
			child, err := listener.Accept()
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = child.Close() }()
			var want error
			if parent == "hang" {
				want = context.Canceled
				cancel()
			}
			if err := <-done; !errors.Is(err, want) {
				t.Errorf("the run ended with %v", err)
			}
			_ = child.SetReadDeadline(time.Now().Add(patient))
			if _, err := child.Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) {
				t.Error("the child lives on")
			}
		})
	}
}
