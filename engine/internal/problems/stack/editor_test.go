package stack

import (
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func TestEdits(t *testing.T) {
	const (
		grid = "/0 1 0 0/0 0 0 0/2 0 0 0/0 0 0 0"
		four = "4 4" + grid + "/1 1 1/1 3 2/3 3 3/4 4 4"
		five = "4 5" + grid + "/1 1 1/1 3 2/3 3 3/4 4 4/2 2 3"
		ten  = "4 10" + grid + "/1 1 1/1 2 1/1 3 1/1 4 1/2 1 1/2 2 1/2 3 1/2 4 1/3 1 1/3 2 1"
		wide = "/0 1 0 0 0/0 0 0 0 0/2 0 0 0 0/0 0 0 0 0/0 0 0 0 0"
	)
	puzzletest.CheckEdits(t, Family, []puzzletest.EditTest{
		{Edit: "blue 11 12 22", Before: four, After: "4 4/2 2 0 0/0 2 0 0/2 0 0 0/0 0 0 0/1 1 1/1 3 2/3 3 3/4 4 4"},
		{Edit: "clear", Before: four, After: "4 4/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/1 1 1/1 3 2/3 3 3/4 4 4"},

		{Edit: "piece 11", Before: four, After: "4 4" + grid + "/1 1 4/1 3 2/3 3 3/4 4 4"},
		{Edit: "piece 13", Before: four, After: "4 4" + grid + "/1 1 1/1 3 3/3 3 3/4 4 4"},
		{Edit: "piece 11 12 13 14", Before: four, After: "4 4" + grid + "/1 4 1/1 3 2/3 3 3/4 4 4"},
		{Edit: "piece 11 12 13", Before: four, After: "4 4" + grid + "/1 2 1/1 3 2/3 3 3/4 4 4", Refusal: "Piece 2 is there"},
		{Edit: "piece 11 12 11", Before: four},
		{Edit: "piece 22 12", Before: four, After: five},
		{Edit: "piece 22", Before: four, After: "4 5" + grid + "/1 1 1/1 3 2/3 3 3/4 4 4/2 2 1"},
		{Edit: "piece 44", Before: ten, Refusal: "at most 10"},
		{Edit: "remove 22", Before: five, After: four},
		{Edit: "remove 11 12 13", Before: five, After: "4 4" + grid + "/1 3 2/3 3 3/4 4 4/2 2 3", Refusal: "at least 4"},

		{Edit: "side+", Before: four, After: "5 4" + wide + "/1 1 1/1 3 2/3 3 3/4 4 4"},
		{Edit: "side-", Before: "5 4" + wide + "/1 5 1/1 4 2/5 3 3/4 4 4", After: "4 4" + grid + "/1 3 1/1 4 2/4 3 3/4 4 4"},
		{Edit: "side-", Before: four, Refusal: "allows 4 to 12"},
	})
}
