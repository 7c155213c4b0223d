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

type response struct {
	Result any      `json:"result,omitempty"`
	Error  *failure `json:"error,omitempty"`
}

// A Server answers requests. Outside a check, every request stands alone, so that
// a restarted server can carry on; it remembers only to save work.
type Server struct {
	mutex sync.Mutex
	memory
	// held outlives a panic, as the client counts on it.
	held []byte
}

type memory struct {
	last      *watched
	searched  searchMemory
	checking  checkMemory
	mistaken  mistakeMemory
	following followMemory
	fixing    fixMemory
}

// Handle never panics, since that would end a WebAssembly program for good.
func (s *Server) Handle(message []byte) (reply []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	var r request
	defer func() {
		if cause := recover(); cause != nil {
			s.memory = memory{}
			bug := r.fail("internal", puzzle.Text{EN: "this failed because of a bug in Noripan", KO: "놀이판의 버그 때문에 처리하지 못했습니다"})
			bug.Cause = fmt.Sprint(cause)
			reply = encode(response{Error: bug})
		}
	}()

	header, input, _ := bytes.Cut(message, []byte("\n"))
	err := json.Unmarshal(header, &r)
	r.header, r.input, r.lang = header, input, puzzle.LangOf(r.Lang)
	s.recall(&r)
	if err != nil {
		return encode(response{Error: r.undecodable(err)})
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
	switch group, verb, _ := strings.Cut(r.Op, "."); group {
	case "play":
		return s.play(verb, r)
	case "search":
		return s.search(verb, r)
	case "edit":
		return s.edit(verb, r)
	case "fix":
		return s.fix(verb, r)
	case "check":
		return s.check(verb, r)
	case "follow":
		return s.follow(verb, r)
	case "mistake":
		return s.mistake(verb, r)
	}
	switch r.Op {
	case "problems":
		return listProblems(r), nil
	case "catalog":
		return listFamilies(r), nil
	case "family":
		return describeFamily(r)
	case "solve":
		return solve(r)
	case "read":
		return s.read(r)
	case "join":
		return join(r)
	case "generate":
		return generate(r)
	case "steps", "sentences", "frames", "outline", "matches", "state":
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

// An object is JSON that is written in one place and read only by the client.
type object = map[string]any

// each maps a slice, and never returns nil, which JSON would write as null.
func each[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
