package marble

import (
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func TestEdits(t *testing.T) {
	const (
		before   = "4 6/######/#R..O#/#.#.B#/######"
		corridor = "3 5/#####/#RBO#/#####"
	)
	wide := func(cols int) string {
		return strings.Join([]string{strings.Repeat("#", cols), "#RBO" + strings.Repeat(".", cols-5) + "#", strings.Repeat("#", cols)}, "/")
	}
	puzzletest.CheckEdits(t, Family, []puzzletest.EditTest{
		{Edit: "wall 23 24 14", Before: before, After: "4 6/######/#R##O#/#.#.B#/######"},
		{Edit: "wall 34 35", Before: before, After: "4 6/######/#R..O#/#.##B#/######", Refusal: "blue marble is there"},
		{Edit: "wall 25", Before: before, Refusal: "hole is there"},
		{Edit: "floor 33 34 35 25", Before: before, After: "4 6/######/#R..O#/#...B#/######"},
		{Edit: "floor 11", Before: before, Refusal: "border"},

		{Edit: "wall 22 32 33 34", Before: before, After: "4 6/######/#...O#/#.#RB#/######"},
		{Edit: "red 25 24 14", Before: before, After: "4 6/######/#R.O.#/#.#.B#/######", Refusal: "border"},
		{Edit: "floor 35 25", Before: before, Refusal: "hole is there"},
		{Edit: "wall 22 23 22", Before: before},
		{Edit: "blue 33", Before: before, After: "4 6/######/#R..O#/#.B..#/######"},
		{Edit: "hole 32", Before: before, After: "4 6/######/#R...#/#O#.B#/######"},
		{Edit: "hole 22", Before: before, Refusal: "red marble is there"},

		{Edit: "rows+", Before: before, After: "5 6/######/#R..O#/#.#.B#/#....#/######"},
		{Edit: "cols-", Before: before, After: "4 5/#####/#R.O#/#.#B#/#####"},
		{Edit: "rows-", Before: before, After: "3 6/######/#R.BO#/######"},
		{Edit: "cols-", Before: corridor, Refusal: "no room"},
		{Edit: "rows-", Before: corridor, Refusal: "allows 3 to 10"},
		{Edit: "cols+", Before: "3 10/" + wide(10), Refusal: "allows 3 to 10"},
		{Edit: "cols-", Before: "3 12/" + wide(12), After: "3 11/" + wide(11)},
		{Edit: "clear", Before: before, After: "4 6/######/#R..O#/#...B#/######"},
	})
}
