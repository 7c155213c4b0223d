package judge

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// turnedBoards is how many failing boards are run in all eight orientations.
const turnedBoards = 6

var directionHint = text{
	EN: "Some failing boards pass once they are mirrored or rotated. The program failed only when %s.",
	KO: "틀린 보드를 뒤집거나 돌리면 맞기도 합니다. 틀린 경우는 모두 %s입니다.",
}

// turnBoards runs the lightest failures mirrored and rotated. The rules are the
// same every way, so a copy that passes shows that the program's are not.
func (c *check) turnBoards() {
	var copies []puzzle.Case
	taken := map[*run]bool{}
	for range turnedBoards {
		r := c.lightest(func(r *run) bool { return r.verdict != TimeLimit && !taken[r] })
		if r == nil {
			break
		}
		taken[r] = true
		if turnable, ok := r.Case.(puzzle.Symmetric); ok {
			for _, symmetry := range puzzle.Symmetries {
				copies = append(copies, turnable.Transformed(symmetry))
			}
		}
	}
	c.tryAll(slices.Values(copies), func([]*run) bool { return len(c.commonHeadings()) > 0 })
	for _, one := range copies {
		if r := c.seen[one.String()]; r != nil && !r.failed() {
			c.turnedPasses = append(c.turnedPasses, r)
		}
	}
}

// commonHeadings returns the directions that matter in every failure.
func (c *check) commonHeadings() []puzzle.Direction {
	common := slices.Clone(puzzle.Directions[:])
	for _, r := range c.failures {
		if common = slices.DeleteFunc(common, func(d puzzle.Direction) bool { return !r.heads(d) }); len(common) == 0 {
			break
		}
	}
	return common
}

func (r *run) heads(d puzzle.Direction) bool {
	turnable, ok := r.Case.(puzzle.Symmetric)
	return ok && slices.Contains(turnable.UsedDirections(), d)
}

// directionHints names a direction that every failure has, if copies without it pass.
func (c *check) directionHints() []Hint {
	common := c.commonHeadings()
	if len(common) != 1 || countInputs(those(c.turnedPasses, func(r *run) bool { return !r.heads(common[0]) })) < leastEvidence {
		return nil
	}
	return []Hint{{Code: HintDirection, Message: directionHint.With(c.family.TestKit.DirectionPhrase.With(common[0].Name()))}}
}
