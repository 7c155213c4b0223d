package judge

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A suspect is one reading of a mistake.
type suspect struct {
	mistake *puzzle.Mistake
	// variant is nil for debugPrints, whose readings are the burials.
	variant puzzle.Variant
	burial  int
	isBlend bool
	// index is its place among the mistake's variants, and rank among the problem's suspects.
	index, rank int
}

// suspectsFor lists the readings of debugPrints, and then those of the family's mistakes.
func suspectsFor(family *puzzle.Family, problem *puzzle.Problem) []suspect {
	var suspects []suspect
	for burial := range burials {
		suspects = append(suspects, suspect{mistake: debugPrints, burial: burial})
	}
	for _, mistake := range family.TestKit.Mistakes {
		for i, variant := range mistake.Variants {
			if slices.Contains(mistake.Problems, problem) {
				suspects = append(suspects, suspect{mistake: mistake, variant: variant, index: i, rank: len(suspects), isBlend: i >= len(mistake.Variants)-mistake.MixedVariants})
			}
		}
	}
	return suspects
}

// playableSuspects leaves out debugPrints, so that each has a variant.
func playableSuspects(family *puzzle.Family, problem *puzzle.Problem) []suspect {
	return suspectsFor(family, problem)[len(burials):]
}

// explains reports whether a program with this mistake would do as the run did.
func (s suspect) explains(r *run) bool {
	switch {
	case s.variant == nil:
		return r.buried[s.burial]
	case r.Ending == Crashed:
		return s.variant(r.Case).Answer() == puzzle.Crash
	default:
		return r.Ending == Exited && s.variant(r.Case).Accepts(r.Stdout)
	}
}

// failsOn reports whether a program with this mistake may fail on a case.
func (s suspect) failsOn(c puzzle.Case) bool {
	return s.variant == nil || !c.Accepts(s.variant(c).Answer())
}

// foresee returns the run that a program with this mistake would make.
func (s suspect) foresee(c puzzle.Case) *run {
	if answer := s.variant(c).Answer(); answer != puzzle.Crash {
		return &run{Case: c, Result: Result{Ending: Exited, Stdout: answer}}
	}
	return &run{Case: c, Result: Result{Ending: Crashed}}
}

// hasRival reports whether another mistake among these would do on a case as s does.
func (s suspect) hasRival(c puzzle.Case, among []suspect) bool {
	foreseen := s.foresee(c)
	return slices.ContainsFunc(among, func(other suspect) bool {
		return other.mistake != s.mistake && !other.isBlend && other.explains(foreseen)
	})
}
