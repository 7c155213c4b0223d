package wire

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/replay"
)

// attemptMemory holds the attempts of one case, and the replay of the one last watched.
type attemptMemory struct {
	puzzle.Attempts
	watched int
	replay  *replay.Replay
}

// attempts answers the requests of Search for a family that has Attempts. index is one of those shown.
func (m *searchMemory) attempts(verb string, index int, r *request) (any, *failure) {
	a := &m.tried
	if verb == "list" {
		return object{"searches": []object{}, "attempts": object{"summary": a.Summary.In(r.lang), "shown": each(a.Shown, r.attempt)}}, nil
	}
	if index < 0 || index >= len(a.Shown) {
		return nil, r.invalid("search")
	}
	if a.replay == nil || a.watched != index {
		a.watched, a.replay = index, replay.New(a.Shown[index].Case)
	}
	return describeReplay(verb, a.replay, r)
}

func (r *request) attempt(a puzzle.Attempt) object {
	return object{"number": a.Number, "score": a.Score, "picture": diff(puzzle.Scene{}, thumbnail(a.End()), r.lang)}
}

// A board with a side longer than wholeSide is pictured by the closeSide rows and columns round its focus.
const wholeSide, closeSide = 50, 8

// thumbnail leaves out what a small picture has no room for.
func thumbnail(s puzzle.Scene) puzzle.Scene {
	s.Counters, s.Inset = nil, nil
	if max(s.Rows, s.Cols) <= wholeSide {
		return s
	}
	rows, cols := min(s.Rows, closeSide), min(s.Cols, closeSide)
	var corner puzzle.Cell
	if s.Focus != nil {
		corner = puzzle.Cell{Row: max(0, min(s.Focus.Row-rows/2, s.Rows-rows)), Col: max(0, min(s.Focus.Col-cols/2, s.Cols-cols))}
	}
	part := puzzle.Scene{Rows: rows, Cols: cols, Heat: s.Heat}
	for row := range rows {
		at := (corner.Row+row)*s.Cols + corner.Col
		if len(s.Tiles) > 0 {
			part.Tiles = append(part.Tiles, s.Tiles[at:at+cols]...)
		}
		if len(s.Numbers) > 0 {
			part.Numbers = append(part.Numbers, s.Numbers[at:at+cols]...)
		}
	}
	shift := func(c puzzle.Cell) puzzle.Cell { return puzzle.Cell{Row: c.Row - corner.Row, Col: c.Col - corner.Col} }
	isOutside := func(c puzzle.Cell) bool { return c.Row < 0 || c.Col < 0 || c.Row >= rows || c.Col >= cols }
	for _, piece := range s.Pieces {
		if piece.Cell = shift(piece.Cell); !isOutside(piece.Cell) {
			part.Pieces = append(part.Pieces, piece)
		}
	}
	for _, mark := range s.Marks {
		if mark.Cells = each(mark.Cells, shift); !slices.ContainsFunc(mark.Cells, isOutside) {
			part.Marks = append(part.Marks, mark)
		}
	}
	return part
}
