package judge

import (
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/catalog"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

func idsOf(exhibits []Exhibit) (ids []string) {
	for _, e := range exhibits {
		ids = append(ids, e.Mistake.ID)
	}
	return ids
}

// inquire answers every question as a program would, from the lightest case on.
func inquire(t *testing.T, l *Lineup, p program) (n Narrowing) {
	t.Helper()
	var sightings []Sighting
	for n.Next = l.cases[0]; n.Next != nil; n = l.Narrow(sightings) {
		if sightings = append(sightings, Sighting{n.Next, p(n.Next)}); len(sightings) > 20 {
			t.Fatalf("still asking, with %v left", idsOf(n.Candidates))
		}
	}
	return n
}

func TestTheQuestionsLeadToEachMistake(t *testing.T) {
	for _, id := range []string{"13460", "17837"} {
		l := NewLineup(lookup(id))
		for _, mistake := range idsOf(l.Gallery()) {
			if n := inquire(t, l, mistaken(id, mistake)); !slices.Equal(idsOf(n.Candidates), []string{mistake}) {
				t.Errorf("%s %s: the candidates are %v", id, mistake, idsOf(n.Candidates))
			}
		}
		if n := inquire(t, l, right); n.Candidates != nil {
			t.Errorf("%s: a right program may have %v", id, idsOf(n.Candidates))
		}
	}
}

func TestAnOutputThatNoMistakeGivesEndsTheQuestions(t *testing.T) {
	l, c := NewLineup(lookup("13460")), caseOf("13460", tracedMarbles)
	for output, want := range map[string][]string{"77": nil, "answer: 2": {"debug-prints"}} {
		n := l.Narrow([]Sighting{{c, prints(output)}})
		if !slices.Equal(idsOf(n.Candidates), want) || n.Next != nil || n.Judged[0].Verdict != WrongAnswer {
			t.Errorf("%s: got %+v", output, n)
		}
	}
}

func TestTheGalleryShowsEveryMistake(t *testing.T) {
	for _, problem := range catalog.Problems() {
		family := catalog.FamilyOf(problem)
		var want []string
		for _, mistake := range family.Trials.Mistakes {
			if slices.Contains(mistake.Problems, problem) {
				want = append(want, mistake.ID)
			}
		}
		exhibits := NewLineup(family, problem).Gallery()
		if !slices.Equal(idsOf(exhibits), want) {
			t.Errorf("%s: got %v", problem.ID, idsOf(exhibits))
		}
		for _, e := range exhibits {
			reading := Match(family, problem, e.Case, e.Reading, Result{})
			if reading.Case == nil || reading.Case.Answer() != e.Output || weigh(e.Case).Cells > 42 {
				t.Errorf("%s %s: %q on\n%s", problem.ID, e.Reading, e.Output, e.Case)
			}
		}
	}
}

func TestMatchPicksTheReadingThatGivesTheOutput(t *testing.T) {
	family, problem := lookup("17837")
	c := caseOf("17837", "4 4/0 1 0 0/0 0 0 0/2 1 1 2/0 0 0 0/2 3 4/1 3 4/3 1 2/3 2 2")
	stale := family.Trials.Mistakes[slices.IndexFunc(family.Trials.Mistakes, func(m *puzzle.Mistake) bool { return m.ID == "riders-position-stale" })]
	outputs := map[string]bool{}
	for _, variant := range stale.Variants {
		if answer := variant(c).Answer(); !c.Accepts(answer) {
			outputs[answer] = true
			if got := Match(family, problem, c, stale.ID, playing(variant)(c)); !got.Fits || got.Case.Answer() != answer {
				t.Errorf("for %q: got %+v", answer, got)
			}
		}
	}
	if len(outputs) < 2 {
		t.Errorf("the readings give only %v", outputs)
	}
	if got := Match(family, problem, c, stale.ID, prints("777")); got.Fits || got.Case == nil {
		t.Errorf("for an output of no reading: got %+v", got)
	}
	if got := Match(family, problem, c, "limit-999", prints("-1")); len(got.Mistakes) != 1 || got.Case != nil {
		t.Errorf("for a harmless mistake: got %+v", got)
	}
	for _, name := range []string{"", "+", "nope", "limit-9", "any-piece-moves", "limit-999:1", "limit-999+nope"} {
		if got := Match(family, problem, c, name, prints("-1")); got.Mistakes != nil || got.Case != nil {
			t.Errorf("for %q: got %+v", name, got)
		}
	}
}

func TestAReportNamesTheReadingToWatch(t *testing.T) {
	family, problem := lookup("13460")
	for want, p := range map[string]program{
		"red-moves-first:0":                  mistaken("13460", "red-moves-first"),
		"both-fall-wins:0+marbles-overlap:0": mistaken("13460", "both-fall-wins", "marbles-overlap"),
	} {
		example := judged("13460", p).Counterexamples[0]
		reading := Match(family, problem, caseOf("13460", example.Input), example.Reading, example.Result)
		if example.Reading != want || IDsOf(want) != strings.ReplaceAll(want, ":0", "") || !reading.Fits {
			t.Errorf("got %q, which fits: %t; want %q", example.Reading, reading.Fits, want)
		}
	}
}
