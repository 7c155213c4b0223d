package gears

import (
	"slices"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func TestEditor(t *testing.T) {
	const plain = "00000000/00000000/00000000/00000000/"
	puzzletest.CheckEdits(t, Family, []puzzletest.EditTest{
		{Edit: "teeth-1 15 16 26", Before: plain + "1/1 1", After: "00000000/11100000/00000000/00000000/1/1 1"},
		{Edit: "teeth-1 25", Before: plain + "1/1 1", After: plain + "1/1 1"},
		{Edit: "K 28", Before: plain + "1/1 1", After: plain + "2/1 1/3 1"},
		{Edit: "K 24", Before: plain + "1/1 1", After: plain + "2/1 1/2 -1"},
	})
}

func TestAFirstDifferenceIsFlaggedOnTheTeeth(t *testing.T) {
	right := puzzletest.Case(t, Family, Family.Problems[0], "00000000\n00000000\n10000000\n00000000\n1\n3 1\n")
	reversed := slices.IndexFunc(Family.TestKit.Mistakes, func(m *puzzle.Mistake) bool { return m.ID == "turn-reversed" })
	got := Family.TestKit.Mistakes[reversed].Variants[0](right).(puzzle.Comparable).Compare().Divergence.Wrong
	if want := []puzzle.Cell{hubOf(2).Toward(puzzle.UpLeft), hubOf(2).Toward(puzzle.UpRight)}; !slices.Equal(got, want) {
		t.Errorf("flags on %v, want %v", got, want)
	}
}
