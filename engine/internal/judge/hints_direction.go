package judge

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// symmetryBoards is how many failing boards are run in all eight orientations.
const symmetryBoards = 6

var directionHint = text{
	EN: "Some failing boards pass once they are mirrored or rotated. The program failed only when %s.",
	KO: "틀린 보드를 뒤집거나 돌리면 맞기도 합니다. 틀린 경우는 모두 %s입니다.",
}

// trySymmetries runs mirrored and rotated copies of the simplest failures. The rules are symmetric, so
// a copy that passes shows that the program is not.
func (c *check) trySymmetries() {
	var copies []puzzle.Case
	taken := map[*run]bool{}
	for range symmetryBoards {
		r := c.simplest(func(r *run) bool { return r.verdict != TimeLimit && !taken[r] })
		if r == nil {
			break
		}
		taken[r] = true
		if symmetric, ok := r.Case.(puzzle.Symmetric); ok {
			for _, symmetry := range puzzle.Symmetries {
				copies = append(copies, symmetric.Transformed(symmetry))
			}
		}
	}
	c.tryAll(slices.Values(copies), func([]*run) bool { return len(c.commonDirections()) > 0 })
	for _, one := range copies {
		if r := c.seen[one.String()]; r != nil && !r.failed() {
			c.symmetricPasses = append(c.symmetricPasses, r)
		}
	}
}

// commonDirections returns the directions that matter in every failure.
func (c *check) commonDirections() []puzzle.Direction {
	common := slices.Clone(puzzle.Directions[:])
	for _, r := range c.failures {
		if common = slices.DeleteFunc(common, func(d puzzle.Direction) bool { return !r.usesDirection(d) }); len(common) == 0 {
			break
		}
	}
	return common
}

func (r *run) usesDirection(d puzzle.Direction) bool {
	symmetric, ok := r.Case.(puzzle.Symmetric)
	return ok && slices.Contains(symmetric.UsedDirections(), d)
}

// directionHints names a direction that every failure has, if copies without it pass.
func (c *check) directionHints() []Hint {
	common := c.commonDirections()
	if len(common) != 1 || countInputs(filterRuns(c.symmetricPasses, func(r *run) bool { return !r.usesDirection(common[0]) })) < minEvidence {
		return nil
	}
	return []Hint{{Code: HintDirection, Message: directionHint.With(c.family.TestKit.DirectionPhrase.With(common[0].Name()))}}
}
