package judge

import (
	"slices"
	"testing"
	"time"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

func TestFirstCasesGetAVerdictEachAndAreShrunk(t *testing.T) {
	first := []puzzle.Case{caseOf("13460", "3 8/########/#R.O..B#/########"), caseOf("13460", "3 8/########/#B.R.O.#/########")}
	report := judgedWith("13460", Options{First: first, Batch: 4, Budget: testBudget}, mistaken("13460", "both-fall-wins"))
	if !slices.Equal(report.First, []Verdict{Accepted, WrongAnswer}) || !report.Complete || report.Mistake == nil {
		t.Fatalf("got %+v", report)
	}
	if shown := report.Counterexamples[0].Input; len(shown) >= len(first[1].String()) {
		t.Errorf("not shrunk:\n%s", shown)
	}
}

func TestTellingTheStartOfEachBatchLosesNoCase(t *testing.T) {
	family, problem := lookup("13460")
	for id, p := range map[string]program{"": right, "marbles-overlap": mistaken("13460", "marbles-overlap")} {
		report := drive(New(family, problem, Options{Batch: 8, InTurn: true, Budget: testBudget}), -1, func(inputs []string) []Result {
			return p.on(family, problem)(inputs[:min(3, len(inputs))])
		})
		whole := judged("13460", p)
		if report.Suite != whole.Suite || report.Verdict != whole.Verdict || id != "" && report.Mistake.ID != id {
			t.Errorf("%q: got %+v", id, report)
		}
	}
}

func TestACostlyTimeOutIsRunOnce(t *testing.T) {
	family, problem := lookup("13460")
	budget := Budget{Diagnose: Allowance{Runs: 9}, Shrink: Allowance{99, 12 * time.Second}, TimeOut: 8 * time.Second}
	report := drive(New(family, problem, Options{Batch: 8, InTurn: true, Budget: budget}), -1, func(inputs []string) []Result {
		return append(program(right).on(family, problem)(inputs[:1]), Result{Ending: TimedOut})
	})
	if report.Verdict != TimeLimit || report.Runs != 2 {
		t.Errorf("got %+v", report)
	}
}

func TestAProgramThatCannotRunHereIsGivenUpOn(t *testing.T) {
	report := judged("13460", func(puzzle.Case) Result { return Result{Ending: NotRun, Detail: "no threads"} })
	if report.Verdict != Unjudged || report.Runs > 2*hopeless || report.Unrun != report.Runs || report.FirstUnrun.Detail != "no threads" {
		t.Errorf("got %+v", report)
	}
}
