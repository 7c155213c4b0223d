package judge

import "github.com/noripan/noripan/engine/internal/puzzle"

// heavyShare is the part of the heaviest cases' size or length from which a right program may be too slow.
const heavyShare = 4

// runHeaviest runs one input at a time, so that none slows another down.
func (c *check) runHeaviest() {
	if c.heavy.Total = len(c.family.TestKit.Heaviest); c.heavy.Total == 0 || c.stopped {
		return
	}
	c.begin(StageHeavy, Allowance{c.heavy.Total, c.Budget.Heavy})
	var verdicts []Verdict
	for _, test := range heaviest(c.family, c.problem) {
		if c.exhausted() || len(c.failures) > 0 {
			break
		}
		for _, r := range c.tryTests([]Test{test}) {
			verdicts = append(verdicts, r.verdict)
		}
	}
	c.heavy = TallyOf(verdicts, c.heavy.Total)
}

// isHeavy reports whether a time-out on a case may be only slowness. On any other, it is a bug.
func (c *check) isHeavy(one puzzle.Case) bool {
	complexity, most := complexityOf(one), &c.heaviestOfAll
	if len(c.family.TestKit.Heaviest) == 0 || c.isSmall(one) {
		return false
	}
	if most.Cells == 0 {
		for _, test := range heaviest(c.family, c.problem) {
			heavy := complexityOf(test.Case)
			most.Moves, most.Cells = max(most.Moves, heavy.Moves), max(most.Cells, heavy.Cells)
		}
	}
	return heavyShare*complexity.Cells >= most.Cells || heavyShare*complexity.Moves >= most.Moves
}

// setAsideIfSlow keeps a time-out on a heavy case out of the failures. It ends the stage, as the
// next case would cost as much.
func (c *check) setAsideIfSlow(r *run) bool {
	if r.verdict != TimeLimit || c.progress.Stage != StageHeavy && !c.isHeavy(r.Case) {
		return false
	}
	if c.SlowIsWarning {
		r.verdict = Unjudged
	}
	if c.stalled = true; c.slow == nil {
		c.slow = r
	}
	return true
}

// reportSlow is for a program that never failed in another way.
func (c *check) reportSlow(report *Report) {
	example := c.slow.counterexample(c.problem)
	report.Slow, report.Hints = &example, c.causeHints(c.slow)
	for _, r := range c.runs {
		if report.passed++; complexityOf(r.Case).Cells > c.slow.complexity.Cells {
			report.passedLarger = true
		}
	}
	if !c.SlowIsWarning {
		report.Verdict, report.Counterexamples = TimeLimit, []Counterexample{example}
	}
}
