package wire

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

func packedOf(numbers ...int) (p packed) {
	p.add(numbers...)
	return p
}

func TestAChangeHoldsOnlyWhatDiffers(t *testing.T) {
	flat, pit := puzzle.Tile{Shape: puzzle.Flat}, puzzle.Tile{Shape: puzzle.Pit}
	ball := func(id, col int) puzzle.Piece {
		return puzzle.Piece{ID: id, Cell: puzzle.Cell{Col: col}, Shape: puzzle.Ball, Label: "b"}
	}
	before := puzzle.Scene{
		Rows: 1, Cols: 4, Tiles: []puzzle.Tile{flat, flat, flat, pit}, Numbers: []int32{1, 2, 3, 4},
		Pieces: []puzzle.Piece{ball(1, 0), ball(2, 1), ball(3, 2)},
	}
	after := puzzle.Scene{
		Rows: 1, Cols: 4, Tiles: []puzzle.Tile{flat, pit, flat, pit}, Numbers: []int32{0, 2, -7, 9},
		Pieces: []puzzle.Piece{ball(3, 2), ball(1, 3)},
		Marks: []puzzle.Mark{
			{Shape: puzzle.Tag, Cells: []puzzle.Cell{{Row: -1, Col: 2}}, Caption: puzzle.Text{EN: "out", KO: "밖"}},
			{Shape: puzzle.Tag, Label: "5"},
			{Shape: puzzle.Tag, Piece: 3},
		},
	}
	want := change{
		Tiles:   &list[puzzle.Tile]{Kinds: []puzzle.Tile{pit}, Packed: packedOf(1, 1, 0)},
		Numbers: packedOf(0, 1, 0, 1, 2, -7, 9),
		Pieces:  &list[puzzle.Piece]{[]puzzle.Piece{{Shape: puzzle.Ball}}, packedOf(2, -1, 0, 1, 0, 3, 0, 0), []string{"b"}},
		Marks: &list[puzzle.Mark]{
			[]puzzle.Mark{{Shape: puzzle.Tag}, {Shape: puzzle.Tag, Piece: 3}}, packedOf(0, 1, -1, 2, 0, 0, 1, 0), []string{"밖", "5", ""},
		},
	}
	if got := diff(before, after, puzzle.LangOf("ko")); !reflect.DeepEqual(got, want) {
		text, _ := json.Marshal(got)
		t.Errorf("got %s", text)
	}
}

func TestALargeBoardComesInWindows(t *testing.T) {
	const side = 301
	cells := strings.Fields(strings.Repeat("1000 ", side*side))
	cells[len(cells)/2] = "0"
	input := fmt.Sprintln(side, strings.Join(cells, " "))

	var s Server
	window := resultOf[struct{ Steps []struct{} }](t, &s, object{"op": "frames", "problem": "20057", "count": 16}, input)
	if len(window.Steps) == 0 || len(window.Steps) == 16 {
		t.Errorf("a page has %d steps", len(window.Steps))
	}
	failed := ask(t, &s, `{"op":"steps","problem":"20057","from":5}`+"\n"+input).Error
	if failed == nil || failed.Code != "too-many-steps" || !strings.Contains(failed.Message, "{from: 5, count: ") {
		t.Errorf("got %+v", failed)
	}
}

func TestTheCaseJustReadIsNotParsedAgain(t *testing.T) {
	var s Server
	ask(t, &s, `{"op":"read"}`+"\nmy board:\n"+board)
	read := s.last
	if failed := ask(t, &s, `{"op":"frames","problem":"13460"}`+"\n"+board).Error; failed != nil || s.last != read {
		t.Errorf("it was parsed again, or failed: %+v", failed)
	}
}
