// Package follow finds the first step at which a program's own state departs from the rules. It runs the
// program with probes on some small inputs, and learns which variables pass through the right states, how
// they hold them and where in the code they are complete. Like the judge it starts no process:
//
//	s := follow.New(family, problem, options)
//	for order := s.Next(); order != nil; order = s.Next() {
//		s.Record(runAll(order))
//	}
//	report := s.Finish()
package follow

import (
	"slices"
	"strings"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/probe"
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/source"
)

// Options set up a Session.
type Options struct {
	// Source is the user's program. In a language that has no probes, only what it prints is followed.
	Source   string
	Language source.Language
	// Failures are the counterexamples, the best first. There is at least one.
	Failures []Failure
	// Passed is as in the check's report.
	Passed []int
	// Batch is the most inputs in an Order; at least 1.
	Batch int
	// Budget is how long further inputs are handed out after the counterexamples. 0 is no limit.
	Budget time.Duration
}

// A Failure is a case, and what the unchanged program did on it.
type Failure struct {
	Case   puzzle.Case
	Result judge.Result
}

// isRepeatedBy compares only the start of a long output, as the page has lost its middle.
func (f Failure) isRepeatedBy(probed judge.Result) bool {
	f.Result.Stdout = f.Result.Stdout[:min(len(f.Result.Stdout), judge.ShortOutput+1)]
	return probed.Repeats(f.Result)
}

// An Order asks for runs of one source.
type Order struct {
	// Source is empty for the user's own program.
	Source   string
	Language source.Language
	Inputs   []string
}

// DefaultBudget keeps the wait after a counterexample short, however slow the program is with probes.
const DefaultBudget = 6 * time.Second

// Limit is the time for a run with probes, given that for one without.
func Limit(plain time.Duration) time.Duration { return plain + 3*time.Second }

// A Report is what following a program showed.
type Report struct {
	// Findings has one for each variable, the most useful first. All are about one input.
	Findings []Finding
	// Message says why there is none.
	Message text
}

// A Session follows one program. It is not safe for concurrent use.
type Session struct {
	Options
	family  *puzzle.Family
	problem *puzzle.Problem
	// programs are the probed sources that may still compile. With none left, the plain program is run.
	programs []probe.Program
	// games starts with the counterexamples, and results has those of the first so many.
	games    []*game
	results  []judge.Result
	deadline time.Time
	// isRefused is set if not even the plain program could be run.
	isRefused bool
}

// New sets up a Session for a family that is Offered.
func New(family *puzzle.Family, problem *puzzle.Problem, options Options) *Session {
	s := &Session{Options: options, family: family, problem: problem}
	for _, f := range s.Failures {
		s.games = append(s.games, play(f.Case, mostShownSteps))
	}
	for _, g := range learningGames(family, problem, s.Failures[0].Case, s.Passed) {
		if !slices.ContainsFunc(s.games, func(other *game) bool { return other.String() == g.String() }) {
			s.games = append(s.games, g)
		}
	}
	// Arrays are often far longer than a small input needs. A border takes up to two cells more.
	const border, mostItems = 3, 120
	limits := probe.Limits{Quits: s.isEndless()}
	for i, g := range s.games {
		limits.Items = min(max(limits.Items, g.longest()+border), mostItems)
		if !g.open || i < len(s.Failures) {
			limits.Statements = min(max(limits.Statements, g.statements()), probe.MostStatements)
		}
	}
	s.programs = probe.Add(s.Language, s.Source, limits)
	return s
}

func (s *Session) isEndless() bool { return s.Failures[0].Result.Ending == judge.TimedOut }

// Next returns the runs to make now, or nil when there are no more.
func (s *Session) Next() *Order {
	done := len(s.results)
	isLate := s.Budget > 0 && done >= len(s.Failures) && time.Now().After(s.deadline)
	if done == len(s.games) || isLate || s.isRefused || len(s.programs) == 0 && !s.printsMore() {
		return nil
	}
	order := &Order{Language: s.Language}
	if len(s.programs) > 0 {
		order.Source, order.Language = s.programs[0].Source, s.programs[0].Language
	}
	for _, g := range s.games[done:min(done+s.Batch, len(s.games))] {
		order.Inputs = append(order.Inputs, g.String())
	}
	return order
}

// printsMore reports whether the program prints anything that could be a board.
func (s *Session) printsMore() bool {
	f := s.Failures[0]
	return strings.Count(f.Result.Stdout+f.Result.Stderr, "\n") > strings.Count(f.Case.Answer(), "\n")+2
}

