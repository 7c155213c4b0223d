package stack

import "github.com/noripan/noripan/engine/internal/puzzle"

// This file runs the tuned solver through a whole game.

// An outcome is how a game ends. It is the zero value if that is not known.
type outcome struct {
	// The game ends on endTurn, by the move of piece number lastMover.
	endTurn, lastMover int
	// Or it comes back to the same layout every period turns.
	period int
}

// outcome plays at most horizon turns. It finds cycles by Brent's method: each
// turn is compared with a snapshot that is renewed at ever longer intervals.
func (g game) outcome(maxTurnsPlayed int) outcome {
	var m packedGame
	var earlier snapshot
	m.load(g)
	earlier.take(&m)
	earlierTurn := 0
	for turn := 1; turn <= maxTurnsPlayed; turn++ {
		if mover := m.playTurn(); mover != 0 {
			return outcome{endTurn: turn, lastMover: mover}
		}
		if earlier.matches(&m) {
			return outcome{period: turn - earlierTurn}
		}
		if turn >= 2*earlierTurn+8 {
			earlier.take(&m)
			earlierTurn = turn
		}
	}
	return outcome{}
}

// cycleStart returns the first turn whose layout comes back period turns later.
func (g game) cycleStart(period int) int {
	var behind, ahead packedGame
	behind.load(g)
	ahead.load(g)
	for range period {
		ahead.playTurn()
	}
	var earlier snapshot
	for turn := 0; ; turn++ {
		if earlier.take(&behind); earlier.matches(&ahead) {
			return turn
		}
		behind.playTurn()
		ahead.playTurn()
	}
}

// unstackedAfter returns the game that starts so many turns later, if no pieces
// are stacked then.
func (g game) unstackedAfter(turns int) (later game, valid bool) {
	var m packedGame
	m.load(g)
	for range turns {
		m.playTurn()
	}
	pieces := make([]piece, m.pieces)
	for id := range pieces {
		cell := int(m.cells[id+1])
		if m.piles[cell] > pieceMask {
			return g, false
		}
		pieces[id].cell = puzzle.Cell{Row: cell/stride - 1, Col: cell%stride - 1}
		pieces[id].facing = puzzle.Directions[m.facings[id+1]]
	}
	return g.on(&board{g.side, g.colours, pieces}), true
}
