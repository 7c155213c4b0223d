package stack

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/puzzletest"
)

// The mistakes are only as right as what they vary.
func TestAProgramWithoutAMutationIsRight(t *testing.T) {
	plain := withVariants(&puzzle.Mistake{}, func(*program) {}).Variants[0]
	rapid.Check(t, func(t *rapid.T) {
		g := gameOf(t, rapid.SampledFrom(siblings).Draw(t, "problem"), puzzletest.StackInput(6, 8).Draw(t, "input"))
		if got := plain(g).Answer(); got != g.Answer() {
			t.Fatalf("got %s, want %s", got, g.Answer())
		}
	})
}

func TestAMistakenGameDivergesAtTheMistake(t *testing.T) {
	all := mistakes
	mistake := all[slices.IndexFunc(all, func(m *puzzle.Mistake) bool { return m.ID == "no-red-after-bounce" })]
	g := gameOf(t, allMove, examples[2].Input)
	_, right := puzzletest.Play(g)
	_, wrong := puzzletest.Play(mistake.Variants[0](g))
	divergence := slices.IndexFunc(wrong, func(s puzzle.Step) bool { return s.Rule() == mistake.ID })
	if divergence < 0 || right[divergence].Rule() != "bounce-red" {
		t.Fatalf("they part at step %d", divergence)
	}
	for i := range divergence {
		if wrong[i].Sentence() != right[i].Sentence() {
			t.Errorf("step %d differs already: %s", i, wrong[i].Sentence().EN)
		}
	}
}
