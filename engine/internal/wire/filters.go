package wire

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/replay"
)

func describeFilterGroups(groups []puzzle.FilterGroup, lang puzzle.Lang) []object {
	return each(groups, func(group puzzle.FilterGroup) object {
		names := each(group.Filters, func(f puzzle.Filter) string { return f.Name.In(lang) })
		return object{"name": group.Name.In(lang), "any": group.Any.In(lang), "filters": names}
	})
}

// matches lists the position after each step that all the chosen filters keep.
func matches(game *replay.Replay, r *request) (any, *failure) {
	var fields struct {
		// Chosen has a filter's index for each facet, or -1 for any.
		Chosen []int `json:"chosen"`
	}
	if failed := r.decode(&fields); failed != nil {
		return nil, failed
	}
	var filters []puzzle.Filter
	for group, index := range fields.Chosen {
		if group >= len(game.FilterGroups) || index >= len(game.FilterGroups[group].Filters) {
			return nil, r.invalid(puzzle.Text{EN: "no such filter", KO: "없는 필터입니다"})
		}
		if index >= 0 {
			filters = append(filters, game.FilterGroups[group].Filters[index])
		}
	}

	var kept differences
	for p := range game.Steps(0, game.Total()) {
		if !slices.ContainsFunc(filters, func(f puzzle.Filter) bool { return !f.Keeps(p.Step) }) {
			kept.add(p.Index + 1)
		}
	}
	return object{"kept": kept.packed}, nil
}
