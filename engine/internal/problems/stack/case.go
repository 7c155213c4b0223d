package stack

import (
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

const (
	// maxTurnsPlayed is how many turns are played to explain a -1.
	maxTurnsPlayed = 100_000
	// A game whose end or first repeat comes after watchable turns is shown up
	// to the judge's limit only. Links count steps, so neither may get smaller.
	maxShownTurns = 2 * turnLimit
)

// A game is a board and one of the two problems.
type game struct {
	*board
	bottomOnly bool
}

func (b *board) For(problem *puzzle.Problem) puzzle.Case { return game{b, problem == bottomMoves} }

func (g game) Answer() string { return output(g.outcome(turnLimit).endTurn) }

// output formats the turn on which a game ends, or 0 for none.
func output(endTurn int) string {
	if endTurn > 0 {
		return strconv.Itoa(endTurn)
	}
	return "-1"
}

func (g game) Accepts(output string) bool { return strings.TrimSpace(output) == g.Answer() }

func (g game) Start() puzzle.State { return state{game: g, layout: g.pieces} }

func (g game) Solution() puzzle.Solution {
	perTurn := len(g.pieces)
	reason, steps := undecided(), turnLimit*perTurn
	var repeat *puzzle.StepRange
	switch f := g.outcome(maxTurnsPlayed); {
	case f.endTurn > 0:
		reason = ends(f)
		if f.endTurn <= maxShownTurns {
			steps = (f.endTurn-1)*perTurn + f.lastMover
		}
	case f.period > 0:
		first := g.cycleStart(f.period)
		reason = repeats(first, first+f.period, perTurn)
		if first+f.period <= maxShownTurns {
			steps = (first + f.period) * perTurn
		}
		if first*perTurn < steps {
			repeat = &puzzle.StepRange{From: first * perTurn, To: steps}
		}
	}
	return puzzle.Solution{Reason: reason, Moves: g.firstMoves(steps), Repeat: repeat, FilterGroups: g.filterGroups()}
}

func (b *board) firstMoves(count int) []puzzle.Move {
	moves := make([]puzzle.Move, count)
	for i := range moves {
		moves[i] = puzzle.Move(number(i % len(b.pieces)))
	}
	return moves
}

// number is how people refer to a piece.
func number(id int) string { return strconv.Itoa(id + 1) }
