package marble

import (
	"bytes"
	"iter"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// fewTilts is the length below which a shorter game is not worth a larger board.
const fewTilts = 4

func (q marbleCase) Complexity() puzzle.Complexity {
	tilts := len(q.fastPath(noLimit))
	return puzzle.Complexity{
		Moves:  max(tilts, fewTilts),
		Cells:  len(q.ground),
		Detail: tilts*len(q.ground) + bytes.Count(q.ground, []byte{wall}),
	}
}

func (q marbleCase) Smaller() iter.Seq[puzzle.Case] {
	return func(yield func(puzzle.Case) bool) {
		for _, b := range q.cuts() {
			if !yield(b.For(q.problem)) {
				return
			}
		}
	}
}

func (b *board) cuts() []*board {
	var cuts []*board
	path := b.fastPath(noLimit)
	for played := len(path) - 1; played > 0; played-- {
		cuts = append(cuts, b.after(path[:played]))
	}
	for row := 1; row < b.rows-1; row++ {
		cuts = b.appendWithout(cuts, puzzle.Cell{Row: row})
	}
	for col := 1; col < b.cols-1; col++ {
		cuts = b.appendWithout(cuts, puzzle.Cell{Col: col})
	}
	for _, d := range puzzle.Directions {
		// Without a win to follow, any first tilt may lead towards the bug.
		if next := b.tilt(b.start, d); path == "" && next != b.start && !next.lost() {
			cuts = append(cuts, &board{b.rows, b.cols, b.ground, next})
		}
	}
	for i, ground := range b.ground {
		if ground == wall && b.isInside(b.cell(i)) {
			cuts = append(cuts, b.with(b.cell(i), floor))
		}
	}
	return cuts
}

// appendWithout adds the board without one row (line.Row) or one column (line.Col), unless the hole or
// a marble is on it.
func (b *board) appendWithout(cuts []*board, line puzzle.Cell) []*board {
	isOnLine := func(c puzzle.Cell) bool { return c.Row == line.Row || c.Col == line.Col }
	if isOnLine(b.hole()) || isOnLine(b.start[red].cell) || isOnLine(b.start[blue].cell) {
		return cuts
	}
	fewerRows, fewerCols := min(line.Row, 1), min(line.Col, 1)
	return append(cuts, b.mapped(b.rows-fewerRows, b.cols-fewerCols, func(c puzzle.Cell) puzzle.Cell {
		if c.Row > line.Row {
			c.Row -= fewerRows
		}
		if c.Col > line.Col {
			c.Col -= fewerCols
		}
		return c
	}))
}
