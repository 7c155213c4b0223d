package problems

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/replay"
)

func (s *subject) checkMistakes(t *testing.T) {
	for i, mistake := range s.mistakes {
		t.Run(mistake.ID, func(t *testing.T) {
			checkTexts(t, mistake.Name, mistake.Explanation, mistake.LookFor)
			if len(mistake.Variants) <= mistake.MixedVariants || slices.ContainsFunc(s.mistakes[:i], func(m *puzzle.Mistake) bool { return m.ID == mistake.ID }) {
				t.Error("there is no plain variant, or the id is taken")
			}
			for k, variant := range mistake.Variants {
				compared := 0
				for _, test := range s.suite {
					if compared == s.amount(2, 3) {
						break
					}
					if wrong := variant(test.Case); s.checkComparison(t, test.Case, wrong) {
						if compared++; compared == 1 {
							s.checkMistakenCase(t, test.Case, wrong)
						}
					}
				}
				if compared == 0 {
					t.Errorf("the suite misses variant %d", k)
				}
			}
		})
	}
}

// checkMistakenCase shows that a mistaken case answers and plays like a right one.
func (s *subject) checkMistakenCase(t *testing.T, right, wrong puzzle.Case) {
	t.Helper()
	answer := wrong.Answer()
	if wrong.String() != right.String() || wrong.Accepts(answer) != (answer != puzzle.Crash) || wrong.Accepts("7"+answer) {
		t.Errorf("Accepts disagrees with the answer %q to\n%s", answer, wrong)
	}
	game := replay.New(wrong)
	checkOptionalTexts(t, game.Reason)
	for step := range game.Steps(0, 40) {
		s.checkStep(t, right, step.Step, step.After)
	}
}

func (s *subject) checkCombinations(t *testing.T) {
	if len(s.mistakes) < 2 {
		return
	}
	// The kit combines mistakes in one way for all its problems, and some of theirs do exclude all others.
	if s.handMade {
		checkCombining(t, s.mistakes, s.suite)
	}
	r, wanted, compared := rand.New(rand.NewPCG(3, 4)), s.amount(10, 50), 0
	for try := 0; try < 200 && (s.handMade || compared < wanted); try++ {
		right := s.suite[r.IntN(s.amount(len(s.suite), len(s.suite)*2/3))].Case
		wrong := right
		for _, i := range slices.Sorted(slices.Values(r.Perm(len(s.mistakes))[:min(len(s.mistakes), 2+r.IntN(2))])) {
			wrong = s.mistakes[i].Variants[r.IntN(len(s.mistakes[i].Variants))](wrong)
		}
		if s.checkComparison(t, right, wrong) {
			compared++
		}
	}
	if compared < wanted {
		t.Errorf("only %d combinations were compared", compared)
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

// checkComparison reports whether the mistake shows on the case at all.
func (s *subject) checkComparison(t *testing.T, right, wrong puzzle.Case) bool {
	t.Helper()
	if right.Accepts(wrong.Answer()) {
		return false
	}
	c := wrong.(puzzle.Comparable).Compare()
	if c.Divergence == nil || c.Divergence.Steps > min(len(c.Right.Steps), len(c.Wrong.Steps)) {
		t.Fatalf("the divergence is %+v, in\n%s", c.Divergence, right)
	}
	at, sides := c.Divergence.Steps, replay.SideBySide(c)
	checkTexts(t, c.Divergence.Why)
	for i := range at {
		if (i < 20 || i == at-1) && sides[0].StateAt(i).String() != sides[1].StateAt(i).String() {
			t.Fatalf("the games differ after %d steps, before the divergence at %d, in\n%s", i, at, right)
		}
	}
	// On the kit, a difference may be in a number that has no cell.
	if (s.handMade || len(c.Divergence.Wrong) > 0) && !hasMark(sides[1].StateAt(at).Scene(), puzzle.Flag) {
		t.Fatalf("nothing is flagged in\n%s", right)
	}
	if at > 0 && c.Right.Steps[at-1].Sentence() == c.Wrong.Steps[at-1].Sentence() &&
		(s.handMade || sides[0].StateAt(at).String() == sides[1].StateAt(at).String()) {
		t.Fatalf("both games tell the same at the divergence, %q, in\n%s", c.Divergence.Why.EN, right)
	}
	for _, side := range sides {
		for step := range side.Steps(max(0, at-2), s.amount(5, 12)) {
			s.checkStep(t, right, step.Step, step.After)
		}
	}
	s.checkEnding(t, c.Right, right)
	s.checkEnding(t, c.Wrong, wrong)
	return true
}

func hasMark(scene puzzle.Scene, shape puzzle.Shape) bool {
	return slices.ContainsFunc(scene.Marks, func(m puzzle.Mark) bool { return m.Shape == shape })
}

// checkEnding reads the output off what is shown last.
func (s *subject) checkEnding(t *testing.T, track puzzle.Track, c puzzle.Case) {
	t.Helper()
	answer, last := c.Answer(), track.Steps[len(track.Steps)-1]
	checkTexts(t, last.Sentence())
	said := last.Sentence().EN
	first, _, _ := strings.Cut(answer, "\n")
	var agrees bool
	switch endless, _ := c.(puzzle.Endless); {
	case s.handMade:
		// A game that is won ends with a halo, on the turn that is printed, unless the problem asks only
		// whether it can be won.
		turn, _ := strconv.Atoi(first)
		won := hasMark(last.After.Scene(), puzzle.Halo)
		agrees = won == (turn > 0) && (!won || s.problem.ID == "13459" || last.Turn() == turn) && (answer == puzzle.Crash) == strings.Contains(said, "crashes")
	case endless.NeverEnds():
		agrees = strings.Contains(said, "no sign of ending")
	case answer == puzzle.Crash:
		agrees = strings.Contains(said, "crashes")
	case answer == "":
		agrees = strings.Contains(said, "Nothing is printed")
	default:
		agrees = slices.Contains(strings.FieldsFunc(said, func(char rune) bool { return strings.ContainsRune(" ,.:;", char) }), first)
	}
	if !agrees {
		t.Fatalf("the answer is %q, but the game ends with %q, in\n%s", answer, said, c)
	}
}
