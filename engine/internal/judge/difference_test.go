package judge

import (
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

func TestTheFirstWrongLineIsFound(t *testing.T) {
	for _, test := range []struct {
		answer, output string
		line           int
		why            string
	}{
		{"1\n2\n3", "1\r\n5\r\n3", 2, "expected 2, got 5"},
		{"1\n2\n3", "1 2", 3, "ends after 2 lines, but the answer has 3"},
		{"1", "1\n1", 2, "the output goes on"},
		{"", "0", 1, "Nothing should be printed"},
	} {
		if got := differenceOf(test.answer, test.output); got.line != test.line || !strings.Contains(got.why.EN, test.why) || strings.Contains(got.why.KO, "%!") {
			t.Errorf("%q for %q: got %+v", test.output, test.answer, got)
		}
	}
}

func TestAnswersOfAnyLength(t *testing.T) {
	// Padding takes a long output past what a run keeps of it.
	padded := func(p program) program {
		return func(c puzzle.Case) Result {
			return prints(strings.ReplaceAll(p(c).Stdout, "\n", strings.Repeat(" ", 300)+"\n"))
		}
	}
	family, _ := lookup("14499")
	first := family.TestKit.Mistakes[0]
	for name, test := range map[string]struct {
		program program
		want    *puzzle.Mistake
	}{
		"long outputs": {padded(mistaken("14499", first.ID)), first},
		"debug lines between the answers": {func(c puzzle.Case) Result {
			return prints("at 0 0\n" + strings.ReplaceAll(c.Answer(), "\n", "\nat 1 1\n") + "\nbye")
		}, DebugPrints},
		"a number in place of nothing": {func(c puzzle.Case) Result {
			if c.Answer() == "" {
				return prints("-1")
			}
			return right(c)
		}, nil},
		"a crash in place of nothing": {func(c puzzle.Case) Result {
			if c.Answer() == "" {
				return Result{Ending: Crashed}
			}
			return right(c)
		}, nil},
	} {
		if report := diagnosed("14499", test.program); !report.Verdict.fails() || report.Mistake != test.want {
			t.Errorf("%s: got %s and %v", name, report.Verdict, blamed(report))
		}
	}
}
