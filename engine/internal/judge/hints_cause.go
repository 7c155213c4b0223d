package judge

import (
	"slices"
	"strings"
)

var endlessHint = text{
	EN: "A program with the mistake “%s” (%s) never ends on this input either. So do many other bugs, so this is only a place to start.",
	KO: "‘%s’(%s) 실수가 있는 코드도 이 입력에서 끝나지 않습니다. 다른 버그로도 그럴 수 있으니 참고만 하세요.",
}

// overflowSigns are what Python, Java, JavaScript and Go say when the stack is full.
var overflowSigns = []string{"RecursionError", "StackOverflowError", "Maximum call stack size exceeded", "goroutine stack exceeds"}

func overflows(result Result) bool {
	return result.Ending == TooDeep || result.Ending == Crashed && slices.ContainsFunc(overflowSigns, func(sign string) bool {
		return strings.Contains(result.Stderr, sign) || strings.Contains(result.Detail, sign)
	})
}

// causeHints give the usual cause of a time-out or a stack overflow. On a small case the cause is
// another: the program does not end.
func (c *check) causeHints(r *run) (hints []Hint) {
	switch {
	case r.overflowed && c.problem.WhenDeep != text{} && !isShort(c.family, r.Case):
		return []Hint{{Code: HintDeep, Message: c.problem.WhenDeep}}
	case r.Ending != TimedOut:
	case !c.isSmall(r.Case):
		if c.problem.WhenSlow != (text{}) {
			return []Hint{{Code: HintSlow, Message: c.problem.WhenSlow}}
		}
	case r != c.slow && !c.hasEvidence():
		for _, m := range c.candidates() {
			hints = append(hints, Hint{HintEndless, endlessHint.With(m.Name, m.ID), m})
		}
	}
	return hints
}
