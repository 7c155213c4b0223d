package judge

import (
	"hash/crc32"
	"iter"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A run is a case and the program's result on it.
type run struct {
	puzzle.Case
	Result
	verdict    Verdict
	complexity puzzle.Complexity
	// digest is a hash of the output's tokens, taken before trim shortens the output.
	digest uint32
	// overflowed and difference are also taken before trim.
	overflowed bool
	difference difference
	// isCut is set if trim took away some of the standard output.
	isCut bool
	// containsAnswer says, for each of the answerExtractors, whether it finds the right answer.
	containsAnswer [len(answerExtractors)]bool
}

func newRun(c puzzle.Case, result Result) *run {
	r := &run{Case: c, Result: result, verdict: verdictOf(c, result)}
	if r.verdict == WrongAnswer {
		r.difference = differenceOf(c.Answer(), r.Stdout)
	}
	if r.failed() {
		r.complexity = complexityOf(c)
	}
	if r.Ending == Exited {
		r.digest = digestOf(r.Stdout)
	}
	for i, extract := range answerExtractors {
		r.containsAnswer[i] = r.verdict == Accepted || r.verdict == WrongAnswer && hasAnswer(c, r.Stdout, extract)
	}
	return r
}

// digestOf is not 0 for an empty output, as it is for a run that did not exit.
func digestOf(output string) uint32 {
	return crc32.ChecksumIEEE([]byte(strings.Join(strings.Fields(output), " ") + "\n"))
}

// trim shortens the output, so that thousands of runs fit in memory.
func (r *run) trim() {
	const kept = 2 << 10
	if r.verdict == Accepted {
		r.Stdout, r.Stderr = strings.Join(strings.Fields(r.Stdout), " "), ""
	}
	r.isCut = r.isCut || len(r.Stdout) > kept
	for _, stream := range []*string{&r.Stdout, &r.Stderr} {
		if len(*stream) > kept {
			*stream = strings.Clone(strings.ToValidUTF8((*stream)[:kept], ""))
		}
	}
}

func (r *run) failed() bool { return r.verdict.fails() }

// execute runs one batch without recording it. It may return fewer runs than cases, and returns nil
// once the check is stopped.
func (c *check) execute(cases ...puzzle.Case) []*run {
	if c.stopped || len(cases) == 0 {
		return nil
	}
	inputs := make([]string, len(cases))
	for i, one := range cases {
		inputs[i] = one.String()
		c.stageBytes += len(inputs[i])
	}
	results, wanted := c.ask(inputs)
	if c.stopped = !wanted; c.stopped {
		return nil
	}
	c.progress.Runs += len(results)
	runs := make([]*run, len(results))
	for i, result := range results {
		runs[i] = newRun(cases[i], classifyOverflow(c.family, cases[i], result))
		runs[i].overflowed = overflows(result)
	}
	return runs
}

// executeWithRetry repeats a time-out alone before it counts, as the machine may have
// stalled. Once one is confirmed, the batch's other such runs are left unjudged,
// since each would cost the time limit again.
func (c *check) executeWithRetry(cases ...puzzle.Case) []*run {
	runs := c.execute(cases...)
	if c.progress.Stage == StageHeavy && c.SlowIsWarning {
		return runs // A warning is not worth the wait.
	}
	confirmed := false
	for i, r := range runs {
		if r.verdict != TimeLimit {
			continue
		}
		if r.verdict = Unjudged; !confirmed {
			if alone := c.execute(r.Case); alone != nil {
				runs[i], confirmed = alone[0], alone[0].verdict == TimeLimit
			}
		}
	}
	return runs
}

// try runs one batch and records it.
func (c *check) try(cases ...puzzle.Case) []*run {
	runs := c.executeWithRetry(cases...)
	c.progress.Done += len(runs)
	for _, r := range runs {
		c.record(r)
	}
	return runs
}

// tryAll runs cases in batches, until the cases or the stage's budget run out, or each returns false.
// Cases that have already been run are skipped.
func (c *check) tryAll(cases iter.Seq[puzzle.Case], each func([]*run) bool) {
	var batch []puzzle.Case
	tryBatch := func() bool {
		runs := c.try(batch...)
		batch = batch[len(runs):]
		return each(runs)
	}
	for one := range cases {
		if c.exhausted() {
			return
		}
		input := one.String()
		if c.seen[input] != nil || slices.ContainsFunc(batch, func(b puzzle.Case) bool { return b.String() == input }) {
			continue
		}
		if batch = append(batch, one); (len(batch) >= c.batchSize() || len(batch)*len(input) > mostBatchBytes) && !tryBatch() {
			return
		}
	}
	for goesOn := true; goesOn; {
		goesOn = tryBatch() && len(batch) > 0 && !c.exhausted()
	}
}

// repeats is how often a failure is run again to check that it is not flaky.
const repeats = 3

// repeat notes whether a failure is flaky, and gives it its untrimmed output back.
// A time-out has been seen twice already.
func (c *check) repeat(r *run) {
	if r.verdict == TimeLimit {
		return
	}
	left := repeats
	if c.heavy.Failed > 0 {
		left = 1 // Each may take seconds.
	}
	for left > 0 && !c.stopped {
		for _, again := range c.execute(slices.Repeat([]puzzle.Case{r.Case}, min(left, c.Batch))...) {
			left--
			switch again.verdict {
			case r.verdict:
				r.Result = again.Result
			case TimeLimit, Unjudged:
				// A slow machine can cause these.
			default:
				c.flaky = true
			}
		}
	}
}
