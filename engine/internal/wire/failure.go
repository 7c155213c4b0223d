package wire

import (
	"fmt"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A failure that comes from the text has its place, every fault, and the sound cases.
type failure struct {
	note
	Errors []note   `json:"errors"`
	Cases  []solved `json:"cases"`
}

func (r *request) fail(code string, message puzzle.Text) *failure {
	n := note{Code: code, Message: message.In(r.lang)}
	return &failure{note: n, Errors: []note{n}, Cases: []solved{}}
}

func (r *request) invalid(detail any) *failure {
	return r.fail("bad-request", puzzle.Text{EN: "bad request: %v", KO: "잘못된 요청입니다: %v"}.With(detail))
}

func (r *request) unknownOp() *failure {
	return r.invalid(fmt.Sprintf("op %q", puzzle.Quote(r.Op)))
}
