package stack

import (
	"iter"
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// fewMoves is the length below which a shorter game is not worth a larger board.
const fewMoves = 20

// turnsToWatch runs to the end, or to the first repeat. A game that never ends
// shows less, so it counts as a little longer.
func (g game) turnsToWatch() int {
	switch f := g.outcome(maxShownTurns); {
	case f.endTurn > 0:
		return f.endTurn
	case f.period > 0:
		return g.cycleStart(f.period) + f.period + fewMoves/judgeMinPieces
	default:
		return maxShownTurns
	}
}

func (g game) Complexity() puzzle.Complexity {
	turns := g.turnsToWatch()
	w := puzzle.Complexity{Moves: max(turns*len(g.pieces), fewMoves), Cells: len(g.colours) + len(g.pieces), Detail: turns * len(g.colours)}
	for _, c := range g.colours {
		if c != white {
			w.Detail++
		}
	}
	return w
}

func (g game) Smaller() iter.Seq[puzzle.Case] {
	return func(yield func(puzzle.Case) bool) {
		for _, cuts := range []func() []*board{g.laterStarts, g.withFewerPieces, g.withFewerLines, g.whitened} {
			for _, b := range cuts() {
				if !yield(g.on(b)) {
					return
				}
			}
		}
	}
}

// laterStarts returns the last moments at which no pieces are stacked, and ever
// fewer of the earlier ones, so that a long game is cut down by halves.
func (g game) laterStarts() []*board {
	var starts, chosen []*board
	l := layout(g.pieces)
	for moveCount := range g.turnsToWatch() * len(l) {
		if l, _ = g.move(l, moveCount%len(l)); l.ended() {
			break
		}
		// The piece whose move is next becomes number 1.
		if next := (moveCount + 1) % len(l); l.tallest().level == 0 {
			starts = append(starts, &board{g.side, g.colours, slices.Concat(l[next:], l[:next])})
		}
	}
	for back := 1; back <= len(starts); back += 1 + back/2 {
		chosen = append(chosen, starts[len(starts)-back])
	}
	return chosen
}

func (b *board) withFewerPieces() []*board {
	var cuts []*board
	for id := len(b.pieces) - 1; id >= 0 && len(b.pieces) > judgeMinPieces; id-- {
		cuts = append(cuts, &board{b.side, b.colours, slices.Concat(b.pieces[:id], b.pieces[id+1:])})
	}
	return cuts
}

// withFewerLines drops a row and a column, as the board must stay square. A
// piece on either moves over to the next.
func (b *board) withFewerLines() []*board {
	var cuts []*board
	closeUp := func(n, dropped int) int {
		if n > dropped || n == b.side-1 {
			return n - 1
		}
		return n
	}
	for i := 0; i < len(b.colours) && b.side > judgeMinSide; i++ {
		dropped := b.cell(i)
		// On a large board, the diagonals have every row and column twice.
		if b.side > judgeMinSide+2 && dropped.Row != dropped.Col && dropped.Row+dropped.Col != b.side-1 {
			continue
		}
		cut := b.mapped(b.side-1, func(c puzzle.Cell) puzzle.Cell {
			return puzzle.Cell{Row: closeUp(c.Row, dropped.Row), Col: closeUp(c.Col, dropped.Col)}
		})
		if !slices.ContainsFunc(cut.pieces, func(p piece) bool { return layout(cut.pieces).height(p.cell) > 1 }) {
			cuts = append(cuts, cut)
		}
	}
	return cuts
}

// whitened clears the whole board, then each row, then each cell.
func (b *board) whitened() []*board {
	var cuts []*board
	for _, width := range []int{len(b.colours), b.side, 1} {
		for from := 0; from < len(b.colours); from += width {
			if slices.Max(b.colours[from:from+width]) != white {
				cut := b.clone()
				clear(cut.colours[from : from+width])
				cuts = append(cuts, cut)
			}
		}
	}
	return cuts
}
