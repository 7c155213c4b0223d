package stack

import (
	"math"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A numbering says which numbers a program counts from 1, and which from 0.
type numbering struct{ turn, piece, cell, direction int }

// line is the trace line of the move that led to a layout. Moves count from 0.
func (n numbering) line(after layout, moveCount int) []int {
	mover := moveCount % len(after)
	cell := after[mover].cell
	line := []int{moveCount/len(after) + n.turn, mover + n.piece, cell.Row + n.cell, cell.Col + n.cell}
	for _, id := range after.pile(cell) {
		line = append(line, id+n.piece, facingNumbers[after[id].facing]-1+n.direction)
	}
	return line
}

// moveIndex returns which move a line claims to be, or -1.
func (n numbering) moveIndex(line []int, pieces int) int {
	if len(line) < pileField || line[0] < n.turn || line[0] > maxTurnsPlayed || line[1] < n.piece || line[1]-n.piece >= pieces {
		return -1
	}
	return (line[0]-n.turn)*pieces + line[1] - n.piece
}

func (n numbering) cellOf(line []int) puzzle.Cell {
	return puzzle.Cell{Row: line[2] - n.cell, Col: line[3] - n.cell}
}

// whyImpossible says why a line cannot describe any board. It is empty if the line can.
func (n numbering) whyImpossible(g game, line []int) text {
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

// withNumberingNote adds to a sentence which numbers of the trace are one less than the board's.
func (n numbering) withNumberingNote(sentence text) text {
	var en, ko []string
	for i, kind := range []text{{EN: "turns", KO: "턴"}, {EN: "pieces", KO: "말 번호"}, {EN: "rows and columns", KO: "행과 열"}} {
		if [...]int{n.turn, n.piece, n.cell}[i] == 0 {
			en, ko = append(en, kind.EN), append(ko, kind.KO)
		}
	}
	if en == nil {
		return sentence
	}
	return puzzle.CountsFromZero(sentence, text{EN: strings.Join(en, ", "), KO: strings.Join(ko, ", ")})
}

// likeliestNumbering picks the numbering that matches the most numbers in the first turns. The first
// line alone is not enough, since it may be the wrong one.
func (g game) likeliestNumbering(lines [][]int) (best numbering) {
	layouts := make([]layout, 3*len(g.pieces))
	l := layout(g.pieces)
	var moving []int
	for moveCount := range layouts {
		var e event
		l, e = g.move(l, moveCount%len(l))
		if layouts[moveCount] = l; !e.waited && !e.stuck {
			moving = append(moving, moveCount)
		}
	}
	most := math.MinInt
	for bits := 15; bits >= 0; bits-- {
		n := numbering{bits & 1, bits >> 1 & 1, bits >> 2 & 1, bits >> 3}
		if agreeing := n.agreement(g, layouts, moving, lines[:min(len(lines), len(layouts))]); agreeing > most {
			best, most = n, agreeing
		}
	}
	return best
}

// agreement scores lines against the layouts after the first right moves, of which only
// the moving ones need a line. Once a program has gone wrong, its numbers agree only by
// chance, so cells and directions count only where a piece is first seen.
func (n numbering) agreement(g game, layouts []layout, moving []int, lines [][]int) (score int) {
	moved, seen := make([]bool, len(g.pieces)), make([]bool, len(g.pieces))
	count := func(agrees ...bool) {
		for _, agreed := range agrees {
			if agreed {
				score++
			}
		}
	}
	for i, line := range lines {
		moveCount := n.moveIndex(line, len(g.pieces))
		if moveCount < 0 {
			// No line can come before the first move, whatever the mistake.
			score -= 2 * pileField
			continue
		}
		count(moveCount == i || i < len(moving) && moveCount == moving[i], n.whyImpossible(g, line) == text{})
		if moveCount >= len(layouts) {
			continue
		}
		right := layouts[moveCount]
		if mover, cell := moveCount%len(right), n.cellOf(line); !moved[mover] {
			moved[mover] = true
			count(cell.Row == right[mover].cell.Row, cell.Col == right[mover].cell.Col)
		}
		for field := pileField; field+1 < len(line); field += 2 {
			id, facing := line[field]-n.piece, line[field+1]-n.direction
			if id < 0 || id >= len(right) || seen[id] {
				continue
			}
			seen[id] = true
			if due := right[id].facing; 0 <= facing && facing < len(facings) {
				// A piece that turns around when it should not, or fails to, is still on its own axis.
				count(facings[facing] == due, facings[facing] == due || facings[facing] == due.Opposite())
			}
		}
	}
	return score
}
