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
	if !ok {
		return nil, r.unknownOp()
	}
	moves, fault := replay.ReadPath(game, w.family.MoveOptions, fields.Moves)
	played := replay.FromMoves(game.Start(), puzzle.Solution{Moves: moves})
	switch {
	case verb == "choices":
		return object{"choices": each(w.family.MoveOptions, func(c puzzle.MoveOption) object {
			return object{"move": c.Move, "label": c.Label.In(r.lang), "keys": c.Keys, "swipe": c.Swipe}
		})}, nil
	case verb == "read":
		return r.readMoves(moves, fault), nil
	case fault != nil:
		return nil, r.fail(fault.Code, fault.Message)
	case verb == "standing":
		return r.standing(game, played.StateAt(min(r.From, len(moves))), fields.Prospects), nil
	}
	return describeReplay(verb, played, r)
}

func (r *request) readMoves(moves []puzzle.Move, fault *replay.PathError) object {
	read := object{"moves": append([]puzzle.Move{}, moves...)}
	if fault != nil {
		read["fault"] = object{"code": fault.Code, "message": fault.Message.In(r.lang), "column": fault.Column}
	}
	return read
}

func (r *request) standing(game puzzle.Game, state puzzle.State, withProspects bool) object {
	standing, over := game.Status(state), game.Over(state)
	var prospects []puzzle.MovePreview
	if withProspects && !over {
		prospects = game.Previews(state)
	}
	return object{
		"over": over, "outcome": standing.Outcome, "verdict": standing.Verdict.In(r.lang), "tally": standing.Tally.In(r.lang),
		"hint": standing.Hint, "advice": standing.Advice.In(r.lang), "prospects": each(prospects, r.prospect),
	}
}

func (r *request) prospect(p puzzle.MovePreview) object {
	return object{"outlook": p.Rating, "label": p.Label.In(r.lang)}
}
