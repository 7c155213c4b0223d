package judge

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A Hint is a fact about the runs, where no single mistake is named.
type Hint struct {
	// Code is one of the Hint constants.
	Code    string
	Message puzzle.Text
	// Mistake is set for HintCandidate and HintEndless, and for each HintCombination after the first.
	Mistake *puzzle.Mistake
}

// The codes of hints.
const (
	// HintCombination tells that several mistakes explain every run together. One more
	// hint follows for each of them.
	HintCombination = "combination"
	// HintCandidate is a mistake that explains every run, where another does too or
	// the whole suite was not run.
	HintCandidate = "candidate"
	// HintOtherProblem tells that every output is right for another problem.
	HintOtherProblem = "other-problem"
	// HintCaseCount tells that the program is right once the input starts with a count of cases.
	HintCaseCount = "case-count"
	// HintDirection names a direction that every failure has.
	HintDirection = "direction"
	// HintLimit tells that only long games fail, and HintSize only large boards.
	HintLimit = "limit"
	HintSize  = "size"
	// HintConstant tells that the output is the same whatever the input.
	HintConstant = "constant"
	// HintSlow and HintDeep give a problem's usual cause of a time-out and of a stack overflow.
	HintSlow = "slow"
	HintDeep = "deep"
	// HintEndless is a mistake that explains every run, and never ends where the program timed out.
	HintEndless = "endless"
)

var (
	candidateHint = text{
		EN: "%s (%s) gives your program's output on every run, but these runs are not enough to be sure.",
		KO: "실행한 모든 입력에서 '%s'(%s) 실수가 있는 코드와 출력이 같습니다. 다만 이것만으로는 단정할 수 없습니다.",
	}
	combinationHint = text{
		EN: "A program with these %d mistakes gives the same output as yours on every run: %s.",
		KO: "실행한 모든 입력에서, 다음 실수 %d개가 함께 있는 코드와 출력이 같습니다: %s",
	}
	memberHint   = text{EN: "%s (%s)", KO: "%s(%s)"}
	constantHint = Hint{Code: HintConstant, Message: text{
		EN: "The output was the same for every input. Check that the program reads standard input, and reads it correctly.",
		KO: "실행한 모든 입력에서 출력이 똑같았습니다. 표준 입력을 제대로 읽고 있는지 확인하세요.",
	}}
	limitHint = Hint{Code: HintLimit, Message: text{
		EN: "No short game was found that fails. Look at limits and counters, and at whatever grows with each move.",
		KO: "금방 끝나는 입력에서는 틀린 경우를 찾지 못했습니다. 횟수 제한과 카운터, 이동할수록 커지는 자료를 확인하세요.",
	}}
	sizeHint = Hint{Code: HintSize, Message: text{
		EN: "No small board was found that fails. Look at the sizes of arrays, and at the bounds of loops.",
		KO: "작은 보드에서는 틀린 경우를 찾지 못했습니다. 배열의 크기와 반복문의 범위를 확인하세요.",
	}}
)

func (c *check) hints() []Hint {
	switch {
	case c.caseCount != nil:
		return []Hint{*c.caseCount}
	case c.flaky:
		return nil
	case c.isConstant():
		return []Hint{constantHint}
	case !c.hasEvidence():
		return c.scaleHints()
	}
	var hints []Hint
	for _, problem := range c.otherProblems() {
		hints = append(hints, Hint{Code: HintOtherProblem, Message: otherProblemHint.With(problem.ID, problem.Title)})
	}
	for _, m := range c.candidates() {
		hints = append(hints, Hint{HintCandidate, candidateHint.With(m.Name, m.ID), m})
	}
	if len(hints) > 0 {
		return hints
	}
	if members := c.namedCombination(); members != nil {
		return members.hints()
	}
	return append(c.directionHints(), c.scaleHints()...)
}

func (members combination) hints() []Hint {
	ids := strings.ReplaceAll(IDsOf(members.name()), "+", " + ")
	hints := []Hint{{Code: HintCombination, Message: combinationHint.With(len(members), ids)}}
	for _, s := range members {
		hints = append(hints, Hint{HintCombination, memberHint.With(s.mistake.Name, s.mistake.ID), s.mistake})
	}
	return hints
}

// Explained reports whether the report says what is wrong with the program.
func (r Report) Explained() bool {
	return r.Mistake != nil || slices.ContainsFunc(r.Hints, func(h Hint) bool {
		return h.Code == HintCombination || h.Code == HintOtherProblem || h.Code == HintCaseCount
	})
}

func (c *check) isConstant() bool {
	return len(c.runs) >= 10*minEvidence && !slices.ContainsFunc(c.runs, func(r *run) bool {
		return r.Ending != Exited || r.digest != c.runs[0].digest
	})
}

// scaleHints are given only if the whole suite was run and shrinking was not stopped.
func (c *check) scaleHints() []Hint {
	smallLimit := c.family.TestKit.SmallLimit
	if c.stopped || !c.ranWholeSuite() || smallLimit == (puzzle.Complexity{}) {
		return nil
	}
	var hints []Hint
	if c.simplest(func(r *run) bool { return r.complexity.Moves <= smallLimit.Moves*3/2 }) == nil {
		hints = append(hints, limitHint)
	} else if c.simplest(func(r *run) bool { return r.complexity.Cells <= smallLimit.Cells*2 }) == nil {
		hints = append(hints, sizeHint)
	}
	return hints
}
