package judge

import (
	"cmp"
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

const (
	maxCombined = 3
	// startingPoints is how many of the best single mistakes are extended into combinations.
	startingPoints = 5
	// Each mistake of a combination must change the output on so many inputs.
	minNeeded = 3
)

// A combination is several mistakes in one program, in their family's order. Mistakes interact, so
// each alone may explain fewer runs than a mistake that the program does not have.
type combination []suspect

func (members combination) suspect() suspect {
	return suspect{variant: func(c puzzle.Case) puzzle.Case {
		for _, s := range members {
			c = s.variant(c)
		}
		return c
	}}
}

func (members combination) with(s suspect) combination {
	at := 0
	for at < len(members) && members[at].rank < s.rank {
		at++
	}
	return slices.Concat(members[:at], combination{s}, members[at:])
}

func (members combination) without(i int) combination {
	return slices.Concat(members[:i], members[i+1:])
}

func (members combination) has(mistake *puzzle.Mistake) bool {
	return slices.ContainsFunc(members, func(s suspect) bool { return s.mistake == mistake })
}

// A fit is a combination and the number of runs that it does not explain.
type fit struct {
	members combination
	misses  int
}

// fitTo stops counting at the bound.
func (members combination) fitTo(runs []*run, bound int) fit {
	f, all := fit{members: members}, members.suspect()
	for i := 0; i < len(runs) && f.misses < bound; i++ {
		if !all.explains(runs[i]) {
			f.misses++
		}
	}
	return f
}

// extended greedily adds the suspect that explains the most further runs, until none helps.
func (members combination) extended(suspects []suspect, runs []*run) fit {
	// With the unexplained runs first, a useless suspect is rejected early.
	all := members.suspect()
	var misses, hits []*run
	for _, r := range runs {
		if all.explains(r) {
			hits = append(hits, r)
		} else {
			misses = append(misses, r)
		}
	}
	if len(misses) == 0 || len(members) == maxCombined {
		return fit{members, len(misses)}
	}
	best, ordered := fit{misses: len(misses)}, slices.Concat(misses, hits)
	for _, s := range suspects {
		if !members.has(s.mistake) {
			if f := members.with(s).fitTo(ordered, best.misses); f.misses < best.misses {
				best = f
			}
		}
	}
	if best.members == nil {
		return fit{members, len(misses)}
	}
	return best.members.extended(suspects, runs)
}

// fitsSmall searches on the small cases alone, which are quick to play.
func (c *check) fitsSmall() fit {
	if c.smallFit == nil {
		small := filterRuns(c.unbiasedRuns(), func(r *run) bool { return c.isSmall(r.Case) })
		c.smallFit = new(bestFit(playableSuspects(c.family, c.problem), small))
	}
	return *c.smallFit
}

func bestFit(suspects []suspect, runs []*run) fit {
	var singles []fit
	for _, s := range suspects {
		if len(singles) == 0 || !singles[len(singles)-1].members.has(s.mistake) {
			singles = append(singles, fit{combination{s}, len(runs) + 1})
		}
		last := &singles[len(singles)-1]
		if f := (combination{s}).fitTo(runs, last.misses); f.misses < last.misses {
			*last = f
		}
	}

	best := combination(nil).fitTo(runs, len(runs))
	for _, single := range singles {
		if single.betterCount(singles) < startingPoints {
			best = best.better(single.members.extended(suspects, runs))
		}
	}
	return best.revised(suspects, runs)
}

// betterCount counts the fits that are better.
func (f fit) betterCount(among []fit) (better int) {
	for _, other := range among {
		if other.misses < f.misses {
			better++
		}
	}
	return better
}

// better returns the better fit, or of two equal ones the simpler.
func (f fit) better(other fit) fit {
	if cmp.Or(other.misses-f.misses, len(other.members)-len(f.members)) < 0 {
		return other
	}
	return f
}

// revised tries to replace each member, since the greedy search may have picked a mistake that only
// resembles the real one.
func (f fit) revised(suspects []suspect, runs []*run) fit {
	for i := 0; i < len(f.members) && len(f.members) > 1 && f.misses > 0; i++ {
		if other := f.members.without(i).extended(suspects, runs); other.misses < f.misses {
			return other.revised(suspects, runs)
		}
	}
	return f
}
