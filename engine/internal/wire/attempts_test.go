package wire

import (
	"reflect"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

func TestALargeThumbnailShowsTheCellsRoundItsFocus(t *testing.T) {
	corner, near := puzzle.Cell{Row: 499, Col: 0}, puzzle.Cell{Row: 7}
	scene := puzzle.Scene{
		Rows: 500, Cols: 500, Numbers: make([]int32, 500*500), Focus: &corner,
		Pieces: []puzzle.Piece{{ID: 1}, {ID: 2, Cell: corner}},
		Marks:  []puzzle.Mark{{Cells: []puzzle.Cell{corner}}, {Cells: []puzzle.Cell{corner, {}}}},
	}
	want := puzzle.Scene{
		Rows: 8, Cols: 8, Numbers: make([]int32, 8*8),
		Pieces: []puzzle.Piece{{ID: 2, Cell: near}}, Marks: []puzzle.Mark{{Cells: []puzzle.Cell{near}}},
	}
	scene.Numbers[499*500], want.Numbers[7*8] = 9, 9
	if got := thumbnail(scene); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
