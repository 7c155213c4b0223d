package judge

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A suspect is one variant of a mistake.
type suspect struct {
	mistake *puzzle.Mistake
	// variant is nil for DebugPrints, whose variants are the answerExtractors.
	variant   puzzle.Variant
	extractor int
	isMixed   bool
	// index is its place among the mistake's variants, and rank among the problem's suspects.
	index, rank int
}

// suspectsFor lists the variants of DebugPrints, and then those of the family's mistakes.
func suspectsFor(family *puzzle.Family, problem *puzzle.Problem) []suspect {
	var suspects []suspect
	for extractor := range answerExtractors {
		suspects = append(suspects, suspect{mistake: DebugPrints, extractor: extractor})
	}
	for _, mistake := range family.TestKit.Mistakes {
		for i, variant := range mistake.Variants {
			if slices.Contains(mistake.Problems, problem) {
				suspects = append(suspects, suspect{mistake: mistake, variant: variant, index: i, rank: len(suspects), isMixed: i >= len(mistake.Variants)-mistake.MixedVariants})
			}
		}
	}
	return suspects
}

// playableSuspects leaves out DebugPrints, so that each has a variant.
func playableSuspects(family *puzzle.Family, problem *puzzle.Problem) []suspect {
	return suspectsFor(family, problem)[len(answerExtractors):]
}

// explains reports whether a program with this mistake would give the run's result.
func (s suspect) explains(r *run) bool {
	switch {
	case s.variant == nil:
		return r.containsAnswer[s.extractor]
	case r.Ending == Crashed:
		mistaken := s.variant(r.Case)
		return mistaken.Answer() == puzzle.Crash && !NeverEnds(mistaken)
	case r.Ending == TimedOut:
		return NeverEnds(s.variant(r.Case))
	case r.isCut:
		return r.Ending == Exited && digestOf(s.variant(r.Case).Answer()) == r.digest
	default:
		return r.Ending == Exited && s.variant(r.Case).Accepts(r.Stdout)
	}
}

// NeverEnds reports whether a case with a mistake was cut off for running too long.
func NeverEnds(mistaken puzzle.Case) bool {
	endless, ok := mistaken.(puzzle.Endless)
	return ok && endless.NeverEnds()
}

// hangsOn reports whether a program with this mistake would never end on a case.
func (s suspect) hangsOn(c puzzle.Case) bool { return s.variant != nil && NeverEnds(s.variant(c)) }

// failsOn reports whether a program with this mistake may fail on a case.
func (s suspect) failsOn(c puzzle.Case) bool {
	return s.variant == nil || !c.Accepts(s.variant(c).Answer())
}

// predict returns the run that a program with this mistake would make.
func (s suspect) predict(c puzzle.Case) *run {
	return &run{Case: c, Result: resultOf(s.variant(c))}
}

func resultOf(mistaken puzzle.Case) Result {
	switch answer := mistaken.Answer(); {
	case answer != puzzle.Crash:
		return Result{Ending: Exited, Stdout: answer}
	case NeverEnds(mistaken):
		return Result{Ending: TimedOut}
	}
	return Result{Ending: Crashed}
}

// hasRival reports whether another mistake would give the same result on the case.
func (s suspect) hasRival(c puzzle.Case, among []suspect) bool {
	predicted := s.predict(c)
	return slices.ContainsFunc(among, func(other suspect) bool {
		return other.mistake != s.mistake && !other.isMixed && other.explains(predicted)
	})
}
