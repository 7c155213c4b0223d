package judge

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A Hint is something that the runs show, short of a diagnosis.
type Hint struct {
	// Code is one of the Hint constants.
	Code    string
	Message puzzle.Text
	// Mistake is set for HintPartial and HintCandidate.
	Mistake *puzzle.Mistake
}

// The codes of hints.
const (
	// HintPartial is a mistake that explains some of the runs, but not all.
	HintPartial = "partial-match"
	// HintCombination tells that several mistakes explain the runs together.
	HintCombination = "combination"
	// HintCandidate is a mistake that explains every run, on too little evidence.
	HintCandidate = "candidate"
	// HintDirection tells that a mirrored or rotated copy of a failing board passes.
	HintDirection = "direction"
	// HintLimit tells that only long games fail, and HintSize only large boards.
	HintLimit = "limit"
	HintSize  = "size"
	// HintConstant tells that the output is the same whatever the input.
	HintConstant = "constant"
)

var (
	candidateHint = text{
		EN: "%s (%s) would explain every run, but the runs are not enough to be sure.",
		KO: "'%s'(%s) 실수라면 모든 실행 결과가 설명되지만, 확신하기에는 근거가 부족합니다.",
	}
	partialHint = text{
		EN: "%s (%s) explains %d of %d failures; something else is wrong too.",
		KO: "'%[1]s'(%[2]s) 실수로 틀린 %[4]d개 중 %[3]d개가 설명됩니다. 다른 문제도 함께 있습니다.",
	}
	combinationHint = text{
		EN: "Taken together, %s explain %d of %d failures.",
		KO: "%[1]s 실수가 함께 있다고 보면 틀린 %[3]d개 중 %[2]d개가 설명됩니다.",
	}
	nearHint = text{
		EN: "%s (%s) explains these %d failures, but not every other run; the fault may be something like it.",
		KO: "'%s'(%s) 실수로 틀린 %d개가 설명되지만 맞지 않는 실행 결과도 있습니다. 이와 비슷한 실수일 수 있습니다.",
	}
	constantHint = Hint{Code: HintConstant, Message: text{
		EN: "The output is the same for every input. Check that the program reads standard input, and reads it correctly.",
		KO: "어떤 입력에도 출력이 똑같습니다. 표준 입력을 제대로 읽고 있는지 확인하세요.",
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
	case c.flaky:
		return nil
	case c.isConstant():
		return []Hint{constantHint}
	}
	var hints []Hint
	for _, m := range c.candidates() {
		hints = append(hints, Hint{HintCandidate, candidateHint.With(m.Name, m.ID), m})
	}
	if len(hints) > 0 {
		return hints
	}
	hints = c.partialHints()
	if c.direction != nil {
		hints = append(hints, *c.direction)
	}
	return append(hints, c.scaleHints()...)
}

func (c *check) partialHints() (hints []Hint) {
	failures := len(c.surveyed(true))
	var ids []string
	for _, p := range c.partialMatches() {
		m, count := p.mistake, len(p.explained)
		ids = append(ids, m.ID)
		if count == failures {
			hints = append(hints, Hint{HintPartial, nearHint.With(m.Name, m.ID, count), m})
		} else if count > 0 {
			hints = append(hints, Hint{HintPartial, partialHint.With(m.Name, m.ID, count, failures), m})
		}
	}
	if c.together > 0 {
		message := combinationHint.With(strings.Join(ids, " + "), c.together, failures)
		hints = append(hints, Hint{HintCombination, message, nil})
	}
	return hints
}

func (c *check) isConstant() bool {
	first := strings.Fields(c.runs[0].Stdout)
	return len(c.runs) >= 10*leastEvidence && !slices.ContainsFunc(c.runs, func(r *run) bool {
		return r.Ending != Exited || !slices.Equal(strings.Fields(r.Stdout), first)
	})
}

// scaleHints speak only after shrinking has done what it could.
func (c *check) scaleHints() []Hint {
	glance := c.family.Trials.Glance
	if c.stopped || len(c.Only) > 0 || glance == (puzzle.Weight{}) {
		return nil
	}
	var hints []Hint
	if c.lightest(func(r *run) bool { return r.weight.Moves <= glance.Moves*3/2 }) == nil {
		hints = append(hints, limitHint)
	} else if c.lightest(func(r *run) bool { return r.weight.Cells <= glance.Cells*2 }) == nil {
		hints = append(hints, sizeHint)
	}
	return hints
}
