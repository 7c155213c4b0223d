package judge

import (
	"slices"
	"time"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A check holds the state of a Session.
type check struct {
	Options
	source
	// ask has the inputs run. It returns false if the check is to stop.
	ask func(inputs []string) ([]Result, bool)

	stopped  bool
	progress Progress
	deadline time.Time
	// stageBytes is the size of the stage's inputs so far.
	stageBytes int
	// slow is the first time-out on a heavy case. stalled is set if this stage has had one.
	slow    *run
	stalled bool
	// heaviestOfAll has the most moves and cells of the heaviest cases, once that is needed.
	heaviestOfAll puzzle.Complexity

	// runs holds every run with a verdict, and seen finds one by its input.
	runs, failures []*run
	seen           map[string]*run
	// unbiased is the first part of runs: the cases that were not chosen to fail.
	unbiased []*run
	first    []Verdict
	suite    Tally
	passed   []int
	heavy    Tally
	tried    map[string]int
	// notRun counts the runs that were impossible here.
	notRun      int
	firstNotRun *run

	// suspects explain runs[:explained].
	suspects  []suspect
	explained int
	flaky     bool
	// smallLeft is set until the suite's small cases have been run, and smallFit is the
	// best combination for those.
	smallLeft bool
	smallFit  *fit
	// combined explains runs[:combinedUntil].
	combined      combination
	combinedUntil int
	// symmetricPasses are mirrored or rotated copies of failures.
	symmetricPasses []*run
	caseCount       *Hint
	sampledTrace    *Trace
	// shown holds the counterexamples, once they are settled.
	shown []*run
}

func newCheck(family *puzzle.Family, problem *puzzle.Problem, options Options) *check {
	if options.Now == nil {
		options.Now = time.Now
	}
	options.Batch = max(1, options.Batch)
	return &check{
		Options: options, source: source{family, problem, seeded(options.Seed)},
		seen: map[string]*run{}, tried: map[string]int{}, suspects: suspectsFor(family, problem),
	}
}

func (c *check) perform() {
	tests := given(c.Only)
	if len(tests) == 0 {
		tests = Suite(c.family, c.problem)
	}
	c.first = c.runFixed(StageFirst, given(c.First))
	verdicts := c.runFixed(StageSuite, tests)
	c.suite = TallyOf(verdicts, len(tests))
	for i, verdict := range verdicts {
		if verdict == Accepted && len(c.Only) == 0 {
			c.passed = append(c.passed, i)
		}
	}
	if len(c.Only) == 0 && len(c.failures) == 0 && c.suite.Run == c.suite.Total {
		c.begin(StageRandom, c.Budget.Random)
		c.runRandom(func() bool { return len(c.failures) == 0 })
		if len(c.failures) == 0 && c.slow == nil {
			c.runHeaviest()
		}
	}
	if c.unbiased = c.runs; len(c.failures) == 0 {
		return
	}
	first := c.simplest(c.likeFirst)
	c.repeat(first)
	if len(c.Only) > 0 || c.flaky && c.heavy.Failed > 0 || c.tooSlowToShrink(first) {
		c.shown = []*run{first}
		return
	}
	if c.heavy.Failed > 0 {
		// The suite catches every known mistake, and it passed.
		c.suspects = nil
	} else if !c.findCause(tests) {
		c.shown = []*run{first}
		return
	}
	c.begin(StageShrink, c.Budget.Shrink)
	c.findCounterexamples()
}

// findCause reports whether shrinking is worth it.
func (c *check) findCause(tests []Test) bool {
	c.begin(StageDiagnose, c.Budget.Diagnose)
	if !c.hasEvidence() || len(c.remaining()) == 0 {
		c.tryCaseCount(tests)
	}
	if c.flaky || c.caseCount != nil {
		return false
	}
	c.diagnose()
	return true
}

func (c *check) tooSlowToShrink(r *run) bool {
	const fewestRuns = 5
	span := c.Budget.Shrink.Time
	return r.verdict == TimeLimit && span > 0 && span < fewestRuns*c.Budget.TimeOut
}

func (c *check) record(r *run) {
	if r.Ending == NotRun {
		if c.notRun++; c.firstNotRun == nil {
			c.firstNotRun = r
		}
		c.stopped = c.stopped || c.notRun >= maxNotRun && len(c.runs) == 0
	}
	if c.setAsideIfSlow(r) || r.verdict == Unjudged {
		return
	}
	c.runs, c.seen[r.String()] = append(c.runs, r), r
	c.sampleTrace(r)
	if r.failed() {
		c.failures = append(c.failures, r)
		c.progress.Failures++
	}
	// The best failure so far keeps its full output, in case the check is stopped.
	if !r.failed() || c.simplest(c.likeFirst) != r {
		r.trim()
	}
}

// maxNotRun is how many runs may be impossible, with none judged, before a check gives up.
const maxNotRun = 10

func given(cases []puzzle.Case) []Test {
	tests := make([]Test, len(cases))
	for i, one := range cases {
		tests[i] = Test{Kind: givenKind, Case: one}
	}
	return tests
}

// runFixed goes on after a failure, to count them, but not after a time-out. It
// returns the verdicts of the tests that it got to.
func (c *check) runFixed(stage Stage, tests []Test) (verdicts []Verdict) {
	c.begin(stage, Allowance{len(tests), c.Budget.Suite})
	for left := tests; len(left) > 0 && !c.timedOut(); left = tests[c.progress.Done:] {
		if c.smallLeft = c.isSmall(left[0].Case); c.exhausted() {
			break
		}
		for _, r := range c.tryTests(left[:c.batchSize()]) {
			if verdicts = append(verdicts, r.verdict); r.failed() {
				c.endWithin(c.Budget.Count)
			}
		}
	}
	return verdicts
}

func (c *check) timedOut() bool {
	return slices.ContainsFunc(c.failures, func(r *run) bool { return r.verdict == TimeLimit })
}

func (c *check) isSmall(one puzzle.Case) bool {
	return fitsIn(complexityOf(one), c.family.TestKit.SmallLimit)
}

func (c *check) tryTests(tests []Test) []*run {
	cases := make([]puzzle.Case, len(tests))
	for i, test := range tests {
		cases[i] = test.Case
	}
	runs := c.try(cases...)
	for i, r := range runs {
		if r.verdict != Unjudged {
			c.tried[tests[i].Kind.ID]++
		}
	}
	return runs
}

// runRandom takes the profiles in turn.
func (c *check) runRandom(wanted func() bool) {
	profiles := c.weightedProfiles()
	for len(profiles) > 0 && !c.exhausted() && wanted() {
		batch := make([]Test, c.batchSize())
		for i := range batch {
			profile := profiles[(c.progress.Done+i)%len(profiles)]
			batch[i] = Test{Kind: kindOf(profile), Case: profile.Make(c.random, c.problem)}
		}
		c.tryTests(batch)
	}
}

// likeFirst reports whether a failure has the verdict to show first. A time-out says the least, so any
// other verdict comes before it.
func (c *check) likeFirst(r *run) bool {
	i := slices.IndexFunc(c.failures, func(f *run) bool { return f.verdict != TimeLimit })
	return r.verdict == c.failures[max(i, 0)].verdict
}

// simplest returns the easiest failure to follow among those that fit, or nil.
func (c *check) simplest(fits func(*run) bool) (best *run) {
	for _, r := range c.failures {
		if (best == nil || compareComplexity(r.complexity, best.complexity) < 0) && fits(r) {
			best = r
		}
	}
	return best
}
