package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// Each mistake is judged on one of its problems, in turn, so the cost grows with the mistakes
// only. The conformance test shows that every problem's suite catches every variant.
func TestEveryMistakeIsCaughtShrunkAndNamed(t *testing.T) {
	for _, family := range problems.Families {
		if family.TestKit.GeneratesSuite {
			continue // The next test covers those at less cost.
		}
		for i, mistake := range family.TestKit.Mistakes {
			id := mistake.Problems[i%len(mistake.Problems)].ID
			t.Run(id+"/"+mistake.ID, func(t *testing.T) {
				buggy := playing(mistake.Variants[i*19%len(mistake.Variants)])
				report := judged(id, buggy)
				if report.Mistake != mistake || len(report.Counterexamples) != 1 || report.Hints != nil {
					t.Fatalf("got %+v", report)
				}
				example, most := report.Counterexamples[0], family.TestKit.SmallLimit
				c := caseOf(id, example.Input)
				if !report.Verdict.fails() || example.Result != buggy(c) || c.Accepts(example.Stdout) {
					t.Errorf("this is no counterexample: %+v", example)
				}
				if strings.Contains(mistake.ID, "limit") {
					most = atLimits[id]
				}
				if complexity := complexityOf(c); !fitsIn(complexity, most) {
					t.Errorf("its complexity is %v:\n%s", complexity, example.Input)
				}
			})
		}
	}
}

func TestEveryMistakeOfAGeneratedSuiteIsCaughtAndNamed(t *testing.T) {
	for _, family := range problems.Families {
		if !family.TestKit.GeneratesSuite {
			continue
		}
		problem := family.Problems[0]
		t.Run(problem.ID, func(t *testing.T) {
			suite := Suite(family, problem)
			for i, mistake := range family.TestKit.Mistakes {
				buggy := playing(mistake.Variants[i%len(mistake.Variants)])
				// A whole check would make and parse the suite again for each mistake.
				c := newCheck(family, problem, Options{})
				for _, test := range suite {
					c.record(newRun(test.Case, buggy(test.Case)))
				}
				c.suite = Tally{Total: len(suite), Run: len(suite)}
				hangs := slices.ContainsFunc(c.failures, func(r *run) bool { return r.verdict == TimeLimit })
				if named := c.diagnosis(); len(c.failures) == 0 || named != mistake && (named != nil || !hangs && isVaried(c.runs)) {
					t.Errorf("%s fails %d cases and matches %d mistakes; run makesuite", mistake.ID, len(c.failures), len(c.candidates()))
				}
			}
		})
	}
}

var atLimits = map[string]puzzle.Complexity{
	"13459": {Moves: 12, Cells: 5 * 7}, "13460": {Moves: 12, Cells: 5 * 7}, "15644": {Moves: 12, Cells: 5 * 7},
	"17837": {Moves: 4 * 1001, Cells: 5*5 + 4}, "17780": {Moves: 4 * 1001, Cells: 6*6 + 4},
}

func TestTheCounterexampleTellsTheMistakeFromOthers(t *testing.T) {
	// Eleven tilts would fit limit-11 as well.
	if got := judged("13460", mistaken("13460", "no-limit")).Counterexamples[0]; got.Stdout != "12\n" {
		t.Errorf("got %+v", got)
	}
	// With red in front, it would fit sunk-marble-blocks as well.
	got := judged("13460", mistaken("13460", "both-fall-wins")).Counterexamples[0]
	if c := caseOf("13460", got.Input); complexityOf(c).Cells != 3*5 || mistaken("13460", "sunk-marble-blocks")(c) != right(c) {
		t.Errorf("got %+v", got)
	}
}

func TestExtraOutputIsRecognised(t *testing.T) {
	for _, format := range []string{"1 2\n3\n%s", "ans=%s", "%s\n-1", "go\n%s\ntook 3 ms"} {
		for _, id := range []string{"15644", "17837"} {
			if report := judged(id, func(c puzzle.Case) Result { return prints(fmt.Sprintf(format, c.Answer())) }); report.Mistake != DebugPrints {
				t.Errorf("%q on %s: got %+v", format, id, report)
			}
		}
	}
}

