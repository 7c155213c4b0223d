package wire

import (
	"bytes"
	"time"

	"github.com/noripan/noripan/engine/internal/follow"
	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/source"
)

// A followMemory is the program being followed. The page asks as it does for a check, and tells no
// results for a source that does not compile.
type followMemory struct {
	session *follow.Session
	limit   time.Duration
}

func (s *Server) follow(verb string, r *request) (any, *failure) {
	m := &s.following
	switch {
	case verb == "start":
		return m.start(r)
	case verb == "printed":
		return followPrinted(r)
	case verb != "tell" && verb != "finish":
		return nil, r.unknownOp()
	case m.session == nil:
		return nil, r.fail("check-lost", checkLost)
	case verb == "finish":
		report := m.session.Finish()
		*m = followMemory{}
		return describeFollowed(report), nil
	}
	results, failed := r.results()
	if failed != nil {
		return nil, failed
	}
	if !m.session.Record(results) {
		return nil, r.invalid("results")
	}
	return m.next(), nil
}

// start takes the counterexamples as cases, with what the program did on each as results.
func (m *followMemory) start(r *request) (any, *failure) {
	var fields struct {
		Language, Source string
		Cases            []string
		Passed           []int
	}
	if failed := r.decode(&fields); failed != nil {
		return nil, failed
	}
	family, problem, failed := r.namedProblem()
	if failed != nil {
		return nil, failed
	}
	if !follow.Offered(family) {
		return object{"inputs": []string{}, "total": 0}, nil
	}
	results, failed := r.results()
	if failed != nil {
		return nil, failed
	}
	if len(results) == 0 || len(results) != len(fields.Cases) {
		return nil, r.invalid("cases")
	}
	options := follow.Options{
		Source: fields.Source, Language: source.Language(fields.Language), Passed: fields.Passed, Batch: pageBatch / 2, Budget: follow.DefaultBudget,
	}
	for i, input := range fields.Cases {
		c, failed := r.firstCase([]byte(input))
		if failed != nil {
			return nil, failed
		}
		options.Failures = append(options.Failures, follow.Failure{Case: c, Result: results[i]})
	}
	*m = followMemory{follow.New(family, problem, options), follow.Limit(pageLimit(judge.StageSuite, problem, fields.Language))}
	return m.next(), nil
}

// next has no inputs once there is nothing more to run.
func (m *followMemory) next() object {
	done, total := m.session.Progress()
	next := object{"inputs": []string{}, "timeLimitMs": m.limit.Milliseconds(), "done": done, "total": total}
	if order := m.session.Next(); order != nil {
		// The source changes only when the runs start again.
		if next["inputs"] = order.Inputs; done == 0 {
			next["source"] = order.Source
		}
	}
	return next
}

func describeFollowed(report follow.Report) object {
	return object{"message": both(report.Message), "findings": each(report.Findings, func(f follow.Finding) object {
		described := object{
			"input": f.Input, "variable": f.Variable, "summary": both(f.Summary),
			"lines": append([]int{}, f.Lines...), "writes": append([]int{}, f.Writes...), "steps": append([]follow.StepLines{}, f.Steps...),
		}
		if d := f.Difference; d != nil {
			described["difference"], described["step"] = d.String(), d.Step
		}
		return described
	})}
}

// followPrinted takes a case and what a program printed on it, as a trace is sent.
func followPrinted(r *request) (any, *failure) {
	family, _, failed := r.namedProblem()
	if failed != nil {
		return nil, failed
	}
	if !follow.Offered(family) {
		return nil, r.invalid("problem")
	}
	input, printed, _ := bytes.Cut(r.input, traceMark)
	c, failed := r.firstCase(input)
	if failed != nil {
		return nil, failed
	}
	return describeFollowed(follow.Printed(c, string(printed[:min(len(printed), paste.MaxBytes)]))), nil
}
