package wire

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

func generate(r *request) (any, *failure) { return generateFrom(r, "") }

func generateByProfile(r *request) (any, *failure) {
	var fields struct {
		Profile string `json:"profile"`
	}
	if failed := r.decode(&fields); failed != nil {
		return nil, failed
	}
	return generateFrom(r, fields.Profile)
}

// generateFrom draws on one of the family's profiles, or on all if none is named.
func generateFrom(r *request, profile string) (any, *failure) {
	family, problem, failed := r.namedProblem()
	switch {
	case failed != nil:
		return nil, failed
	case r.Seed < 0:
		return nil, r.invalid(puzzle.Text{EN: "the seed must not be negative", KO: "시드는 0 이상이어야 합니다"})
	}
	narrowed := *family
	narrowed.TestKit.Profiles = slices.DeleteFunc(slices.Clone(family.TestKit.Profiles), func(p puzzle.Profile) bool {
		return profile != "" && p.ID != profile
	})
	c, errNote := judge.Generate(&narrowed, problem, uint64(r.Seed), r.Answer)
	if errNote != nil {
		return nil, r.fail(errNote.Code, errNote.Message)
	}
	return object{"input": c.String()}, nil
}
