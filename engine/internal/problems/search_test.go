package problems

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A search scores its choices twice: fast for the answer, and step by step for the picture.
func TestEachAttemptPlaysToItsScoreAndTheLastToTheAnswer(t *testing.T) {
	for _, family := range Families {
		if family.Attempts == nil {
			continue
		}
		t.Run(family.ID, func(t *testing.T) {
			r, profiles := rand.New(rand.NewPCG(5, 6)), family.TestKit.Profiles
			for i := range 60 {
				checkAttempts(t, family, profiles[i%len(profiles)].Make(r, family.Problems[0]))
			}
		})
	}
}

func checkAttempts(t *testing.T, family *puzzle.Family, c puzzle.Case) {
	t.Helper()
	attempts := family.Attempts(c)
	checkTexts(t, attempts.Summary)
	for _, attempt := range attempts.Shown {
		if attempt.Answer() != strconv.Itoa(attempt.Score) {
			t.Fatalf("attempt %d scores %d, but plays to %s, in\n%s", attempt.Number, attempt.Score, attempt.Answer(), c)
		}
	}
	if last := attempts.Shown[len(attempts.Shown)-1]; last.Answer() != c.Answer() {
		t.Fatalf("the answer is %s, but the best choice plays to %s, in\n%s", c.Answer(), last.Answer(), c)
	}
}
