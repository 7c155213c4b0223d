// Package stack is the New Game family: pieces move in turn over coloured
// cells and pile up, until one pile is four high.
package stack

import (
	"fmt"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A colour is a cell's digit in the judge's input.
type colour uint8

const (
	white colour = iota
	red
	blue
)

// The judge's limits.
const (
	judgeMinSide, judgeMaxSide     = 4, 12
	judgeMinPieces, judgeMaxPieces = 4, 10
	turnLimit                      = 1000
	winningHeight                  = 4
)

// What is solved beyond the judge's limits.
const (
	minSide   = 2
	maxPieces = 20
)

// facings lists the directions by their number in the input, from 1.
var facings = [...]puzzle.Direction{puzzle.Right, puzzle.Left, puzzle.Up, puzzle.Down}

var facingNumbers = [...]int{puzzle.Right: 1, puzzle.Left: 2, puzzle.Up: 3, puzzle.Down: 4}

// A piece is known by its index; people count from 1.
type piece struct {
	cell puzzle.Cell
	// level is the number of pieces below this one.
	level  int
	facing puzzle.Direction
	// believed is where a mistaken program thinks the piece is.
	believed puzzle.Cell
	// skipped is set, in mistaken games only, while the piece is to miss its next move.
	skipped bool
}

// A board is a valid input: no two pieces start on one cell.
type board struct {
	side int
	// colours run row by row.
	colours []colour
	pieces  []piece
}

func (b *board) contains(c puzzle.Cell) bool {
	return 0 <= c.Row && c.Row < b.side && 0 <= c.Col && c.Col < b.side
}

// colourAt treats everything off the board as blue, as the rules do.
func (b *board) colourAt(c puzzle.Cell) colour {
	if !b.contains(c) {
		return blue
	}
	return b.colours[c.Row*b.side+c.Col]
}

func (b *board) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d %d\n", b.side, len(b.pieces))
	for i, c := range b.colours {
		text.WriteByte('0' + byte(c))
		if i%b.side == b.side-1 {
			text.WriteByte('\n')
		} else {
			text.WriteByte(' ')
		}
	}
	for _, p := range b.pieces {
		fmt.Fprintf(&text, "%d %d %d\n", p.cell.Row+1, p.cell.Col+1, facingNumbers[p.facing])
	}
	return text.String()
}

// starterOn returns the piece that starts on a cell, or -1.
func (b *board) starterOn(c puzzle.Cell) int {
	return slices.IndexFunc(b.pieces, func(p piece) bool { return p.cell == c })
}
