//go:build !js

package runner

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// patient is a time limit that no sound program meets, however busy the machine.
const patient = time.Minute

// need skips a test whose tool is missing, except in CI.
func need(t *testing.T, l *language) string {
	t.Helper()
	path, err := exec.LookPath(l.toolchain.names[0])
	if err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
	return path
}

// saved writes a source into a folder of its own, if its toolchain is there.
func saved(t *testing.T, name, code string) string {
	t.Helper()
	if l, err := languageOfFile(name); err == nil {
		need(t, l)
	}
	dir := t.TempDir()
	if err := writeFiles(dir, file{name, code}); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, name)
}

// kept takes what Build or Command returns, and sees that it cleans up.
func kept(t *testing.T) func(*Program, error) *Program {
	return func(p *Program, err error) *Program {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() {
			err := p.Close()
			if _, left := os.Stat(p.scratch); err != nil || left == nil {
				t.Errorf("the scratch folder is still there: %v", err)
			}
		})
		return p
	}
}

func ran(t *testing.T, p *Program, input string, limit time.Duration) Result {
	t.Helper()
	result, err := p.Run(t.Context(), input, limit)
	if err != nil {
		t.Fatal(err)
	}
	return result
}
