package stack

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// filterGroups lets a reader pick a game's steps by piece and by rule.
func (g game) filterGroups() []puzzle.FilterGroup {
	byPiece := puzzle.FilterGroup{Name: text{EN: "Piece", KO: "말"}, Any: text{EN: "Any piece", KO: "모든 말"}}
	for id := range g.pieces {
		name := text{EN: "Piece %s", KO: "%s번 말"}.With(number(id))
		byPiece.Filters = append(byPiece.Filters, filter(name, func(s *step) bool { return s.mover() == id }))
	}
	byRule := puzzle.FilterGroup{Name: text{EN: "Rule", KO: "규칙"}, Any: text{EN: "Any rule", KO: "모든 규칙"}, Filters: ruleFilters}
	if g.bottomOnly {
		byRule.Filters = append(slices.Clone(ruleFilters), waits)
	}
	return []puzzle.FilterGroup{byPiece, byRule}
}

var (
	ruleFilters = []puzzle.Filter{
		filter(text{EN: "Reversal", KO: "뒤집기"}, func(s *step) bool { return s.reversed && len(s.group) > 1 }),
		filter(text{EN: "Turning back", KO: "돌아서기"}, func(s *step) bool { return s.turned }),
		filter(text{EN: "Blocked twice", KO: "양쪽 막힘"}, func(s *step) bool { return s.stuck }),
		filter(text{EN: "Carrying", KO: "업고 가기"}, func(s *step) bool { return s.moved() && len(s.group) > 1 }),
		filter(text{EN: "Piling up", KO: "올라타기"}, func(s *step) bool {
			return s.moved() && s.after.height(s.after[s.mover()].cell) > len(s.group)
		}),
	}
	waits = filter(text{EN: "Waiting", KO: "차례 넘기기"}, func(s *step) bool { return s.waited })
)

func (e event) moved() bool { return !e.waited && !e.stuck }

func filter(name text, keeps func(*step) bool) puzzle.Filter {
	return puzzle.Filter{Name: name, Keeps: func(played puzzle.Step) bool {
		s, ok := played.(*step)
		return ok && keeps(s)
	}}
}
