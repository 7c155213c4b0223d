package judge

import (
	"slices"
	"testing"

	"github.com/noripan/noripan/engine/internal/problems"
)

func idsOf(found []MistakeExample) (ids []string) {
	for _, e := range found {
		ids = append(ids, e.Mistake.ID)
	}
	return ids
}

// inquire answers every question as a program would, from the simplest case on.
func inquire(t *testing.T, l *MistakeFinder, p program) (n NarrowResult) {
	t.Helper()
	var observations []Observation
	for n.Next = l.cases[0]; n.Next != nil; n = l.Narrow(observations) {
		if observations = append(observations, Observation{n.Next, p(n.Next)}); len(observations) > 20 {
			t.Fatalf("still asking, with %v left", idsOf(n.Candidates))
		}
	}
	return n
}

func TestTheQuestionsLeadToEachMistake(t *testing.T) {
	for _, id := range []string{"13460", "17837"} {
		l := NewMistakeFinder(lookup(id))
		for _, mistake := range idsOf(l.Examples()) {
			if n := inquire(t, l, mistaken(id, mistake)); !slices.Equal(idsOf(n.Candidates), []string{mistake}) {
				t.Errorf("%s %s: the candidates are %v", id, mistake, idsOf(n.Candidates))
			}
		}
		if n := inquire(t, l, right); n.Candidates != nil {
			t.Errorf("%s: a right program may have %v", id, idsOf(n.Candidates))
		}
	}
}

func TestTheQuestionsBlameNoMistakeForOneResultEveryTime(t *testing.T) {
	for _, id := range []string{"13460", "17837"} {
		l := NewMistakeFinder(lookup(id))
		for _, result := range []Result{{Ending: Crashed}, prints("-1"), prints("1")} {
			// Set out from each of the first cases, as the user's own may be any.
			for _, first := range l.cases[:6] {
				observations := []Observation{{first, result}}
				n := l.Narrow(observations)
				for ; n.Next != nil; n = l.Narrow(observations) {
					observations = append(observations, Observation{n.Next, result})
				}
				if n.Candidates != nil {
					t.Fatalf("%s, always %+v: the candidates are %v", id, result, idsOf(n.Candidates))
				}
			}
		}
	}
}

func TestAnOutputThatNoMistakeGivesEndsTheQuestions(t *testing.T) {
	l, c := NewMistakeFinder(lookup("13460")), caseOf("13460", tracedMarbles)
	for output, want := range map[string][]string{"77": nil, "answer: 2": {"debug-prints"}} {
		n := l.Narrow([]Observation{{c, prints(output)}})
		if !slices.Equal(idsOf(n.Candidates), want) || n.Next != nil || n.Judged[0].Verdict != WrongAnswer {
			t.Errorf("%s: got %+v", output, n)
		}
	}
}

func TestTheExamplesShowEveryMistake(t *testing.T) {
	for _, problem := range problems.All() {
		family := problems.FamilyOf(problem)
		var want []string
		for _, mistake := range family.TestKit.Mistakes {
			if slices.Contains(mistake.Problems, problem) {
				want = append(want, mistake.ID)
			}
		}
		found := NewMistakeFinder(family, problem).Examples()
		if !slices.Equal(idsOf(found), want) {
			t.Errorf("%s: got %v", problem.ID, idsOf(found))
		}
		for _, e := range found {
			match := Match(family, problem, e.Case, e.Variant, Result{})
			most := 42
			if family.TestKit.GeneratesSuite {
				most = max(most, 2*family.TestKit.SmallLimit.Cells)
			}
			// A virus that spreads for 100 seconds needs a corridor of that length, and its walls.
			if e.Variant == "small-infinity:0" {
				most = 2 + 15*15
			}
			if match.Case == nil || match.Case.Answer() != e.Output || complexityOf(e.Case).Cells > most {
				t.Errorf("%s %s: %q on %d cells of at most %d\n%s", problem.ID, e.Variant, e.Output, complexityOf(e.Case).Cells, most, e.Case)
			}
		}
	}
}