func TestLookAlikesAreNotNamed(t *testing.T) {
	limit := func(tilts int) program {
		return func(c puzzle.Case) Result {
			if n := number(caseOf("15653", c.String())); n <= tilts {
				return prints(strconv.Itoa(n))
			}
			return prints("-1")
		}
	}
	bothFall := mistaken("13460", "both-fall-wins")
	for name, p := range map[string]program{
		"limit of 8": limit(8), "limit of 12": limit(12), "limit of 30": limit(30),
		"the mistake on narrow boards only": func(c puzzle.Case) Result {
			if complexityOf(c).Cells < 40 {
				return bothFall(c)
			}
			return right(c)
		},
		"every number, then a wrong one": func(puzzle.Case) Result { return prints("0\n-1\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n0") },
	} {
		if report := judged("13460", p); report.Verdict != WrongAnswer || report.Mistake != nil {
			t.Errorf("%s: got %+v", name, report)
		}
	}
}

// blamed lists the mistakes that a report mentions in any way.
func blamed(report Report) (ids []string) {
	if report.Mistake != nil {
		ids = append(ids, report.Mistake.ID)
	}
	for _, hint := range report.Hints {
		if hint.Mistake != nil {
			ids = append(ids, hint.Mistake.ID)
		}
	}
	slices.Sort(ids)
	return ids
}

func TestSeveralBugsAreNamedTogetherWithACounterexampleEach(t *testing.T) {
	bugs := []string{"both-fall-wins", "red-moves-first", "skips-when-red-still"}
	report := judged("13460", mistaken("13460", bugs...))
	hintOf(t, report, HintCombination)
	inputs := map[string]bool{}
	for _, example := range report.Counterexamples {
		inputs[example.Input] = true
	}
	if !slices.Equal(blamed(report), bugs) || len(inputs) != 3 {
		t.Errorf("got %+v", report)
	}
}

func TestMistakesThatExplainOnlySomeRunsAreNotMentioned(t *testing.T) {
	for _, known := range []program{mistaken("17837", "riders-flip"), mistaken("17837", "riders-flip", "exactly-four")} {
		report := judged("17837", func(c puzzle.Case) Result {
			if number(c) == 1000 {
				return prints("0")
			}
			return known(c)
		})
		if report.Hints != nil || report.Mistake != nil || len(report.Counterexamples) < 2 || report.Counterexamples[0].Variant != "" {
			t.Errorf("got %+v", report)
		}
	}
}

func TestAMistakeThatCrashesOnSomeInputsIsNamed(t *testing.T) {
	for _, id := range []string{"17837", "17780"} {
		family, problem := lookup(id)
		all := playableSuspects(family, problem)
		crashes := all[slices.IndexFunc(all, func(s suspect) bool { return s.mistake.ID == "riders-position-stale" && s.index == 1 })]
		if report := judged(id, playing(crashes.variant)); report.Verdict != RuntimeError || report.Mistake != crashes.mistake {
			t.Errorf("%s: got %+v", id, report)
		}
	}
}

func TestAnotherProblemIsSuggestedOnlyForItsAnswers(t *testing.T) {
	solves := func(id string) program {
		return func(c puzzle.Case) Result { return right(caseOf(id, c.String())) }
	}
	for asked, solved := range map[string]string{"13460": "13459", "15644": "13460", "15653": "13460"} {
		report := diagnosed(asked, solves(solved))
		if hint := hintOf(t, report, HintOtherProblem); len(report.Hints) != 1 || !strings.Contains(hint.Message.EN, solved) {
			t.Errorf("%s for %s: got %+v", solved, asked, report.Hints)
		}
	}
	if report := diagnosed("13460", func(c puzzle.Case) Result { return prints(strconv.Itoa(number(c) + 1)) }); report.Hints != nil {
		t.Errorf("got %+v", report.Hints)
	}
}

