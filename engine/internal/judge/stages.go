package judge

import "time"

var stageNames = map[Stage]text{
	StageFirst:    {EN: "running your cases", KO: "내 케이스 실행 중"},
	StageSuite:    {EN: "running the tests", KO: "테스트 실행 중"},
	StageRandom:   {EN: "trying random inputs", KO: "무작위 입력 시도 중"},
	StageHeavy:    {EN: "running the heaviest inputs", KO: "가장 무거운 입력 실행 중"},
	StageDiagnose: {EN: "looking for the mistake", KO: "원인 찾는 중"},
	StageShrink:   {EN: "shrinking the input", KO: "반례 줄이는 중"},
}

// The inputs of one stage are all kept, so their size is bounded. A batch ends early if it is large.
const mostStageBytes, mostBatchBytes = 16 << 20, 64 << 10

// begin starts a stage, which lasts until exhausted returns true.
func (c *check) begin(stage Stage, allowance Allowance) {
	p := &c.progress
	p.Stage, p.Name, p.Done, p.Total, p.Failures = stage, stageNames[stage], 0, allowance.Runs, 0
	c.deadline, c.stalled, c.stageBytes = time.Time{}, false, 0
	c.endWithin(allowance.Time)
}

// endWithin brings the stage's deadline forward. 0 is no bound.
func (c *check) endWithin(span time.Duration) {
	if at := c.Now().Add(span); span > 0 && (c.deadline.IsZero() || at.Before(c.deadline)) {
		c.deadline = at
	}
}

func (c *check) exhausted() bool {
	late := !c.deadline.IsZero() && !c.Now().Before(c.deadline)
	return c.stopped || c.stalled || c.stageBytes > mostStageBytes || c.progress.Done >= c.progress.Total || late && !c.mayName()
}

// batchSize is how many cases the next batch may have.
func (c *check) batchSize() int { return max(1, min(c.Batch, c.progress.Total-c.progress.Done)) }
