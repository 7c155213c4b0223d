package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A failure is an error reply. For a parse error it also has the place, every error and the valid cases.
type failure struct {
	note
	Errors []note   `json:"errors"`
	Cases  []solved `json:"cases"`
	// Cause is the panic's message, which is for developers.
	Cause string `json:"cause,omitempty"`
}

func (r *request) fail(code string, message puzzle.Text) *failure {
	n := note{Code: code, Message: message.In(r.lang)}
	return &failure{note: n, Errors: []note{n}, Cases: []solved{}}
}

func (r *request) invalid(detail any) *failure {
	return r.fail("bad-request", puzzle.Text{EN: "bad request: %v", KO: "잘못된 요청입니다: %v"}.With(detail))
}

// undecodable names the field that has the wrong type, without Go's names for things.
func (r *request) undecodable(err error) *failure {
	var wrong *json.UnmarshalTypeError
	if !errors.As(err, &wrong) || wrong.Field == "" {
		return r.invalid(puzzle.Text{EN: "it cannot be read", KO: "내용을 읽을 수 없습니다"})
	}
	message := puzzle.Text{EN: "%s has the wrong type", KO: "%s 값의 형식이 맞지 않습니다"}
	switch kind := wrong.Type.Kind(); {
	case kind == reflect.String:
		message = puzzle.Text{EN: "%s must be a string", KO: "%s 값은 문자열이어야 합니다"}
	case reflect.Int <= kind && kind <= reflect.Uint64:
		message = puzzle.Text{EN: "%s must be a whole number, and not too large", KO: "%s 값은 너무 크지 않은 정수여야 합니다"}
	}
	return r.invalid(message.With(wrong.Field))
}

func (r *request) unknownOp() *failure {
	return r.invalid(fmt.Sprintf("op %q", puzzle.Quote(r.Op)))
}
