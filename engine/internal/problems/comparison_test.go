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

func mistakesOf(family *puzzle.Family, problem *puzzle.Problem) []*puzzle.Mistake {
	return slices.DeleteFunc(slices.Clone(family.TestKit.Mistakes), func(m *puzzle.Mistake) bool {
		return !slices.Contains(m.Problems, problem)
	})
}

func TestEveryVariantOfEveryMistakeDivergesAndEndsInItsOutput(t *testing.T) {
	const casesEach = 3
	for _, problem := range All() {
		suite := judge.Suite(FamilyOf(problem), problem)
		for _, mistake := range mistakesOf(FamilyOf(problem), problem) {
			t.Run(problem.ID+"/"+mistake.ID, func(t *testing.T) {
				for i, variant := range mistake.Variants {
					compared := 0
					for _, test := range suite {
						if compared < casesEach && checkComparison(t, problem, test.Case, variant(test.Case)) {
							compared++
						}
					}
					if compared == 0 {
						t.Errorf("variant %d was never compared", i)
					}
				}
			})
		}
	}
}

func TestCombinationsDivergeAndEndInTheirOutput(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for _, problem := range All() {
		suite, mistakes, compared := judge.Suite(FamilyOf(problem), problem), mistakesOf(FamilyOf(problem), problem), 0
		for range 200 {
			right := suite[r.IntN(len(suite)*2/3)].Case
			wrong := right
			for _, i := range slices.Sorted(slices.Values(r.Perm(len(mistakes))[:2+r.IntN(2)])) {
				wrong = mistakes[i].Variants[r.IntN(len(mistakes[i].Variants))](wrong)
			}
			if checkComparison(t, problem, right, wrong) {
				compared++
			}
		}
		if compared < 50 {
			t.Errorf("%s: only %d combinations were compared", problem.ID, compared)
		}
	}
}

// checkComparison reports whether the mistake shows on the case at all.
func checkComparison(t *testing.T, problem *puzzle.Problem, right, wrong puzzle.Case) bool {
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
	if !hasMark(sides[1].StateAt(at).Scene(), puzzle.Flag) {
		t.Fatalf("nothing is flagged in\n%s", right)
	}
	if at > 0 && c.Right.Steps[at-1].Sentence() == c.Wrong.Steps[at-1].Sentence() {
		t.Fatalf("both games tell the same at the divergence, in\n%s", right)
	}
	for _, side := range sides {
		for step := range side.Steps(max(0, at-2), 12) {
			checkTexts(t, step.Sentence())
			frames := step.Keyframes()
			last := frames[len(frames)-1].Scene
			if checkScene(t, last, len(right.Start().Scene().Pieces)); !slices.Equal(last.Pieces, step.After.Scene().Pieces) {
				t.Fatalf("the keyframes of step %d do not end on its state, in\n%s", step.Index, right)
			}
		}
	}
	checkEnding(t, problem, c.Right, right)
	checkEnding(t, problem, c.Wrong, wrong)
	return true
}

func hasMark(scene puzzle.Scene, shape puzzle.Shape) bool {
	return slices.ContainsFunc(scene.Marks, func(m puzzle.Mark) bool { return m.Shape == shape })
}

// checkEnding reads the output off what is shown: a game that is won ends with a halo,
// on the turn that is printed, unless the problem asks only whether it can be won.
func checkEnding(t *testing.T, problem *puzzle.Problem, track puzzle.Track, c puzzle.Case) {
	t.Helper()
	answer, last := c.Answer(), track.Steps[len(track.Steps)-1]
	first, _, _ := strings.Cut(answer, "\n")
	turn, _ := strconv.Atoi(first)
	won := hasMark(last.After.Scene(), puzzle.Halo)
	if won != (turn > 0) || won && problem.ID != "13459" && last.Turn() != turn || (answer == puzzle.Crash) != strings.Contains(last.Sentence().EN, "crashes") {
		t.Fatalf("the answer is %q, but the game ends with %q, in\n%s", answer, last.Sentence().EN, c)
	}
}
