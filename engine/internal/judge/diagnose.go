package judge

import (
	"iter"
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

const (
	// A search for telling inputs looks at so many, and wants so many failures.
	probeCount    = 1500
	confirmations = 24
)

// standing returns the suspects that explain every run so far, passes included.
func (c *check) standing() []suspect {
	// Failures go first, as nearly every suspect falls at one of the first few.
	for _, failed := range []bool{true, false} {
		for _, r := range c.runs[c.explained:] {
			if r.failed() == failed {
				c.suspects = slices.DeleteFunc(c.suspects, func(s suspect) bool { return !s.explains(r) })
			}
		}
	}
	c.explained = len(c.runs)
	return c.suspects
}

// candidates returns the mistakes of the standing suspects.
func (c *check) candidates() []*puzzle.Mistake {
	var mistakes []*puzzle.Mistake
	for _, s := range c.standing() {
		mistakes = append(mistakes, s.mistake)
	}
	return slices.Compact(mistakes)
}

// diagnosis returns the mistake to name, or nil if there is any doubt.
func (c *check) diagnosis() *puzzle.Mistake {
	if candidates := c.candidates(); len(candidates) == 1 && c.ranWholeSuite() && c.hasEvidence() {
		return candidates[0]
	}
	return nil
}

func (c *check) ranWholeSuite() bool { return len(c.Only) == 0 && c.suite.Run == c.suite.Total }

// diagnose puts the standing suspects to the test: on inputs that tell them apart,
// on new inputs where they say that the program fails, and on random ones, where
// a fault that only looks like a known one gives itself away.
func (c *check) diagnose() {
	if !isVaried(c.survey) {
		c.suspects = nil
		return
	}
	if len(c.candidates()) > 1 {
		c.tryAll(filter(c.probes(), c.tellsApart), func([]*run) bool { return len(c.candidates()) > 1 })
	}
	if len(c.standing()) > 0 {
		enough := c.progress.Done + confirmations
		c.tryAll(filter(c.probes(), c.foreseenToFail), func([]*run) bool { return len(c.standing()) > 0 && c.progress.Done < enough })
	}
	c.runRandom(func() bool { return len(c.standing()) > 0 })
	if len(c.standing()) > 0 || !c.ranWholeSuite() {
		return
	}
	if c.tryCombination(); c.standingCombination() == nil && len(c.commonHeadings()) > 0 {
		c.turnBoards()
	}
}

func (c *check) tellsApart(one puzzle.Case) bool {
	last := c.suspects[len(c.suspects)-1]
	if last.variant == nil {
		return false
	}
	foreseen := last.foresee(one)
	return slices.ContainsFunc(c.suspects, func(s suspect) bool { return s.mistake != last.mistake && !s.explains(foreseen) })
}

// foreseenToFail holds for every case once no suspect is left to ask.
func (c *check) foreseenToFail(one puzzle.Case) bool {
	if c.combined != nil {
		return c.combined.suspect().failsOn(one)
	}
	return len(c.suspects) == 0 || c.suspects[0].failsOn(one)
}

// probes yields mostly relatives of the known failures, where a rare mistake is
// far likelier to show than on a random case.
func (c *check) probes() iter.Seq[puzzle.Case] {
	return func(yield func(puzzle.Case) bool) {
		for range probeCount {
			one := c.turned(pick(c.random, c.failures).Case)
			if profiles := c.family.TestKit.Profiles; len(profiles) > 0 && c.random.IntN(4) == 0 {
				one = pick(c.random, profiles).Make(c.random, c.problem)
			}
			if !yield(c.nearby(one, c.random.IntN(3))) {
				return
			}
		}
	}
}
