package marble

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A mutation replaces or wraps some part of a program.
type mutation func(*program)

// A mistakenCase is a case as a program with a mistake sees it.
type mistakenCase struct {
	right     marbleCase
	mistake   *puzzle.Mistake
	mutations []mutation
}

// withVariants gives a mistake a variant for each mutation.
func withVariants(mistake *puzzle.Mistake, mutations ...mutation) *puzzle.Mistake {
	for _, s := range mutations {
		mistake.Variants = append(mistake.Variants, func(c puzzle.Case) puzzle.Case {
			if earlier, ok := c.(mistakenCase); ok {
				return mistakenCase{earlier.right, mistake, append(slices.Clip(earlier.mutations), s)}
			}
			return mistakenCase{c.(marbleCase), mistake, []mutation{s}}
		})
	}
	return mistake
}

// inEveryOrder repeats each mutation for the 24 orders in which tilts can be tried.
func inEveryOrder(mutations ...mutation) []mutation {
	var all []mutation
	for _, s := range mutations {
		for _, order := range permutations(tiltLetters) {
			all = append(all, func(p *program) { p.order = order; s(p) })
		}
	}
	return all
}

func permutations(letters string) []string {
	if len(letters) == 1 {
		return []string{letters}
	}
	var all []string
	for i := range letters {
		for _, rest := range permutations(letters[:i] + letters[i+1:]) {
			all = append(all, letters[i:i+1]+rest)
		}
	}
	return all
}

func (m mistakenCase) program() *program {
	p := m.right.program(m.right.limit())
	p.remembers = []colour{red, blue}
	for _, s := range m.mutations {
		s(p)
	}
	return p
}

func (m mistakenCase) String() string { return m.right.String() }
func (m mistakenCase) Answer() string { return m.right.output(m.program().breadthFirst().path) }

func (m mistakenCase) Accepts(output string) bool {
	return matches(output, m.Answer(), func(path string) bool { return m.program().wins(path) })
}

func (m mistakenCase) Solution() puzzle.Solution {
	return puzzle.Solution{Reason: m.mistake.Explanation, Moves: movesOf(m.program().breadthFirst().path)}
}
