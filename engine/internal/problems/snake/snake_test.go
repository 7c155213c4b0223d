package snake

import (
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func TestAStrokeRedrawsTheRouteFromWhereItStarts(t *testing.T) {
	const bend = "4/0/2/2 D/4 L"
	puzzletest.CheckEdits(t, Family, []puzzletest.EditTest{
		{Edit: "L 11 12 22 21", Before: bend, After: "4/0/2/1 D/2 D"},
		{Edit: "L 23 21 41", Before: bend, After: "4/0/3/2 D/3 D/5 L"},
		{Edit: "L 12 13 12 14", Before: bend, After: "4/0/1/5 D"},
		{Edit: "L 13", Before: bend},
		{Edit: "L 11 21", Before: bend, Refusal: "first move"},
		{Edit: "L 41 42", Before: bend, Refusal: "grey line"},
	})
}
