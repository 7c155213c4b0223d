package wire

import (
	"github.com/noripan/noripan/engine/internal/catalog"
	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var noProblem = puzzle.Text{
	EN: "say which problem to make an input for, such as \"13460\"",
	KO: "어느 문제의 입력을 만들지 \"13460\"처럼 지정해 주세요",
}

func generate(r *request) (any, *failure) {
	problem, fault := catalog.Lookup(r.Problem)
	switch {
	case fault != nil:
		return nil, fail(fault.Code, fault.Message, r.lang)
	case problem == nil:
		return nil, r.invalid(noProblem)
	case r.Seed < 0:
		return nil, r.invalid(puzzle.Text{EN: "the seed must not be negative", KO: "시드는 0 이상이어야 합니다"})
	}
	c, fault := judge.Generate(catalog.FamilyOf(problem), problem, uint64(r.Seed), r.Answer)
	if fault != nil {
		return nil, fail(fault.Code, fault.Message, r.lang)
	}
	return object{"input": c.String()}, nil
}
