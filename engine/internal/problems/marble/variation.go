package marble

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A slip replaces or wraps some part of a program.
type slip func(*program)

// A misplayed is a question as a program with a mistake sees it.
type misplayed struct {
	right   question
	mistake *puzzle.Mistake
	slips   []slip
}

// withSlips gives a mistake a variant for each slip.
func withSlips(mistake *puzzle.Mistake, slips ...slip) *puzzle.Mistake {
	for _, s := range slips {
		mistake.Variants = append(mistake.Variants, func(c puzzle.Case) puzzle.Case {
			if earlier, ok := c.(misplayed); ok {
				return misplayed{earlier.right, mistake, append(slices.Clip(earlier.slips), s)}
			}
			return misplayed{c.(question), mistake, []slip{s}}
		})
	}
	return mistake
}

// inEveryOrder repeats each slip for the 24 orders in which tilts can be tried.
func inEveryOrder(slips ...slip) []slip {
	var all []slip
	for _, s := range slips {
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

func (m misplayed) program() *program {
	p := m.right.program(m.right.limit())
	p.remembers = []colour{red, blue}
	for _, s := range m.slips {
		s(p)
	}
	return p
}

func (m misplayed) String() string { return m.right.String() }
func (m misplayed) Answer() string { return m.right.output(m.program().breadthFirst().path) }

func (m misplayed) Accepts(output string) bool {
	return matches(output, m.Answer(), func(path string) bool { return m.program().wins(path) })
}

func (m misplayed) Solution() puzzle.Solution {
	return puzzle.Solution{Reason: m.mistake.Explanation, Moves: movesOf(m.program().breadthFirst().path)}
}
