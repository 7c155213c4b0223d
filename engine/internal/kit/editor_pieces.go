package kit

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	turnHint   = text{EN: "%s Tap it to turn it.", KO: "%s 그 자리에서 다시 누르면 방향이 바뀝니다."}
	itemsHint  = text{EN: "Tap a free cell to add one, or drag one to move it.", KO: "빈칸을 누르면 새로 놓이고, 있는 것을 끌면 옮겨집니다."}
	pairsHint  = text{EN: "Drag from a free cell to add one that ends where you let go. Drag either end to move it.", KO: "빈칸에서 끌면 놓는 곳까지 한 쌍이 생깁니다. 양 끝은 끌어서 옮길 수 있습니다."}
	turnsHint  = text{EN: "%s Tap one to turn it.", KO: "%s 있는 것을 누르면 방향이 바뀝니다."}
	removeName = text{EN: "Remove", KO: "빼기"}
	removeHint = text{EN: "Tap one to remove it.", KO: "뺄 것을 누르세요."}
	pathName   = text{EN: "Commands", KO: "명령"}
	pathHint   = text{EN: "Drag along a path to add its moves to the commands.", KO: "길을 따라 끌면 그 이동이 명령 뒤에 붙습니다."}
)

// A spot is the place of a cell in the input: its part, and the index of its row there. The column is
// the next number, which for a single cell is the next part.
type spot struct{ at, index int }

func (s spot) numbers(parts []part) (row, col *int) {
	if parts[s.at].form == single {
		return &parts[s.at].numbers[0], &parts[s.at+1].numbers[0]
	}
	return &parts[s.at].numbers[s.index], &parts[s.at].numbers[s.index+1]
}

// facing finds the direction that goes with the cell, if there is one.
func (s spot) facing(parts []part) (code *int, of *slot) {
	p := &parts[s.at]
	if p.form == single {
		if next := &parts[min(s.at+2, len(parts)-1)]; next.form == single && next.slots[0].directions != nil {
			return &next.numbers[0], &next.slots[0]
		}
	} else if column := slices.IndexFunc(p.slots, func(s slot) bool { return s.directions != nil }); column >= 0 {
		return &p.numbers[s.index/p.width*p.width+column], &p.slots[column]
	}
	return nil, nil
}

func (p *part) cellColumns() (columns []int) {
	for column, s := range p.slots {
		if s.role == cellRow {
			columns = append(columns, column)
		}
	}
	return columns
}

func (c *instance) spotOn(at int, cell puzzle.Cell) (spot, bool) {
	p := &c.parts[at]
	for _, column := range p.cellColumns() {
		for s := (spot{at, column}); s.index < len(p.numbers); s.index += p.width {
			if row, col := s.numbers(c.parts); *row == cell.Row+c.model.Origin && *col == cell.Col+c.model.Origin {
				return s, true
			}
		}
	}
	return spot{}, false
}

// pieceTool moves and turns the thing whose cell is the given part.
func (c *instance) pieceTool(at int) puzzle.Tool {
	p := c.parts[at]
	tool := puzzle.Tool{ID: p.Key, Name: thingAt(p.Name), Hint: placeHint, Use: func(old puzzle.Case, s puzzle.Stroke) (puzzle.Case, text) {
		c := old.(*instance)
		if _, isOn := c.spotOn(at, s.Cells[0]); isOn && s.IsTap() {
			return c.turn(spot{at, 0})
		}
		return c.move(spot{at, 0}, s.Cells)
	}}
	if code, _ := (spot{at, 0}).facing(c.parts); code != nil {
		tool.Hint = turnHint.With(placeHint)
	}
	c.setPieceIcon(&tool, at)
	return tool
}

func (c *instance) setPieceIcon(tool *puzzle.Tool, at int) {
	c.setIcon(tool, func(cell puzzle.Cell) bool {
		s, ok := c.spotOn(at, cell)
		return ok && s.index == c.parts[at].cellColumns()[0]
	})
}

// move ends on the last cell of the stroke that is allowed.
func (c *instance) move(s spot, cells []puzzle.Cell) (*instance, text) {
	var refusal text
	for _, cell := range slices.Backward(cells) {
		moved, why := c.edited(func(parts []part) {
			row, col := s.numbers(parts)
			*row, *col = cell.Row+c.model.Origin, cell.Col+c.model.Origin
		}, true)
		if why == (text{}) {
			return moved, refusal
		}
		if refusal == (text{}) {
			refusal = why
		}
	}
	return c, refusal
}

// turn gives the next direction clockwise that the problem has.
func (c *instance) turn(s spot) (*instance, text) {
	return c.edited(func(parts []part) {
		if code, of := s.facing(parts); code != nil {
			d := of.directions[*code-of.limits.least].Turned(1)
			for !slices.Contains(of.directions, d) {
				d = d.Turned(1)
			}
			*code = of.codeOf(d)
		}
	}, false)
}

