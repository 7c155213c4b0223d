package wire

import (
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/replay"
)

var tooMuchText = puzzle.Text{
	EN: "these steps would take more than %d MB of text; ask for some of the %d at a time, as in {from: %d, count: %d}",
	KO: "요청한 단계의 텍스트가 %dMB를 넘습니다. 전체 %d단계를 {from: %d, count: %d}처럼 나누어 요청해 주세요",
}

func steps(game *replay.Replay, r *request) (any, *failure) {
	window, all := game.Write(r.From, r.count(), r.lang, true)
	if !all {
		return nil, r.fail("too-many-steps", tooMuchText.With(replay.MaxTextBytes>>20, game.Total(), r.From, len(window)))
	}
	return object{"total": game.Total(), "steps": window}, nil
}

// sentences is for the list of steps, which needs no scenes. It is quickest with the steps in order.
func sentences(game *replay.Replay, r *request) (any, *failure) {
	var fields struct {
		Steps []int `json:"steps"`
	}
	if failed := r.decode(&fields); failed != nil {
		return nil, failed
	}
	texts := make([]string, len(fields.Steps))
	for i, index := range fields.Steps {
		if index < 0 || index >= game.Total() {
			return nil, r.invalid("steps")
		}
		for p := range game.Steps(index, 1) {
			texts[i] = p.Sentence().In(r.lang)
		}
	}
	return object{"texts": texts}, nil
}

func stateText(game *replay.Replay, r *request) object {
	return object{"state": game.StateAt(min(r.From, game.Total())).String()}
}

// outline returns what the timeline needs of all steps: where each turn ends, and the series.
func outline(game *replay.Replay, r *request) object {
	var series, turnEnds differences
	measure := func(state puzzle.State) {
		if m, ok := state.(puzzle.Measured); ok {
			series.add(m.Measure())
		}
	}
	measure(game.StateAt(0))
	turn := 0
	for p := range game.Steps(0, game.Total()) {
		measure(p.After)
		before := turn
		if turn = p.Turn(); turn != before && p.Index > 0 {
			turnEnds.add(p.Index)
		}
	}
	if game.Total() > 0 {
		turnEnds.add(game.Total())
	}
	described := object{"turnEnds": turnEnds.packed, "series": series.packed}
	if game.Repeat != nil {
		described["repeat"] = game.Repeat
	}
	if game.FilterGroups != nil {
		described["facets"] = describeFilterGroups(game.FilterGroups, r.lang)
	}
	return described
}
