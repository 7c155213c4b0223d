package judge

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

const (
	// rareWork bounds the search for rare cases to a few seconds. No one shrinking gets more than a share.
	rareWork, shrinkShares = 12_000_000, 30
	// Making a case costs about as much as so many steps, and so many more for each cell.
	workPerCase, workPerCell = 100, 2
	// smallCatches is how many small cases each variant should fail on.
	smallCatches = 2
)

// A need is a kind of case of which a suite has too few.
type need struct {
	fits    func(puzzle.Case) bool
	missing int
	// known holds the cases that fit. Others that do are likely to be near them.
	known []puzzle.Case
}

// A rareSearch adds to a generated suite the traps that chance did not.
type rareSearch struct {
	*suiteBuilder
	work int
}

// makeRareCases keeps the cases that were written by hand, and finds the traps anew.
func makeRareCases(family *puzzle.Family, problem *puzzle.Problem) string {
	var file string
	var edges []Test
	for _, entry := range storedEntries(family, problem) {
		if strings.HasPrefix(entry, edgeKind.ID) {
			file, edges = file+kindMark+strings.TrimRight(entry, "\n")+"\n", append(edges, readEntry(family, problem, entry))
		}
	}
	r := &rareSearch{suiteBuilder: newSuiteBuilder(family, problem, edges)}
	r.addGenerated()
	r.sorted()
	all, byChance := playableSuspects(family, problem), len(r.tests)
	r.search(r.needs(all))
	r.work = rareWork / 2
	for _, s := range all {
		r.addSmallCatches(s)
	}
	return file + fileOf(r.tests[byChance:])
}

// needs asks that each variant fails often enough to be named, and can be told from other mistakes.
func (r *rareSearch) needs(all []suspect) (needs []*need) {
	results := resultsOn(r.tests, all)
	for i, s := range all {
		if known := r.matching(s.failsOn); len(known) < minEvidence {
			needs = append(needs, &need{s.failsOn, minEvidence - len(known), known})
		}
		for k, other := range all[:i] {
			if other.mistake != s.mistake && slices.Equal(results[i], results[k]) {
				differ := func(c puzzle.Case) bool { return s.predict(c).Result != other.predict(c).Result }
				needs = append(needs, &need{fits: differ, missing: 1})
			}
		}
	}
	return needs
}

func resultsOn(tests []Test, all []suspect) [][]Result {
	results := make([][]Result, len(all))
	for i, s := range all {
		for _, test := range tests {
			results[i] = append(results[i], s.predict(test.Case).Result)
		}
	}
	return results
}

// search takes the needs in turn, so that one that cannot be met does not starve the others.
func (r *rareSearch) search(needs []*need) {
	profiles := r.weightedProfiles()
	for turn := 0; len(needs) > 0 && r.work < rareWork; turn++ {
		var c puzzle.Case
		switch known := needs[turn%len(needs)].known; {
		case r.random.IntN(2) == 0:
			c = pick(r.random, profiles).Make(r.random, r.problem)
		case len(known) > 0:
			c = r.nearby(pick(r.random, known), 1+r.random.IntN(3))
		default:
			c = r.nearby(pick(r.random, r.tests).Case, 1+r.random.IntN(3))
		}
		i := slices.IndexFunc(needs, func(n *need) bool { return r.isNew(c, n.fits) })
		if i < 0 {
			continue
		}
		c = r.reduced(c, needs[i].fits)
		r.add(trapKind, c)
		needs = slices.DeleteFunc(needs, func(n *need) bool {
			if n.fits(c) {
				n.missing, n.known = n.missing-1, append(n.known, c)
			}
			return n.missing == 0
		})
	}
}

// addSmallCatches shrinks the cases that a variant fails on, if too few are small.
func (r *rareSearch) addSmallCatches(s suspect) {
	isSmall := func(c puzzle.Case) bool { return fitsIn(complexityOf(c), r.family.TestKit.SmallLimit) }
	catches := r.matching(s.failsOn)
	large := slices.DeleteFunc(slices.Clone(catches), isSmall)
	missing := smallCatches - (len(catches) - len(large))
	for _, c := range large[:max(0, min(missing, len(large)))] {
		if c = r.reduced(c, s.failsOn); isSmall(c) {
			r.add(trapKind, c)
		}
	}
}

// isNew reports whether a case fits and is not in the suite yet. It counts the work of finding out.
func (r *rareSearch) isNew(c puzzle.Case, fits func(puzzle.Case) bool) bool {
	r.work += workPerCase + workPerCell*complexityOf(c).Cells + workOf(c)
	return !r.has[c.String()] && fits(c)
}

func (r *rareSearch) reduced(c puzzle.Case, fits func(puzzle.Case) bool) puzzle.Case {
	end := min(r.work+rareWork/shrinkShares, rareWork)
	for shrunk := true; shrunk; {
		shrunk = false
		complexity := complexityOf(c)
		simplerAndFits := func(cut puzzle.Case) bool { return compareComplexity(complexityOf(cut), complexity) < 0 && fits(cut) }
		for cut := range c.(puzzle.Shrinkable).Smaller() {
			if shrunk = r.isNew(cut, simplerAndFits); shrunk {
				c = cut
			}
			if shrunk || r.work >= end {
				break
			}
		}
	}
	return c
}
