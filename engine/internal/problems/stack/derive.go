package stack

import (
	"math/rand/v2"
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file derives new games from a game, without modifying it.

func (b *board) clone() *board {
	return &board{b.side, slices.Clone(b.colours), slices.Clone(b.pieces)}
}

// on returns the same problem on another board.
func (g game) on(b *board) game { return game{b, g.bottomOnly} }

func (b *board) cell(index int) puzzle.Cell {
	return puzzle.Cell{Row: index / b.side, Col: index % b.side}
}

func (b *board) paint(c puzzle.Cell, with colour) { b.colours[c.Row*b.side+c.Col] = with }

// randomPiece returns a piece on a cell that is still free.
func (b *board) randomPiece(r *rand.Rand) piece {
	for {
		if c := b.cell(r.IntN(len(b.colours))); layout(b.pieces).height(c) == 0 {
			return piece{cell: c, facing: facings[r.IntN(len(facings))]}
		}
	}
}

// inLane returns a random cell of the row or column along which a piece runs.
func (b *board) inLane(r *rand.Rand, p piece) puzzle.Cell {
	if p.facing == puzzle.Left || p.facing == puzzle.Right {
		return puzzle.Cell{Row: p.cell.Row, Col: r.IntN(b.side)}
	}
	return puzzle.Cell{Row: r.IntN(b.side), Col: p.cell.Col}
}

// nearby repaints one cell, or turns, moves or renumbers a piece. Most changes stay
// in a piece's lane: they alter when pieces meet, and leave the game much as it was.
func (g game) nearby(r *rand.Rand) game {
	b := g.clone()
	repaint := func(c puzzle.Cell) { b.paint(c, (b.colourAt(c)+1+colour(r.IntN(2)))%(blue+1)) }
	p := &b.pieces[r.IntN(len(b.pieces))]
	switch choice, c := r.IntN(16), b.inLane(r, *p); {
	case choice < 7 && layout(b.pieces).height(c) == 0:
		if p.cell = c; choice%2 == 0 {
			p.facing = p.facing.Opposite()
		}
	case choice < 11:
		repaint(c)
	case choice < 13:
		repaint(b.cell(r.IntN(len(b.colours))))
	case choice == 13:
		p.facing = facings[r.IntN(len(facings))]
	case choice == 14:
		*p = b.randomPiece(r)
	default:
		*p, b.pieces[0] = b.pieces[0], *p
	}
	return g.on(b)
}

// mapped moves everything on to a board of another size. Where cells land on one
// another, the later wins.
func (b *board) mapped(side int, to func(puzzle.Cell) puzzle.Cell) *board {
	image := &board{side, make([]colour, side*side), slices.Clone(b.pieces)}
	for i, c := range b.colours {
		image.paint(to(b.cell(i)), c)
	}
	for id, p := range b.pieces {
		image.pieces[id].cell = to(p.cell)
	}
	return image
}

func (g game) Nearby(r *rand.Rand) puzzle.Case { return g.nearby(r) }

func (g game) Transformed(s puzzle.Symmetry) puzzle.Case {
	image := g.mapped(g.side, func(c puzzle.Cell) puzzle.Cell { return s.Cell(c, g.side, g.side) })
	for id, p := range image.pieces {
		image.pieces[id].facing = s.Direction(p.facing)
	}
	return g.on(image)
}

// UsedDirections are the directions in which a piece sets off in the first turns.
func (g game) UsedDirections() []puzzle.Direction {
	var directions []puzzle.Direction
	l := layout(g.pieces)
	for moveCount := 0; moveCount < fewMoves && !l.ended(); moveCount++ {
		mover := moveCount % len(l)
		if d := l[mover].facing; !slices.Contains(directions, d) {
			directions = append(directions, d)
		}
		l, _ = g.move(l, mover)
	}
	return directions
}