// Record takes the results of the order's inputs, or of the first few. No results mean that its source
// did not compile. It returns false if there are more results than inputs.
func (s *Session) Record(results []judge.Result) bool {
	if len(s.results)+len(results) > len(s.games) {
		return false
	}
	if len(results) == 0 {
		s.isRefused = len(s.programs) == 0
		s.programs, s.results = s.programs[min(1, len(s.programs)):], nil
		return true
	}
	if len(s.results) < len(s.Failures) {
		s.deadline = time.Now().Add(s.Budget)
	}
	s.results = append(s.results, results...)
	return true
}

// Progress counts the runs.
func (s *Session) Progress() (done, total int) { return len(s.results), len(s.games) }

// Finish reports on the runs so far. A difference in a variable comes before one in the printed boards,
// which have no lines to show.
func (s *Session) Finish() Report {
	var probed Report
	if len(s.programs) > 0 {
		probed = s.report(s.programs[0], func(result judge.Result, _ *game) *recording {
			r := readRecording(result.Stderr)
			r.addPairs()
			return r
		})
	}
	reports := []Report{probed}
	if s.printsMore() && !probed.Differs() {
		printed := printedReader{sites: map[string]int{}}
		reports = append(reports, s.report(probe.Program{}, func(result judge.Result, g *game) *recording {
			return printed.read(withoutProbes(result.Stderr)+"\n"+result.Stdout, g)
		}))
	}
	report := bestOf(reports)
	if report.Findings == nil && len(s.programs) == 0 {
		report.Message = notProbed
	}
	return report
}

func withoutProbes(stderr string) string {
	own, rest, found := strings.Cut(stderr, string(probe.Mark))
	kept := []string{own}
	for found {
		_, rest, _ = strings.Cut(rest, "\n")
		own, rest, found = strings.Cut(rest, string(probe.Mark))
		kept = append(kept, own)
	}
	return strings.Join(kept, "")
}

// Differs reports whether the first finding is a difference.
func (r Report) Differs() bool { return len(r.Findings) > 0 && r.Findings[0].Difference != nil }

// bestOf takes the first report with a difference, or else the first that says anything.
func bestOf(reports []Report) Report {
	at := slices.IndexFunc(reports, Report.Differs)
	if at < 0 {
		at = slices.IndexFunc(reports, func(r Report) bool { return len(r.Findings) > 0 })
	}
	return reports[max(at, 0)]
}

func (s *Session) report(probed probe.Program, read func(judge.Result, *game) *recording) Report {
	var runs []*run
	var shown []int
	for i, result := range s.results {
		g := s.games[i]
		if s.isEndless() && strings.Contains(result.Stderr, string(probe.Mark)+"!\n") {
			// The probes ended it.
			result.Ending = judge.TimedOut
		}
		r := &run{game: g, crashed: result.Ending == judge.Crashed, timedOut: result.Ending == judge.TimedOut}
		r.passed = result.Ending == judge.Exited && judge.HoldsAnswer(g.Case, result.Stdout)
		if r.recording = read(result, g); result.Ending != judge.Exited && !r.crashed && !r.timedOut {
			r.cut = true
		}
		if i < len(s.Failures) && !r.passed && s.Failures[i].isRepeatedBy(result) {
			shown = append(shown, len(runs))
		}
		runs = append(runs, r)
	}
	switch {
	case len(runs) == 0 || len(shown) == 0 && runs[0].passed && s.Failures[0].isRepeatedBy(s.results[0]):
		return Report{}
	case len(shown) == 0:
		return Report{Message: disturbed}
	}
	return reportOn(runs, shown, probed)
}

func reportOn(runs []*run, shown []int, probed probe.Program) Report {
	l := learn(runs)
	message := nothingFollows
	if len(l.trusted()) > 0 {
		message = nothingSure
	}
	reports := make([]Report, len(shown))
	for i, run := range shown {
		if reports[i].Findings = l.findings(run, probed); len(reports[i].Findings) == 0 {
			reports[i].Message = message
		}
	}
	return bestOf(reports)
}

// Printed follows the boards in a text that a program printed on one case.
func Printed(c puzzle.Case, output string) Report {
	g, printed := play(c, mostShownSteps), printedReader{sites: map[string]int{}}
	r := &run{game: g, recording: printed.read(output, g)}
	// It may be only the start of what was printed.
	r.cut = true
	l := learn([]*run{r})
	report := Report{Findings: l.findings(0, probe.Program{})}
	switch trusted := l.trusted(); {
	case len(report.Findings) > 0:
	case len(trusted) == 0 || slices.ContainsFunc(trusted, func(m *match) bool { return m.walks[0].differs() }):
		report.Message = noPrintedState
	default:
		report.Message = printedRight
	}
	return report
}
