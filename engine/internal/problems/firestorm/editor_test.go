package firestorm

import (
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func TestEditor(t *testing.T) {
	const empty = "/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/"
	puzzletest.CheckEdits(t, Family, []puzzletest.EditTest{
		{Edit: "Q 11", Before: "2 1" + empty + "1", After: "2 2" + empty + "1 0"},
		{Edit: "Q 11 22", Before: "2 1" + empty + "0", After: "2 2" + empty + "0 1"},
		{Edit: "Q 14 13 12 11", Before: "2 1" + empty + "0", After: "2 2" + empty + "0 2"},
		{Edit: "ice-0 22", Before: "2 1" + empty + "0", Refusal: "one cell"},
	})
}
