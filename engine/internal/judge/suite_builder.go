package judge

import (
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

const (
	// perProfile is the number of suite cases from each profile. The first profile, which makes the
	// smallest cases, gives three times as many.
	perProfile = 8
	// Each variant of a mistake fails on at least so many cases.
	minCatches = 3
	// Each mistake gets so many shrunk cases, apart from those that its variants need.
	trapsPerMistake = 3
	// trapSearch is how many random cases are looked at for one that a variant fails on.
	trapSearch = 40_000
)

// A suiteBuilder collects the cases of a suite. A trap is a case chosen to catch a known mistake.
type suiteBuilder struct {
	source
	tests []Test
	// has holds the inputs of tests.
	has map[string]bool
}

func newSuiteBuilder(family *puzzle.Family, problem *puzzle.Problem, stored []Test) *suiteBuilder {
	r := &suiteBuilder{source: source{family, problem, seeded(1)}, has: map[string]bool{}}
	for _, test := range append(examples(family, problem), stored...) {
		r.add(test.Kind, test.Case)
	}
	return r
}

// MakeSuite returns the text of a problem's suite file. It takes seconds, and gives
// the same text every time.
func MakeSuite(family *puzzle.Family, problem *puzzle.Problem) string {
	if family.TestKit.GeneratesSuite {
		return makeRareCases(family, problem)
	}
	r := newSuiteBuilder(family, problem, nil)
	if atLimit := family.TestKit.AtLimit; atLimit != nil {
		for _, c := range atLimit(r.random, problem) {
			r.add(limitKind, c)
		}
	}
	for i, profile := range family.TestKit.Profiles {
		for range perProfile * max(1, 3-2*i) {
			r.add(kindOf(profile), profile.Make(r.random, problem))
		}
	}
	r.addTraps()
	if slowest := family.TestKit.Slowest; slowest != nil {
		for _, c := range slowest(r.random, problem) {
			r.add(slowKind, c)
		}
	}
	return fileOf(r.sorted())
}

func fileOf(tests []Test) string {
	var file strings.Builder
	for _, test := range tests {
		file.WriteString(kindMark + test.Kind.ID + "\n" + test.Case.String())
	}
	return file.String()
}

func (r *suiteBuilder) sorted() []Test {
	ranks := map[string]puzzle.Complexity{}
	for _, test := range r.tests {
		ranks[test.Case.String()] = r.rank(test)
	}
	puzzle.Sort(r.tests, func(a, b Test) int { return compareComplexity(ranks[a.Case.String()], ranks[b.Case.String()]) })
	return r.tests
}

// rank puts the small cases first, and then sorts by size.
func (r *suiteBuilder) rank(t Test) puzzle.Complexity {
	w := complexityOf(t.Case)
	if fitsIn(w, r.family.TestKit.SmallLimit) {
		return puzzle.Complexity{Cells: w.Cells, Detail: w.Detail}
	}
	return puzzle.Complexity{Moves: 1, Cells: w.Cells, Detail: w.Moves}
}

func (r *suiteBuilder) add(kind Kind, c puzzle.Case) {
	if c != nil && !r.has[c.String()] {
		r.tests, r.has[c.String()] = append(r.tests, Test{Kind: kind, Case: c}), true
	}
}

func (r *suiteBuilder) matching(fits func(puzzle.Case) bool) (cases []puzzle.Case) {
	for _, test := range r.tests {
		if fits(test.Case) {
			cases = append(cases, test.Case)
		}
	}
	return cases
}

func (r *suiteBuilder) addTraps() {
	all := playableSuspects(r.family, r.problem)
	for i, s := range all {
		if i == 0 || all[i-1].mistake != s.mistake {
			for range trapsPerMistake {
				r.add(trapKind, r.trap(s.failsOn))
			}
			// Add a case on which no other mistake gives the same output.
			if alone := func(c puzzle.Case) bool { return s.failsOn(c) && !s.hasRival(c, all) }; len(r.matching(alone)) > 0 {
				r.add(trapKind, r.trap(alone))
			}
		}
		// Only the cases at the limit need not be small.
		small := func(c puzzle.Case) bool { return s.failsOn(c) && fitsIn(complexityOf(c), r.family.TestKit.SmallLimit) }
		if len(r.matching(small)) == 0 && len(s.mistake.Variants) > 1 {
			r.add(trapKind, r.trap(s.failsOn))
		}
		for try := 0; try < 2*minCatches && len(r.matching(s.failsOn)) < minCatches; try++ {
			r.add(trapKind, r.trap(s.failsOn))
		}
	}
}

// trap returns a shrunk case that fits, or nil. It tries changed copies of the suite's cases, and
// random cases.
func (r *suiteBuilder) trap(fits func(puzzle.Case) bool) puzzle.Case {
	known := r.matching(fits)
	for try := range trapSearch {
		c := pick(r.random, r.family.TestKit.Profiles).Make(r.random, r.problem)
		if try%2 == 0 {
			c = r.nearby(r.transformed(pick(r.random, r.tests).Case), r.random.IntN(3))
		} else if try > trapSearch/100 && len(known) > 0 {
			c = r.transformed(pick(r.random, known))
		}
		if fits(c) {
			return r.shrunk(c, fits)
		}
	}
	return nil
}

func (r *suiteBuilder) shrunk(c puzzle.Case, fits func(puzzle.Case) bool) puzzle.Case {
	for simpler := range filter(r.simpler(c), fits) {
		return r.shrunk(simpler, fits)
	}
	return c
}
