package fix

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/source"
)

const faulty = "a = 1\nif a < 2:\n    print(a)\n"

// A pretence stands in for running edits of faulty. It says whether a source gets an input right.
type pretence func(code, input string, batch *Batch) bool

func vacuum() (*puzzle.Family, *puzzle.Problem) {
	problem, _ := problems.Lookup("14503")
	return problems.FamilyOf(problem), problem
}

// searched counts a second for each batch.
func searched(budget Budget, isRight pretence) Report {
	family, problem := vacuum()
	var now time.Time
	s := New(family, problem, Options{
		Language: source.Python, Source: faulty, Counterexamples: []puzzle.Case{judge.Suite(family, problem)[0].Case},
		Limit: time.Hour, Budget: budget, Now: func() time.Time { return now },
	})
	for batch := s.Next(); batch != nil; batch = s.Next() {
		var results []judge.Result
		for _, run := range batch.Runs {
			result := judge.Result{Ending: judge.Exited, Stdout: "wrong"}
			if isRight(run.Source, run.Input, batch) {
				result.Stdout = paste.Read([]byte(run.Input), []*puzzle.Family{family}, paste.ProblemChoice{Problem: problem})[0].Case.Answer()
			} else if strings.Contains(run.Source, "<=") {
				result.Ending = judge.TimedOut
			}
			results = append(results, result)
		}
		now = now.Add(time.Second)
		s.Record(results[:(len(results)+1)/2])
	}
	return s.Finish()
}

var few = Budget{Random: judge.Allowance{Runs: 20}, Fresh: judge.Allowance{Runs: 20}}

func TestOnlyAnEditThatPassesEverythingIsShown(t *testing.T) {
	family, problem := vacuum()
	var known []string
	for _, test := range judge.Suite(family, problem) {
		known = append(known, test.Case.String())
	}
	suite := len(known)
	for c := range judge.RandomCases(family, problem, 0) {
		if known = append(known, c.String()); len(known) == suite+few.Random.Runs {
			break
		}
	}
	ran := map[string]bool{}
	for name, decoy := range map[string]pretence{
		"the suite":       func(_, input string, _ *Batch) bool { return input != known[suite-1] },
		"a random input":  func(_, input string, _ *Batch) bool { return input != known[len(known)-1] },
		"fresh inputs":    func(_, input string, _ *Batch) bool { return slices.Contains(known, input) },
		"a fresh process": func(_, _ string, batch *Batch) bool { return !batch.Fresh },
	} {
		clear(ran)
		report := searched(few, func(code, input string, batch *Batch) bool {
			if strings.Contains(code, "a > 2") {
				ran[input] = true
				return true
			}
			return strings.Contains(code, "a <= 2") && decoy(code, input, batch)
		})
		if f := report.Fix; f == nil || f.Line != 2 || f.Before != "if a < 2:" || f.After != "if a > 2:" || f.Passed != len(ran) {
			t.Errorf("after an edit that fails on %s: %+v, with %d inputs run", name, f, len(ran))
		}
	}
}

func TestALikelyEditGetsMoreTime(t *testing.T) {
	report := searched(few, func(code, _ string, batch *Batch) bool {
		return strings.Contains(code, "a <= 2") && batch.Limit > 10*time.Second
	})
	if report.Fix == nil || !strings.HasPrefix(report.Summary().EN, "With one change on line 2, all ") {
		t.Errorf("got %+v", report)
	}
}

func TestNoFix(t *testing.T) {
	never := func(string, string, *Batch) bool { return false }
	if report := searched(few, never); report.Fix != nil || report.Done == 0 || !strings.HasPrefix(report.Summary().EN, "None of ") {
		t.Errorf("with no limit: %+v", report)
	}
	if report := searched(Budget{Search: 3 * time.Second}, never); report.Fix != nil || !strings.HasPrefix(report.Summary().EN, "Tried the likeliest 8 of ") {
		t.Errorf("out of time: %+v", report)
	}
	if report := searched(few, func(string, string, *Batch) bool { return true }); report.Fix != nil || report.Done > 0 {
		t.Errorf("where the failure does not come again: %+v", report)
	}
	isRight := func(code, _ string, _ *Batch) bool { return strings.Contains(code, "a <= 2") }
	if report := searched(Budget{Search: 3 * time.Second, Overtime: 3 * time.Second}, isRight); report.Fix != nil {
		t.Errorf("with no time to check it: %+v", report)
	}
}

func TestAFixIsWholeLines(t *testing.T) {
	const original = "a\nb\nc\nd\n"
	for _, test := range []struct {
		edited, before, after, summary string
		line                           int
	}{
		{"a\nB\nc\nd\n", "b", "B", "With one change on line 2, all 1,070 inputs pass.", 2},
		{"a\nb\nx\nc\nd\n", "b", "b\nx", "With one more line after line 2, all 1,070 inputs pass.", 2},
		{"a\n\nc\nd\n", "b", "", "With one change on line 2, all 1,070 inputs pass.", 2},
		{"b\nc\na\nd\n", "a\nb\nc", "b\nc\na", "With one change on line 1, all 1,070 inputs pass.", 1},
		{"\nb\n\n\n", "a\nb\nc\nd", "\nb\n\n", "With one change on lines 1, 3–4, all 1,070 inputs pass.", 1},
	} {
		f := newFix(original, test.edited, 1070, false)
		if got := (Report{Fix: f}).Summary().EN; f.Line != test.line || f.Before != test.before || f.After != test.after || got != test.summary {
			t.Errorf("%q: %+v, %s", test.edited, f, got)
		}
	}
}

func TestLinesNamedIn(t *testing.T) {
	message := "My Sol.CPP:12:3: error\n/usr/include/c++/12/bits/stl_algo.h:99: note\n\tat Main.f(Main.java:7)\n  File \"a.py\", line 31, in f"
	if got := linesNamedIn(message); !slices.Equal(got, []int{12, 7, 31}) {
		t.Errorf("got %v", got)
	}
}
