package judge

import (
	"maps"
	"slices"
)

// minEvidence is how many different inputs must fail before anything is named.
const minEvidence = 5

// hasEvidence reports whether there are enough different runs to name a mistake.
func (c *check) hasEvidence() bool {
	// Any endless loop times out, so that is no evidence.
	ended := filterRuns(c.failures, func(r *run) bool { return r.verdict != TimeLimit })
	return !c.flaky && countInputs(ended) >= minEvidence && isVaried(c.unbiasedRuns())
}

// unbiasedRuns returns the runs on inputs that were not chosen to fail.
func (c *check) unbiasedRuns() []*run {
	if c.unbiased == nil {
		return c.runs
	}
	return c.unbiased
}

// isVaried is false if more than nine runs in ten print the same, or do not get as
// far as an answer. Some known mistakes do that too, but so do countless other bugs.
func isVaried(runs []*run) bool {
	counts := map[uint32]int{}
	for _, r := range runs {
		counts[r.digest]++
	}
	return len(runs) > 0 && 10*slices.Max(slices.Collect(maps.Values(counts))) <= 9*len(runs)
}

func countInputs(runs []*run) int {
	inputs := map[string]bool{}
	for _, r := range runs {
		inputs[r.String()] = true
	}
	return len(inputs)
}

// mayName reports whether more runs could still confirm or rule out a diagnosis. Those runs ignore the
// time budget, so that a busy machine gives the same diagnosis.
func (c *check) mayName() bool {
	if len(c.failures) == 0 || len(c.Only) > 0 || c.flaky || c.slow != nil {
		return false
	}
	if slices.ContainsFunc(c.failures, func(r *run) bool { return r.verdict == TimeLimit || r.verdict == OutputLimit }) {
		return false // These are no evidence, and each is slow.
	}
	switch c.progress.Stage {
	case StageFirst, StageDiagnose:
		return true
	case StageSuite:
		return c.smallLeft || len(c.remaining()) > 0 || len(c.otherProblems()) > 0 || len(c.commonDirections()) > 0 || c.fitsSmall().misses == 0
	default:
		return len(c.remaining()) > 0 || c.remainingCombination() != nil
	}
}
