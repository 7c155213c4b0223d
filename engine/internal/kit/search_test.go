package kit

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// pickRules are ways to get wrong the choice of the highest number in a row.
type pickRules struct {
	addsOne, halves, skipsLast, leaks, printsZero, runsOver, loops, takesTwo bool
}

type pickState struct {
	Grid
	score int
}

var (
	pickRow  = Field{"row", text{EN: "the row"}}
	picksOne = &Rule{ID: "pick", Sentence: text{EN: "Picks %d.", KO: "%d"}}
)

func (r pickRules) score(n int) int {
	switch {
	case n == 0:
		return NoScore
	case r.addsOne:
		return n + 1
	case r.halves && n > 5:
		return n / 2
	}
	return n
}

func findPick(s *pickState, r pickRules, best *Best) {
	for i, n := range s.Values {
		switch {
		case r.skipsLast && i == s.Cols-1:
		case r.leaks:
			best.Offer([]int{i}, n+i)
		case r.takesTwo:
			best.Offer([]int{0, i}, s.Values[0]+n)
		case r.runsOver:
			best.Offer([]int{i}, s.Values[i+1])
		default:
			best.Offer([]int{i}, r.score(n))
		}
	}
	for r.loops {
		best.Offer([]int{0}, s.Values[0])
	}
	if r.printsZero {
		best.Print(0)
	}
}

var pickSearch = Search[pickState, pickRules]{
	Read: func(in *Input) *pickState {
		return &pickState{Grid: in.Grid(pickRow, 1, in.Cols("M", Between(1, 99)), Kind{Values: Between(0, 99)})}
	},
	Find: findPick,
	Play: func(s *pickState, r pickRules, choice []int, log *Log) int {
		for _, i := range choice {
			s.score += r.score(s.Values[i])
			log.Step(picksOne, i)
		}
		return s.score
	},
	Draw:    func(s *pickState) puzzle.Scene { return s.Numbered(puzzle.Blue, 99) },
	Observe: func(s *pickState) []puzzle.Variable { return []puzzle.Variable{pickRow.Numbers(s.score)} },
	Measure: func(s *pickState) int { return s.score },
}

func pickCase(t *testing.T, search Search[pickState, pickRules], row ...int) (*puzzle.Family, puzzle.Case) {
	t.Helper()
	words := []puzzle.Word{{Text: fmt.Sprint(len(row)), StartsLine: true}}
	for i, n := range row {
		words = append(words, puzzle.Word{Text: fmt.Sprint(n), StartsLine: i == 0})
	}
	family := search.Family()
	parsed := family.Parse(words)
	if parsed.Input == nil {
		t.Fatalf("%v is not read: %+v", row, parsed.Error)
	}
	return family, parsed.Input.For(family.Problems[0])
}

func told(track puzzle.Track) string {
	var sentences []string
	for _, step := range track.Steps {
		sentences = append(sentences, step.Sentence().EN)
	}
	return strings.Join(sentences, " ")
}

func TestSideBySideOfAMistakenSearch(t *testing.T) {
	const rightBest = "Picks 2. This choice gives 8. After the whole search, the output is 8."
	for _, test := range []struct {
		rules      pickRules
		wrong, why string
	}{
		{pickRules{addsOne: true}, "Picks 2. This choice gives 9. After the whole search, the output is 9.", "9 instead of 8"},
		{pickRules{halves: true}, "Picks 2. This choice gives 4. After the whole search, the output is 5.", "4 instead of 8"},
		{pickRules{skipsLast: true}, "Picks 1. This choice gives 5. After the whole search, the output is 5.", "misses the better choice"},
		{pickRules{leaks: true}, "Picks 2. This choice gives 8. After the whole search, the output is 10.", "search it gets 10"},
		{pickRules{printsZero: true}, "Picks 2. This choice gives 8. After the whole search, the output is 0.", "the output is not"},
		{pickRules{takesTwo: true}, "Picks 0. Picks 2. This choice gives 11. After the whole search, the output is 11.", "do not allow"},
		{pickRules{runsOver: true}, "Picks 1. The program crashes during its search.", "crashes"},
		{pickRules{loops: true}, "Picks 2. The program's search shows no sign of ending.", "no sign of ending"},
	} {
		_, c := pickCase(t, pickSearch, 3, 5, 8)
		comparison := variantOf(func(any) any { return test.rules })(c).(puzzle.Comparable).Compare()
		right, wrong, why := told(comparison.Right), told(comparison.Wrong), comparison.Divergence.Why.EN
		if right != rightBest || wrong != test.wrong || !strings.Contains(why, test.why) {
			t.Errorf("%+v:\nright: %s\nwrong: %s\nwhy: %s", test.rules, right, wrong, why)
		}
	}
}

func TestAttemptsAreTheImprovementsAndAreBounded(t *testing.T) {
	var rising []int
	for n := range 60 {
		rising = append(rising, n+1)
	}
	for _, test := range []struct {
		lowest       bool
		row, numbers []int
		answer       string
	}{
		{false, []int{0, 3, 2, 3, 7, 7}, []int{2, 5}, "7"},
		{true, []int{0, 3, 2, 0, 7, 2}, []int{2, 3}, "2"},
		{true, []int{0, 0}, []int{1}, "-1"},
		{false, rising, append([]int{1}, rising[60-keptRecords+1:]...), "60"},
	} {
		search := pickSearch
		search.Lowest = test.lowest
		family, c := pickCase(t, search, test.row...)
		var numbers []int
		for _, attempt := range family.Attempts(c).Shown {
			numbers = append(numbers, attempt.Number)
		}
		if !slices.Equal(numbers, test.numbers) || c.Answer() != test.answer {
			t.Errorf("%v: the answer is %s after attempts %v", test.row, c.Answer(), numbers)
		}
	}
}

func TestACaseIsSearchedOnce(t *testing.T) {
	search, searches := pickSearch, 0
	search.Find = func(s *pickState, r pickRules, best *Best) {
		searches++
		findPick(s, r, best)
	}
	family, c := pickCase(t, search, 3, 5, 8)
	c.Answer()
	for range 2 {
		_, step := c.Start().Apply(c.Solution().Moves[0])
		step.Keyframes()
		family.Attempts(c).Shown[0].End()
	}
	if searches != 1 {
		t.Errorf("searched %d times", searches)
	}
}

func TestARefusalIsTheReasonForTheFirstDifference(t *testing.T) {
	search := pickSearch
	search.Play = func(s *pickState, r pickRules, choice []int, log *Log) int {
		if len(choice) > 1 && !r.takesTwo {
			log.Step(Refusal(text{EN: "Only one may be picked."}))
			return NoScore
		}
		return pickSearch.Play(s, r, choice, log)
	}
	_, c := pickCase(t, search, 3, 5, 8)
	comparison := variantOf(func(any) any { return pickRules{takesTwo: true} })(c).(puzzle.Comparable).Compare()
	if why := comparison.Divergence.Why.EN; why != "Only one may be picked." {
		t.Errorf("the reason is %q", why)
	}
}
