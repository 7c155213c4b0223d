package stack

import (
	"math/rand/v2"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// An effort limits the search for a given answer: the number of restarts, the changes in each, and the
// restarts before it tries a larger board.
type effort struct{ attempts, changes, perSide int }

var (
	quick = effort{attempts: 60, changes: 800, perSide: 12}
	// patient is for the suite, where a small board is worth seconds.
	patient = effort{attempts: 400, changes: 20_000, perSide: 300}
)

// lengthen keeps each small change that brings the end closer to the turn, and
// some that lose a little, which gets it out of dead ends. Once the game is too
// long, it starts from a later turn, if no pieces are stacked then. If the changes
// run out first, it returns the last that was kept, and false.
func (g game) lengthen(r *rand.Rand, turn, changes int) (game, bool) {
	distance := turn
	for range changes {
		changed := g.nearby(r)
		end := changed.outcome(turn + turn/4 + fewMoves).endTurn
		if end >= turn {
			if later, valid := changed.unstackedAfter(end - turn); valid {
				return later, true
			}
		}
		if off := max(end-turn, turn-end); off <= distance+r.IntN(1+end/12) {
			g, distance = changed, off
		}
	}
	return g, false
}

// endingOn returns a game of four pieces that ends on exactly that turn, or nil.
func endingOn(r *rand.Rand, problem *puzzle.Problem, turn, side int, e effort) puzzle.Case {
	for attempt := range e.attempts {
		start := painted(r, min(side+attempt/e.perSide, judgeMaxSide), judgeMinPieces, 25, 3).For(problem).(game)
		if g, ok := start.lengthen(r, turn, e.changes); ok {
			return g
		}
	}
	return nil
}

// IsAnswer reports whether some input of the problem has the output n.
func (game) IsAnswer(n int) bool { return n == -1 || 1 <= n && n <= turnLimit }

func withAnswer(r *rand.Rand, problem *puzzle.Problem, answer int) (puzzle.Case, *puzzle.Note) {
	switch {
	case answer == -1:
		for {
			if g := painted(r, side(r, 8), pieces(r, judgeMinPieces), 25, 15).For(problem); g.Answer() == output(0) {
				return g, nil
			}
		}
	case !game{}.IsAnswer(answer):
		return nil, puzzle.ImpossibleAnswer.At(0, problem.ID, answer, text{EN: "1 to 1000, and -1", KO: "1~1000, -1"})
	default:
		least := sideFor(problem, answer)
		return endingOn(r, problem, answer, puzzle.Between(r, least, min(least+3, judgeMaxSide)), quick), nil
	}
}

// sideFor is a side on which a game of so many turns is soon found. Under the
// bottom-only rule piles never split, so it takes long lanes to make a long game.
func sideFor(problem *puzzle.Problem, turns int) int {
	if problem == bottomMoves {
		return min(judgeMinSide+turns/100, judgeMaxSide)
	}
	return judgeMinSide + turns/400
}

// atLimit has several games for each turn, since a wrong limit may show on only
// some. The longer ones tell an off-by-one from a generous limit.
func atLimit(r *rand.Rand, problem *puzzle.Problem) []puzzle.Case {
	smallest := judgeMinSide
	if problem == bottomMoves {
		smallest = 6 // Long searches on 5×5 have found no game of over 653 turns.
	}
	var cases []puzzle.Case
	for _, want := range []struct{ turn, count int }{
		{101, 1}, {501, 1}, {998, 2}, {999, 4}, {1000, 10}, {1001, 10}, {1002, 4}, {1003, 1}, {1010, 1}, {1100, 1},
	} {
		for i := range want.count {
			side, e := max(smallest+1, sideFor(problem, want.turn)-2), quick
			if i == 0 && (want.turn == turnLimit || want.turn == turnLimit+1) {
				side, e = smallest, patient
			}
			if c := endingOn(r, problem, want.turn, side, e); c != nil {
				cases = append(cases, c)
			}
		}
	}
	return cases
}
