package judge

import (
	"iter"
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

const (
	// Diagnosis generates up to probeCount inputs, and runs up to confirmations that should fail.
	probeCount    = 1500
	confirmations = 24
)

// remaining returns the suspects that explain every run so far, passes included.
func (c *check) remaining() []suspect {
	// Failures go first, since they rule out most suspects at once.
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

// candidates returns the mistakes of the remaining suspects.
func (c *check) candidates() []*puzzle.Mistake {
	var mistakes []*puzzle.Mistake
	for _, s := range c.remaining() {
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

// diagnose tests the remaining suspects: on inputs that tell them apart, on new inputs where they
// predict a failure, and on random inputs, which expose a bug that only resembles a known mistake.
func (c *check) diagnose() {
	if c.timedOut() {
		return // More time-outs would cost much and prove nothing.
	}
	if !isVaried(c.unbiased) {
		c.suspects = nil
		return
	}
	if len(c.candidates()) > 1 {
		c.tryAll(filter(c.probes(), c.tellsApart), func([]*run) bool { return len(c.candidates()) > 1 })
	}
	if len(c.remaining()) > 0 {
		enough := c.progress.Done + confirmations
		c.tryAll(filter(c.probes(), c.predictedToFail), func([]*run) bool { return len(c.remaining()) > 0 && c.progress.Done < enough })
	}
	c.runRandom(func() bool { return len(c.remaining()) > 0 && !c.timedOut() })
	if len(c.remaining()) > 0 || !c.ranWholeSuite() {
		return
	}
	if c.tryCombination(); c.remainingCombination() == nil && len(c.commonDirections()) > 0 {
		c.trySymmetries()
	}
}

func (c *check) tellsApart(one puzzle.Case) bool {
	last := c.suspects[len(c.suspects)-1]
	if last.variant == nil {
		return false
	}
	predicted := last.predict(one)
	return slices.ContainsFunc(c.suspects, func(s suspect) bool { return s.mistake != last.mistake && !s.explains(predicted) })
}

// predictedToFail reports whether the best explanation fails on a case. It is true if there is no
// explanation.
func (c *check) predictedToFail(one puzzle.Case) bool {
	if c.combined != nil {
		return c.combined.suspect().failsOn(one)
	}
	return len(c.suspects) == 0 || c.suspects[0].failsOn(one)
}

// probes yields mostly changed copies of known failures, where a rare mistake is far more likely to
// show than on a random case.
func (c *check) probes() iter.Seq[puzzle.Case] {
	return func(yield func(puzzle.Case) bool) {
		for try, work := 0, 0; try < probeCount && work < guessedWork; try++ {
			one := c.transformed(pick(c.random, c.failures).Case)
			if profiles := c.family.TestKit.Profiles; len(profiles) > 0 && c.random.IntN(4) == 0 {
				one = pick(c.random, profiles).Make(c.random, c.problem)
			}
			one = c.nearby(one, c.random.IntN(3))
			if work += workOf(one); !c.mayHang(one) && !yield(one) {
				return
			}
		}
	}
}

// mayHang reports whether the best explanation never ends on a case. Running it would only cost time.
func (c *check) mayHang(one puzzle.Case) bool {
	return len(c.suspects) > 0 && c.suspects[0].hangsOn(one)
}
