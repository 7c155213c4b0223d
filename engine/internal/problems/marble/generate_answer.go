package marble

import (
	"math/rand/v2"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// The search for a given answer restarts up to attempts times, and makes up to changes changes each time.
const (
	attempts = 30
	changes  = 4000
)

// lengthen makes random changes, and keeps those that do not shorten the win. If the win gets too
// long, the board starts from a later position. If the changes run out, it returns the longest so far,
// and false.
func (b *board) lengthen(r *rand.Rand, tilts, changes int) (*board, bool) {
	path := b.fastPath(noLimit)
	for ; len(path) < tilts && changes > 0; changes-- {
		changed := b.nearby(r)
		if longer := changed.fastPath(noLimit); len(longer) >= len(path) {
			b, path = changed, longer
		}
	}
	return b.after(path[:max(0, len(path)-tilts)]), len(path) >= tilts
}

// boardNeeding returns a board that takes exactly so many tilts, or nil. It tries the
// given size first, and larger ones as that fails.
func boardNeeding(r *rand.Rand, tilts, rows, cols int) *board {
	for attempt := range attempts {
		height, width := eitherWay(r, min(rows+attempt/6, judgeSide), min(cols+attempt/4, judgeSide))
		if b, ok := scattered(r, height, width, 20).lengthen(r, tilts, changes); ok {
			return b
		}
	}
	return nil
}

// IsAnswer reports whether some input of the problem has an output that starts with n.
func (q marbleCase) IsAnswer(n int) bool {
	if q.problem == yesOrNo {
		return n == 0 || n == 1
	}
	return n == -1 || 1 <= n && n <= q.limit()
}

var limitedAnswers = text{EN: "1 to 10, and -1 (15653 has no limit)", KO: "1~10, -1 (제한이 없는 문제는 15653번)"}

var possibleAnswers = map[*puzzle.Problem]text{
	yesOrNo: {EN: "0 and 1", KO: "0, 1"}, fewest: limitedAnswers, withPath: limitedAnswers,
	unlimited: {EN: "1 and up, and -1", KO: "1 이상, -1"},
}

func withAnswer(r *rand.Rand, problem *puzzle.Problem, answer int) (puzzle.Case, *puzzle.Note) {
	switch {
	case !marbleCase{problem: problem}.IsAnswer(answer):
		return nil, puzzle.ImpossibleAnswer.At(0, problem.ID, answer, possibleAnswers[problem])
	case answer < 1:
		return unwinnable(r).For(problem), nil
	case problem == yesOrNo:
		answer = puzzle.Between(r, 1, tiltLimit)
	}
	least := min(5+answer/5, judgeSide)
	if b := boardNeeding(r, answer, puzzle.Between(r, least, judgeSide), puzzle.Between(r, least, judgeSide)); b != nil {
		return b.For(problem), nil
	}
	return nil, nil
}

func unwinnable(r *rand.Rand) *board {
	for {
		if b := scattered(r, side(r), side(r), 25); b.fastPath(noLimit) == "" {
			return b
		}
	}
}

// atLimit has many boards for 10 and 11, since a wrong limit may show on only some.
// The longer ones tell a missing limit from a generous one.
func atLimit(r *rand.Rand, problem *puzzle.Problem) []puzzle.Case {
	var cases []puzzle.Case
	for _, want := range []struct{ tilts, count int }{
		{8, 2}, {9, 6}, {10, 16}, {11, 20}, {12, 6}, {13, 4}, {14, 1}, {16, 1}, {21, 1}, {31, 1}, {51, 1},
	} {
		for i := range want.count {
			if b := boardNeeding(r, want.tilts, max(5+i%4/3, want.tilts/4), max(6+i%2, want.tilts/3)); b != nil {
				cases = append(cases, b.For(problem))
			}
		}
	}
	return cases
}
