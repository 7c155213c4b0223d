// Package judge finds the smallest input that breaks a program, and names the mistake. It starts no
// process; the caller runs the inputs:
//
//	s := judge.New(family, problem, judge.Options{Budget: judge.DefaultBudget})
//	for inputs := s.Next(); inputs != nil; inputs = s.Next() {
//		s.Record(runAll(inputs))
//	}
//	report := s.Finish()
package judge

import (
	"iter"
	"strings"
	"time"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// Options set up a Session.
type Options struct {
	// Only, if not empty, is run in place of the suite, and nothing else is:
	// there are no random cases, no shrinking and no named mistake.
	Only []puzzle.Case
	// First is run before the suite. Its failures count as any others do.
	First []puzzle.Case
	Seed  uint64
	// Batch is the most inputs that Next hands out at once; at least 1. Time
	// budgets are looked at between batches.
	Batch  int
	Budget Budget
	// SlowIsWarning is for a time limit that may not be the online judge's. A time-out on a heavy case
	// then does not count against the program.
	SlowIsWarning bool
	// Now is the clock for the time budgets. It is time.Now if nil.
	Now func() time.Time
}

// A Budget limits the stages of a check. Runs that are needed to name a mistake ignore its times, but
// not its numbers of runs.
type Budget struct {
	// Suite bounds the suite's time; the verdict is Unjudged if it runs out
	// before a failure. Count bounds what is left of the suite after a failure.
	// For both, 0 is no bound. Options.First has as long as the suite.
	Suite, Count time.Duration
	// Heavy is how long the heaviest cases may go on being started. 0 is no bound.
	Heavy time.Duration
	// Random is spent only if the suite passes, the other two only after a failure.
	Random, Diagnose, Shrink Allowance
	// TimeOut is how long a run takes to time out. Where the time for shrinking holds
	// only a few such runs, a time-out is shown as it was found.
	TimeOut time.Duration
}

// An Allowance ends when either limit is reached. A Time of 0 is no limit.
type Allowance struct {
	Runs int
	Time time.Duration
}

// DefaultBudget is short enough for interactive use.
var DefaultBudget = Budget{
	Count:    40 * time.Second,
	Heavy:    30 * time.Second,
	Random:   Allowance{1000, 2500 * time.Millisecond},
	Diagnose: Allowance{100, 8 * time.Second},
	Shrink:   Allowance{800, 12 * time.Second},
}

// An Ending is how a run came to its end.
type Ending string

// The endings.
const (
	// Exited is an exit with status 0.
	Exited Ending = "exited"
	// Crashed is any other status, a signal or an uncaught error.
	Crashed  Ending = "crashed"
	TimedOut Ending = "timed-out"
	// Flooded is too much standard output. Standard error is merely cut off.
	Flooded Ending = "flooded"
	// NotRun is no fault of the program: it could not be run here.
	NotRun Ending = "not-run"
	// TooDeep is an overflow of a stack that is smaller than the online judge's. It is
	// a runtime error on a short game, and NotRun on any other.
	TooDeep Ending = "too-deep"
)

// A Result is what one run of the program did.
type Result struct {
	Ending Ending `json:"ending"`
	Stdout string `json:"stdout"`
	// Stderr never decides the verdict. Keep its start: trace lines are read from it.
	Stderr string `json:"stderr"`
	// Detail is the runner's description of the ending, such as "exit status 1".
	Detail string `json:"detail"`
	// Line is where in the source the run ended, or 0 if that is not known.
	Line int `json:"line"`
}

// ShortOutput is the length up to which a report always has the whole of an output.
const ShortOutput = 1 << 10

// Repeats reports whether a run ended as a counterexample's did. A longer output may be only the start.
func (r Result) Repeats(earlier Result) bool {
	isSame := r.Stdout == earlier.Stdout || len(earlier.Stdout) > ShortOutput && strings.HasPrefix(r.Stdout, earlier.Stdout)
	return r.Ending == earlier.Ending && (r.Ending != Exited || isSame)
}

// A Stage is a part of a check.
type Stage string

// The stages, in their order.
const (
	StageFirst    Stage = "first"
	StageSuite    Stage = "suite"
	StageRandom   Stage = "random"
	StageHeavy    Stage = "heavy"
	StageDiagnose Stage = "diagnose"
	StageShrink   Stage = "shrink"
)

// Progress is how far a check has come.
type Progress struct {
	Stage Stage
	Name  puzzle.Text
	// Done, Failures and Total count the stage's runs. A stage may end short of its Total.
	Done, Failures, Total int
	// Runs counts over all stages.
	Runs int
}

// A Session is one check of one program. It is not safe for concurrent use.
type Session struct {
	check   *check
	next    func() ([]string, bool)
	stop    func()
	pending []string
	results []Result
}

// New sets up a check. Finish must be called on it in the end.
func New(family *puzzle.Family, problem *puzzle.Problem, options Options) *Session {
	s := &Session{check: newCheck(family, problem, options)}
	// A coroutine lets the check be written as ordinary sequential code.
	s.next, s.stop = iter.Pull(func(yield func([]string) bool) {
		s.check.ask = func(inputs []string) ([]Result, bool) {
			wanted := yield(inputs)
			return s.results, wanted
		}
		s.check.perform()
	})
	return s
}

// Next returns the inputs to run now, or nil when the check is over. They may run
// in parallel; a run that must be on its own comes as a batch of one. Until Record
// is called, Next returns the same batch.
func (s *Session) Next() []string {
	if s.pending == nil {
		s.pending, _ = s.next()
	}
	return s.pending
}

// Record takes the results of the batch, in order. The caller may stop after any input and pass fewer
// results, so that a slow program stays within the time budgets.
func (s *Session) Record(results []Result) {
	if len(results) == 0 || len(results) > len(s.pending) {
		panic("judge: Record needs the results of the batch, or of its start")
	}
	s.results, s.pending = results, nil
}

// Progress is as of the last call of Next.
func (s *Session) Progress() Progress { return s.check.progress }

// Finish ends the check and reports on it. If called early, as on Ctrl-C, it
// reports the best that was found up to the last call of Next.
func (s *Session) Finish() Report {
	s.stop()
	s.pending = nil
	return s.check.report()
}
