package judge

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

const (
	// perProfile is the number of a suite's cases from each profile, and three
	// times as many come from the first, which makes the smallest.
	perProfile = 8
	// Each variant of a mistake fails on at least so many cases.
	catches = 3
	// Each mistake gets so many shrunk cases, apart from those that its variants need.
	traps = 3
	// trapSearch is how many random cases are looked at for one that a variant fails on.
	trapSearch = 40_000
)

// A recipe gathers the cases of a suite.
type recipe struct {
	source
	tests []Test
}

// MakeSuite returns the text of a problem's suite. It takes many seconds, and gives
// the same text every time.
func MakeSuite(family *puzzle.Family, problem *puzzle.Problem) string {
	r := &recipe{source{family, problem, seeded(1)}, examples(family, problem)}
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

	slices.SortStableFunc(r.tests, func(a, b Test) int { return compareWeights(r.rank(a), r.rank(b)) })
	var file strings.Builder
	for _, test := range r.tests {
		file.WriteString(kindMark + test.Kind.ID + "\n" + test.Case.String())
	}
	return file.String()
}

// rank puts the cases that can be taken in at a glance first, and then goes by size.
func (r *recipe) rank(t Test) puzzle.Complexity {
	w := weigh(t.Case)
	if fitsIn(w, r.family.TestKit.SmallLimit) {
		return puzzle.Complexity{Cells: w.Cells, Detail: w.Detail}
	}
	return puzzle.Complexity{Moves: 1, Cells: w.Cells, Detail: w.Moves}
}

func (r *recipe) add(kind Kind, c puzzle.Case) {
	if c != nil && !slices.ContainsFunc(r.tests, func(t Test) bool { return t.Case.String() == c.String() }) {
		r.tests = append(r.tests, Test{Kind: kind, Case: c})
	}
}

func (r *recipe) matching(fits func(puzzle.Case) bool) (cases []puzzle.Case) {
	for _, test := range r.tests {
		if fits(test.Case) {
			cases = append(cases, test.Case)
		}
	}
	return cases
}

func (r *recipe) addTraps() {
	all := playableSuspects(r.family, r.problem)
	for i, s := range all {
		if i == 0 || all[i-1].mistake != s.mistake {
			for range traps {
				r.add(trapKind, r.trap(s.failsOn))
			}
			// One that no other mistake fails in the same way tells it from them.
			if alone := func(c puzzle.Case) bool { return s.failsOn(c) && !s.hasRival(c, all) }; len(r.matching(alone)) > 0 {
				r.add(trapKind, r.trap(alone))
			}
		}
		// Only the cases at the limit need not be small.
		small := func(c puzzle.Case) bool { return s.failsOn(c) && fitsIn(weigh(c), r.family.TestKit.SmallLimit) }
		if len(r.matching(small)) == 0 && len(s.mistake.Variants) > 1 {
			r.add(trapKind, r.trap(s.failsOn))
		}
		for try := 0; try < 2*catches && len(r.matching(s.failsOn)) < catches; try++ {
			r.add(trapKind, r.trap(s.failsOn))
		}
	}
}

// trap returns a shrunk case that fits, or nil. It sets out from a relative of a
// case that is already there, if one fits, and else from a random one.
func (r *recipe) trap(fits func(puzzle.Case) bool) puzzle.Case {
	known := r.matching(fits)
	for try := range trapSearch {
		c := pick(r.random, r.family.TestKit.Profiles).Make(r.random, r.problem)
		if try%2 == 0 {
			c = r.nearby(r.turned(pick(r.random, r.tests).Case), r.random.IntN(3))
		} else if try > trapSearch/100 && len(known) > 0 {
			c = r.turned(pick(r.random, known))
		}
		if fits(c) {
			return r.shrunk(c, fits)
		}
	}
	return nil
}

func (r *recipe) shrunk(c puzzle.Case, fits func(puzzle.Case) bool) puzzle.Case {
	for lighter := range filter(r.lighter(c), fits) {
		return r.shrunk(lighter, fits)
	}
	return c
}
