package engine_test

import (
	"slices"
	"testing"

	"github.com/noripan/noripan/engine"
)

// This file is frozen: it is what programs written for the first release rely on.
// Names and fields may be added.
var (
	_ func() []engine.Problem                     = engine.Problems
	_ func(string, string) ([]engine.Case, error) = engine.Solve
	_ func([]byte) []byte                         = engine.Handle

	_ = func(p engine.Problem) []*string { return []*string{&p.ID, &p.Title} }
	_ = func(c engine.Case) ([]*string, *[]string) {
		return []*string{&c.Problem, &c.Input, &c.Output, &c.Expected}, &c.Notes
	}
	_ map[engine.Problem]bool
)

func TestReleasedProblemsAreListed(t *testing.T) {
	for _, id := range []string{"13459", "13460", "15644", "15653", "17780", "17837"} {
		if !slices.ContainsFunc(engine.Problems(), func(p engine.Problem) bool { return p.ID == id && p.Title != "" }) {
			t.Errorf("no problem %s", id)
		}
	}
}

func TestReleasedSolve(t *testing.T) {
	const board, broken = "3 6\n######\n#BOR.#\n######\n", "3 6\n######\n#BO?.#\n######\n"
	cases, err := engine.Solve("", broken+"\n"+board+"=> 2\n")
	if err == nil || len(cases) != 1 || len(cases[0].Notes) != 1 {
		t.Fatalf("got %+v and %v", cases, err)
	}
	if c := cases[0]; !slices.Equal([]string{c.Problem, c.Input, c.Output, c.Expected}, []string{"13460", board, "1", "2"}) {
		t.Errorf("got %+v", c)
	}
	if cases, err := engine.Solve("15644", board); err != nil || len(cases) != 1 || cases[0].Output != "1\nL" {
		t.Errorf("got %+v and %v", cases, err)
	}
	if _, err := engine.Solve("1", board); err == nil {
		t.Error("an unknown problem gave no error")
	}
}
