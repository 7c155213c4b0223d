package judge

import (
	"slices"
	"time"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A check is the judge's side of a Session.
type check struct {
	Options
	source
	// ask has the inputs run. It returns false if the check is to stop.
	ask func(inputs []string) ([]Result, bool)

	stopped  bool
	progress Progress
	deadline time.Time

	// runs holds every run with a verdict, and seen finds one by its input.
	runs, failures []*run
	seen           map[string]*run
	// survey is the start of runs: the cases that were not chosen to fail.
	survey []*run
	first  []Verdict
	suite  Tally
	tried  map[string]int
	// unrun counts the runs that were impossible here.
	unrun      int
	firstUnrun *run

	// suspects explain the first so many runs.
	suspects  []suspect
	explained int
	flaky     bool
	// smallLeft is set until the suite's small cases have been run, and smallFit is the
	// best combination for those.
	smallLeft bool
	smallFit  *fit
	// combined explains the first so many runs.
	combined      combination
	combinedUntil int
	// turnedPasses are mirrored or rotated copies of failures.
	turnedPasses []*run
	caseCount    *Hint
	sampledTrace *Trace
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
	c.suite = TallyOf(c.runFixed(StageSuite, tests), len(tests))
	if len(c.Only) == 0 && len(c.failures) == 0 && c.suite.Run == c.suite.Total {
		c.begin(StageRandom, c.Budget.Random)
		c.runRandom(func() bool { return len(c.failures) == 0 })
	}
	if c.survey = c.runs; len(c.failures) == 0 {
		return
	}
	first := c.lightest(c.likeFirst)
	c.repeat(first)
	if len(c.Only) > 0 || c.tooSlowToShrink(first) {
		c.shown = []*run{first}
		return
	}
	c.begin(StageDiagnose, c.Budget.Diagnose)
	if !c.hasEvidence() || len(c.standing()) == 0 {
		c.tryCaseCount(tests)
	}
	if c.flaky || c.caseCount != nil {
		c.shown = []*run{first}
		return
	}
	c.diagnose()
	c.begin(StageShrink, c.Budget.Shrink)
	c.findCounterexamples()
}

func (c *check) tooSlowToShrink(r *run) bool {
	const fewestRuns = 5
	span := c.Budget.Shrink.Time
	return r.verdict == TimeLimit && span > 0 && span < fewestRuns*c.Budget.TimeOut
}

func (c *check) record(r *run) {
	if r.Ending == NotRun {
		if c.unrun++; c.firstUnrun == nil {
			c.firstUnrun = r
		}
		c.stopped = c.stopped || c.unrun >= hopeless && len(c.runs) == 0
	}
	if r.verdict == Unjudged {
		return
	}
	c.runs, c.seen[r.String()] = append(c.runs, r), r
	c.sampleTrace(r)
	if r.failed() {
		c.failures = append(c.failures, r)
		c.progress.Failures++
	}
	// The best so far stays whole, in case the check is stopped.
	if !r.failed() || c.lightest(c.likeFirst) != r {
		r.trim()
	}
}

// hopeless is how many runs may be impossible, with none judged, before a check gives up.
const hopeless = 10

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
	timedOut := func(r *run) bool { return r.verdict == TimeLimit }
	c.begin(stage, Allowance{len(tests), c.Budget.Suite})
	for left := tests; len(left) > 0 && !slices.ContainsFunc(c.failures, timedOut); left = tests[c.progress.Done:] {
		if c.smallLeft = c.isSmall(left[0].Case); c.spent() {
			break
		}
		for _, r := range c.tryTests(left[:c.room()]) {
			if verdicts = append(verdicts, r.verdict); r.failed() {
				c.endWithin(c.Budget.Count)
			}
		}
	}
	return verdicts
}

func (c *check) isSmall(one puzzle.Case) bool { return fitsIn(weigh(one), c.family.TestKit.SmallLimit) }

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
	profiles := c.family.TestKit.Profiles
	for len(profiles) > 0 && !c.spent() && wanted() {
		batch := make([]Test, c.room())
		for i := range batch {
			profile := profiles[(c.progress.Done+i)%len(profiles)]
			batch[i] = Test{Kind: kindOf(profile), Case: profile.Make(c.random, c.problem)}
		}
		c.tryTests(batch)
	}
}

// likeFirst reports whether a failure is of the kind to show first. A time-out is
// the least telling, so any other goes before it.
func (c *check) likeFirst(r *run) bool {
	i := slices.IndexFunc(c.failures, func(f *run) bool { return f.verdict != TimeLimit })
	return r.verdict == c.failures[max(i, 0)].verdict
}

// lightest returns the easiest failure to follow among those that fit, or nil.
func (c *check) lightest(fits func(*run) bool) (best *run) {
	for _, r := range c.failures {
		if (best == nil || compareWeights(r.weight, best.weight) < 0) && fits(r) {
			best = r
		}
	}
	return best
}
