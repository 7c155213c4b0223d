package fix

import (
	"iter"
	"slices"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// refute runs the tests until one fails, and says how that run ended. It returns "" if all pass.
func (s *search) refute(c candidate) judge.Ending {
	// Most edits fail early, so batches start small. The cases grow slowly, so the limit can grow with them.
	limit := secondChance * s.quick
	for done, size := 1, 1; done < len(s.tests); size = min(2*size, batchSize) {
		start := s.Now()
		passed, ending := s.runOn(c, s.tests[done:min(done+size, len(s.tests))], min(limit, s.Limit))
		if done += passed; ending != "" {
			s.promote(s.tests[done])
			return ending
		}
		limit = max(limit, secondChance*s.Now().Sub(start))
	}
	return ""
}

// runOn counts the cases that pass before one fails, and says how that one ended.
func (s *search) runOn(c candidate, cases []puzzle.Case, limit time.Duration) (passed int, ending judge.Ending) {
	for passed < len(cases) {
		var runs []Run
		for _, test := range cases[passed:min(passed+batchSize, len(cases))] {
			runs = append(runs, c.on(test))
		}
		results := s.run(runs, limit)
		if results == nil {
			return passed, judge.NotRun
		}
		for _, result := range results {
			if !passes(cases[passed], result) {
				return passed, result.Ending
			}
			passed++
		}
	}
	return passed, ""
}

// promote makes a case the next that an edit meets after the counterexample.
func (s *search) promote(test puzzle.Case) {
	input := test.String()
	rest := slices.DeleteFunc(slices.Clone(s.tests[1:]), func(other puzzle.Case) bool { return other.String() == input })
	s.tests = slices.Concat(s.tests[:1], []puzzle.Case{test}, rest)
}

// verify makes an edit the fix if its plain source passes the check's inputs, and then fresh ones.
func (s *search) verify(c candidate) {
	s.Checking = true
	defer func() { s.Checking, s.fresh = false, false }()
	plain := candidate{edit: c.edit, source: s.program.Apply(c.edit)}
	if c.choice != "" {
		if _, ending := s.runOn(plain, s.tests, s.Limit); ending != "" {
			return
		}
	}
	passed := map[string]bool{}
	for _, test := range s.tests {
		passed[test.String()] = true
	}
	s.verified++
	if !s.passesRandom(plain, judge.RandomCases(s.family, s.problem, 0), s.Budget.Random, passed) ||
		!s.passesRandom(plain, judge.RandomCases(s.family, s.problem, s.verified), s.Budget.Fresh, passed) {
		return
	}
	s.fresh = true
	if _, ending := s.runOn(plain, s.Counterexamples, s.Limit); ending == "" {
		s.Fix = newFix(s.Source, plain.source, len(passed), c.edit.RemovesPrints)
	}
}

// passesRandom adds the inputs that it runs to passed.
func (s *search) passesRandom(c candidate, cases iter.Seq[puzzle.Case], allowance judge.Allowance, passed map[string]bool) bool {
	start, drawn := s.Now(), 0
	var batch []puzzle.Case
	for test := range cases {
		if drawn++; !passed[test.String()] {
			passed[test.String()], batch = true, append(batch, test)
		}
		if len(batch) < batchSize && drawn < allowance.Runs {
			continue
		}
		if count, ending := s.runOn(c, batch, s.Limit); ending != "" {
			s.promote(batch[count])
			return false
		}
		if batch = nil; drawn >= allowance.Runs || allowance.Time > 0 && s.Now().Sub(start) >= allowance.Time {
			break
		}
	}
	return true
}
