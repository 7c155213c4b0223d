package judge

import (
	"time"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A check is the judge's side of a Session.
type check struct {
	Options
	family  *puzzle.Family
	problem *puzzle.Problem
	// ask has the inputs run. It returns false if the check is to stop.
	ask func(inputs []string) ([]Result, bool)

	stopped  bool
	progress Progress
	deadline time.Time
	suite    Tally
	failures []*run
}

func newCheck(family *puzzle.Family, problem *puzzle.Problem, options Options) *check {
	if options.Now == nil {
		options.Now = time.Now
	}
	return &check{Options: options, family: family, problem: problem}
}

func (c *check) record(r *run) {
	if r.failed() {
		c.failures = append(c.failures, r)
		c.progress.Failures++
	}
}

func (c *check) perform() {
	cases := c.Only
	if len(cases) == 0 {
		for _, test := range Suite(c.family, c.problem) {
			cases = append(cases, test.Case)
		}
	}
	c.suite.Total = len(cases)
	for c.begin(StageSuite, Allowance{len(cases), c.Budget.Suite}); !c.spent(); {
		for _, r := range c.try(cases[c.progress.Done:][:c.room()]...) {
			if r.verdict != Unjudged {
				c.suite.Run++
			}
		}
	}
	c.suite.Failed = len(c.failures)
}

func (c *check) report() Report {
	all := c.suite.Total > 0 && c.suite.Run == c.suite.Total
	report := Report{Verdict: Unjudged, Runs: c.progress.Runs, Suite: c.suite, Complete: all && len(c.Only) == 0}
	if len(c.failures) > 0 {
		r := c.failures[0]
		report.Verdict = r.verdict
		report.Counterexamples = []Counterexample{{Verdict: r.verdict, Input: r.String(), Expected: r.Answer(), Result: r.Result}}
	} else if all {
		report.Verdict = Accepted
	}
	return report
}
