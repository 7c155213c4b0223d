package wire

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A checkMemory is the one check under way. The page runs the program, and asks
// "start", then "tell" for each batch, and "finish" at the end or to stop.
type checkMemory struct {
	session *judge.Session
	// kept has, for each kept counterexample, its place among the first cases or -1.
	kept   []int
	pasted []int
	// beyondLimits counts the pasted cases that a right program need not solve.
	beyondLimits int
	problem      *puzzle.Problem
	language     string
}

var checkLost = puzzle.Text{
	EN: "the judge was restarted in the middle of the check; run it again",
	KO: "검사 도중에 채점기가 다시 시작되었습니다. 다시 실행해 주세요",
}

func (s *Server) check(verb string, r *request) (any, *failure) {
	switch verb {
	case "decode":
		return decodeSource(r)
	case "tell", "finish":
		if s.checking.session == nil {
			return nil, r.fail("check-lost", checkLost)
		}
		if verb == "tell" {
			return s.checking.tell(r)
		}
		return s.checking.finish(), nil
	}

	var fields struct {
		Language string   `json:"language"`
		Kept     []string `json:"kept"`
	}
	if failed := r.decode(&fields); failed != nil {
		return nil, failed
	}
	family, problem, failed := r.namedProblem()
	if failed != nil {
		return nil, failed
	}
	switch verb {
	case "start":
		return s.checking.start(problem, fields.Language, fields.Kept, r), nil
	case "limit":
		return object{"timeLimitMs": pageLimit(judge.StageFirst, problem, fields.Language).Milliseconds()}, nil
	case "one":
		return judgeOne(problem, fields.Language, r)
	case "solution":
		return object{"source": judge.ReferenceSolution(family, problem, fields.Language)}, nil
	case "pack":
		return pack(problem, r), nil
	}
	return nil, r.unknownOp()
}

// start takes the text of the page's input box, whose cases are run after the kept ones.
func (m *checkMemory) start(problem *puzzle.Problem, language string, kept []string, r *request) object {
	if m.session != nil {
		m.session.Finish()
	}
	*m = checkMemory{problem: problem, language: language}

	var first []puzzle.Case
	places := map[string]int{}
	place := func(c puzzle.Case) int {
		input := c.String()
		if _, known := places[input]; !known {
			places[input], first = len(first), append(first, c)
		}
		return places[input]
	}
	for _, input := range kept {
		at := -1
		if cases, _ := casesOf(problem, []byte(input)); len(cases) > 0 {
			at = place(cases[0])
		}
		m.kept = append(m.kept, at)
	}
	var cases []puzzle.Case
	cases, m.beyondLimits = casesOf(problem, r.input)
	m.pasted = each(cases, place)

	budget := pageBudget(language, pageLimit(judge.StageSuite, problem, language))
	options := judge.Options{First: first, Batch: pageBatch, Budget: budget, SlowIsWarning: true}
	m.session = judge.New(problems.FamilyOf(problem), problem, options)
	return m.next(r)
}

// casesOf returns a text's valid cases of one problem, and counts those that it
// leaves out for being beyond the problem's limits.
func casesOf(problem *puzzle.Problem, text []byte) (cases []puzzle.Case, beyondLimits int) {
	isBeyond := func(n paste.Note) bool { return n.Code == puzzle.CodeBeyondLimits }
	for _, e := range paste.Read(text, problems.Families, paste.ProblemChoice{Problem: problem, Priority: paste.Pinned}) {
		switch {
		case e.Error != nil || e.Problem != problem:
		case slices.ContainsFunc(e.Notes, isBeyond):
			beyondLimits++
		default:
			cases = append(cases, e.Case)
		}
	}
	return cases, beyondLimits
}

// next has no inputs once the check is over.
func (m *checkMemory) next(r *request) object {
	inputs := append([]string{}, m.session.Next()...)
	p := m.session.Progress()
	return object{
		"inputs": inputs, "timeLimitMs": pageLimit(p.Stage, m.problem, m.language).Milliseconds(),
		"progress": object{"stage": p.Stage, "name": p.Name.In(r.lang), "done": p.Done, "total": p.Total, "failures": p.Failures},
	}
}

func (m *checkMemory) tell(r *request) (any, *failure) {
	results, failed := r.results()
	if failed != nil {
		return nil, failed
	}
	if len(results) == 0 || len(results) > len(m.session.Next()) {
		return nil, r.invalid("results")
	}
	m.session.Record(results)
	return m.next(r), nil
}

// results decodes the results of some runs. Their outputs come one after the other as the request's
// raw input, since long outputs are slow to parse as JSON.
func (r *request) results() ([]judge.Result, *failure) {
	var fields struct {
		Results []struct {
			judge.Result
			Sizes [2]int `json:"sizes"`
		} `json:"results"`
	}
	if failed := r.decode(&fields); failed != nil {
		return nil, failed
	}
	var results []judge.Result
	rest := r.input
	for _, reported := range fields.Results {
		for i, stream := range []*string{&reported.Stdout, &reported.Stderr} {
			size := reported.Sizes[i]
			if size < 0 || size > len(rest) {
				return nil, r.invalid("sizes")
			}
			*stream, rest = string(rest[:size]), rest[size:]
		}
		results = append(results, reported.Result)
	}
	return results, nil
}
