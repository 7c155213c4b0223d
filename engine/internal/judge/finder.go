package judge

import (
	"cmp"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// questionsCompared is how many cases bestQuestion compares, starting from the simplest useful one.
const questionsCompared = 40

// A MistakeFinder identifies a mistake from outputs that the user reports, without running the program.
type MistakeFinder struct {
	problem  *puzzle.Problem
	suspects []suspect
	// cases is the suite, simplest first.
	cases []puzzle.Case
}

// NewMistakeFinder loads the problem's suite and sorts it.
func NewMistakeFinder(family *puzzle.Family, problem *puzzle.Problem) *MistakeFinder {
	var weighed []run
	for _, test := range Suite(family, problem) {
		weighed = append(weighed, run{Case: test.Case, complexity: complexityOf(test.Case)})
	}
	puzzle.Sort(weighed, func(a, b run) int { return compareComplexity(a.complexity, b.complexity) })
	l := &MistakeFinder{problem: problem, suspects: suspectsFor(family, problem)}
	for _, r := range weighed {
		l.cases = append(l.cases, r.Case)
	}
	return l
}

// A MistakeExample is a variant of a mistake and a case that it gets wrong.
type MistakeExample struct {
	Mistake *puzzle.Mistake
	// Variant is empty for a mistake that changes no rule.
	Variant string
	Case    puzzle.Case
	// Output is puzzle.Crash for a crash, and for a game that NeverEnds.
	Output    string
	NeverEnds bool
}

// Examples has each mistake's first variant on the simplest case of the suite that shows it.
func (l *MistakeFinder) Examples() (found []MistakeExample) {
	for _, s := range l.suspects {
		if s.variant == nil || s.index > 0 {
			continue
		}
		// A game that ends is far easier to watch.
		i := slices.IndexFunc(l.cases, func(c puzzle.Case) bool { return s.failsOn(c) && !s.hangsOn(c) })
		if i < 0 {
			i = slices.IndexFunc(l.cases, s.failsOn)
		}
		if i >= 0 {
			mistaken := s.variant(l.cases[i])
			found = append(found, MistakeExample{s.mistake, combination{s}.name(), l.cases[i], mistaken.Answer(), NeverEnds(mistaken)})
		}
	}
	return found
}

// An Observation is what someone reports that their program did on a case.
type Observation struct {
	Case puzzle.Case
	Result
}

// A NarrowResult holds the mistakes that are still possible after some observations.
type NarrowResult struct {
	// Judged has each observation's verdict and right answer.
	Judged []Counterexample
	// Candidates are the mistakes that explain every observation, each on the first wrong
	// one. There are none while every observation is right.
	Candidates []MistakeExample
	// Next is the case to ask about, or nil if no case would tell more.
	Next puzzle.Case
}

// Narrow keeps the mistakes that match the observations, and picks a case that tells them apart. Once
// one mistake is left, the next case confirms it.
func (l *MistakeFinder) Narrow(observations []Observation) (n NarrowResult) {
	remaining, asked := slices.Clone(l.suspects), map[string]bool{}
	var runs, failures []*run
	for _, observation := range observations {
		r := newRun(observation.Case, observation.Result)
		remaining = slices.DeleteFunc(remaining, func(s suspect) bool { return !s.explains(r) })
		n.Judged, asked[r.String()] = append(n.Judged, r.counterexample(l.problem)), true
		if runs = append(runs, r); r.failed() {
			failures = append(failures, r)
		}
	}
	if len(failures) > 0 {
		for _, s := range slices.CompactFunc(slices.Clone(remaining), func(a, b suspect) bool { return a.mistake == b.mistake }) {
			candidate := MistakeExample{Mistake: s.mistake, Case: failures[0].Case, Output: failures[0].Stdout}
			if failures[0].Ending == Crashed {
				candidate.Output = puzzle.Crash
			}
			if s.variant != nil {
				candidate.Variant = combination{s}.name()
			}
			n.Candidates = append(n.Candidates, candidate)
		}
	}
	remaining = slices.DeleteFunc(remaining, func(s suspect) bool { return s.variant == nil })
	unasked := slices.DeleteFunc(slices.Clone(l.cases), func(c puzzle.Case) bool { return asked[c.String()] })
	if len(n.Candidates) != 1 || len(failures) < minEvidence {
		n.Next = bestQuestion(unasked, remaining, len(n.Candidates) < 2)
	} else if len(remaining) > 0 && !isVaried(runs) {
		// So far, a program that always crashes or always prints the same would match too.
		differs := func(c puzzle.Case) bool {
			return newRun(c, remaining[0].predict(c).Result).digest != failures[0].digest
		}
		if i := slices.IndexFunc(unasked, differs); i >= 0 {
			n.Next = unasked[i]
		}
	}
	return n
}

// bestQuestion returns the case after which the fewest mistakes may be left. With
// againstRight, a right program is one more possibility to be told from them.
func bestQuestion(cases []puzzle.Case, suspects []suspect, againstRight bool) puzzle.Case {
	var best puzzle.Case
	var least spread
	for i, weighed := 0, 0; i < len(cases) && weighed < questionsCompared && len(suspects) > 0; i++ {
		s := spreadOf(cases[i], suspects, againstRight)
		if s.outputs > 1 && (best == nil || cmp.Or(s.mistakeCount-least.mistakeCount, s.variantCount-least.variantCount) < 0) {
			best, least = cases[i], s
		}
		if best != nil {
			weighed++
		}
	}
	return best
}

// A spread says how a case splits the suspects by output: the number of different outputs, and the
// most mistakes and variants that share one.
type spread struct{ outputs, mistakeCount, variantCount int }

func spreadOf(c puzzle.Case, suspects []suspect, againstRight bool) spread {
	// Only the numbers count, since there may be several right paths.
	groups := map[string][]*puzzle.Mistake{}
	add := func(output string, mistake *puzzle.Mistake) {
		if first, rest, _ := strings.Cut(output, "\n"); !strings.ContainsAny(rest, "0123456789") {
			output = first
		}
		groups[output] = append(groups[output], mistake)
	}
	if againstRight {
		add(c.Answer(), nil)
	}
	for _, s := range suspects {
		mistaken := s.variant(c)
		if NeverEnds(mistaken) {
			return spread{} // Nobody could say what such a program prints.
		}
		add(mistaken.Answer(), s.mistake)
	}
	s := spread{outputs: len(groups)}
	for _, group := range groups {
		s.variantCount = max(s.variantCount, len(group))
		s.mistakeCount = max(s.mistakeCount, len(slices.Compact(group)))
	}
	return s
}
