package rain

import (
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func TestDraggingAddsACommand(t *testing.T) {
	const before = "3 1/0 0 0/0 0 0/0 0 0/1 1"
	puzzletest.CheckEdits(t, Family, []puzzletest.EditTest{
		{Edit: "M 31 22 13", Before: before, After: "3 2/0 0 0/0 0 0/0 0 0/1 1/4 2"},
		{Edit: "M 12 22", Before: before, After: "3 2/0 0 0/0 0 0/0 0 0/1 1/7 1"},
		{Edit: "M 22", Before: before, After: before},
	})
}
