package kit

import (
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	paintHint = text{EN: "Tap or drag to paint.", KO: "누르거나 끌어서 칠하세요."}
	valueHint = text{EN: "Choose a value, then tap or drag to paint it.", KO: "값을 정한 뒤 누르거나 끌어서 칠하세요."}
	placeHint = text{EN: "Tap or drag to where it should be.", KO: "옮길 자리를 누르거나 그 자리로 끄세요."}

	cannotStand = text{EN: "it cannot stand there", KO: "그 칸에는 놓을 수 없습니다"}
)

// gridIndex finds the number that a cell of the picture shows.
func (c *instance) gridIndex(p part, cell puzzle.Cell) (int, bool) {
	g := Grid{Rows: p.height, Cols: p.width}
	if p.form == grid && c.model.GridCell != nil {
		cell = c.model.GridCell(cell, g)
	}
	return g.Index(cell), p.form == grid && g.Has(cell)
}

// brushes has a tool for each kind of cell, with the empty kind last.
func (c *instance) brushes(at int) (tools []puzzle.Tool) {
	g := c.parts[at]
	if kind := slices.IndexFunc(g.kinds, func(k Kind) bool { return k.ItemsOf != "" }); kind >= 0 {
		return c.numberedTools(at, kind)
	}
	for i := range g.kinds {
		kind := (i + 1) % len(g.kinds)
		k := g.kinds[kind]
		tool := puzzle.Tool{ID: g.Key + "-" + strconv.Itoa(kind), Name: heading(k.Name), Hint: paintHint}
		usual := usualValue(k.Values, g.numbers)
		if k.Values.last() > 0 {
			tool.Hint, tool.Settings = valueHint, []puzzle.Setting{setting(k.Name, k.Values, usual)}
		}
		if k.isMoved() {
			tool.Hint = placeHint
		}
		tool.Use = func(c puzzle.Case, s puzzle.Stroke) (puzzle.Case, text) {
			return c.(*instance).paint(at, kind, s.Value(0, usual), s.Cells)
		}
		c.setIcon(&tool, func(cell puzzle.Cell) bool {
			index, ok := c.gridIndex(g, cell)
			return ok && g.numbers[index] == usual
		})
		tools = append(tools, tool)
	}
	return tools
}

// isMoved reports whether painting the kind takes it from where it was, as there can be no more of it.
func (k Kind) isMoved() bool { return k.Distinct || k.Count.given() && k.Count.most <= 2 }

// usualValue is the median of the example's values above the least, which makes a good first brush.
func usualValue(l Limits, numbers []int) int {
	values := slices.DeleteFunc(slices.Clone(numbers), func(n int) bool { return !l.allows(n) || n == l.least })
	if slices.Sort(values); len(values) == 0 {
		return l.least
	}
	return values[len(values)/2]
}

func setting(name text, l Limits, usual int) puzzle.Setting {
	return puzzle.Setting{Name: heading(name), Least: l.least, Most: l.most, Usual: usual, Only: l.only}
}

// setIcon copies the look of a cell of the example, and prefers one with no other thing on it.
func (c *instance) setIcon(tool *puzzle.Tool, shows func(puzzle.Cell) bool) {
	scene := c.Start().Scene()
	tool.Tile = &puzzle.Tile{Shape: puzzle.Flat}
	for i := range scene.Rows * scene.Cols {
		cell := Grid{Cols: scene.Cols}.Cell(i)
		if !shows(cell) {
			continue
		}
		piece := slices.IndexFunc(scene.Pieces, func(p puzzle.Piece) bool { return p.Cell == cell })
		if piece >= 0 {
			tool.Tile, tool.Piece = nil, &scene.Pieces[piece]
			continue
		}
		tool.Tile, tool.Piece = &puzzle.Tile{Shape: puzzle.Flat}, nil
		if scene.Tiles != nil {
			tool.Tile = &scene.Tiles[i]
		}
		if scene.Numbers != nil {
			tool.Number, tool.Heat = int(scene.Numbers[i]), scene.Heat
		}
		return
	}
}

// paint leaves out the cells that would break a guarantee.
func (c *instance) paint(at, kind, value int, cells []puzzle.Cell) (*instance, text) {
	g := c.parts[at]
	k := g.kinds[kind]
	if !k.Values.allows(value) {
		return c, refused(limitedTo.With(k.Name, k.Values))
	}
	var indexes []int
	for _, cell := range cells {
		if index, ok := c.gridIndex(g, cell); ok {
			indexes = append(indexes, index)
		}
	}
	if k.isMoved() && len(indexes) > 0 {
		return c.moveValue(at, kind, value, indexes[len(indexes)-1])
	}
	set := func(indexes ...int) change {
		return func(parts []part) {
			for _, i := range indexes {
				parts[at].numbers[i] = value
			}
		}
	}
	painted, refusal := c.edited(set(indexes...), false)
	for i := 0; refusal != (text{}) && i < len(indexes); i++ {
		painted, _ = painted.edited(set(indexes[i]), false)
	}
	return painted, refusal
}

// moveValue swaps two cells if each value is there once. Otherwise the kind's cells move together, with
// the first of them that can stand there.
func (c *instance) moveValue(at, kind, value, to int) (*instance, text) {
	g := c.parts[at]
	k, held := g.kinds[kind], []int(nil)
	for i, n := range g.numbers {
		if n == value || !k.Distinct && g.kindOf(n) == kind {
			held = append(held, i)
		}
	}
	refusal := refused(cannotStand)
	for anchor := range max(len(held), 1) {
		wanted := []int{to}
		moved, why := c.edited(func(parts []part) {
			for _, i := range held {
				if parts[at].numbers[i] = g.empty(); k.Distinct {
					parts[at].numbers[i] = g.numbers[to]
				}
				if i += to - held[anchor]; 0 <= i && i < len(g.numbers) {
					wanted = append(wanted, i)
				}
			}
			for _, i := range wanted {
				parts[at].numbers[i] = value
			}
		}, true)
		if why != (text{}) {
			refusal = why
		} else if !slices.ContainsFunc(wanted, func(i int) bool { return moved.parts[at].numbers[i] != value }) {
			return moved, text{}
		}
	}
	return c, refusal
}
