//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestASignalEndsEverythingAndCleansUp(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			// The program and its child hold this pipe open for as long as they live.
			scratch, pipe := t.TempDir(), filepath.Join(t.TempDir(), "alive")
			if err := syscall.Mkfifo(pipe, 0o600); err != nil {
				t.Fatal(err)
			}
			var out strings.Builder
			check := exec.Command(os.Args[0], "check", "--lang=en", patient, "-p", "13460", "--", "sh", "-c", `exec >"$0"; sleep 3600 & echo started; wait`, pipe)
			check.Env, check.Stdout = append(os.Environ(), asCommand+"=1", "TMPDIR="+scratch, "GOMAXPROCS=1"), &out
			if err := check.Start(); err != nil {
				t.Fatal(err)
			}
			file, err := os.Open(pipe)
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = file.Close() }()
			alive := bufio.NewReader(file)
			_, _ = alive.ReadString('\n')

			_ = check.Process.Signal(signal)
			_ = check.Wait()
			_, _ = io.Copy(io.Discard, alive)
			if left, _ := os.ReadDir(scratch); check.ProcessState.ExitCode() != 2 || !strings.HasPrefix(out.String(), "UNJUDGED") || len(left) > 0 {
				t.Errorf("%v, left %v, and printed %s", check.ProcessState, left, &out)
			}
		})
	}
}
