package wire

import (
	"github.com/noripan/noripan/engine/internal/fix"
	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/source"
)

// A fixMemory is the search for a fix under way. The page asks as it does for a check.
type fixMemory struct {
	session *fix.Session
	// sent is the source of the last run that the page has made.
	sent string
}

// A fixGroup is the inputs for one source, which is left out if the page has it built.
type fixGroup struct {
	Source string   `json:"source,omitempty"`
	Inputs []string `json:"inputs"`
}

func (s *Server) fix(verb string, r *request) (any, *failure) {
	m := &s.fixing
	switch {
	case verb == "start":
		return m.start(r)
	case verb != "tell" && verb != "finish":
		return nil, r.unknownOp()
	case m.session == nil:
		return nil, r.fail("check-lost", checkLost)
	case verb == "finish":
		return m.finish(), nil
	}
	results, failed := r.results()
	if failed != nil {
		return nil, failed
	}
	batch := m.session.Next()
	if batch == nil || len(results) == 0 || len(results) > len(batch.Runs) {
		return nil, r.invalid("results")
	}
	m.sent = batch.Runs[len(results)-1].Source
	m.session.Record(results)
	return m.next(), nil
}

// start takes the source as its input.
func (m *fixMemory) start(r *request) (any, *failure) {
	var fields struct {
		Language string
		Cases    []string
		Lines    []int
	}
	if failed := r.decode(&fields); failed != nil {
		return nil, failed
	}
	family, problem, failed := r.namedProblem()
	if failed != nil {
		return nil, failed
	}
	language := source.Language(fields.Language)
	options := fix.Options{
		Language: language, Source: string(r.input), Lines: fields.Lines,
		Limit: pageLimit(judge.StageSuite, problem, fields.Language), Budget: fix.BudgetFor(language),
	}
	for _, input := range fields.Cases {
		cases, _ := casesOf(problem, []byte(input))
		options.Counterexamples = append(options.Counterexamples, cases...)
	}
	if len(options.Counterexamples) == 0 {
		return nil, r.invalid("cases")
	}
	if m.session != nil {
		m.session.Finish()
	}
	*m = fixMemory{session: fix.New(family, problem, options), sent: options.Source}
	return m.next(), nil
}

// next has no groups once the search is over.
func (m *fixMemory) next() object {
	batch, groups := m.session.Next(), []fixGroup{}
	if batch == nil {
		return object{"groups": groups}
	}
	last := m.sent
	for i, run := range batch.Runs {
		if run.Source != last {
			groups, last = append(groups, fixGroup{Source: run.Source}), run.Source
		} else if i == 0 {
			groups = append(groups, fixGroup{})
		}
		group := &groups[len(groups)-1]
		group.Inputs = append(group.Inputs, run.Input)
	}
	p := m.session.Progress()
	return object{"groups": groups, "timeLimitMs": batch.Limit.Milliseconds(), "name": both(p.Name()), "done": p.Done, "total": p.Total}
}

func (m *fixMemory) finish() object {
	report := m.session.Finish()
	*m = fixMemory{}
	described := object{"summary": both(report.Summary())}
	if f := report.Fix; f != nil {
		described["fix"] = object{"lines": f.Lines(), "diff": f.Diff, "source": f.Source, "caveat": both(fix.Caveat)}
	}
	return described
}
