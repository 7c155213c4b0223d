package marble

import (
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A colour tells the two marbles apart.
type colour int

const (
	red colour = iota
	blue
)

var letters = [...]byte{red: redMarble, blue: blueMarble}

func (c colour) other() colour { return 1 - c }

// A marble that has sunk keeps the hole as its cell, but blocks nothing.
type marble struct {
	cell puzzle.Cell
	sunk bool
}

// A position is where both marbles are.
type position [2]marble

func (p position) won() bool  { return p[red].sunk && !p[blue].sunk }
func (p position) lost() bool { return p[blue].sunk }

func (p position) isOver() bool   { return p.won() || p.lost() }
func (p position) bothSunk() bool { return p[red].sunk && p[blue].sunk }

// tilt rolls both marbles as far as they go. The one in front rolls first, so
// that the other comes to rest against it.
func (b *board) tilt(p position, d puzzle.Direction) position {
	first := leader(p, d)
	p[first] = b.roll(p[first], p[first.other()], d)
	p[first.other()] = b.roll(p[first.other()], p[first], d)
	return p
}

// leader is the marble that is further along d.
func leader(p position, d puzzle.Direction) colour {
	unit := puzzle.Cell{}.Toward(d)
	progress := func(m marble) int { return m.cell.Row*unit.Row + m.cell.Col*unit.Col }
	if progress(p[blue]) > progress(p[red]) {
		return blue
	}
	return red
}

func (b *board) roll(m, other marble, d puzzle.Direction) marble {
	for !m.sunk {
		next := m.cell.Toward(d)
		if b.at(next) == wall || next == other.cell && !other.sunk {
			break
		}
		m = marble{cell: next, sunk: b.at(next) == hole}
	}
	return m
}

// tiltLetters spells puzzle.Directions. A path is a string of these.
const tiltLetters = "LRUD"

func directionOf(letter byte) puzzle.Direction {
	return puzzle.Directions[strings.IndexByte(tiltLetters, letter)]
}

func isPath(word string) bool { return word != "" && strings.Trim(word, tiltLetters) == "" }

func letterOf(d puzzle.Direction) string { return string(tiltLetters[d-puzzle.Directions[0]]) }
