package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSolveShowsAnEmptyOutput(t *testing.T) {
	const rolls, stuck = "1 4 0 0 3\n0 3 0 0\n1 1 1\n", "1 1 0 0 2\n0\n1 4\n"
	for input, want := range map[string]string{stuck: "", rolls: "0\n0\n3\n", rolls + stuck + rolls: "0\n0\n3\n\n\n0\n0\n3\n"} {
		if got := invoke("C", input, "solve", "-p", "14499"); got != (outcome{0, want, ""}) {
			t.Errorf("%s: got %+v, want %q", input, got, want)
		}
	}
	file := filepath.Join(t.TempDir(), "14499-1.txt")
	if err := os.WriteFile(file, []byte(rolls), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := invoke("C", "", "solve", file); got != (outcome{0, "0\n0\n3\n", ""}) {
		t.Errorf("by the file's name, got %+v", got)
	}
	if got := invoke("C", rolls, "solve", "-p", "17140"); got.code != exitBadInput || !strings.Contains(got.err, "17140 is not offered yet") {
		t.Errorf("got %+v", got)
	}
}
