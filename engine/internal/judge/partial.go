package judge

import "slices"

const (
	mostPartials = 3
	// A partial match explains at least so many failures that no better one does,
	// and so many times more failures than there are passes that speak against it.
	leastExplained = 3
	leastOdds      = 4
)

// surveyed returns the failures or the passes among the cases that were not
// chosen to fail. Counts over the others would only mirror the choice.
func (c *check) surveyed(failed bool) []*run {
	survey := c.survey
	if survey == nil {
		survey = c.runs
	}
	return those(survey, func(r *run) bool { return r.failed() == failed })
}

// A partial is a suspect that explains some of the failures.
type partial struct {
	suspect
	explained []*run
}

// partialMatches returns the members of a combination, if one fits. Otherwise it
// picks the suspect that explains the most failures, then the one that explains the
// most of the rest, and so on. A mistake that the program does not have matches some
// failures by chance, but the program passes the cases that are aimed at it.
func (c *check) partialMatches() []partial {
	if c.partials != nil {
		return c.partials
	}
	failures, passes := c.surveyed(true), c.surveyed(false)
	explaining := func(s suspect) partial {
		return partial{s, those(failures, s.explains)}
	}
	c.partials = []partial{}
	if members := c.bestCombination(); len(members) > 1 {
		// With so many to choose from, a combination must fit much better than a single mistake.
		if all := explaining(members.suspect()); 4*len(all.explained) >= 3*len(failures) && !all.isContradicted(passes, 4*leastOdds) {
			c.together = len(all.explained)
			for _, s := range members {
				c.partials = append(c.partials, explaining(s))
			}
			return c.partials
		}
	}

	var open []partial
	for _, s := range suspectsFor(c.family, c.problem) {
		if p := explaining(s); len(p.explained) >= leastExplained && !p.isContradicted(passes, leastOdds) && !p.isChance(failures) {
			open = append(open, p)
		}
	}
	covered := map[*run]bool{}
	fresh := func(p partial) int { return count(p.explained, func(r *run) bool { return !covered[r] }) }
	for len(open) > 0 && len(c.partials) < mostPartials {
		best := slices.MaxFunc(open, func(a, b partial) int { return fresh(a) - fresh(b) })
		if fresh(best) < leastExplained {
			break
		}
		c.partials = append(c.partials, best)
		for _, r := range best.explained {
			covered[r] = true
		}
		open = slices.DeleteFunc(open, func(p partial) bool { return p.mistake == best.mistake })
	}
	return c.partials
}

// isChance reports whether it matches only where the program gives up, as any
// broken program does now and then, and misses many of the failures it foresees.
func (p partial) isChance(failures []*run) bool {
	telling := count(p.explained, func(r *run) bool { return !symptomOf(r).gaveUp })
	return telling < leastExplained && 3*len(p.explained) < 2*count(failures, func(r *run) bool { return p.failsOn(r.Case) })
}

func (p partial) isContradicted(passes []*run, odds int) bool {
	allowed := len(p.explained) / odds
	for _, r := range passes {
		if !p.explains(r) {
			if allowed--; allowed < 0 {
				return true
			}
		}
	}
	return false
}
