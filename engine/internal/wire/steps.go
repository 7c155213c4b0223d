package wire

import (
	"bytes"
	"math"

	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/replay"
)

// A watched is the replay of a text's first case, and the request it was made for.
type watched struct {
	problem, weight string
	input           []byte
	*replay.Replay
}

func (s *Server) watch(r *request) (*replay.Replay, *failure) {
	if r.From < 0 || r.count() < 0 {
		return nil, r.invalid(puzzle.Text{EN: "from and count cannot be negative", KO: "from과 count는 음수일 수 없습니다"})
	}
	if w := s.last; w == nil || w.problem != r.Problem || w.weight != r.Weight || !bytes.Equal(w.input, r.input) {
		entries, failed := r.soundEntries()
		if failed != nil {
			return nil, failed
		}
		s.last = &watched{r.Problem, r.Weight, bytes.Clone(r.input), replay.New(entries[0].Case)}
	}
	return s.last.Replay, nil
}

func (r *request) count() int {
	if r.Count == nil {
		return math.MaxInt
	}
	return *r.Count
}

// A step is as the public API returns it.
type step struct {
	Index int         `json:"index"`
	Turn  int         `json:"turn"`
	Move  puzzle.Move `json:"move"`
	Text  string      `json:"text"`
	State string      `json:"state"`
}

func (s *Server) steps(r *request) (any, *failure) {
	game, failed := s.watch(r)
	if failed != nil {
		return nil, failed
	}
	steps := []step{}
	for p := range game.Steps(r.From, r.count()) {
		steps = append(steps, step{p.Index, p.Turn(), p.Move, p.Sentence().In(r.lang), p.After.String()})
	}
	return object{"total": game.Total(), "steps": steps}, nil
}

func (s *Server) state(r *request) (any, *failure) {
	game, failed := s.watch(r)
	if failed != nil {
		return nil, failed
	}
	return object{"state": game.StateAt(min(r.From, game.Total())).String()}, nil
}

// outline returns what the timeline needs of all steps: where each turn ends,
// and the series, as a string with a character per state since that is far
// quicker to send than as many numbers.
func (s *Server) outline(r *request) (any, *failure) {
	game, failed := s.watch(r)
	if failed != nil {
		return nil, failed
	}
	var series []byte
	measure := func(state puzzle.State) {
		if m, ok := state.(puzzle.Measured); ok {
			series = append(series, byte('0'+min(max(m.Measure(), 0), '~'-'0')))
		}
	}
	measure(game.StateAt(0))
	turnEnds, turn := []int{}, 0
	for p := range game.Steps(0, game.Total()) {
		if measure(p.After); p.Turn() != turn {
			turnEnds, turn = append(turnEnds, 0), p.Turn()
		}
		turnEnds[len(turnEnds)-1] = p.Index + 1
	}
	return object{"turnEnds": turnEnds, "series": string(series)}, nil
}
