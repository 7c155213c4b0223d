// Package marble is the Marble Escape family: a board is tilted until the red
// marble drops through the hole and the blue one does not.
package marble

import (
	"fmt"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// The characters of the judge's input.
const (
	floor      = '.'
	wall       = '#'
	hole       = 'O'
	redMarble  = 'R'
	blueMarble = 'B'
)

// The judge's limits.
const (
	minSide   = 3
	judgeSide = 10
	tiltLimit = 10
)

// A board is a valid input: walled all round, with a hole and both marbles.
type board struct {
	rows, cols int
	// ground holds floor, wall or hole for each cell, row by row.
	ground []byte
	start  position
}

func (b *board) index(c puzzle.Cell) int { return c.Row*b.cols + c.Col }

func (b *board) cell(index int) puzzle.Cell {
	return puzzle.Cell{Row: index / b.cols, Col: index % b.cols}
}

// at is a wall off the board too, since mistakes together can push a marble into the border.
func (b *board) at(c puzzle.Cell) byte {
	if c.Row < 0 || c.Row >= b.rows || c.Col < 0 || c.Col >= b.cols {
		return wall
	}
	return b.ground[b.index(c)]
}

func (b *board) String() string {
	return fmt.Sprintf("%d %d\n%s", b.rows, b.cols, b.picture(b.start))
}

// picture draws the board in the input's characters, with the marbles at p.
func (b *board) picture(p position) string {
	cells := []byte(string(b.ground))
	for colour, m := range p {
		if !m.sunk {
			cells[b.index(m.cell)] = letters[colour]
		}
	}
	var text strings.Builder
	for row := range b.rows {
		text.Write(cells[row*b.cols : (row+1)*b.cols])
		text.WriteByte('\n')
	}
	return text.String()
}
