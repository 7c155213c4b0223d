package paste

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A ProblemChoice is what the caller knows about the problem. Its zero value leaves it
// to the text, and then to each family's first problem.
type ProblemChoice struct {
	Problem  *puzzle.Problem
	Priority Priority
}

// A Priority says whether the chosen problem overrides the text.
type Priority int

const (
	// Only turns the cases of other families into errors.
	Only Priority = iota
	// Pinned wins over a number in the text, and leaves other families alone.
	Pinned
	// Preferred counts only where the text names no problem of the family.
	Preferred
)

// among returns the families whose formats are tried, the chosen one first if it needs naming.
func (c ProblemChoice) among(families []*puzzle.Family) []*puzzle.Family {
	var tried []*puzzle.Family
	for _, family := range families {
		if !family.NeedsNaming {
			tried = append(tried, family)
		} else if slices.Contains(family.Problems, c.Problem) {
			tried = slices.Insert(tried, 0, family)
		}
	}
	return tried
}

// chooseProblems gives each case the problem that is named above it, or else
// the one named first below. A name in one file says nothing of the next.
func (s *section) chooseProblems(doc *document, families []*puzzle.Family, choice ProblemChoice) {
	for _, family := range families {
		chosen := slices.Contains(family.Problems, choice.Problem)
		named := s.problemMentions(doc, family)
		for _, f := range s.finds {
			if f.family != family {
				continue
			}
			for len(named) > 1 && named[1].at < f.start {
				named = named[1:]
			}
			switch {
			case chosen && (choice.Priority != Preferred || len(named) == 0):
				f.problem = choice.Problem
			case len(named) == 0:
				f.problem = family.Problems[0]
			default:
				f.problem = named[0].problem
				if named[0].contested || named[0].at > f.start && f.problem != family.Problems[0] {
					f.note(problemAssumed.At(named[0].at, f.problem.ID))
				}
			}
			if choice.Problem != nil && choice.Priority == Only && !chosen {
				f.Input, f.Error = nil, wrongFamily.At(f.start, family.Name, choice.Problem.ID, f.problem.ID)
			}
		}
	}
}
