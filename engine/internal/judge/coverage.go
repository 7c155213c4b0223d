package judge

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// Coverage is how well a suite catches one variant of a mistake.
type Coverage struct {
	Variant string
	// Catches counts the cases that it fails on. Small of them are small, and on Endless it never ends.
	Catches, Small, Endless int
	// SameAs names the variants of other mistakes that give the same result on every case.
	SameAs []string
}

// CoverageOf runs every variant on a problem's suite.
func CoverageOf(family *puzzle.Family, problem *puzzle.Problem) []Coverage {
	tests, all := Suite(family, problem), playableSuspects(family, problem)
	results, coverage := resultsOn(tests, all), make([]Coverage, len(all))
	for i, s := range all {
		c := &coverage[i]
		c.Variant = combination{s}.name()
		for k, result := range results[i] {
			if verdictOf(tests[k].Case, result) == Accepted {
				continue
			}
			if c.Catches++; fitsIn(complexityOf(tests[k].Case), family.TestKit.SmallLimit) {
				c.Small++
			}
			if result.Ending == TimedOut {
				c.Endless++
			}
		}
		for k, other := range all {
			if other.mistake != s.mistake && slices.Equal(results[i], results[k]) {
				c.SameAs = append(c.SameAs, combination{other}.name())
			}
		}
	}
	return coverage
}
