package kit

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file edits a table that has a piece for each cell of the board.

var (
	swapHint = text{EN: "Drag one onto another to swap them. Tap one to turn it.", KO: "하나를 다른 칸으로 끌면 서로 자리가 바뀌고, 누르면 방향이 바뀝니다."}
	facing   = text{EN: "%s %d, facing %s", KO: "%s %d, %s 방향"}
)

// tableSpot finds the item that a cell shows, if the part is a table of things that face somewhere.
func (c *instance) tableSpot(at int, cell puzzle.Cell) (spot, bool) {
	p := &c.parts[at]
	if p.form != list || p.perLine < 2 || !slices.ContainsFunc(p.slots, func(s slot) bool { return s.directions != nil }) {
		return spot{}, false
	}
	g := Grid{Rows: p.length() / p.perLine, Cols: p.perLine}
	return spot{at, g.Index(cell) * p.width}, g.Has(cell)
}

func (c *instance) tableTool(at int) puzzle.Tool {
	p := c.parts[at]
	tool := puzzle.Tool{ID: p.Key, Name: heading(p.Name), Hint: swapHint, Use: func(old puzzle.Case, s puzzle.Stroke) (puzzle.Case, text) {
		c := old.(*instance)
		from, hasFrom := c.tableSpot(at, s.Cells[0])
		to, hasTo := c.tableSpot(at, s.Cells[len(s.Cells)-1])
		switch {
		case !hasFrom || !hasTo:
			return c, refused(cannotStand)
		case s.IsTap():
			return c.turn(from)
		}
		return c.edited(func(parts []part) {
			was := c.parts[at].numbers
			copy(parts[at].numbers[from.index:], was[to.index:][:p.width])
			copy(parts[at].numbers[to.index:], was[from.index:][:p.width])
		}, false)
	}}
	c.setIcon(&tool, func(cell puzzle.Cell) bool { return cell.Row > 0 })
	return tool
}

// describeItem gives an item's first number and its direction.
func (c *instance) describeItem(s spot) text {
	p := &c.parts[s.at]
	code, of := s.facing(c.parts)
	return facing.With(p.slotAt(s.index).Name, p.numbers[s.index], of.directions[*code-of.limits.least].Name())
}
