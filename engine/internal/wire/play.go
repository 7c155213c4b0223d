package wire

import (
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/replay"
)

// play answers for a game whose moves so far come with each request.
func (s *Server) play(verb string, r *request) (any, *failure) {
	var fields struct {
		Moves     string `json:"moves"`
		Prospects bool   `json:"prospects"`
	}
	if failed := r.decode(&fields); failed != nil {
		return nil, failed
	}
	w, failed := s.watch(r)
	if failed != nil {
		return nil, failed
	}
	game, ok := w.Case.(puzzle.Game)
	if !ok || len(w.family.MoveOptions) == 0 {
		return nil, r.unknownOp()
	}
	moves, errNote := replay.ReadPath(game, w.family.MoveOptions, fields.Moves)
	played := replay.FromMoves(game.Start(), puzzle.Solution{Moves: moves})
	switch {
	case verb == "choices":
		return object{"choices": each(w.family.MoveOptions, func(c puzzle.MoveOption) object {
			return object{"move": c.Move, "label": c.Label.In(r.lang), "keys": c.Keys, "swipe": c.Swipe}
		})}, nil
	case verb == "read":
		return r.readMoves(moves, errNote), nil
	case errNote != nil:
		return nil, r.fail(errNote.Code, errNote.Message)
	case verb == "standing":
		return r.gameStatus(game, played.StateAt(min(r.From, len(moves))), fields.Prospects), nil
	}
	return describeReplay(verb, played, r)
}

func (r *request) readMoves(moves []puzzle.Move, errNote *replay.PathError) object {
	read := object{"moves": append([]puzzle.Move{}, moves...)}
	if errNote != nil {
		read["fault"] = object{"code": errNote.Code, "message": errNote.Message.In(r.lang), "column": errNote.Column}
	}
	return read
}

func (r *request) gameStatus(game puzzle.Game, state puzzle.State, withPreviews bool) object {
	status, over := game.Status(state), game.Over(state)
	var previews []puzzle.MovePreview
	if withPreviews && !over {
		previews = game.Previews(state)
	}
	return object{
		"over": over, "outcome": status.Outcome, "verdict": status.Verdict.In(r.lang), "tally": status.Tally.In(r.lang),
		"hint": status.Hint, "advice": status.Advice.In(r.lang), "prospects": each(previews, r.movePreview),
	}
}

func (r *request) movePreview(p puzzle.MovePreview) object {
	return object{"outlook": p.Rating, "label": p.Label.In(r.lang)}
}
