package judge

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// countedCases is how many inputs are run with a count in front. A few may fail, as
// the program may have a bug as well.
const countedCases = 8

// caseLabel starts the first answer where an input holds many cases.
const caseLabel = "#1"

var (
	caseCountHint = text{
		EN: "The program reads the number of test cases first: with a line “1” in front of the input, it gave right answers. This problem has no such line, so read just one case.%s",
		KO: "이 코드는 테스트 케이스의 개수를 먼저 읽습니다. 입력 맨 앞에 ‘1’ 한 줄을 넣자 정답이 나왔습니다. 이 문제의 입력에는 그 줄이 없으니 케이스 하나만 읽으세요.%s",
	}
	dropLabel = text{EN: " Print the answer without “#1”.", KO: " 답은 ‘#1’ 없이 출력하세요."}
)

// A countedCase is a case in the format of judges that put many in one input.
type countedCase struct{ puzzle.Case }

func (c countedCase) String() string { return "1\n" + c.Case.String() }

func (c countedCase) Accepts(output string) bool {
	return c.Case.Accepts(strings.TrimPrefix(strings.TrimSpace(output), caseLabel))
}

// tryCaseCount finds out whether a program that fails most inputs gets them right
// with a count in front.
func (c *check) tryCaseCount(tests []Test) {
	if 2*len(c.failures) <= len(c.runs) {
		return
	}
	var label text
	fixed, missed, answers := 0, 0, map[string]int{}
	for _, test := range tests {
		// Each answer is used fewer than minEvidence times, so that a constant output cannot pass.
		plain, answer := c.seen[test.Case.String()], test.Case.Answer()
		if plain != nil && !plain.failed() || answers[answer] == minEvidence-1 {
			continue
		}
		answers[answer]++
		runs := c.executeWithRetry(countedCase{test.Case})
		if len(runs) == 0 || slices.Contains([]Verdict{TimeLimit, OutputLimit}, runs[0].verdict) {
			return
		}
		// After a time-out, most cases were not run without the count. Then only the "#1" label is evidence.
		isLabelled := strings.HasPrefix(strings.TrimSpace(runs[0].Stdout), caseLabel)
		if runs[0].verdict != Accepted || plain == nil && !isLabelled {
			if missed++; missed > countedCases-minEvidence {
				return
			}
			continue
		}
		if isLabelled {
			label = dropLabel
		}
		if fixed++; fixed == minEvidence {
			c.caseCount = &Hint{Code: HintCaseCount, Message: caseCountHint.With(label)}
			return
		}
	}
}
