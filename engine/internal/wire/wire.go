// Package wire is the private protocol between the engine and its JavaScript
// client. A request is one line of JSON, then the input as raw bytes, which so
// need neither escaping nor to be UTF-8. A response is JSON: a result or an error.
package wire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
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

	header, input []byte
	lang          puzzle.Lang
}

// decode reads the fields that only one group of requests has.
func (r *request) decode(fields any) *failure {
	if err := json.Unmarshal(r.header, fields); err != nil {
		return r.invalid(err)
	}
	return nil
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

func (r *request) unknownOp() *failure {
	return r.invalid(fmt.Sprintf("op %q", puzzle.Quote(r.Op)))
}

// A Server answers requests. Outside a check, every request stands alone, so that
// a restarted server can carry on; it remembers only to save work.
type Server struct {
	mutex sync.Mutex
	memory
}

type memory struct {
	last     *watched
	searched searchMemory
	checking checkMemory
	mistaken mistakeMemory
}

// Handle never panics, since that would end a WebAssembly program for good.
func (s *Server) Handle(message []byte) (reply []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var r request
	defer func() {
		if cause := recover(); cause != nil {
			s.memory = memory{}
			bug := puzzle.Text{EN: "this is a bug in Noripan: %s", KO: "놀이판의 버그입니다: %s"}.With(fmt.Sprint(cause))
			reply = encode(response{Error: fail("internal", bug, r.lang)})
		}
	}()

	header, input, _ := bytes.Cut(message, []byte("\n"))
	err := json.Unmarshal(header, &r)
	r.header, r.input, r.lang = header, input, puzzle.LangOf(r.Lang)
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
	if r.From < 0 || r.count() < 0 {
		return nil, r.invalid(puzzle.Text{EN: "from and count cannot be negative", KO: "from과 count는 음수일 수 없습니다"})
	}
	switch group, verb, _ := strings.Cut(r.Op, "."); {
	case group == "play":
		return s.play(verb, r)
	case group == "search":
		return s.search(verb, r)
	case group == "edit":
		return s.edit(verb, r)
	case puzzle.Judging && group == "check":
		return s.check(verb, r)
	case puzzle.Judging && group == "mistake":
		return s.mistake(verb, r)
	}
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
	case "steps", "frames", "outline", "matches", "state":
		watched, failed := s.watch(r)
		if failed != nil {
			return nil, failed
		}
		return describeReplay(r.Op, watched.Replay, r)
	}
	return nil, r.unknownOp()
}

func encode(r response) []byte {
	reply, err := json.Marshal(r)
	if err != nil {
		panic(err) // Responses hold nothing that JSON cannot express.
	}
	return reply
}
