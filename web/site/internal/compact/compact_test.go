package compact

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestProgramRunsAsBeforeWithoutTraces(t *testing.T) {
	file := filepath.Join(t.TempDir(), "main.wasm")
	run := func(env []string, name string, args ...string) string {
		command := exec.CommandContext(t.Context(), name, args...)
		command.Env = env
		out, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", name, err, out)
		}
		return strings.TrimSpace(string(out))
	}
	run(append(os.Environ(), "GOOS=js", "GOARCH=wasm"), "go", "build", "-o", file, "./testdata")
	built, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	small, err := Program(built)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, small, 0o644); err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(run(nil, "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	if got, want := run([]string{}, "node", runner, file), "2001000 true true true go.(*T).f 0"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := Program(built[:len(built)/2]); err == nil {
		t.Error("half a program was taken")
	}
}
