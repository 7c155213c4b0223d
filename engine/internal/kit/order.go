package kit

import (
	"math"
	"math/rand/v2"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// withAnswer starts from the closest of some random cases, and keeps each small change that is no
// further from the answer. It is bounded by work, so that a seed gives the same case everywhere.
func (m *model) withAnswer(r *rand.Rand, _ *puzzle.Problem, answer int) (puzzle.Case, *puzzle.Note) {
	if !m.Answers.allows(answer) {
		return nil, puzzle.ImpossibleAnswer.At(0, m.ID, answer, m.Answers)
	}
	const starts, changes, mostWork = 60, 600, 3_000_000
	var best *instance
	distance := func(c *instance) int {
		if len(c.result().output) == 0 {
			return math.MaxInt
		}
		got := c.result().output[0]
		return max(got-answer, answer-got)
	}
	for try, work := 0, 0; work < mostWork; try++ {
		var c *instance
		phase := try % (starts + changes)
		if phase < starts {
			c = m.generate(m.Profiles[phase*len(m.Profiles)/starts], r)
		} else {
			c = best.nearby(r)
		}
		if distance(c) == 0 {
			return c, nil
		}
		if phase == 0 || distance(c) <= distance(best) {
			best = c
		}
		work += 100 + c.result().steps + c.size()
	}
	return nil, nil
}
