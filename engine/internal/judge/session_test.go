package judge

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

func TestARightProgramPasses(t *testing.T) {
	for _, problem := range problems.All() {
		report := judged(problem.ID, func(c puzzle.Case) Result {
			return Result{Ending: Exited, Stdout: " " + strings.ReplaceAll(c.Answer(), "\n", "\r\n") + "\r\n\n", Stderr: "noise"}
		})
		tried := 0
		for _, kind := range report.Tried {
			tried += kind.Count
		}
		want := report.Suite.Total + testBudget.Random.Runs + len(problems.FamilyOf(problem).TestKit.Heaviest)
		if report.Verdict != Accepted || !report.Complete || report.Runs != want || tried != want || report.Counterexamples != nil {
			t.Errorf("%s: got %+v", problem.ID, report)
		}
	}
}

func TestAFamilyThatOffersNothingIsJudgedOnItsExamples(t *testing.T) {
	problem, _ := problems.Lookup("14503")
	bare := *problems.FamilyOf(problem)
	bare.TestKit = puzzle.TestKit{}
	for want, p := range map[Verdict]program{Accepted: right, WrongAnswer: func(puzzle.Case) Result { return prints("0") }} {
		report := drive(New(&bare, problem, Options{Budget: testBudget}), -1, p.on(&bare, problem))
		if report.Verdict != want || !report.Complete || report.Mistake != nil {
			t.Errorf("got %+v, want %s", report, want)
		}
	}
	if _, errNote := Generate(&bare, problem, 1, ""); errNote == nil || errNote.Code != "not-found" {
		t.Errorf("got %+v", errNote)
	}
}

func TestEndingsBecomeVerdicts(t *testing.T) {
	for ending, want := range map[Ending]Verdict{Crashed: RuntimeError, TimedOut: TimeLimit, Flooded: OutputLimit, NotRun: Unjudged} {
		report := judged("13460", func(c puzzle.Case) Result {
			if number(c) == -1 {
				return Result{Ending: ending, Stdout: c.Answer()}
			}
			return right(c)
		})
		if report.Verdict != want || report.Mistake != nil || report.Flaky || (len(report.Counterexamples) == 0) != (want == Unjudged) {
			t.Errorf("%s: got %+v", ending, report)
		}
	}
}

func TestATimeOutCountsOnlyWhenRunAlone(t *testing.T) {
	family, problem := lookup("13460")
	for _, alsoAlone := range []bool{false, true} {
		timeOuts := 0
		report := drive(New(family, problem, Options{Batch: 4, Budget: testBudget}), -1, func(inputs []string) []Result {
			if len(inputs) > 1 || alsoAlone {
				timeOuts += len(inputs)
				return slices.Repeat([]Result{{Ending: TimedOut}}, len(inputs))
			}
			return program(right).on(family, problem)(inputs)
		})
		if alsoAlone && (report.Verdict != TimeLimit || timeOuts != 5+2) || !alsoAlone && report.Verdict != Accepted {
			t.Errorf("after %d time-outs got %+v", timeOuts, report)
		}
	}
}

