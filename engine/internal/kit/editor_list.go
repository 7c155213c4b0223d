package kit

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A ListTool is a problem's own tool for the editor. It is for a list whose items hold no cell, so that
// the kit cannot tell what a stroke means for it.
type ListTool struct {
	// List has a Count.
	List       Field
	Name, Hint text
	Icon       puzzle.Piece
	// Rewrite returns the list's new items, or why it stays as it is. Items are as the input writes them,
	// with a letter as its index. Of size, only Rows and Cols are set.
	Rewrite func(items [][]int, size Grid, s puzzle.Stroke) (changed [][]int, refusal text)
}

func (t ListTool) tool() puzzle.Tool {
	return puzzle.Tool{ID: t.List.Key, Name: t.Name, Hint: t.Hint, Piece: &t.Icon, Use: func(old puzzle.Case, s puzzle.Stroke) (puzzle.Case, text) {
		c := old.(*instance)
		at := slices.IndexFunc(c.parts, func(p part) bool { return p.form == list && p.Key == t.List.Key })
		rows, cols := boardSize(c.parts)
		items, refusal := t.Rewrite(c.parts[at].items(), Grid{Rows: rows, Cols: cols}, s)
		if refusal != (text{}) {
			return c, refusal
		}
		return c.withItems(at, items)
	}}
}

// items returns a copy of a list's items.
func (p *part) items() [][]int {
	return slices.Collect(slices.Chunk(slices.Clone(p.numbers), max(1, p.width)))
}

// withItems replaces a list, and its count.
func (c *instance) withItems(at int, items [][]int) (*instance, text) {
	length := countIndex(c.parts, c.parts[at].Key)
	if s := &c.parts[length].slots[0]; !s.limits.allows(len(items)) {
		return c, refused(limitedTo.With(s.label(), s.limits))
	}
	return c.edited(func(parts []part) {
		parts[at].numbers, parts[length].numbers[0] = slices.Concat(items...), len(items)
		parts[at].width = len(parts[at].numbers) / max(1, len(items))
	}, false)
}
