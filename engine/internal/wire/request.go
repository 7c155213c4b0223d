package wire

import (
	"encoding/json"
	"math"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

type request struct {
	Op      string `json:"op"`
	Lang    string `json:"lang"`
	Problem string `json:"problem"`
	// Priority is "pinned" or "preferred" to let other families' cases through.
	Priority string `json:"priority"`
	From     int    `json:"from"`
	Count    *int   `json:"count"`
	Seed     int64  `json:"seed"`
	Answer   string `json:"answer"`
	// Held is "new" to have the input remembered, and "same" for a request that leaves it out.
	Held string `json:"held"`
	// Files says how the input divides into files.
	Files []struct {
		Name string `json:"name"`
		Size int    `json:"size"`
		Cut  bool   `json:"cut"`
	} `json:"files"`

	header, input []byte
	lang          puzzle.Lang
}

// decode reads the fields that only one group of requests has.
func (r *request) decode(fields any) *failure {
	if err := json.Unmarshal(r.header, fields); err != nil {
		return r.undecodable(err)
	}
	return nil
}

func (r *request) count() int {
	if r.Count == nil {
		return math.MaxInt
	}
	return *r.Count
}

var priorities = map[string]paste.Priority{"": paste.Only, "pinned": paste.Pinned, "preferred": paste.Preferred}

func (r *request) choice() (paste.ProblemChoice, *failure) {
	problem, unknown := problems.Lookup(r.Problem)
	if unknown != nil {
		return paste.ProblemChoice{}, r.fail(unknown.Code, unknown.Message)
	}
	priority, ok := priorities[r.Priority]
	if !ok {
		return paste.ProblemChoice{}, r.invalid("priority")
	}
	return paste.ProblemChoice{Problem: problem, Priority: priority}, nil
}

var noProblem = puzzle.Text{
	EN: "choose a problem, such as %q",
	KO: "어느 문제인지 %q처럼 지정해 주세요",
}

// namedProblem is for the requests that have no input to tell the problem by.
func (r *request) namedProblem() (*puzzle.Family, *puzzle.Problem, *failure) {
	problem, errNote := problems.Lookup(r.Problem)
	switch {
	case errNote != nil:
		return nil, nil, r.fail(errNote.Code, errNote.Message)
	case problem == nil:
		return nil, nil, r.invalid(noProblem.With(problems.Families[0].Problems[0].ID))
	}
	return problems.FamilyOf(problem), problem, nil
}
