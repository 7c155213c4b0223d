// Package wire is the private protocol between the engine and its JavaScript
// client. A request is one line of JSON, then the input as raw bytes, which so
// need neither escaping nor to be UTF-8. A response is JSON: a result or an error.
package wire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"sync"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

type request struct {
	Op      string `json:"op"`
	Lang    string `json:"lang"`
	Problem string `json:"problem"`
	// Weight is "pinned" or "preferred" to let other families' cases through.
	Weight string `json:"weight"`
	From   int    `json:"from"`
	Count  *int   `json:"count"`
	Seed   int64  `json:"seed"`
	Answer string `json:"answer"`
	// Files says how the input divides into files.
	Files []struct {
		Name string `json:"name"`
		Size int    `json:"size"`
	} `json:"files"`

	input []byte
	lang  puzzle.Lang
}

type response struct {
	Result any      `json:"result,omitempty"`
	Error  *failure `json:"error,omitempty"`
}

// A failure that comes from the text has its place, every fault, and the sound cases.
type failure struct {
	note
	Errors []note   `json:"errors"`
	Cases  []solved `json:"cases"`
}

func fail(code string, message puzzle.Text, lang puzzle.Lang) *failure {
	n := note{Code: code, Message: message.In(lang)}
	return &failure{note: n, Errors: []note{n}, Cases: []solved{}}
}

func (r *request) invalid(detail any) *failure {
	return fail("bad-request", puzzle.Text{EN: "bad request: %v", KO: "잘못된 요청입니다: %v"}.With(detail), r.lang)
}

// A Server answers requests. Every request stands alone, so that a restarted
// server can carry on; it only remembers the last replay to save work.
type Server struct {
	mutex sync.Mutex
	last  *watched
}

// Handle never panics, since that would end a WebAssembly program for good.
func (s *Server) Handle(message []byte) (reply []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var r request
	defer func() {
		if cause := recover(); cause != nil {
			s.last = nil
			bug := puzzle.Text{EN: "this is a bug in Noripan: %s", KO: "놀이판의 버그입니다: %s"}.With(fmt.Sprint(cause))
			reply = encode(response{Error: fail("internal", bug, r.lang)})
		}
	}()

	header, input, _ := bytes.Cut(message, []byte("\n"))
	err := json.Unmarshal(header, &r)
	r.input, r.lang = input, puzzle.LangOf(r.Lang)
	if err != nil {
		return encode(response{Error: r.invalid(err)})
	}
	result, failed := s.dispatch(&r)
	if failed != nil {
		return encode(response{Error: failed})
	}
	return encode(response{Result: result})
}

func (s *Server) dispatch(r *request) (any, *failure) {
	switch r.Op {
	case "problems":
		return problems(r), nil
	case "catalog":
		return describeFamilies(r), nil
	case "solve":
		return solve(r)
	case "read":
		return read(r)
	case "join":
		return join(r)
	case "generate":
		return generate(r)
	case "steps":
		return s.steps(r)
	case "frames":
		return s.frames(r)
	case "outline":
		return s.outline(r)
	case "state":
		return s.state(r)
	}
	return nil, r.invalid(fmt.Sprintf("op %q", puzzle.Quote(r.Op)))
}

func encode(r response) []byte {
	reply, err := json.Marshal(r)
	if err != nil {
		panic(err) // Responses hold nothing that JSON cannot express.
	}
	return reply
}
