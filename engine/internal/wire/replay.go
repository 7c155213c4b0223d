package wire

import (
	"bytes"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/replay"
)

// watched caches the replay of a text's first case, with the request that it was made for.
type watched struct {
	problem, priority string
	input             []byte
	family            *puzzle.Family
	puzzle.Case
	*replay.Replay
}

func (s *Server) watch(r *request) (*watched, *failure) {
	if w := s.last; w == nil || w.problem != r.Problem || w.priority != r.Priority || !bytes.Equal(w.input, r.input) {
		entries, failed := r.validEntries()
		if failed != nil {
			return nil, failed
		}
		first := entries[0]
		s.last = &watched{r.Problem, r.Priority, bytes.Clone(r.input), first.Family, first.Case, nil}
	}
	if s.last.Replay == nil {
		s.last.Replay = replay.New(s.last.Case)
	}
	if r.Held == "new" || r.Held == "same" {
		// From here on it is the same memory, and so takes no time to compare.
		s.last.input = r.input
	}
	return s.last, nil
}

// expect keeps a text's only case, whose replay is asked for next, so that it is not parsed and solved again.
func (s *Server) expect(entries []paste.Entry) {
	if len(entries) == 1 && entries[0].Error == nil {
		only := entries[0]
		s.last = &watched{problem: only.Problem.ID, input: []byte(only.Case.String()), family: only.Family, Case: only.Case}
	}
}

// describeReplay answers the requests that every replay takes, whoever made its moves.
func describeReplay(verb string, game *replay.Replay, r *request) (any, *failure) {
	switch verb {
	case "steps":
		return steps(game, r)
	case "sentences":
		return sentences(game, r)
	case "frames":
		return frames(game, r), nil
	case "outline":
		return outline(game, r), nil
	case "matches":
		return matches(game, r)
	case "state":
		return stateText(game, r), nil
	}
	return nil, r.unknownOp()
}

// recall lets the requests about a large case send it only once.
func (s *Server) recall(r *request) {
	switch r.Held {
	case "new":
		s.held = bytes.Clone(r.input)
		r.input = s.held
	case "same":
		r.input = s.held
	}
}
