package judge

import (
	"slices"
	"time"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A run is a case and what the program made of it.
type run struct {
	puzzle.Case
	Result
	verdict Verdict
}

func (r *run) failed() bool { return r.verdict != Accepted && r.verdict != Unjudged }

func verdictOf(c puzzle.Case, result Result) Verdict {
	switch result.Ending {
	case Exited:
		if c.Accepts(result.Stdout) {
			return Accepted
		}
		return WrongAnswer
	case Crashed:
		return RuntimeError
	case TimedOut:
		return TimeLimit
	case Flooded:
		return OutputLimit
	default:
		return Unjudged
	}
}

var stageNames = map[Stage]text{
	StageSuite:    {EN: "running the tests", KO: "테스트 실행 중"},
	StageRandom:   {EN: "trying random inputs", KO: "무작위 입력 시도 중"},
	StageDiagnose: {EN: "looking for the mistake", KO: "원인 찾는 중"},
	StageShrink:   {EN: "shrinking the input", KO: "반례 줄이는 중"},
}

// begin starts a stage, which goes on until spent says otherwise.
func (c *check) begin(stage Stage, allowance Allowance) {
	p := &c.progress
	p.Stage, p.Name, p.Done, p.Total = stage, stageNames[stage], 0, allowance.Runs
	c.deadline = time.Time{}
	c.endWithin(allowance.Time)
}

// endWithin brings the stage's deadline forward. 0 is no bound.
func (c *check) endWithin(span time.Duration) {
	if at := c.Now().Add(span); span > 0 && (c.deadline.IsZero() || at.Before(c.deadline)) {
		c.deadline = at
	}
}

func (c *check) spent() bool {
	return c.stopped || c.progress.Done >= c.progress.Total || !c.deadline.IsZero() && !c.Now().Before(c.deadline)
}

// room is how many cases the next batch may have.
func (c *check) room() int { return max(1, min(c.Batch, c.progress.Total-c.progress.Done)) }

// execute runs one batch and keeps no record. It returns nil once the check is stopped.
func (c *check) execute(cases ...puzzle.Case) []*run {
	if c.stopped || len(cases) == 0 {
		return nil
	}
	inputs := make([]string, len(cases))
	for i, one := range cases {
		inputs[i] = one.String()
	}
	results, wanted := c.ask(inputs)
	if c.stopped = !wanted; c.stopped {
		return nil
	}
	c.progress.Runs += len(cases)
	runs := make([]*run, len(cases))
	for i, one := range cases {
		runs[i] = &run{one, results[i], verdictOf(one, results[i])}
	}
	return runs
}

// try runs one batch and records it. A run that timed out among others may only
// have been crowded, so it is repeated alone. Once one is confirmed, the batch's
// other such runs are dropped, since each would cost the time limit again.
func (c *check) try(cases ...puzzle.Case) []*run {
	runs := c.execute(cases...)
	c.progress.Done += len(runs)
	confirmed := false
	for i, r := range runs {
		if r.verdict == TimeLimit && len(runs) > 1 {
			r.verdict = Unjudged
			if !confirmed {
				if alone := c.execute(r.Case); alone != nil {
					runs[i], confirmed = alone[0], alone[0].verdict == TimeLimit
				}
			}
		}
		c.record(runs[i])
	}
	return slices.Clip(runs)
}
