package paste

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A Choice is what the caller knows about the problem. Its zero value leaves it
// to the text, and then to each family's first problem.
type Choice struct {
	Problem *puzzle.Problem
	Weight  Weight
}

// A Weight says how far a chosen problem counts.
type Weight int

const (
	// Only makes the cases of other families faults.
	Only Weight = iota
	// Pinned wins over a number in the text, and leaves other families alone.
	Pinned
	// Preferred counts only where the text names no sibling.
	Preferred
)

// A naming is a problem's number in the text.
type naming struct {
	problem *puzzle.Problem
	at      int32
	// contested is set when a sibling is named in the same stretch of prose.
	contested bool
}

// chooseProblems gives each case the sibling named last above it, or else the
// one named first below.
func chooseProblems(doc *document, finds []*found, families []*puzzle.Family, choice Choice) {
	for _, family := range families {
		chosen := slices.Contains(family.Problems, choice.Problem)
		named := namings(doc, finds, family)
		for _, f := range finds {
			if f.family != family {
				continue
			}
			for len(named) > 1 && named[1].at < f.start {
				named = named[1:]
			}
			switch {
			case chosen && (choice.Weight != Preferred || len(named) == 0):
				f.problem = choice.Problem
			case len(named) == 0:
				f.problem = family.Problems[0]
			default:
				if f.problem = named[0].problem; named[0].contested {
					f.note(severalProblems.At(named[0].at, f.problem.ID))
				}
			}
			if choice.Problem != nil && choice.Weight == Only && !chosen {
				f.Input, f.Fault = nil, wrongFamily.At(f.start, family.Name, choice.Problem.ID, f.problem.ID)
			}
		}
	}
}

func namings(doc *document, finds []*found, family *puzzle.Family) []naming {
	var named []naming
	for i := 0; i <= len(finds); i++ {
		gap, first := gapBefore(finds, i, span{0, len(doc.text)}), len(named)
		for at := gap.from; at < gap.to; at++ {
			digits := puzzle.Word{Text: doc.text[at:gap.to]}.Digits()
			if problem := problemNumbered(family, doc.text[at:at+digits]); problem != nil {
				n := naming{problem: problem, at: puzzle.Offset(at)}
				if last := len(named) - 1; last >= first {
					n.contested = named[last].contested || named[last].problem != problem
				}
				named = append(named, n)
			}
			at += digits
		}
	}
	return named
}

func problemNumbered(family *puzzle.Family, number string) *puzzle.Problem {
	for _, problem := range family.Problems {
		if problem.ID == number {
			return problem
		}
	}
	return nil
}
