package taxi

import (
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func TestTheEditorKeepsTripsOnTheRoad(t *testing.T) {
	const city = "/0 0 1/1 1 1/1 1 1/1 1/1 1 1 2"
	puzzletest.CheckEdits(t, Family, []puzzletest.EditTest{
		{Edit: "M 22 21", Before: "2 1 5/0 0/0 0/1 1/1 1 1 2", After: "2 2 5/0 0/0 0/1 1/1 1 1 2/2 2 2 1"},
		{Edit: "M 12 13", Before: "3 1 5" + city, Refusal: "on a wall"},
		{Edit: "city-1 12", Before: "3 1 5" + city, Refusal: "on a wall"},
		{Edit: "taxi 22", Before: "3 1 5" + city, Refusal: "on a wall"},
	})
}
