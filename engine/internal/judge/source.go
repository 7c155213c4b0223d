package judge

import (
	"math/rand/v2"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A source makes cases for a problem.
type source struct {
	family  *puzzle.Family
	problem *puzzle.Problem
	random  *rand.Rand
}

// seeded mixes the seed in twice, so that neighbouring seeds start far apart.
func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, seed*0x9e3779b97f4a7c15+1)) }

func (s source) transformed(c puzzle.Case) puzzle.Case {
	if symmetric, ok := c.(puzzle.Symmetric); ok {
		return symmetric.Transformed(pick(s.random, puzzle.Symmetries[:]))
	}
	return c
}

func (s source) nearby(c puzzle.Case, changes int) puzzle.Case {
	for range changes {
		if shrinkable, ok := c.(puzzle.Shrinkable); ok {
			c = shrinkable.Nearby(s.random)
		}
	}
	return c
}
