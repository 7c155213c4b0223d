package stack

import (
	"math"
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A counting says which numbers a program counts from 1, and which from 0.
type counting struct{ turn, piece, cell, direction int }

// line is the trace line of the go that led to a layout. Goes count from 0.
func (n counting) line(after layout, goes int) []int {
	mover := goes % len(after)
	cell := after[mover].cell
	line := []int{goes/len(after) + n.turn, mover + n.piece, cell.Row + n.cell, cell.Col + n.cell}
	for _, id := range after.pile(cell) {
		line = append(line, id+n.piece, facingNumbers[after[id].facing]-1+n.direction)
	}
	return line
}

// goOf returns which go a line claims to be, or -1.
func (n counting) goOf(line []int, pieces int) int {
	if len(line) < pileField || line[0] < n.turn || line[0] > horizon || line[1] < n.piece || line[1]-n.piece >= pieces {
		return -1
	}
	return (line[0]-n.turn)*pieces + line[1] - n.piece
}

func (n counting) cellOf(line []int) puzzle.Cell {
	return puzzle.Cell{Row: line[2] - n.cell, Col: line[3] - n.cell}
}

// impossibility says why no program's board could be as a line has it. It is empty if one could.
func (n counting) impossibility(g game, line []int) text {
	if len(line) < pileField || len(line)%2 != 0 {
		return badTraceLine
	}
	if !g.contains(n.cellOf(line)) {
		return offTheBoard.With(line[2], line[3], n.cell, g.side-1+n.cell)
	}
	isPiece := func(number int) bool { return n.piece <= number && number < len(g.pieces)+n.piece }
	if !isPiece(line[1]) {
		return noSuchPiece.With(line[1], n.piece, len(g.pieces)-1+n.piece)
	}
	var pile []int
	for i := pileField; i < len(line); i += 2 {
		switch id, facing := line[i], line[i+1]; {
		case !isPiece(id):
			return noSuchPiece.With(id, n.piece, len(g.pieces)-1+n.piece)
		case facing < n.direction || facing >= len(facings)+n.direction:
			return noSuchDirection.With(facing, n.direction, len(facings)-1+n.direction)
		case slices.Contains(pile, id):
			return pieceTwice.With(id)
		}
		pile = append(pile, line[i])
	}
	return text{}
}

// likeliestCounting goes by the most numbers that agree over the first turns, and
// not by the first line alone, which may be the wrong one.
func (g game) likeliestCounting(lines [][]int) (best counting) {
	layouts := make([]layout, 3*len(g.pieces))
	l := layout(g.pieces)
	for goes := range layouts {
		l, _ = g.move(l, goes%len(l))
		layouts[goes] = l
	}
	most := math.MinInt
	for bits := 15; bits >= 0; bits-- {
		n, agreeing := counting{bits & 1, bits >> 1 & 1, bits >> 2 & 1, bits >> 3}, 0
		for i, line := range lines[:min(len(lines), len(layouts))] {
			goes := n.goOf(line, len(l))
			if goes < 0 || goes >= len(layouts) {
				// No line can come before the first go, whatever the mistake.
				agreeing -= pileField
				continue
			}
			for field, want := range n.line(layouts[goes], goes) {
				// The turn and the piece agree by themselves, unless the goes are counted too.
				if field < len(line) && line[field] == want && (field > 1 || goes == i) {
					agreeing++
				}
			}
		}
		if agreeing > most {
			best, most = n, agreeing
		}
	}
	return best
}
