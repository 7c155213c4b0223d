package stack

import (
	"math/rand/v2"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A search to order starts afresh so many times, and makes so many changes each.
const (
	attempts = 60
	changes  = 3000
)

// lengthened keeps each small change that leaves the game no shorter. Once it is
// too long, it starts from a later turn, if no pieces are stacked then. If the
// changes run out first, it returns the last that was kept, and false.
func (g game) lengthened(r *rand.Rand, turns, changes int) (game, bool) {
	best := 0
	for range changes {
		changed := g.nearby(r)
		end := changed.fate(2*turns + fewGoes).endTurn
		if end < best {
			continue
		}
		if g, best = changed, min(end, turns); end >= turns {
			if later, valid := g.unstackedAfter(end - turns); valid {
				return later, true
			}
		}
	}
	return g, false
}

// endingOn returns a game that ends on exactly that turn, or nil. It tries the
// given side first, and larger ones as that fails.
func endingOn(r *rand.Rand, problem *puzzle.Problem, turn, side, pieces int) puzzle.Case {
	for attempt := range attempts {
		start := painted(r, min(side+attempt/6, judgeMaxSide), pieces, 20, 10).For(problem).(game)
		if g, ok := start.lengthened(r, turn, changes); ok {
			return g
		}
	}
	return nil
}

func toOrder(r *rand.Rand, problem *puzzle.Problem, answer int) (puzzle.Case, *puzzle.Note) {
	switch {
	case answer == -1:
		for {
			if g := painted(r, side(r, 8), pieces(r, judgeMinPieces), 25, 15).For(problem); g.Answer() == output(0) {
				return g, nil
			}
		}
	case answer < 1 || answer > turnLimit:
		return nil, puzzle.ImpossibleAnswer.At(0, problem.ID, answer, text{EN: "1 to 1000, and -1", KO: "1~1000, -1"})
	default:
		least := roomFor(problem, answer)
		return endingOn(r, problem, answer, puzzle.Between(r, least, min(least+3, judgeMaxSide)), judgeMinPieces), nil
	}
}

// roomFor is a side on which a game of so many turns is soon found. Under the
// bottom-only rule piles never split, so only long lanes make a long game.
func roomFor(problem *puzzle.Problem, turns int) int {
	if problem == bottomMoves {
		return judgeMinSide + turns/125
	}
	return judgeMinSide + turns/400
}

// atLimit has several games for each turn, since a wrong limit may show on only
// some. The longer ones tell an off-by-one from a generous limit.
func atLimit(r *rand.Rand, problem *puzzle.Problem) []puzzle.Case {
	var cases []puzzle.Case
	for _, want := range []struct{ turn, count int }{
		{101, 1}, {501, 1}, {998, 2}, {999, 4}, {1000, 10}, {1001, 10}, {1002, 4}, {1003, 1}, {1010, 1}, {1100, 1},
	} {
		for range want.count {
			if c := endingOn(r, problem, want.turn, judgeMinSide, judgeMinPieces); c != nil {
				cases = append(cases, c)
			}
		}
	}
	return cases
}
