//go:build !js

package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A fault is one entry of a family's .edits file:
//
//	== MISTAKE/READING on PROBLEM...
//	with ANOTHER ENTRY, whose edits come first
//	- text of the right program
//	+ what replaces it everywhere
//
// The mistake "unlisted" is one that the judge does not know. A name with "limit"
// or "needs-size" in it may take a larger counterexample.
type fault struct {
	name, mistake string
	problems      []string
	edits         [][2]string
}

// withPrograms lists the families that have faulty programs, and a solution in every language.
var withPrograms = []*puzzle.Family{familyOf("13460"), familyOf("17837")}

func problemsWithPrograms() (list []*puzzle.Problem) {
	for _, family := range withPrograms {
		list = append(list, problems.Of(family)...)
	}
	return list
}

func faultsOf(t testing.TB, family *puzzle.Family) (faults []fault) {
	for _, entry := range strings.Split(loaded(t, "testdata/faulty/"+family.ID+".edits"), "\n== ")[1:] {
		lines := strings.Split(strings.TrimSpace(entry), "\n")
		name, problems, _ := strings.Cut(lines[0], " on ")
		mistake, _, _ := strings.Cut(name, "/")
		f := fault{name: name, mistake: mistake, problems: strings.Fields(problems)}
		for i, line := range lines[1:] {
			kind, content, _ := strings.Cut(line, " ")
			switch last := len(f.edits) - 1; {
			case kind == "with":
				f.edits = append(f.edits, named(faults, content).edits...)
			case kind == "+":
				f.edits[last][1] += content + "\n"
			case lines[i][0] == '-':
				f.edits[last][0] += "\n" + content
			default:
				f.edits = append(f.edits, [2]string{content, ""})
			}
		}
		faults = append(faults, f)
	}
	return faults
}

func named(faults []fault, name string) fault {
	return faults[slices.IndexFunc(faults, func(f fault) bool { return f.name == name })]
}

func familyOf(problem string) *puzzle.Family {
	found, _ := problems.Lookup(problem)
	return problems.FamilyOf(found)
}

// code returns the faulty program. The zero fault gives the right one.
func (f fault) code(t testing.TB, problem string) string {
	code := loaded(t, "testdata/faulty/"+familyOf(problem).ID+".c")
	for _, edit := range append([][2]string{{"PROBLEM 0", "PROBLEM " + problem}}, f.edits...) {
		if !strings.Contains(code, edit[0]) {
			t.Fatalf("%s: the program has no %q", f.name, edit[0])
		}
		code = strings.ReplaceAll(code, edit[0], strings.TrimSuffix(edit[1], "\n"))
	}
	return code
}

// source writes the faulty program to a file.
func (f fault) source(t testing.TB, problem string) string {
	need(t, "gcc")
	return saved(t, "faulty.c", f.code(t, problem))
}

func faulty(t testing.TB, problem, name string) string {
	return named(faultsOf(t, familyOf(problem)), name).source(t, problem)
}

func TestProgramsPassBeforeTheyAreBroken(t *testing.T) {
	var specimens []specimen
	for _, problem := range problemsWithPrograms() {
		specimens = append(specimens, specimen{"right", problem.ID, fault{}.code(t, problem.ID), func(t *testing.T, got jsonReport) {
			if got.Verdict != "AC" || !got.Complete {
				t.Errorf("got %+v", got)
			}
		}})
	}
	judgeAll(t, specimens)
}

func TestEveryKnownMistakeHasAFaultyProgram(t *testing.T) {
	for _, family := range withPrograms {
		faults := faultsOf(t, family)
		for _, mistake := range family.TestKit.Mistakes {
			if !slices.ContainsFunc(faults, func(f fault) bool { return f.mistake == mistake.ID }) {
				t.Errorf("none for %s", mistake.ID)
			}
		}
	}
}

func TestFaultsAreCaughtShrunkAndNamed(t *testing.T) {
	var specimens []specimen
	for _, family := range withPrograms {
		for _, f := range faultsOf(t, family) {
			for _, problem := range f.problems {
				if f.name != "three-bugs" {
					verify := func(t *testing.T, got jsonReport) { f.verify(t, problem, got) }
					specimens = append(specimens, specimen{f.name, problem, f.code(t, problem), verify})
				}
			}
		}
	}
	judgeAll(t, specimens)
}

func (f fault) verify(t *testing.T, problem string, got jsonReport) {
	if got.Verdict != judge.WrongAnswer || got.Flaky || !got.Complete {
		t.Fatalf("got %+v", got)
	}
	t.Logf("%s %s: size %s, expected %q, got %q", problem, f.name, strings.SplitN(got.Input, "\n", 2)[0], got.Expected, got.Got)
	if !strings.Contains(f.name, "needs-size") && !f.isSmall(problem, got) {
		t.Errorf("not small: %s=> %s", got.Input, got.Expected)
	}

	want := []string{f.mistake}
	if f.mistake == "unlisted" {
		want = nil
	}
	if !slices.Equal(got.Mistakes, want) {
		t.Errorf("named %v, with the hints %+v", got.Mistakes, got.Hints)
	}
	if solved := invoke("C", got.Input, "solve", "-p", problem); solved != (outcome{0, got.Expected + "\n", ""}) {
		t.Errorf("the input is not clean, or its answer is not %q: %+v", got.Expected, solved)
	}
}

// isSmall holds a counterexample to what can be taken in at a glance.
func (f fault) isSmall(problem string, got jsonReport) bool {
	family := familyOf(problem)
	var first, second, expected int
	_, _ = fmt.Sscan(got.Input, &first, &second)
	_, _ = fmt.Sscan(got.Expected, &expected)
	switch atLimit := strings.Contains(f.name, "limit"); {
	case family.ID == "marble" && atLimit:
		return first*second <= 5*7
	case family.ID == "marble":
		return first*second <= 5*6
	case atLimit && problem == "17780":
		// Piles never split there, and no 5×5 game is known to last 1000 turns.
		return first <= 6 && second == 4
	case atLimit:
		return first <= 5 && second == 4
	default:
		return first == 4 && second <= 5 && expected >= 1 && expected <= 5
	}
}