func TestOneStallChangesNothing(t *testing.T) {
	for _, p := range []program{right, mistaken("13460", "marbles-overlap")} {
		options := Options{Budget: testBudget}
		want, stalled := judgedWith("13460", options, p), false
		// Every other run stalls, in every stage.
		got := judgedWith("13460", options, func(c puzzle.Case) Result {
			if stalled = !stalled; stalled {
				return Result{Ending: TimedOut}
			}
			return p(c)
		})
		if got.Runs = want.Runs; !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestABusyMachineNamesTheSame(t *testing.T) {
	for name, p := range map[string]program{
		"mistake":     mistaken("13460", "both-fall-wins"),
		"combination": mistaken("13460", "both-fall-wins", "limit-9"),
		"problem":     func(c puzzle.Case) Result { return right(caseOf("13459", c.String())) },
		"direction": func(c puzzle.Case) Result {
			if slices.Contains(c.Solution().Moves, "L") {
				return prints("0")
			}
			return right(c)
		},
	} {
		taking := func(perRun time.Duration) Report {
			now := time.Unix(0, 0)
			return judgedWith("13460", Options{Batch: 4, Budget: DefaultBudget, Now: func() time.Time { return now }}, func(c puzzle.Case) Result {
				now = now.Add(perRun)
				return p(c)
			})
		}
		idle, busy := taking(0), taking(time.Minute)
		if idle.Mistake == nil && idle.Hints == nil || busy.Mistake != idle.Mistake || !reflect.DeepEqual(busy.Hints, idle.Hints) {
			t.Errorf("%s: got %+v when busy, and %+v when idle", name, busy, idle)
		}
	}
}

func TestAFailureThatDoesNotRepeatIsFlaky(t *testing.T) {
	seen, wrong := map[string]bool{}, mistaken("13460", "both-fall-wins")
	report := judged("13460", func(c puzzle.Case) Result {
		if seen[c.String()] {
			return right(c)
		}
		seen[c.String()] = true
		return wrong(c)
	})
	if report.Verdict != WrongAnswer || !report.Flaky || report.Mistake != nil || report.Hints != nil {
		t.Errorf("got %+v", report)
	}
}

func TestStoppingEarlyKeepsTheBestSoFar(t *testing.T) {
	family, problem := lookup("13460")
	stopped := func(p program, batches int) Report {
		return drive(New(family, problem, Options{Batch: 8, Budget: testBudget}), batches, p.on(family, problem))
	}
	for _, batches := range []int{0, 3} {
		if report := stopped(right, batches); report.Verdict != Unjudged || report.Complete || report.Runs != 8*batches {
			t.Errorf("got %+v", report)
		}
	}
	wrong := mistaken("13460", "marbles-overlap")
	for batches := 10; batches < 45; batches += 3 {
		report := stopped(wrong, batches)
		if report.Verdict != WrongAnswer || !report.Complete && report.Mistake != nil {
			t.Fatalf("after %d batches got %+v", batches, report)
		}
		if example := report.Counterexamples[0]; wrong(caseOf("13460", example.Input)) != example.Result {
			t.Errorf("after %d batches got %+v", batches, example)
		}
	}
}

func TestTimeBudgets(t *testing.T) {
	// Each run takes a second.
	timed := func(budget Budget, p program) Report {
		now := time.Unix(0, 0)
		return judgedWith("13460", Options{Budget: budget, Now: func() time.Time { return now }}, func(c puzzle.Case) Result {
			now = now.Add(time.Second)
			return p(c)
		})
	}
	if report := timed(Budget{Suite: 7 * time.Second}, right); report.Verdict != Unjudged || report.Runs != 7 {
		t.Errorf("got %+v", report)
	}
	if report := timed(Budget{Random: Allowance{1000, 9 * time.Second}}, right); report.Verdict != Accepted || report.Runs != report.Suite.Total+9 {
		t.Errorf("got %+v", report)
	}
	report := timed(Budget{Count: 5 * time.Second, Shrink: Allowance{1000, 3 * time.Second}}, func(puzzle.Case) Result { return prints("0") })
	// Once the small cases show that nothing can be named, the rest is not waited for.
	if report.Verdict != WrongAnswer || report.Complete || report.Runs > report.Suite.Run+countedCases+3+4*repeats {
		t.Errorf("got %+v", report)
	}
}

func TestGivenCasesAreRunAsTheyAre(t *testing.T) {
	given := []puzzle.Case{caseOf("13460", "3 8/########/#R.O..B#/########"), caseOf("13460", "3 8/########/#B.R.O.#/########")}
	options := Options{Only: given, Batch: 4, Budget: testBudget}
	if report := judgedWith("13460", options, right); report.Verdict != Accepted || report.Complete || report.Runs != 2 {
		t.Errorf("got %+v", report)
	}
	report := judgedWith("13460", options, mistaken("13460", "both-fall-wins"))
	if report.Hints != nil || report.Counterexamples[0].Input != given[1].String() || report.Suite != (Tally{2, 2, 1}) || report.Runs != 2+repeats {
		t.Errorf("got %+v", report)
	}
}

func TestEnoughGivenCasesMakeACandidate(t *testing.T) {
	var given []puzzle.Case
	for _, test := range Suite(lookup("13460")) {
		given = append(given, test.Case)
	}
	report := judgedWith("13460", Options{Only: given}, mistaken("13460", "both-fall-wins"))
	if hint := hintOf(t, report, HintCandidate); hint.Mistake.ID != "both-fall-wins" {
		t.Errorf("got %+v", report.Hints)
	}
}

func TestTheSameSeedGivesTheSameReport(t *testing.T) {
	p := func(c puzzle.Case) Result { return prints(strings.Replace(c.Answer(), "5", "6", 1)) }
	if first, second := judged("13460", p), judged("13460", p); !reflect.DeepEqual(first, second) {
		t.Errorf("got %+v, then %+v", first, second)
	}
}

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

func TestRecordingTheStartOfEachBatchLosesNoCase(t *testing.T) {
	family, problem := lookup("13460")
	for id, p := range map[string]program{"": right, "marbles-overlap": mistaken("13460", "marbles-overlap")} {
		report := drive(New(family, problem, Options{Batch: 8, Budget: testBudget}), -1, func(inputs []string) []Result {
			return p.on(family, problem)(inputs[:min(3, len(inputs))])
		})
		whole := judged("13460", p)
		if report.Suite != whole.Suite || report.Verdict != whole.Verdict || id != "" && report.Mistake.ID != id {
			t.Errorf("%q: got %+v", id, report)
		}
	}
}

func TestACostlyTimeOutIsRepeatedButNotShrunk(t *testing.T) {
	family, problem := lookup("13460")
	budget := Budget{Diagnose: Allowance{Runs: 9}, Shrink: Allowance{99, 12 * time.Second}, TimeOut: 8 * time.Second}
	report := drive(New(family, problem, Options{Batch: 8, Budget: budget}), -1, func([]string) []Result {
		return []Result{{Ending: TimedOut}}
	})
	if report.Verdict != TimeLimit || report.Runs != 2 {
		t.Errorf("got %+v", report)
	}
}

func TestAProgramThatCannotRunHereIsGivenUpOn(t *testing.T) {
	report := judged("13460", func(puzzle.Case) Result { return Result{Ending: NotRun, Detail: "no threads"} })
	if report.Verdict != Unjudged || report.Runs > 2*maxNotRun || report.NotRun != report.Runs || report.FirstNotRun.Detail != "no threads" {
		t.Errorf("got %+v", report)
	}
}
