//go:build !js

package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func init() { followBudget = 0 }

// followable is one of package follow's programs with one text changed, and the line of that text.
func followable(t *testing.T, name, saveAs, right, wrong string) (path string, line int) {
	before, after, found := strings.Cut(loaded(t, filepath.Join("..", "..", "internal", "follow", "testdata", name)), right)
	if !found {
		t.Fatalf("%s has no %q", name, right)
	}
	return saved(t, saveAs, before+wrong+after), 1 + strings.Count(before, "\n")
}

func TestExplainFollowsAProgram(t *testing.T) {
	t.Parallel()
	need(t, "python3")
	path, line := followable(t, "17837-aliased-row.py", "main.py", "del chess", "del chess")
	got := checked(t, "17837", "--explain", path)
	if d := got.Divergence; d == nil || d.Variable != "chess" || d.Step != 1 || d.Input != got.Input || !slices.Contains(d.Lines, line) {
		t.Fatalf("got %+v in %+v", d, got)
	}
	if !strings.Contains(got.Link, "&d=1*") || strings.Contains(got.Link, "chess") {
		t.Errorf("got the link %s", got.Link)
	}

	report := invoke("C", got.Input, "check", patient, "-p", "17837", "--input", "-", "--explain", path).out
	for _, want := range []string{"`chess` first goes wrong at step 1", "the rules give", " > ", "del chess"} {
		if !strings.Contains(report, want) {
			t.Errorf("no %q in\n%s", want, report)
		}
	}
	if plain := checked(t, "17837", "--input", saved(t, "case.txt", got.Input), path); plain.Divergence != nil || strings.Contains(plain.Link, "&d=") {
		t.Errorf("without --explain: %+v", plain)
	}
}

func TestExplainFollowsC(t *testing.T) {
	t.Parallel()
	need(t, "gcc")
	need(t, "g++")
	path, line := followable(t, "14503.cpp", "main.c", "(d + 3)", "(d + 1)")
	path = saved(t, "main.c", strings.NewReplacer("<cstdio>", "<stdio.h>", "bool ", "int ", "true", "1").Replace(loaded(t, path)))
	room := saved(t, "case.txt", "4 5\n1 2 1\n1 1 1 1 1\n1 0 0 0 1\n1 0 0 0 1\n1 1 1 1 1\n")
	if d := checked(t, "14503", "--explain", "--input", room, path).Divergence; d == nil || d.Variable != "done" || !slices.Contains(d.Lines, line) {
		t.Errorf("got %+v", d)
	}
}
