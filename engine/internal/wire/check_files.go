package wire

import (
	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

func decodeSource(r *request) (any, *failure) {
	text, errNote := paste.Decode(r.input)
	if errNote != nil {
		return nil, r.fail(errNote.Code, errNote.Message)
	}
	return object{"text": text}, nil
}

// pack returns the suite as a zip of the files that the command line writes.
func pack(problem *puzzle.Problem, r *request) object {
	packed := object{"files": judge.Files(judge.FullSuite(problems.FamilyOf(problem), problem)), "note": ""}
	if problem.Continues != nil {
		packed["note"] = judge.ManyOutputs.With(problem.ID).In(r.lang)
	}
	return packed
}
