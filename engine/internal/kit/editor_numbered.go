package kit

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file edits pieces that a grid holds by number, and that lists describe further.

// numberedTools stand in for the brushes of a grid whose kind has ItemsOf.
func (c *instance) numberedTools(at, kind int) []puzzle.Tool {
	g := c.parts[at]
	k := g.kinds[kind]
	tool := puzzle.Tool{ID: k.ItemsOf, Name: heading(k.Name), Hint: turnsHint.With(itemsHint), Use: func(old puzzle.Case, s puzzle.Stroke) (puzzle.Case, text) {
		c := old.(*instance)
		g := c.parts[at]
		from, _ := c.gridIndex(g, s.Cells[0])
		to, _ := c.gridIndex(g, s.Cells[len(s.Cells)-1])
		switch n := g.numbers[from]; {
		case n == g.empty():
			return c.edited(func(parts []part) {
				count := &parts[countIndex(parts, k.ItemsOf)].numbers[0]
				*count++
				parts[at].numbers[from] = *count
			}, false)
		case s.IsTap():
			facings := slices.IndexFunc(c.parts, func(p part) bool { return p.form == list && p.Key == k.ItemsOf })
			return c.turn(spot{facings, (n - 1) * c.parts[facings].width})
		default:
			return c.moveValue(at, kind, n, to)
		}
	}}
	c.setIcon(&tool, func(cell puzzle.Cell) bool {
		index, ok := c.gridIndex(g, cell)
		return ok && g.numbers[index] == 1
	})
	return []puzzle.Tool{tool, {ID: k.ItemsOf + "-remove", Name: removeName, Hint: removeHint, Use: func(old puzzle.Case, s puzzle.Stroke) (_ puzzle.Case, refusal text) {
		c := old.(*instance)
		for _, cell := range s.Cells {
			if index, _ := c.gridIndex(c.parts[at], cell); c.parts[at].numbers[index] != g.empty() {
				c, refusal = c.removeItem(k.ItemsOf, c.parts[at].numbers[index]-1)
			}
		}
		return c, refusal
	}}}
}
