package judge

import (
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

func TestMatchPicksTheVariantThatGivesTheOutput(t *testing.T) {
	family, problem := lookup("17837")
	c := caseOf("17837", "4 4/0 1 0 0/0 0 0 0/2 1 1 2/0 0 0 0/2 3 4/1 3 4/3 1 2/3 2 2")
	stale := family.TestKit.Mistakes[slices.IndexFunc(family.TestKit.Mistakes, func(m *puzzle.Mistake) bool { return m.ID == "riders-position-stale" })]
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

func TestAReportNamesTheVariantToWatch(t *testing.T) {
	family, problem := lookup("13460")
	for want, p := range map[string]program{
		"red-moves-first:0":                  mistaken("13460", "red-moves-first"),
		"both-fall-wins:0+marbles-overlap:0": mistaken("13460", "both-fall-wins", "marbles-overlap"),
	} {
		example := judged("13460", p).Counterexamples[0]
		reading := Match(family, problem, caseOf("13460", example.Input), example.Variant, example.Result)
		if example.Variant != want || IDsOf(want) != strings.ReplaceAll(want, ":0", "") || !reading.Fits {
			t.Errorf("got %q, which fits: %t; want %q", example.Variant, reading.Fits, want)
		}
	}
}

func TestMatchTriesFewerVariantsOnALargeBoard(t *testing.T) {
	_, problem := lookup("15653")
	played := 0
	harmless := func(c puzzle.Case) puzzle.Case { played++; return c }
	family := &puzzle.Family{TestKit: puzzle.TestKit{Mistakes: []*puzzle.Mistake{
		{ID: "many", Problems: []*puzzle.Problem{problem}, Variants: slices.Repeat([]puzzle.Variant{harmless}, 1000)},
	}}}
	wall := strings.Repeat("#", 20) + "/"
	for input, want := range map[string]int{tracedMarbles: 1000, "20 20/" + wall + "#ROB" + wall[4:] + strings.Repeat(wall, 18): 100} {
		played = 0
		if Match(family, problem, caseOf("15653", input), "many", prints("77")); played != want {
			t.Errorf("played %d readings, want %d", played, want)
		}
	}
}

// Mistakes that lose every win would explain it, but the report does not name them.
func TestAConstantOutputHasNoVariantToWatch(t *testing.T) {
	for _, example := range judged("13460", func(puzzle.Case) Result { return prints("-1") }).Counterexamples {
		if example.Variant != "" {
			t.Errorf("got %q", example.Variant)
		}
	}
}