// codeOf is unset for a direction that the problem does not have.
func (s *slot) codeOf(d puzzle.Direction) int {
	if i := slices.Index(s.directions, d); i >= 0 {
		return s.limits.least + i
	}
	return unset
}

// listTools is for a list of pieces, or of moves. Other lists have only their length to change.
func (c *instance) listTools(at int) []puzzle.Tool {
	p := c.parts[at]
	switch _, isTable := c.tableSpot(at, puzzle.Cell{}); {
	case isTable:
		return []puzzle.Tool{c.tableTool(at)}
	case countIndex(c.parts, p.Key) < 0:
		return nil
	case p.width == 1 && p.slots[0].directions != nil && at == len(c.parts)-1:
		return []puzzle.Tool{pathTool(at)}
	case len(p.cellColumns()) == 0:
		return nil
	}
	tool := puzzle.Tool{ID: p.Key, Name: thingAt(p.slots[p.cellColumns()[0]].Name), Hint: itemsHint}
	if len(p.cellColumns()) > 1 {
		tool.Hint = pairsHint
	}
	for column, s := range p.slots {
		if s.role == amount {
			tool.Settings = append(tool.Settings, setting(s.Name, s.limits, p.numbers[column]))
		} else if s.directions != nil {
			tool.Hint = turnsHint.With(itemsHint)
		}
	}
	tool.Use = func(old puzzle.Case, s puzzle.Stroke) (puzzle.Case, text) {
		c := old.(*instance)
		switch held, isOn := c.spotOn(at, s.Cells[0]); {
		case !isOn:
			return c.add(at, c.withFreeNumbers(at, c.newItem(p, s)))
		case s.IsTap():
			return c.turn(held)
		default:
			return c.move(held, s.Cells)
		}
	}
	c.setPieceIcon(&tool, at)
	return []puzzle.Tool{tool, {ID: p.Key + "-remove", Name: removeName, Hint: removeHint, Use: func(c puzzle.Case, s puzzle.Stroke) (puzzle.Case, text) {
		return c.(*instance).remove(at, s.Cells)
	}}}
}

// newItem is like the example's first. It stands where the stroke starts, and faces its end.
func (c *instance) newItem(example part, s puzzle.Stroke) []int {
	item, amounts := slices.Clone(example.numbers[:example.width]), 0
	from, to := s.Cells[0], s.Cells[len(s.Cells)-1]
	for column, of := range example.slots {
		switch {
		case of.role == amount:
			item[column] = s.Value(amounts, item[column])
			amounts++
		case of.directions != nil && from != to:
			item[column] = of.codeOf(from.Facing(to))
		case of.role == cellRow && column == example.cellColumns()[0]:
			item[column], item[column+1] = from.Row+c.model.Origin, from.Col+c.model.Origin
		case of.role == cellRow && from != to:
			item[column], item[column+1] = to.Row+c.model.Origin, to.Col+c.model.Origin
		case of.role == cellRow:
			item[column], item[column+1] = unset, unset
		}
	}
	return item
}

// withFreeNumbers moves on each number of a new item that must differ from the other items'.
func (c *instance) withFreeNumbers(at int, item []int) []int {
	p := c.parts[at]
	for column, s := range p.slots {
		used := map[int]bool{}
		for i := column; s.distinct && i < len(p.numbers); i += p.width {
			used[p.numbers[i]] = true
		}
		if used[item[column]] {
			item[column] = s.limits.nextFree(item[column], func(n int) bool { return used[n] })
		}
	}
	return item
}

func (c *instance) add(at int, items ...[]int) (*instance, text) {
	return c.withItems(at, append(c.parts[at].items(), items...))
}

func (c *instance) remove(at int, cells []puzzle.Cell) (_ *instance, refusal text) {
	p := c.parts[at]
	for _, cell := range cells {
		if s, ok := c.spotOn(at, cell); ok {
			c, refusal = c.removeItem(p.Key, s.index/p.width)
		}
	}
	return c, refusal
}

func (c *instance) removeItem(key string, item int) (*instance, text) {
	length := c.parts[countIndex(c.parts, key)]
	if s := &length.slots[0]; length.numbers[0] == s.limits.least {
		return c, refused(limitedTo.With(s.label(), s.limits))
	}
	return c.edited(func(parts []part) { removeItems(parts, key, item, item+1) }, false)
}

func pathTool(at int) puzzle.Tool {
	icon := &puzzle.Piece{ID: 1, Shape: puzzle.Chip, Tone: puzzle.Varied, Facing: puzzle.Right}
	return puzzle.Tool{ID: "path", Name: pathName, Hint: pathHint, Piece: icon, Use: func(old puzzle.Case, s puzzle.Stroke) (puzzle.Case, text) {
		c := old.(*instance)
		var moves [][]int
		for i, cell := range s.Cells[1:] {
			if cell != s.Cells[i] {
				moves = append(moves, []int{c.parts[at].slots[0].codeOf(s.Cells[i].Facing(cell))})
			}
		}
		return c.add(at, moves...)
	}}
}
