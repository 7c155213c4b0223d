package main

import (
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A target is the flag of a command that cannot guess its problem.
type target struct {
	Problem string `short:"p" required:"" placeholder:"ID" help:"${id}"`
}

var noProblem = text{EN: "-p needs a problem number", KO: "-p 뒤에 문제 번호를 적어 주세요"}

func (flag target) lookup(t *terminal) (*puzzle.Family, *puzzle.Problem, error) {
	problem, unknown := problems.Lookup(flag.Problem)
	switch {
	case unknown != nil:
		return nil, nil, t.fail(unknown.Message)
	case problem == nil:
		return nil, nil, t.fail(noProblem)
	}
	return problems.FamilyOf(problem), problem, nil
}
