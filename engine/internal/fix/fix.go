// Package fix searches for one small edit with which a faulty program passes every input. Like the
// judge, it starts no process; the caller builds and runs what it hands out:
//
//	s := fix.New(family, problem, options)
//	for batch := s.Next(); batch != nil; batch = s.Next() {
//		s.Record(runAll(batch))
//	}
//	report := s.Finish()
package fix

import (
	"iter"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/source"
)

// Options set up a Session.
type Options struct {
	Language source.Language
	// Source has plain line ends.
	Source string
	// Counterexamples are cases that the program fails, the best first. There is at least one.
	Counterexamples []puzzle.Case
	// Lines are where the fault is thought to be. Their edits are tried sooner.
	Lines []int
	// Limit is the check's time limit for one run.
	Limit  time.Duration
	Budget Budget
	// Now is the clock. It is time.Now if nil.
	Now func() time.Time
}

// A Budget limits a search. A time of 0 is no limit.
type Budget struct {
	// Search is how long new edits are tried. One that has passed so far gets Overtime more.
	Search, Overtime time.Duration
	// Random is for the check's own random inputs, and Fresh for those that nothing has run yet.
	Random, Fresh judge.Allowance
}

// BudgetFor is short enough for interactive use.
func BudgetFor(language source.Language) Budget {
	b := Budget{
		Search: 20 * time.Second, Overtime: time.Minute,
		Random: judge.Allowance{Runs: judge.DefaultBudget.Random.Runs, Time: 3 * time.Second},
		Fresh:  judge.Allowance{Runs: 300, Time: time.Second},
	}
	if language.Compiled() {
		b.Search = 30 * time.Second
	}
	return b
}

// A Batch is runs that may be made in parallel.
type Batch struct {
	// A compiled language has one source in a batch, and often the one of the batch before.
	Runs  []Run
	Limit time.Duration
	// Fresh asks for a new process for each run, where the caller would share one.
	Fresh bool
}

// A Run is a program to build, and its input.
type Run struct{ Source, Input string }

// Refused is the ending of a run whose source did not compile. Its Stderr is the compiler's output.
const Refused judge.Ending = "refused"

// Progress counts edits.
type Progress struct {
	Done, Total int
	// Checking is set while an edit that has passed the suite gets the rest of its inputs.
	Checking bool
}

// A Report is the outcome of a search.
type Report struct {
	// Fix is nil if none was found.
	Fix *Fix
	Progress
}

// A Session is one search. It is not safe for concurrent use.
type Session struct {
	search  *search
	next    func() (*Batch, bool)
	stop    func()
	pending *Batch
	results []judge.Result
}

// New sets up a search. Finish must be called on it in the end.
func New(family *puzzle.Family, problem *puzzle.Problem, options Options) *Session {
	if options.Now == nil {
		options.Now = time.Now
	}
	s := &Session{search: &search{Options: options, family: family, problem: problem, started: options.Now()}}
	s.next, s.stop = iter.Pull(func(yield func(*Batch) bool) {
		s.search.ask = func(batch *Batch) []judge.Result {
			if !yield(batch) {
				return nil
			}
			return s.results
		}
		s.search.perform()
	})
	return s
}

// Next returns what to run now, or nil when the search is over. Until Record is called, it returns the same batch.
func (s *Session) Next() *Batch {
	if s.pending == nil {
		s.pending, _ = s.next()
	}
	return s.pending
}

// Record takes the results of the batch, or of its start.
func (s *Session) Record(results []judge.Result) {
	if s.pending == nil || len(results) == 0 || len(results) > len(s.pending.Runs) {
		panic("fix: Record needs the results of the batch, or of its start")
	}
	s.results, s.pending = results, nil
}

// Progress is as of the last call of Next.
func (s *Session) Progress() Progress { return s.search.Progress }

// Finish ends the search, early if need be.
func (s *Session) Finish() Report {
	s.stop()
	s.pending = nil
	return s.search.Report
}
