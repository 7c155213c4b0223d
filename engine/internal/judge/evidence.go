package judge

import (
	"maps"
	"slices"
)

// leastEvidence is how many different inputs must fail before anything is named.
const leastEvidence = 5

// hasEvidence reports whether it means something that an explanation fits every run.
func (c *check) hasEvidence() bool {
	return !c.flaky && countInputs(c.failures) >= leastEvidence && isVaried(c.surveyed())
}

// surveyed returns the runs on inputs that were not chosen to fail.
func (c *check) surveyed() []*run {
	if c.survey == nil {
		return c.runs
	}
	return c.survey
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

// mayName reports whether more runs could still confirm or refute something to name.
// Those runs are made however long they take, so that a busy machine names the same.
func (c *check) mayName() bool {
	if len(c.failures) == 0 || len(c.Only) > 0 || c.flaky {
		return false
	}
	if slices.ContainsFunc(c.failures, func(r *run) bool { return r.verdict == TimeLimit || r.verdict == OutputLimit }) {
		return false // Nothing explains these, and each is slow.
	}
	switch c.progress.Stage {
	case StageFirst, StageDiagnose:
		return true
	case StageSuite:
		return c.smallLeft || len(c.standing()) > 0 || len(c.otherProblems()) > 0 || len(c.commonHeadings()) > 0 || c.fitsSmall().misses == 0
	default:
		return len(c.standing()) > 0 || c.standingCombination() != nil
	}
}
