package judge

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func TestMain(m *testing.M) { puzzletest.Main(m, 100) }

// testBudget has no clock in it.
var testBudget = Budget{Random: Allowance{Runs: 100}, Diagnose: Allowance{Runs: 100}, Shrink: Allowance{Runs: 400}}

// A program stands in for a process.
type program func(puzzle.Case) Result

func lookup(id string) (*puzzle.Family, *puzzle.Problem) {
	problem, _ := problems.Lookup(id)
	return problems.FamilyOf(problem), problem
}

func caseOf(id, input string) puzzle.Case {
	family, problem := lookup(id)
	return readCase(family, problem, strings.ReplaceAll(input, "/", "\n"))
}

func prints(output string) Result { return Result{Ending: Exited, Stdout: output + "\n"} }

func right(c puzzle.Case) Result { return prints(c.Answer()) }

func number(c puzzle.Case) int {
	n, _ := strconv.Atoi(strings.Fields(c.Answer())[0])
	return n
}

func playing(variant puzzle.Variant) program {
	return func(c puzzle.Case) Result {
		result := resultOf(variant(c))
		if result.Ending == Exited {
			return prints(result.Stdout)
		}
		return result
	}
}

func mistaken(id string, mistakes ...string) program {
	family, _ := lookup(id)
	var members combination
	for _, mistake := range family.TestKit.Mistakes {
		if slices.Contains(mistakes, mistake.ID) {
			members = append(members, suspect{mistake: mistake, variant: mistake.Variants[0]})
		}
	}
	return playing(members.suspect().variant)
}

// drive answers up to so many batches, or all of them for -1.
func drive(s *Session, batches int, answer func(inputs []string) []Result) Report {
	for inputs := s.Next(); inputs != nil && batches != 0; inputs = s.Next() {
		s.Record(answer(inputs))
		batches--
	}
	return s.Finish()
}

func (p program) on(family *puzzle.Family, problem *puzzle.Problem) func([]string) []Result {
	return func(inputs []string) (results []Result) {
		for _, input := range inputs {
			// An input that is not just one case has a count of cases in front, which a program trips over.
			if c := paste.Read([]byte(input), []*puzzle.Family{family}, paste.ProblemChoice{Problem: problem})[0].Case; c == nil || c.String() != input {
				results = append(results, Result{Ending: Crashed})
			} else {
				results = append(results, p(c))
			}
		}
		return results
	}
}

func judgedWith(id string, options Options, p program) Report {
	family, problem := lookup(id)
	return drive(New(family, problem, options), -1, p.on(family, problem))
}

func judged(id string, p program) Report {
	return judgedWith(id, Options{Batch: 4, Budget: testBudget}, p)
}

// diagnosed skips shrinking, for tests that look only at what is blamed.
func diagnosed(id string, p program) Report {
	return judgedWith(id, Options{Batch: 4, Budget: Budget{Random: testBudget.Random, Diagnose: testBudget.Diagnose}}, p)
}

func hintOf(t *testing.T, report Report, code string) Hint {
	t.Helper()
	i := slices.IndexFunc(report.Hints, func(h Hint) bool { return h.Code == code })
	if i < 0 || report.Mistake != nil {
		t.Fatalf("want the hint %q and no name; got %+v and %+v", code, report.Hints, report.Mistake)
	}
	if message := report.Hints[i].Message; strings.Contains(message.EN+message.KO, "%!") {
		t.Errorf("bad sentence %q", message)
	}
	return report.Hints[i]
}
