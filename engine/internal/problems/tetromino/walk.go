package tetromino

import (
	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A walk is a depth-first search from every cell that forgets to unmark some cells.
type walk struct {
	order [4]puzzle.Direction
	// keepsStart leaves the first cell marked, and keepsSteps the others.
	keepsStart, keepsSteps bool
	// startsAfresh clears all marks for each first cell.
	startsAfresh bool
}

func (w *walk) search(board kit.Grid, offer func(placement)) {
	// A cell is marked if it holds mark, so a new mark clears them all.
	visited, mark := kit.NewGrid(board.Rows, board.Cols), 1
	var p placement
	var visit func(c puzzle.Cell, depth int)
	visit = func(c puzzle.Cell, depth int) {
		p[depth] = c
		visited.Set(c, mark)
		if depth == len(p)-1 {
			offer(p)
		} else {
			for _, d := range w.order {
				if next := c.Toward(d); board.Has(next) && visited.At(next) != mark {
					visit(next, depth+1)
				}
			}
		}
		if depth == 0 && !w.keepsStart || depth > 0 && !w.keepsSteps {
			visited.Set(c, 0)
		}
	}
	for c := range board.All() {
		if visit(c, 0); w.startsAfresh {
			mark++
		}
	}
}
