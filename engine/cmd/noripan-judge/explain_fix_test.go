//go:build !js

package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/fix"
	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/source"
)

func init() {
	fixBudget = func(source.Language) fix.Budget {
		return fix.Budget{Random: judge.Allowance{Runs: 5}, Fresh: judge.Allowance{Runs: 5}}
	}
}

// firstTurn is a case of New Game 2 in which four pieces meet at once.
const firstTurn = "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n1 4 2\n"

// withFault is the textbook solution of New Game 2 with one text changed, and the fix that undoes that.
func withFault(t *testing.T, language, right, wrong string) (path string, want jsonFix) {
	need(t, languages[language].tool)
	problem, _ := problems.Lookup("17837")
	code := judge.ReferenceSolution(problems.FamilyOf(problem), problem, language)
	lines := strings.Split(code, "\n")
	i := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, right) })
	want = jsonFix{i + 1, strings.Replace(lines[i], right, wrong, 1), lines[i]}
	return saved(t, languages[language].file, strings.Replace(code, right, wrong, 1)), want
}

// JavaScript is left to the page's tests, as here each run would start Node.
func TestExplainFindsTheFix(t *testing.T) {
	for _, language := range []string{"cpp", "java", "python"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			path, want := withFault(t, language, ">= 4", "> 4")
			before := loaded(t, path)
			got := checked(t, "17837", "--explain", "--input", saved(t, "case.txt", firstTurn), path)
			if got.Verdict != "WA" || !slices.Equal(got.Fixes, []jsonFix{want}) || loaded(t, path) != before {
				t.Errorf("got %+v, want %+v", got, want)
			}
		})
	}
}

func TestExplainInTheReport(t *testing.T) {
	t.Parallel()
	path, _ := withFault(t, "python", "print(", "print(n); print(")
	report := func(args ...string) string {
		return invoke("C", firstTurn, append([]string{"check", patient, "-p", "17837", "--input", "-"}, args...)...).out
	}
	if got := report(path); !strings.Contains(got, "Add --explain") || strings.Contains(got, fixHeading.EN) {
		t.Errorf("without --explain:\n%s", got)
	}
	if got := report("--explain", path); !strings.Contains(got, "Without the output of line") || !strings.Contains(got, " - print(n); print(") ||
		!strings.Contains(got, "not proof") || strings.Contains(got, "Add --explain") {
		t.Errorf("with --explain:\n%s", got)
	}
	if got := report("--explain", "--", "python3", path); !strings.Contains(got, "needs a source file") {
		t.Errorf("for a command:\n%s", got)
	}
}
