package problems

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// checkTestKit holds a problem to what the judge relies on, as far as its family
// offers it. Reading a case back without a note shows that it is clean and inside
// the judge's limits.
func checkTestKit(t *testing.T, families []*puzzle.Family, family *puzzle.Family, problem *puzzle.Problem) {
	r, kit := rand.New(rand.NewPCG(1, 2)), family.TestKit
	valid := func(t *testing.T, c puzzle.Case) {
		t.Helper()
		if read := readExample(t, families, problem, c.String()); read.Answer() != c.Answer() {
			t.Fatalf("%sanswers %q, but %q when read back", c, c.Answer(), read.Answer())
		}
	}
	if problem.TimeLimit <= 0 {
		t.Error("there is no time limit")
	}
	suite := judge.Suite(family, problem)
	t.Run("suite", func(t *testing.T) {
		inputs := map[string]bool{}
		for _, test := range suite {
			valid(t, test.Case)
			checkTexts(t, test.Kind.Name)
			inputs[test.Case.String()] = true
		}
		if len(suite) == 0 || len(inputs) != len(suite) {
			t.Errorf("%d cases, of which %d differ", len(suite), len(inputs))
		}
	})
	for _, profile := range kit.Profiles {
		t.Run("profile/"+profile.ID, func(t *testing.T) {
			for i := range 30 {
				c := profile.Make(r, problem)
				if valid(t, c); i < 2 {
					checkRelatives(t, r, c, kit.SmallLimit, valid)
				}
			}
		})
	}
	for _, mistake := range mistakesOf(family, problem) {
		t.Run("mistake/"+mistake.ID, func(t *testing.T) { checkMistake(t, mistake, suite) })
	}
	t.Run("mistakes combine", func(t *testing.T) { checkCombining(t, mistakesOf(family, problem), suite) })
	if format := kit.Trace; format != nil {
		checkTexts(t, format.Fields, format.Help)
		var languages []string
		for _, statement := range format.Statements {
			if strings.Contains(statement.Code, format.Tag) {
				languages = append(languages, statement.Language)
			}
		}
		if !slices.Equal(languages, []string{"cpp", "python", "java", "javascript"}) {
			t.Errorf("there are print statements for %v", languages)
		}
	}
}

func checkRelatives(t *testing.T, r *rand.Rand, c puzzle.Case, small puzzle.Complexity, valid func(*testing.T, puzzle.Case)) {
	before := c.String()
	if symmetric, ok := c.(puzzle.Symmetric); ok {
		for _, symmetry := range puzzle.Symmetries {
			image := symmetric.Transformed(symmetry)
			if valid(t, image); strings.Fields(image.Answer())[0] != strings.Fields(c.Answer())[0] {
				t.Fatalf("turning\n%sinto\n%schanges the answer", c, image)
			}
		}
	}
	if shrinkable, ok := c.(puzzle.Shrinkable); ok {
		for range 20 {
			valid(t, shrinkable.Nearby(r))
		}
		checkShrinking(t, shrinkable, small, valid)
	}
	if c.String() != before {
		t.Error("making relatives changed the case")
	}
}

// checkShrinking takes the first cut with a smaller board, until there is
// none. That must lead to a small board.
func checkShrinking(t *testing.T, c puzzle.Shrinkable, small puzzle.Complexity, valid func(*testing.T, puzzle.Case)) {
	start := c.Complexity()
	for shrunk := true; shrunk; {
		shrunk = false
		cells := c.Complexity().Cells
		for cut := range c.Smaller() {
			valid(t, cut)
			switch smaller := cut.(puzzle.Shrinkable); {
			case smaller.Complexity().Cells > cells:
				t.Fatalf("a cut is larger:\n%s", cut)
			case smaller.Complexity().Cells < cells && !shrunk:
				c, shrunk = smaller, true
			}
			// Every cut of the first case is looked at; that is enough.
			if shrunk && cells < start.Cells {
				break
			}
		}
	}
	if c.Complexity().Cells > small.Cells {
		t.Errorf("shrinking stops at\n%s", c)
	}
}

func checkMistake(t *testing.T, mistake *puzzle.Mistake, suite []judge.Test) {
	checkTexts(t, mistake.Name, mistake.Explanation, mistake.LookFor)
	if len(mistake.Variants) <= mistake.MixedVariants {
		t.Error("there is no plain variant")
	}
	for i, variant := range mistake.Variants {
		caught := slices.IndexFunc(suite, func(test judge.Test) bool { return !test.Case.Accepts(variant(test.Case).Answer()) })
		if caught < 0 {
			t.Errorf("the suite misses variant %d", i)
			continue
		}
		right := suite[caught].Case
		wrong := variant(right)
		answer := wrong.Answer()
		if wrong.String() != right.String() || wrong.Accepts(answer) != (answer != puzzle.Crash) || wrong.Accepts("7"+answer) {
			t.Errorf("variant %d: Accepts disagrees with the answer %q to\n%s", i, answer, wrong)
		}
		checkMistakenGame(t, wrong)
	}
}

// checkCombining shows that a variant adds its mistake to an earlier one. Each mistake must
// have a partner with which it gives answers that neither gives alone. Not every pair does,
// since one limit replaces another.
func checkCombining(t *testing.T, mistakes []*puzzle.Mistake, suite []judge.Test) {
	bothCount := func(first, second *puzzle.Mistake) bool {
		var firstCounts, secondCounts bool
		return slices.ContainsFunc(suite, func(test judge.Test) bool {
			earlier := first.Variants[0](test.Case)
			alone := earlier.Answer()
			both := second.Variants[0](earlier)
			answer := both.Answer()
			if earlier.Answer() != alone || both.Accepts(answer) != (answer != puzzle.Crash) {
				t.Fatalf("adding %s changes %s, or rejects its own answer, in\n%s", second.ID, first.ID, both)
			}
			firstCounts = firstCounts || answer != second.Variants[0](test.Case).Answer()
			secondCounts = secondCounts || answer != alone
			return firstCounts && secondCounts
		})
	}
	for i, m := range mistakes {
		if len(mistakes) > 1 &&
			!slices.ContainsFunc(mistakes[:i], func(other *puzzle.Mistake) bool { return bothCount(other, m) }) &&
			!slices.ContainsFunc(mistakes[i+1:], func(other *puzzle.Mistake) bool { return bothCount(m, other) }) {
			t.Errorf("%s combines with no other mistake", m.ID)
		}
	}
}

// checkMistakenGame shows that a mistaken game can be animated like a right one.
func checkMistakenGame(t *testing.T, c puzzle.Case) {
	state, moves := c.Start(), c.Solution().Moves
	pieces := len(state.Scene().Pieces)
	for _, move := range moves[:min(len(moves), 40)] {
		var step puzzle.Step
		state, step = state.Apply(move)
		checkTexts(t, step.Sentence())
		keyframes := step.Keyframes()
		last := keyframes[len(keyframes)-1].Scene
		if checkScene(t, last, pieces); !slices.Equal(last.Pieces, state.Scene().Pieces) {
			t.Fatalf("the keyframes do not end on the state, in\n%s", c)
		}
	}
}
