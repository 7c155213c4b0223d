package conveyor

import (
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func TestALongRowMayBeWrapped(t *testing.T) {
	half := strings.Repeat("7 ", 20)
	wrapped := puzzletest.Case(t, Family, Family.Problems[0], "20 1/"+half+"/"+half)
	if want := "20 1\n" + strings.TrimSpace(half+half) + "\n"; wrapped.String() != want {
		t.Errorf("it reads as\n%s", wrapped)
	}
}

func TestTheLowerRowIsPaintedFromTheRight(t *testing.T) {
	puzzletest.CheckEdits(t, Family, []puzzletest.EditTest{
		{Edit: "belt-0 12 22 31", Before: "3 1/1 1 1 1 1 1", After: "3 1/1 3 1 1 1 3"},
	})
}
