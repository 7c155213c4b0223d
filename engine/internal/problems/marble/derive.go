package marble

import (
	"bytes"
	"math/rand/v2"
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file derives new boards from a board, without modifying it.

// walled returns a board with no hole or marbles, with every inner cell set to ground.
func walled(rows, cols int, ground byte) *board {
	b := &board{rows: rows, cols: cols, ground: bytes.Repeat([]byte{wall}, rows*cols)}
	for i := range b.ground {
		if b.isInside(b.cell(i)) {
			b.ground[i] = ground
		}
	}
	return b
}

func (b *board) isInside(c puzzle.Cell) bool {
	return 0 < c.Row && c.Row < b.rows-1 && 0 < c.Col && c.Col < b.cols-1
}

func (b *board) randomInside(r *rand.Rand) puzzle.Cell {
	return puzzle.Cell{Row: 1 + r.IntN(b.rows-2), Col: 1 + r.IntN(b.cols-2)}
}

func (b *board) hole() puzzle.Cell { return b.cell(bytes.IndexByte(b.ground, hole)) }

func (b *board) isTaken(c puzzle.Cell) bool {
	return b.at(c) == hole || c == b.start[red].cell || c == b.start[blue].cell
}

func (b *board) with(c puzzle.Cell, ground byte) *board {
	changed := *b
	changed.ground = slices.Clone(b.ground)
	changed.ground[b.index(c)] = ground
	return &changed
}

// after returns the board that starts where a path leads, which must drop no marble.
func (b *board) after(path string) *board {
	later := *b
	for _, letter := range []byte(path) {
		later.start = b.tilt(later.start, directionOf(letter))
	}
	return &later
}

// nearby builds or removes one wall, or moves the hole or a marble.
func (b *board) nearby(r *rand.Rand) *board {
	c := b.randomInside(r)
	switch choice := r.IntN(8); {
	case b.isTaken(c):
		swapped := *b
		swapped.start[red], swapped.start[blue] = b.start[blue], b.start[red]
		return &swapped
	case choice < len(b.start):
		moved := b.with(c, floor)
		moved.start[choice].cell = c
		return moved
	case choice == len(b.start):
		return b.with(b.hole(), floor).with(c, hole)
	case b.at(c) == wall:
		return b.with(c, floor)
	default:
		return b.with(c, wall)
	}
}

// mapped moves everything on to a board of another size. Where cells land on one
// another, the later wins.
func (b *board) mapped(rows, cols int, to func(puzzle.Cell) puzzle.Cell) *board {
	image := walled(rows, cols, floor)
	for i, ground := range b.ground {
		if c := to(b.cell(i)); image.isInside(c) {
			image.ground[image.index(c)] = ground
		}
	}
	for c, m := range b.start {
		image.start[c].cell = to(m.cell)
	}
	return image
}

func (q marbleCase) Nearby(r *rand.Rand) puzzle.Case { return q.nearby(r).For(q.problem) }

func (q marbleCase) Transformed(s puzzle.Symmetry) puzzle.Case {
	rows, cols := s.Sides(q.rows, q.cols)
	return q.mapped(rows, cols, func(c puzzle.Cell) puzzle.Cell { return s.Cell(c, q.rows, q.cols) }).For(q.problem)
}

// UsedDirections are the tilts of the win, or without one, those that move a marble.
func (q marbleCase) UsedDirections() []puzzle.Direction {
	path := q.fastPath(noLimit)
	var directions []puzzle.Direction
	for i, d := range puzzle.Directions {
		if slices.Contains([]byte(path), tiltLetters[i]) || path == "" && q.tilt(q.start, d) != q.start {
			directions = append(directions, d)
		}
	}
	return directions
}
