package judge

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"testing"
)

func TestGeneratingAGivenAnswer(t *testing.T) {
	upTo := func(most int) (answers []int) {
		for n := range most {
			answers = append(answers, n+1)
		}
		return append(answers, -1)
	}
	turns := append(upTo(5), 37, 400, 999, 1000)
	for id, answers := range map[string][]int{"13459": {0, 1}, "13460": upTo(10), "15644": upTo(10), "15653": upTo(30), "17780": turns, "17837": turns} {
		family, problem := lookup(id)
		for seed, answer := range answers {
			c, errNote := Generate(family, problem, uint64(seed), strconv.Itoa(answer))
			if errNote != nil || number(caseOf(id, c.String())) != answer {
				t.Errorf("%s, answer %d: got %v, %v", id, answer, c, errNote)
			}
		}
	}
}

func TestAnswersThatCannotBeHad(t *testing.T) {
	for _, test := range []struct{ id, answer, code string }{
		{"13459", "-1", "bad-answer"}, {"13459", "2", "bad-answer"}, {"13460", "0", "bad-answer"}, {"13460", "11", "bad-answer"},
		{"15644", "3 LRD", "bad-answer"}, {"17837", "0", "bad-answer"}, {"17780", "1001", "bad-answer"}, {"15653", "5000", "not-found"},
	} {
		family, problem := lookup(test.id)
		if c, errNote := Generate(family, problem, 0, test.answer); c != nil || errNote == nil || errNote.Code != test.code {
			t.Errorf("%+v: got %v, %v", test, c, errNote)
		}
	}
}

// This runs natively and in WebAssembly against one sum. A change to a generator
// changes the sum, which is allowed.
func TestPortableSeedsGiveTheSameOnEveryMachine(t *testing.T) {
	sum := crc32.NewIEEE()
	// One problem stands for all those on the kit.
	for _, id := range []string{"13459", "13460", "15644", "15653", "17780", "17837", "14503"} {
		family, problem := lookup(id)
		for seed := range uint64(40) {
			c, _ := Generate(family, problem, seed<<28+seed, []string{"", "", "1"}[seed%3])
			_, _ = fmt.Fprint(sum, c)
		}
	}
	for _, test := range FullSuite(lookup("14503")) {
		_, _ = fmt.Fprint(sum, test.Case)
	}
	if got := sum.Sum32(); got != 0x64cbb652 {
		t.Errorf("got %#x", got)
	}
}

// Making all six would take minutes, so the quickest stands for them.
func TestTheSuiteIsWhatItsBuilderMakes(t *testing.T) {
	family, problem := lookup("15653")
	if family.TestKit.Suites[problem] != MakeSuite(family, problem) {
		t.Error("run go generate ./engine/internal/tools/makesuite")
	}
}

func TestSuitesHaveManyCasesAroundTheLimit(t *testing.T) {
	tilts, turns := []int{9, 10, 11, 12, 13}, []int{999, 1000, 1001, 1002}
	for id, lengths := range map[string][]int{"13459": tilts, "13460": tilts, "15644": tilts, "15653": tilts, "17780": turns, "17837": turns} {
		count := map[int]int{}
		for _, test := range Suite(lookup(id)) {
			if test.Kind == limitKind {
				state := test.Case.Start()
				turn := 0
				for _, move := range test.Case.Solution().Moves {
					next, step := state.Apply(move)
					state, turn = next, step.Turn()
				}
				count[turn]++
			}
		}
		for i, length := range lengths {
			if count[length] < 4 || (i == 1 || i == 2) && count[length] < 10 {
				t.Errorf("%s has %d cases of length %d", id, count[length], length)
			}
		}
	}
}
