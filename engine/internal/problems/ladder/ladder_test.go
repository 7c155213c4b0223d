package ladder

import (
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func TestTheEditorKeepsRungsApart(t *testing.T) {
	const one = "4 1 2/1 1"
	puzzletest.CheckEdits(t, Family, []puzzletest.EditTest{
		{Edit: "M 13", Before: one, After: "4 2 2/1 1/1 3"},
		{Edit: "M 12", Before: one, Refusal: "touches"},
		{Edit: "M 11 22", Before: one, After: "4 1 2/2 2"},
		{Edit: "M-remove 11", Before: one, After: "4 0 2"},
	})
}
