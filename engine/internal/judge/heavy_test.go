package judge

import (
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// from is right below so many cells, and gives the result on larger cases.
func from(cells int, result Result) program {
	return func(c puzzle.Case) Result {
		if complexityOf(c).Cells >= cells {
			return result
		}
		return right(c)
	}
}

func hasHint(report Report, code string) bool {
	return slices.ContainsFunc(report.Hints, func(h Hint) bool { return h.Code == code })
}

func TestSlownessIsNeverCalledWrong(t *testing.T) {
	timedOut := Result{Ending: TimedOut}
	for _, test := range []struct {
		name, id  string
		cells     int
		isWarning bool
		want      Verdict
		isSlow    bool
	}{
		{"right", "14503", 9999, false, Accepted, false},
		{"on the heaviest", "14503", 2000, false, TimeLimit, true},
		{"on the heaviest, by an estimate", "14503", 2000, true, Accepted, true},
		{"on a heavy case of the suite, by an estimate", "12100", 30, true, Unjudged, true},
		{"on a light case", "14503", 60, true, TimeLimit, false},
	} {
		report := judgedWith(test.id, Options{Batch: 4, SlowIsWarning: test.isWarning}, from(test.cells, timedOut))
		if report.Verdict != test.want || (report.Slow != nil) != test.isSlow || (report.Counterexamples != nil) != (test.want == TimeLimit) {
			t.Errorf("%s: got %s, slow %v", test.name, report.Verdict, report.Slow != nil)
		}
		if summary := report.Summary().EN; strings.HasPrefix(summary, "It was right on all") != test.isSlow {
			t.Errorf("%s: got %q", test.name, summary)
		}
	}
}

func TestAFailureOnAHeavyInputIsShrunk(t *testing.T) {
	report := judged("14503", from(1000, Result{Ending: Crashed, Stderr: "RecursionError: maximum recursion depth exceeded"}))
	cells := complexityOf(caseOf("14503", report.Counterexamples[0].Input)).Cells
	if report.Verdict != RuntimeError || report.Heavy.Failed != 1 || cells > 1200 || blamed(report) != nil || !hasHint(report, HintDeep) {
		t.Errorf("got %s on %d cells, with %+v", report.Verdict, cells, report.Hints)
	}
}

func TestAnOverflowOnALargeBoardIsNotTheProgramsFault(t *testing.T) {
	report := judgedWith("14503", Options{}, from(shortGame, Result{Ending: TooDeep}))
	if report.Counterexamples != nil || report.NotRun == 0 || !hasHint(report, HintDeep) {
		t.Errorf("got %s, with %+v", report.Verdict, report.Hints)
	}
}

func TestAnEndlessMistakeIsNeitherNamedNorACrash(t *testing.T) {
	endless := mistaken("14503", "reverse-turns-round")
	if report := judged("14503", endless); report.Verdict != TimeLimit || report.Mistake != nil || !hasHint(report, HintEndless) {
		t.Errorf("got %+v", report)
	}
	family, problem := lookup("14503")
	c := caseOf("14503", "3 4/1 1 0/1 1 1 1/1 0 0 1/1 1 1 1/")
	if endless(c).Ending != TimedOut || Match(family, problem, c, "reverse-turns-round", Result{Ending: Crashed}).Fits {
		t.Error("an endless game is taken for a crash")
	}
}
