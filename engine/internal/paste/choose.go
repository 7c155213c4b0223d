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
	// File is the name of the text's file, which may name a problem that needs naming.
	File string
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

// family returns the chosen problem's family, or nil.
func (c ProblemChoice) family(families []*puzzle.Family) *puzzle.Family {
	if i := slices.IndexFunc(families, func(f *puzzle.Family) bool { return slices.Contains(f.Problems, c.Problem) }); i >= 0 {
		return families[i]
	}
	return nil
}

// among returns the families that need no naming, and the chosen one.
func (c ProblemChoice) among(families []*puzzle.Family) []*puzzle.Family {
	chosen := c.family(families)
	return slices.DeleteFunc(slices.Clone(families), func(f *puzzle.Family) bool { return f.NeedsNaming && f != chosen })
}

// names returns the problems that the file's name and the text name, as far as the choice leaves it to them.
func (c ProblemChoice) names(text string, families []*puzzle.Family) []name {
	if c.Problem != nil && c.Priority == Only {
		return nil
	}
	names := slices.DeleteFunc(namesIn(text, families), func(n name) bool {
		return n.family == nil && c.Problem != nil && c.Priority == Pinned
	})
	// The text knows better than its file, and a file than its folder.
	isNamed := slices.ContainsFunc(names, func(n name) bool { return n.sure && n.family != nil && !n.alone })
	for _, n := range namesIn(c.File, families) {
		if n.at, n.sure = -1, n.sure && !isNamed; n.needsNaming() {
			names = append([]name{n}, names...)
		}
	}
	return names
}

// chooseProblems gives each case the problem that is named above it, or else
// the one named first below. A name in one file says nothing of the next.
func (s *section) chooseProblems(doc *document, families []*puzzle.Family, choice ProblemChoice) {
	for _, family := range families {
		chosen := slices.Contains(family.Problems, choice.Problem)
		var named []problemMention
		if len(family.Problems) > 1 {
			named = s.problemMentions(doc, family)
		}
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
				if f.isValid() {
					f.fits = []*puzzle.Problem{f.problem}
				}
				f.Input, f.Error = nil, wrongFamily.At(f.start, family.Name, choice.Problem.ID, f.problem.ID)
			}
		}
	}
}