func TestACountOfCasesIsRecognised(t *testing.T) {
	for _, test := range []struct {
		name, format string
		plain        Ending
		want         string
	}{
		{"labelled", "#1 %s", Crashed, "without “#1”."},
		{"labelled, and endless without the count", "#1 %s", TimedOut, "without “#1”."},
		{"not labelled", "%s", Exited, "just one case."},
		{"wrong either way", "#1 1%s", Crashed, ""},
		{"constant", "#1 -1%.0s", Crashed, ""},
	} {
		family, problem := lookup("17837")
		report := drive(New(family, problem, Options{}), -1, func(inputs []string) []Result {
			if rest, counted := strings.CutPrefix(inputs[0], "1\n"); counted {
				return []Result{prints(fmt.Sprintf(test.format, caseOf("17837", rest).Answer()))}
			}
			return []Result{{Ending: test.plain}}
		})
		if test.want == "" && report.Hints != nil || test.want != "" && !strings.HasSuffix(hintOf(t, report, HintCaseCount).Message.EN, test.want) {
			t.Errorf("%s: got %+v", test.name, report.Hints)
		}
	}
}

func TestADirectionIsNamedOnlyIfEveryFailureHasIt(t *testing.T) {
	report := judged("13460", func(c puzzle.Case) Result {
		if slices.Contains(c.Solution().Moves, "L") || complexityOf(c).Cells > 60 {
			return prints("0")
		}
		return right(c)
	})
	if report.Hints != nil {
		t.Errorf("got %+v", report.Hints)
	}
}

func TestGivingUpNowAndThenIsNoMatch(t *testing.T) {
	report := diagnosed("17837", func(c puzzle.Case) Result {
		if number(c) < 10 {
			return right(c)
		}
		return prints([]string{"-1", "9"}[strings.Count(c.String(), "2")%2])
	})
	if slices.ContainsFunc(report.Hints, func(h Hint) bool { return h.Mistake != nil }) {
		t.Errorf("got %+v", report.Hints)
	}
}

func TestHintsWithoutAMistake(t *testing.T) {
	wrongIf := func(wrong func(puzzle.Case) bool) program {
		return func(c puzzle.Case) Result {
			if wrong(c) {
				return prints("0")
			}
			return right(c)
		}
	}
	neverLeft := wrongIf(func(c puzzle.Case) bool { return slices.Contains(c.Solution().Moves, "L") })
	if hint := hintOf(t, judged("13460", neverLeft), HintDirection); !strings.HasSuffix(hint.Message.EN, "only when the board is tilted left.") {
		t.Errorf("got %q", hint.Message.EN)
	}
	hintOf(t, judged("13460", func(puzzle.Case) Result { return prints("-1") }), HintConstant)
	hintOf(t, judged("15653", wrongIf(func(c puzzle.Case) bool { return number(c) > 10 })), HintLimit)
	hintOf(t, judged("17837", wrongIf(func(c puzzle.Case) bool { return strings.HasPrefix(c.String(), "12 ") })), HintSize)
}

// The fault is in no case of the suite, and the random ones that have it are large.
func TestShrinkingFindsTheMinimum(t *testing.T) {
	family, problem := lookup("17837")
	inSuite := map[string]bool{}
	for _, test := range Suite(family, problem) {
		inSuite[test.Case.String()] = true
	}
	report := judged("17837", func(c puzzle.Case) Result {
		var side, pieces int
		if _, _ = fmt.Sscan(c.String(), &side, &pieces); !inSuite[c.String()] && side >= 6 && pieces >= 7 && number(c) > 0 {
			return prints("0")
		}
		return right(c)
	})
	if got := report.Counterexamples[0]; !strings.HasPrefix(got.Input, "6 7\n") || number(caseOf("17837", got.Input)) > 2 || report.Suite.Failed != 0 {
		t.Errorf("got %+v", report)
	}
}
