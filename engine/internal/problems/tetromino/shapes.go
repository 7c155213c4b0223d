package tetromino

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A placement is four cells in the order of a walk. In a T, the fourth is beside the second.
type placement [4]puzzle.Cell

type shape struct {
	// letter names the piece. J is a flipped L, and Z a flipped S.
	letter     byte
	cells      placement
	rows, cols int
}

var shapes = shapesOf(
	"I 1234", "I 1/2/3/4", "O 12/43",
	"L 1./2./34", "L 234/1..", "L 12/.3/.4", "L ..4/123",
	"J .1/.2/43", "J 1../234", "J 21/3./4.", "J 123/..4",
	"S .34/12.", "S 1./23/.4", "Z 12./.34", "Z .1/32/4.",
	"T 123/.4.", "T .4./123", "T 1./24/3.", "T .1/42/.3",
)

func shapesOf(drawings ...string) []shape {
	all := make([]shape, len(drawings))
	for i, drawing := range drawings {
		rows := strings.Split(drawing[2:], "/")
		all[i] = shape{letter: drawing[0], rows: len(rows), cols: len(rows[0])}
		for row, line := range rows {
			for col, char := range line {
				if char != '.' {
					all[i].cells[char-'1'] = puzzle.Cell{Row: row, Col: col}
				}
			}
		}
	}
	return all
}

// at lays the shape with the top left corner of its box on a cell.
func (s *shape) at(corner puzzle.Cell) placement {
	p := s.cells
	for i, c := range p {
		p[i] = puzzle.Cell{Row: corner.Row + c.Row, Col: corner.Col + c.Col}
	}
	return p
}

// starts returns the cells of a placement that a program can draw the shape from.
func (s *shape) starts(p placement) []puzzle.Cell {
	switch s.letter {
	case 'T':
		return p[1:2]
	case 'O':
		return p[:]
	}
	return []puzzle.Cell{p[0], p[3]}
}

// shape returns an index into shapes.
func (p placement) shape() int {
	corner := p[0]
	for _, c := range p {
		corner = puzzle.Cell{Row: min(corner.Row, c.Row), Col: min(corner.Col, c.Col)}
	}
	return slices.IndexFunc(shapes, func(s shape) bool {
		laid := s.at(corner)
		return !slices.ContainsFunc(laid[:], func(c puzzle.Cell) bool { return !slices.Contains(p[:], c) })
	})
}

// choice lists each cell's row and column.
func (p placement) choice() (choice []int) {
	for _, c := range p {
		choice = append(choice, c.Row, c.Col)
	}
	return choice
}

func placementOf(choice []int) (p placement) {
	for i := range p {
		p[i] = puzzle.Cell{Row: choice[2*i], Col: choice[2*i+1]}
	}
	return p
}

// A shapeSet has a bit for each index into shapes.
type shapeSet uint32

func (set shapeSet) has(shape int) bool { return set>>shape&1 == 1 }

func withLetters(letters string) (set shapeSet) {
	for i, s := range shapes {
		if strings.IndexByte(letters, s.letter) >= 0 {
			set |= 1 << i
		}
	}
	return set
}
