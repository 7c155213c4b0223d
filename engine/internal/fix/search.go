package fix

import (
	"slices"
	"strings"
	"time"

	"github.com/noripan/noripan/engine/internal/fix/edits"
	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const (
	// batchSize is the most runs in a batch.
	batchSize = 16
	// An edit is taken to loop once it runs slowdown times as long as the original, and spareTime more.
	slowdown, spareTime = 4, 40 * time.Millisecond
	// secondChance multiplies that time for the likeliest edits, once all have been tried.
	secondChance = 10
)

// A search holds the state of a Session.
type search struct {
	Options
	Report
	family  *puzzle.Family
	problem *puzzle.Problem
	// ask returns no results if the search is to stop.
	ask func(*Batch) []judge.Result

	program *edits.Program
	started time.Time
	stopped bool
	// tests starts with a counterexample, then come the cases that have lately refuted an edit, and then the suite.
	tests []puzzle.Case
	// quick is the time limit on tests[0].
	quick time.Duration
	// slow holds likely edits that ran out of time.
	slow []edits.Edit
	// fresh is set for the last runs of an edit.
	fresh bool
	// verified counts the edits that have got as far as fresh inputs.
	verified uint64
}

// A candidate is a way to run one edit.
type candidate struct {
	edit edits.Edit
	// choice follows the input if source holds many edits.
	source, choice string
}

func (c candidate) on(test puzzle.Case) Run { return Run{c.source, test.String() + c.choice} }

func (s *search) perform() {
	s.tests = slices.Clone(s.Counterexamples)
	clues, fails := s.observe()
	if !fails {
		return
	}
	for _, test := range judge.Suite(s.family, s.problem) {
		s.tests = append(s.tests, test.Case)
	}
	s.program = edits.Read(s.Language, s.Source)
	list := s.program.List(clues)
	s.Total = len(list)
	s.tryAll(list)

	done := s.Done
	s.quick = min(s.quick*secondChance, s.Limit)
	s.tryAll(s.slow)
	s.Done = done
}

// observe runs the program as it is, to see how it fails and how long that takes.
func (s *search) observe() (clues edits.Clues, fails bool) {
	test := s.tests[0]
	run := []Run{{s.Source, test.String()}}
	// The first run may have to build the program.
	first := s.run(run, min(s.Limit, time.Second))
	if first == nil || first[0].Ending == Refused || passes(test, first[0]) {
		return clues, false
	}
	result := first[0]
	s.quick = slowdown * spareTime
	if result.Ending != judge.TimedOut {
		start := s.Now()
		s.run(run, s.Limit)
		s.quick = spareTime + slowdown*s.Now().Sub(start)
	}
	s.quick = min(s.quick, s.Limit)

	clues = edits.Clues{
		Lines: s.Lines, Stderr: result.Stderr, Crashed: result.Ending == judge.Crashed,
		ExtraOutput: result.Ending == judge.Flooded || len(strings.Fields(result.Stdout)) > len(strings.Fields(test.Answer())),
	}
	if clues.Crashed {
		clues.Lines = slices.Concat(s.Lines, linesNamedIn(result.Stderr), []int{result.Line})
	}
	return clues, true
}

func passes(test puzzle.Case, result judge.Result) bool {
	return result.Ending == judge.Exited && test.Accepts(result.Stdout)
}

// run may return fewer results than runs, and none once the search is stopped.
func (s *search) run(runs []Run, limit time.Duration) []judge.Result {
	if s.stopped = s.stopped || s.isPast(s.Budget.Search+s.Budget.Overtime); s.stopped {
		return nil
	}
	results := s.ask(&Batch{runs, limit, s.fresh})
	s.stopped = results == nil
	return results
}

func (s *search) isPast(span time.Duration) bool {
	return s.Budget.Search > 0 && s.Now().Sub(s.started) >= span
}

func (s *search) isOver() bool { return s.stopped || s.Fix != nil || s.isPast(s.Budget.Search) }

func (s *search) tryAll(list []edits.Edit) {
	for len(list) > 0 && !s.isOver() {
		size := min(batchSize, len(list))
		if s.Language.Compiled() {
			if taken, rest := s.program.Take(list); len(taken) > 0 {
				list = rest
				s.trySwitched(taken)
				continue
			}
			size = 1
		}
		var candidates []candidate
		for _, e := range list[:size] {
			candidates = append(candidates, candidate{edit: e, source: s.program.Apply(e)})
		}
		list = list[size:]
		s.try(candidates)
	}
}

// trySwitched builds many edits at once, and drops those that do not compile.
func (s *search) trySwitched(list []edits.Edit) {
	for len(list) > 0 && !s.isOver() {
		switched := s.program.Switch(list)
		unchanged := candidate{source: switched.Source, choice: edits.Choice(-1)}
		results := s.run([]Run{unchanged.on(s.tests[0])}, s.quick)
		if results == nil {
			return
		}
		if results[0].Ending == Refused {
			left := switched.Without(linesNamedIn(results[0].Stderr))
			s.Done, list = s.Done+len(list)-len(left), left
			continue
		}
		// Undefined behaviour may do no harm in this build, and then every harmless edit would pass.
		if passes(s.tests[0], results[0]) && s.refute(unchanged) == "" {
			s.Done += len(list)
			return
		}
		candidates := make([]candidate, len(list))
		for i, e := range list {
			candidates[i] = candidate{e, switched.Source, edits.Choice(i)}
		}
		s.try(candidates)
		return
	}
}

// try runs many edits on the counterexample, and the few that pass on all else.
func (s *search) try(candidates []candidate) {
	for len(candidates) > 0 && !s.isOver() {
		var runs []Run
		for _, c := range candidates[:min(batchSize, len(candidates))] {
			runs = append(runs, c.on(s.tests[0]))
		}
		for _, result := range s.run(runs, s.quick) {
			if s.stopped || s.Fix != nil {
				return
			}
			c, ending := candidates[0], result.Ending
			if passes(s.tests[0], result) {
				if ending = s.refute(c); ending == "" {
					s.verify(c)
				}
			}
			if ending == judge.TimedOut && c.edit.Rank <= edits.Usual {
				s.slow = append(s.slow, c.edit)
			}
			candidates = candidates[1:]
			s.Done++
		}
	}
}
