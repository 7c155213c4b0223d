package judge

import (
	"cmp"
	"iter"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

const (
	// guesses is how many random cases are looked at for a simpler one. Long games
	// cost more to look at, so there is a bound on their moves in all as well.
	guesses      = 4000
	guessedMoves = 400_000
	// guessedWork bounds the cells and steps of those cases, where that is known.
	guessedWork = 1_500_000
	// maxPassesInARow is how many runs in a row may pass before shrinking gives up.
	maxPassesInARow = 250
)

func complexityOf(c puzzle.Case) puzzle.Complexity {
	if shrinkable, ok := c.(puzzle.Shrinkable); ok {
		return shrinkable.Complexity()
	}
	return puzzle.Complexity{Cells: len(c.String())}
}

// workOf is about how many cells and steps solving a case goes through, or 0 if it is always cheap.
func workOf(c puzzle.Case) int {
	if costly, ok := c.(puzzle.Costly); ok {
		return costly.Work()
	}
	return 0
}

func compareComplexity(a, b puzzle.Complexity) int {
	return cmp.Or(cmp.Compare(a.Moves, b.Moves), cmp.Compare(a.Cells, b.Cells), cmp.Compare(a.Detail, b.Detail))
}

func fitsIn(w, most puzzle.Complexity) bool { return w.Moves <= most.Moves && w.Cells <= most.Cells }

// simpler yields cases that are simpler than c: first its reductions, then random cases, which help
// when no reduction fails.
func (s source) simpler(c puzzle.Case) iter.Seq[puzzle.Case] {
	shrinkable, ok := c.(puzzle.Shrinkable)
	if !ok {
		return func(func(puzzle.Case) bool) {}
	}
	complexity, profiles := shrinkable.Complexity(), s.family.TestKit.Profiles
	return filter(func(yield func(puzzle.Case) bool) {
		var cuts []puzzle.Case
		for cut := range shrinkable.Smaller() {
			if cuts = append(cuts, cut); !yield(cut) {
				return
			}
		}
		for i := range min(guesses, guessedMoves/max(1, complexity.Moves), guessedWork/max(1, workOf(c))) {
			var guess puzzle.Case
			switch {
			case i%4 == 0 && len(profiles) > 0:
				guess = profiles[0].Make(s.random, s.problem)
			case i%4 == 1 || len(cuts) == 0:
				guess = s.nearby(c, 1+s.random.IntN(3))
			default:
				guess = s.nearby(pick(s.random, cuts), 1+s.random.IntN(2))
			}
			if !yield(guess) {
				return
			}
		}
	}, func(one puzzle.Case) bool { return compareComplexity(complexityOf(one), complexity) < 0 })
}

// A goal says which failures count while shrinking.
type goal struct {
	holds func(*run) bool
	// mayHold skips the cases on which the goal is known not to hold.
	mayHold func(puzzle.Case) bool
}

// shrink returns the simplest failure that meets the goal, within so many runs
// more. It is nil if no known failure does.
func (c *check) shrink(g goal, runs int) *run {
	best, end := c.simplest(g.holds), c.progress.Done+runs
	if best == nil || best.verdict == TimeLimit && fitsIn(best.complexity, c.family.TestKit.SmallLimit) {
		return best // Each time-out costs seconds, which a small case is not worth.
	}
	for from := (*run)(nil); from != best && !c.exhausted() && c.progress.Done < end; {
		from = best
		giveUp := min(end, c.progress.Done+maxPassesInARow)
		mayHold := func(one puzzle.Case) bool { return g.mayHold(one) && (from.verdict == TimeLimit || !c.mayHang(one)) }
		c.tryAll(filter(c.simpler(from.Case), mayHold), func(batch []*run) bool {
			for _, r := range batch {
				if r.failed() && compareComplexity(r.complexity, best.complexity) < 0 && g.holds(r) {
					best = r
				}
			}
			c.remaining()
			return best == from && c.progress.Done < giveUp
		})
	}
	return best
}
