package problems

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

func (s *subject) checkSuite(t *testing.T) {
	inputs := map[string]bool{}
	for _, test := range s.suite {
		s.checkValid(t, test.Case)
		checkTexts(t, test.Kind.Name)
		inputs[test.Case.String()] = true
	}
	if len(s.suite) == 0 || len(inputs) != len(s.suite) {
		t.Errorf("%d cases, of which %d differ", len(s.suite), len(inputs))
	}
}

func (s *subject) checkProfiles(t *testing.T) {
	for _, profile := range s.family.TestKit.Profiles {
		t.Run(profile.ID, func(t *testing.T) {
			r := rand.New(rand.NewPCG(1, 2))
			checkTexts(t, profile.Name)
			for i := range s.amount(5, 30) {
				c := profile.Make(r, s.problem)
				if s.checkValid(t, c); i < s.amount(1, 2) {
					s.checkGame(t, c, 12)
					s.checkRelatives(t, r, c)
				}
			}
		})
	}
}

// checkHeaviest solves each case only once.
func (s *subject) checkHeaviest(t *testing.T) {
	for _, profile := range s.family.TestKit.Heaviest {
		checkTexts(t, profile.Name)
		c := s.read(t, profile.Make(rand.New(rand.NewPCG(1, 2)), s.problem).String())
		s.checkAnswer(t, c)
		s.checkScene(t, c, c.Start().Scene())
	}
}

func (s *subject) checkRelatives(t *testing.T, r *rand.Rand, c puzzle.Case) {
	before := c.String()
	if symmetric, ok := c.(puzzle.Symmetric); ok {
		for _, symmetry := range puzzle.Symmetries {
			image := symmetric.Transformed(symmetry)
			if s.checkValid(t, image); strings.Fields(image.Answer())[0] != strings.Fields(c.Answer())[0] {
				t.Fatalf("turning\n%sinto\n%schanges the answer", c, image)
			}
		}
	}
	if shrinkable, ok := c.(puzzle.Shrinkable); ok {
		for range s.amount(5, 20) {
			s.checkValid(t, shrinkable.Nearby(r))
		}
		s.checkShrinking(t, shrinkable)
	}
	if c.String() != before {
		t.Error("making relatives changed the case")
	}
}

// checkShrinking takes the first cut with a smaller board, until there is
// none. That must lead to a small board.
func (s *subject) checkShrinking(t *testing.T, c puzzle.Shrinkable) {
	// Only the first case has more of its cuts looked at.
	spare := s.amount(15, math.MaxInt)
	for shrunk := true; shrunk; {
		shrunk = false
		cells := c.Complexity().Cells
		for cut := range c.Smaller() {
			s.checkValid(t, cut)
			switch smaller := cut.(puzzle.Shrinkable); {
			case smaller.Complexity().Cells > cells:
				t.Fatalf("a cut is larger:\n%s", cut)
			case smaller.Complexity().Cells < cells && !shrunk:
				c, shrunk = smaller, true
			}
			if spare--; shrunk && spare < 0 {
				break
			}
		}
		spare = 0
	}
	if c.Complexity().Cells > s.family.TestKit.SmallLimit.Cells {
		t.Errorf("shrinking stops at\n%s", c)
	}
}
