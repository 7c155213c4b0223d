package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// questionsWeighed is how many cases, from the lightest telling one on, the next is chosen from.
const questionsWeighed = 40

// A MistakeFinder works with a problem's known mistakes where no program can be run.
type MistakeFinder struct {
	suspects []suspect
	// cases is the suite, lightest first.
	cases []puzzle.Case
}

// NewMistakeFinder reads and weighs the problem's suite.
func NewMistakeFinder(family *puzzle.Family, problem *puzzle.Problem) *MistakeFinder {
	var weighed []run
	for _, test := range Suite(family, problem) {
		weighed = append(weighed, run{Case: test.Case, weight: weigh(test.Case)})
	}
	slices.SortStableFunc(weighed, func(a, b run) int { return compareWeights(a.weight, b.weight) })
	l := &MistakeFinder{suspects: suspectsFor(family, problem)}
	for _, r := range weighed {
		l.cases = append(l.cases, r.Case)
	}
	return l
}

// An MistakeExample is a reading of a mistake on a case that it gets wrong.
type MistakeExample struct {
	Mistake *puzzle.Mistake
	// Variant is empty for a mistake that changes no rule.
	Variant string
	Case    puzzle.Case
	// Output is puzzle.Crash for a crash.
	Output string
}

// Examples has each mistake's first reading on the lightest case of the suite that shows it.
func (l *MistakeFinder) Examples() (exhibits []MistakeExample) {
	for _, s := range l.suspects {
		if s.variant == nil || s.index > 0 {
			continue
		}
		if i := slices.IndexFunc(l.cases, s.failsOn); i >= 0 {
			exhibits = append(exhibits, MistakeExample{s.mistake, combination{s}.name(), l.cases[i], s.variant(l.cases[i]).Answer()})
		}
	}
	return exhibits
}

// A Observation is what someone reports that their program did on a case.
type Observation struct {
	Case puzzle.Case
	Result
}

// A NarrowResult is what some sightings leave open.
type NarrowResult struct {
	// Judged has each sighting's verdict and right answer.
	Judged []Counterexample
	// Candidates are the mistakes that explain every sighting, each on the first wrong
	// one. There are none while every sighting is right.
	Candidates []MistakeExample
	// Next is the case to ask about, or nil if no case would tell more.
	Next puzzle.Case
}

// Narrow keeps the mistakes that would have done as the program did, and picks a case
// that tells them apart. Once one is left, the case puts that one to the test.
func (l *MistakeFinder) Narrow(sightings []Observation) (n NarrowResult) {
	standing, asked := slices.Clone(l.suspects), map[string]bool{}
	var runs, failures []*run
	for _, sighting := range sightings {
		r := newRun(sighting.Case, sighting.Result)
		standing = slices.DeleteFunc(standing, func(s suspect) bool { return !s.explains(r) })
		n.Judged, asked[r.String()] = append(n.Judged, r.counterexample()), true
		if runs = append(runs, r); r.failed() {
			failures = append(failures, r)
		}
	}
	if len(failures) > 0 {
		for _, s := range slices.CompactFunc(slices.Clone(standing), func(a, b suspect) bool { return a.mistake == b.mistake }) {
			exhibit := MistakeExample{Mistake: s.mistake, Case: failures[0].Case, Output: failures[0].Stdout}
			if s.variant != nil {
				exhibit.Variant = combination{s}.name()
			}
			n.Candidates = append(n.Candidates, exhibit)
		}
	}
	standing = slices.DeleteFunc(standing, func(s suspect) bool { return s.variant == nil })
	unasked := slices.DeleteFunc(slices.Clone(l.cases), func(c puzzle.Case) bool { return asked[c.String()] })
	if len(n.Candidates) != 1 || len(failures) < leastEvidence {
		n.Next = mostTelling(unasked, standing, len(n.Candidates) < 2)
	} else if len(standing) > 0 && !isVaried(runs) {
		// A program that always crashes, or always prints the same, would have done as well so far.
		differs := func(c puzzle.Case) bool { return newRun(c, standing[0].foresee(c).Result).digest != failures[0].digest }
		if i := slices.IndexFunc(unasked, differs); i >= 0 {
			n.Next = unasked[i]
		}
	}
	return n
}

// mostTelling returns the case after which the fewest mistakes may be left. With
// againstRight, a right program is one more possibility to be told from them.
func mostTelling(cases []puzzle.Case, suspects []suspect, againstRight bool) puzzle.Case {
	var best puzzle.Case
	var least spread
	for i, weighed := 0, 0; i < len(cases) && weighed < questionsWeighed && len(suspects) > 0; i++ {
		s := spreadOf(cases[i], suspects, againstRight)
		if s.outputs > 1 && (best == nil || cmp.Or(s.mistakes-least.mistakes, s.readings-least.readings) < 0) {
			best, least = cases[i], s
		}
		if best != nil {
			weighed++
		}
	}
	return best
}

// A spread is how a case divides suspects by output. It has the most mistakes, and the
// most readings, that any one output would leave.
type spread struct{ outputs, mistakes, readings int }

func spreadOf(c puzzle.Case, suspects []suspect, againstRight bool) spread {
	// What follows an output's first line may be one of many that are as good.
	groups := map[string][]*puzzle.Mistake{}
	add := func(output string, mistake *puzzle.Mistake) {
		first, _, _ := strings.Cut(output, "\n")
		groups[first] = append(groups[first], mistake)
	}
	if againstRight {
		add(c.Answer(), nil)
	}
	for _, s := range suspects {
		add(s.variant(c).Answer(), s.mistake)
	}
	s := spread{outputs: len(groups)}
	for _, group := range groups {
		s.readings = max(s.readings, len(group))
		s.mistakes = max(s.mistakes, len(slices.Compact(group)))
	}
	return s
}
