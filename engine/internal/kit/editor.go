package kit

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// editor derives the tools from the parts of the first example.
func (m *model) editor() *puzzle.Editor {
	example := m.parse(wordsOf(m.Examples[0].Input)).Input.(*instance)
	editor := &puzzle.Editor{
		Blank:    example.cleared().String(),
		Clear:    func(c puzzle.Case) puzzle.Case { return c.(*instance).cleared() },
		Describe: func(c puzzle.Case, cell puzzle.Cell) text { return c.(*instance).describeCell(cell) },
	}
	for _, own := range m.ListTools {
		editor.Tools = append(editor.Tools, own.tool())
	}
	var brushes []puzzle.Tool
	for at, p := range example.parts {
		switch {
		case p.form == grid:
			brushes = append(brushes, example.brushes(at)...)
		case p.form == list:
			editor.Tools = append(editor.Tools, example.listTools(at)...)
		case p.slots[0].role == cellRow:
			editor.Tools = append(editor.Tools, example.pieceTool(at))
		case p.slots[0].role.grows() || p.slots[0].role == amount:
			editor.Dimensions = append(editor.Dimensions, dimension(at, p.slots[0]))
		}
	}
	editor.Tools = append(editor.Tools, brushes...)
	return editor
}

// wordsOf splits a clean input.
func wordsOf(input string) (words []puzzle.Word) {
	for line := range strings.Lines(input) {
		for i, word := range strings.Fields(line) {
			words = append(words, puzzle.Word{Text: word, StartsLine: i == 0})
		}
	}
	return words
}

var (
	editRefused = text{EN: "That is not allowed: %s.", KO: "그렇게 바꿀 수 없습니다. %s."}
	outOfLimits = text{EN: "the case would be outside the problem's limits", KO: "문제의 제한을 벗어납니다"}
	limitedTo   = text{EN: "%s must be %s", KO: "%s에 가능한 값: %s"}
)

// refused words a parser's message for the editor, without its advice on what to write.
func refused(why text) text {
	if why == (text{}) {
		why = outOfLimits
	}
	why.EN, _, _ = strings.Cut(why.EN, ";")
	why.KO, _, _ = strings.Cut(why.KO, ". ")
	return editRefused.With(why)
}

// edited applies a change, unless making the result valid would undo it or alter more. Only with
// mayMend may a grid or a missing number be put right.
func (c *instance) edited(edit change, mayMend bool) (*instance, text) {
	wanted := cloneParts(c.parts)
	edit(wanted)
	f := &filler{Draft: newDraft(rand.New(rand.NewPCG(uint64(c.size()), 0)), Tiny.Spread), old: wanted}
	made, why := c.model.fill(f)
	if made == nil {
		return c, refused(why)
	}
	for i, p := range made.parts {
		want := wanted[i].numbers
		agrees := func(a, b int) bool { return a == b || b == unset }
		if mayMend && p.form == grid || slices.EqualFunc(p.numbers[:min(len(want), len(p.numbers))], want, agrees) {
			continue
		}
		return c, refused(f.mended)
	}
	return made, text{}
}

// heading turns a noun phrase into a label.
func heading(name text) text {
	en := strings.TrimPrefix(strings.TrimPrefix(name.EN, "the "), "a ")
	return text{EN: strings.ToUpper(en[:1]) + en[1:], KO: name.KO}
}

// thingAt names a tool after what it places: "the robot's cell" gives "Robot".
func thingAt(place text) text {
	return heading(text{EN: strings.TrimSuffix(place.EN, "'s cell"), KO: strings.TrimSuffix(place.KO, "의 위치")})
}

// dimension steps through a number's allowed values. Those may depend on the case.
func dimension(at int, s slot) puzzle.Dimension {
	name := heading(s.Name)
	if len(s.Key) == 1 {
		name = keyed.With(name, s.Key)
	}
	return puzzle.Dimension{
		ID: s.Key, Name: name, Min: math.MinInt, Max: math.MaxInt,
		Of: func(c puzzle.Case) int { return c.(*instance).parts[at].numbers[0] },
		Set: func(old puzzle.Case, size int) (puzzle.Case, text) {
			c := old.(*instance)
			now, l := c.parts[at].numbers[0], c.parts[at].slots[0].limits
			size = l.at(l.index(now) + size - now)
			if size == now {
				return c, refused(limitedTo.With(s.label(), l))
			}
			// Everything else gives way: grids are cut or padded, and lists grow or shrink.
			changed := c.changed(func(parts []part) { parts[at].numbers[0] = size })
			if changed == nil || changed.parts[at].numbers[0] != size {
				return c, refused(text{})
			}
			return changed.withoutOldBorder(c), text{}
		},
	}
}

// withoutOldBorder is for a case that has grown. Where a guarantee gave it a new border, the old one
// would stand inside that as a second wall.
func (c *instance) withoutOldBorder(old *instance) *instance {
	return cmp.Or(c.changed(func(parts []part) {
		for at, p := range c.parts {
			was := old.parts[at]
			for i := 0; p.form == grid && i < len(was.numbers); i++ {
				row, col := i/was.width, i%was.width
				here := row*p.width + col
				movedDown := row == was.height-1 && p.height > was.height && p.numbers[here+p.width] == p.numbers[here]
				movedRight := col == was.width-1 && p.width > was.width && p.numbers[here+1] == p.numbers[here]
				if movedDown || movedRight {
					parts[at].numbers[here] = p.empty()
				}
			}
		}
	}), c)
}

// cleared keeps only as many cells and pieces as the problem requires.
func (c *instance) cleared() *instance {
	cleared := c.changed(func(parts []part) {
		for _, p := range parts {
			if at := countIndex(parts, p.Key); p.form == list && at >= 0 && len(p.cellColumns()) > 0 {
				parts[at].numbers[0] = parts[at].slots[0].limits.least
			}
			for _, k := range p.kinds {
				if at := countIndex(parts, k.ItemsOf); at >= 0 {
					parts[at].numbers[0] = parts[at].slots[0].limits.least
				}
			}
			kept := make([]int, len(p.kinds))
			for i := 0; p.form == grid && i < len(p.numbers); i++ {
				kind := p.kindOf(p.numbers[i])
				if kept[kind]++; kind == 0 || kept[kind] > p.kinds[kind].Count.least {
					p.numbers[i] = p.empty()
				}
			}
		}
	})
	return cmp.Or(cleared, c)
}

var (
	emptyCell = text{EN: "empty", KO: "빈칸"}
	listed    = text{EN: "%s, %s", KO: "%s, %s"}
	valued    = text{EN: "%s %d", KO: "%s %d"}
)

func (c *instance) describeCell(cell puzzle.Cell) text {
	described := emptyCell
	for _, p := range c.parts {
		if index, ok := c.gridIndex(p, cell); ok {
			k := p.kinds[p.kindOf(p.numbers[index])]
			if described = k.Name; k.Values.last() > 0 {
				described = valued.With(k.Name, p.numbers[index])
			}
		}
	}
	for at, p := range c.parts {
		if spot, ok := c.spotOn(at, cell); ok {
			described = listed.With(described, p.slotAt(spot.index).Name)
		} else if spot, ok := c.tableSpot(at, cell); ok {
			described = c.describeItem(spot)
		}
	}
	return described
}
