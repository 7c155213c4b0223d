package judge

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// tryCombination looks for mistakes that explain every run together. With so many to
// choose from, some may fit by chance, so each is put to the test on new inputs.
func (c *check) tryCombination() {
	small := c.fitsSmall()
	if small.misses > 0 {
		return
	}
	c.combined, c.combinedUntil = small.members, 0
	if c.refit(); c.combined == nil {
		return
	}
	remains := func() bool { return c.remainingCombination() != nil }
	for i := 0; remains() && i < len(c.combined); i++ {
		all, others, enough := c.combined.suspect(), c.combined.without(i).suspect(), c.progress.Done+confirmations/2
		needsIt := func(one puzzle.Case) bool { return !others.explains(all.predict(one)) }
		c.tryAll(filter(c.probes(), needsIt), func([]*run) bool { return remains() && c.progress.Done < enough })
	}
	c.runRandom(remains)
}

// refit changes the combination to explain every run, or drops it. A mistake may need
// a long game to show, or another order of directions.
func (c *check) refit() {
	suspects := playableSuspects(c.family, c.problem)
	f := c.combined.extended(suspects, c.runs).revised(suspects, c.runs)
	if c.combined, c.combinedUntil = f.members, len(c.runs); f.misses > 0 || len(f.members) < 2 {
		c.combined = nil
	}
}

// remainingCombination returns mistakes that together explain every run so far, or nil.
func (c *check) remainingCombination() combination {
	if c.combined != nil && c.combined.fitTo(c.runs[c.combinedUntil:], 1).misses > 0 {
		c.refit()
	}
	c.combinedUntil = len(c.runs)
	return c.combined
}

// namedCombination returns the remaining combination if each of its mistakes is
// needed, and no other would do in its place.
func (c *check) namedCombination() combination {
	members, suspects := c.remainingCombination(), playableSuspects(c.family, c.problem)
	for i := range members {
		others := members.without(i)
		needing := filterRuns(c.runs, func(r *run) bool { return !others.suspect().explains(r) })
		runs := slices.Concat(needing, c.runs)
		wouldDo := func(s suspect) bool {
			return !s.isMixed && !members.has(s.mistake) && others.with(s).fitTo(runs, 1).misses == 0
		}
		if countInputs(needing) < minNeeded || slices.ContainsFunc(suspects, wouldDo) {
			return nil
		}
	}
	return members
}
