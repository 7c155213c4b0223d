package wire

import (
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/replay"
)

// A step is as the public API returns it.
type step struct {
	Index int         `json:"index"`
	Turn  int         `json:"turn"`
	Move  puzzle.Move `json:"move"`
	Text  string      `json:"text"`
	State string      `json:"state"`
}

func steps(game *replay.Replay, r *request) object {
	window := []step{}
	for p := range game.Steps(r.From, r.count()) {
		window = append(window, step{p.Index, p.Turn(), p.Move, p.Sentence().In(r.lang), p.After.String()})
	}
	return object{"total": game.Total(), "steps": window}
}

func stateText(game *replay.Replay, r *request) object {
	return object{"state": game.StateAt(min(r.From, game.Total())).String()}
}

// outline returns what the timeline needs of all steps: where each turn ends,
// and the series, as a string with a character per state since that is far
// quicker to send than as many numbers.
func outline(game *replay.Replay, r *request) object {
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
	described := object{"turnEnds": turnEnds, "series": string(series)}
	if game.Repeat != nil {
		described["repeat"] = game.Repeat
	}
	if game.FilterGroups != nil {
		described["facets"] = describeFilterGroups(game.FilterGroups, r.lang)
	}
	return described
}
