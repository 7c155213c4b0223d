package problems

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems/toy"
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/replay"
)

// TestConformance holds every family to what the reader, the page and the judge rely on.
func TestConformance(t *testing.T) {
	families := append(slices.Clone(Families), toy.Family)
	for _, family := range families {
		checkTexts(t, append([]puzzle.Text{family.Name, family.Format}, family.Rules...)...)
		for _, entry := range family.Legend {
			if checkTexts(t, entry.Meaning); (entry.Tile == nil) == (entry.Piece == nil) {
				t.Errorf("legend entry %q needs a tile or a piece", entry.Meaning.EN)
			}
		}
		if family != toy.Family && len(family.Examples) < 5 {
			t.Errorf("%s has only %d examples", family.ID, len(family.Examples))
		}
		for _, problem := range family.Problems {
			checkTexts(t, problem.Title, problem.Goal, problem.Rule)
			t.Run(problem.ID, func(t *testing.T) { checkTestKit(t, families, family, problem) })
			for _, example := range family.Examples {
				t.Run(problem.ID+"/"+example.Name.EN, func(t *testing.T) {
					checkTexts(t, example.Name)
					checkSolution(t, family, readExample(t, families, problem, example.Input))
				})
			}
		}
	}
}

func checkTexts(t *testing.T, texts ...puzzle.Text) {
	t.Helper()
	isHangul := func(char rune) bool { return unicode.Is(unicode.Hangul, char) }
	for _, text := range texts {
		if text.EN == "" || strings.ContainsFunc(text.EN, isHangul) || !strings.ContainsFunc(text.KO, isHangul) || strings.Contains(text.EN+text.KO, "%!") {
			t.Errorf("not a sentence in both languages: %q", text)
		}
	}
}

func readExample(t *testing.T, families []*puzzle.Family, problem *puzzle.Problem, input string) puzzle.Case {
	t.Helper()
	// The number in the heading must be enough to pick the problem.
	entries := paste.Read([]byte("Problem "+problem.ID+"\n"+input), families, paste.ProblemChoice{})
	if e := entries[0]; len(entries) != 1 || e.Error != nil || len(e.Notes) > 0 || e.Problem != problem || e.Case.String() != input {
		t.Fatalf("does not read back as itself: %+v", entries)
	}
	return entries[0].Case
}

func checkSolution(t *testing.T, family *puzzle.Family, c puzzle.Case) {
	t.Helper()
	if !c.Accepts(c.Answer()+"\n") || c.Accepts("") || c.Accepts(c.Answer()+" 1") || c.Accepts("7"+c.Answer()) {
		t.Errorf("Accepts disagrees with the answer %q", c.Answer())
	}
	if _, measured := c.Start().(puzzle.Measured); measured != (family.Series != puzzle.Text{}) {
		t.Error("a series needs both a name and a Measure method")
	}

	game, start := replay.New(c), c.Start().String()
	checkTexts(t, game.Reason)
	turn, pieces := 0, len(c.Start().Scene().Pieces)
	for step := range game.Steps(0, 150) {
		checkTexts(t, step.Sentence())
		if step.Rule() == "" || step.Turn() < max(turn, 1) || step.Turn() > turn+1 {
			t.Fatalf("step %d has rule %q and turn %d, after turn %d", step.Index, step.Rule(), step.Turn(), turn)
		}
		turn = step.Turn()
		var shown puzzle.Scene
		for _, keyframe := range step.Keyframes() {
			shown = keyframe.Scene
			checkScene(t, shown, pieces)
		}
		if after := step.After.Scene(); !reflect.DeepEqual(shown.Pieces, after.Pieces) || !reflect.DeepEqual(shown.Tiles, after.Tiles) {
			t.Fatalf("the keyframes of step %d do not end on its state", step.Index)
		}
		if direct := game.StateAt(step.Index + 1); direct.String() != step.After.String() {
			t.Fatalf("going straight to step %d gives another state", step.Index)
		}
	}
	if c.Start().String() != start {
		t.Error("playing changed the start")
	}
}

func checkScene(t *testing.T, scene puzzle.Scene, pieces int) {
	t.Helper()
	ids := map[int]bool{}
	for _, p := range scene.Pieces {
		if ids[p.ID] = true; p.ID < 1 || p.Row < 0 || p.Row >= scene.Rows || p.Col < 0 || p.Col >= scene.Cols {
			t.Fatalf("bad piece %+v", p)
		}
	}
	if len(ids) != pieces || len(scene.Tiles) != scene.Rows*scene.Cols {
		t.Fatalf("a scene has %d pieces and %d tiles", len(ids), len(scene.Tiles))
	}
}
