package wire

import (
	"bytes"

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
		s.last = &watched{r.Problem, r.Priority, bytes.Clone(r.input), first.Family, first.Case, replay.New(first.Case)}
	}
	return s.last, nil
}

// describeReplay answers the requests that every replay takes, whoever made its moves.
func describeReplay(verb string, game *replay.Replay, r *request) (any, *failure) {
	switch verb {
	case "steps":
		return steps(game, r), nil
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
