package kit

import (
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A part is what one call of Read took from an Input: a number, a grid or a list. Every case of a
// problem has the same parts in the same order.
type part struct {
	Field
	form form
	// numbers are as the input writes them, width to a row of a grid or an item of a list.
	numbers []int
	width   int
	// slots describes a single number, or each number of a list's item.
	slots []slot
	// perLine is the number of a list's items on one line, or 0 for all.
	perLine int

	height   int
	kinds    []Kind
	unspaced bool
}

type form int

const (
	single form = iota
	grid
	list
)

// A slot describes one number.
type slot struct {
	Field
	role       role
	limits     Limits
	letters    string
	directions []puzzle.Direction
	endsLine   bool
	distinct   bool
}

// A role says how a number is drawn at random and made simpler.
type role int

const (
	rowCount role = iota
	colCount
	sideLength
	count
	amount
	choice
	cellRow
	cellCol
)

func (r role) isSize() bool { return r <= sideLength }
func (r role) grows() bool  { return r <= count }

// label names the number in a message.
func (s *slot) label() text {
	switch {
	case s.role == cellRow:
		return rowOf.With(s.Name)
	case s.role == cellCol:
		return colOf.With(s.Name)
	case len(s.Key) == 1:
		return keyed.With(s.Key, s.Name)
	}
	return s.Name
}

// length counts a list's items.
func (p *part) length() int { return len(p.numbers) / max(1, p.width) }

// slotAt describes a number that is not in a grid.
func (p *part) slotAt(index int) *slot { return &p.slots[index%p.width] }

// kindOf returns the index of a grid's kind that has the value, or -1.
func (p *part) kindOf(value int) int {
	for i := range p.kinds {
		if p.kinds[i].Values.solves(value) {
			return i
		}
	}
	return -1
}

func (p *part) empty() int { return p.kinds[0].Values.least }

// countIndex finds the part that holds a list's length. It is -1 for a list of a fixed length.
func countIndex(parts []part, key string) int {
	return slices.IndexFunc(parts, func(p part) bool { return p.form == single && p.Key == key })
}

// boardSize is 0 by 0 for a problem that reads no size.
func boardSize(parts []part) (rows, cols int) {
	for _, p := range parts {
		if p.form != single {
			continue
		}
		switch n := p.numbers[0]; p.slots[0].role {
		case rowCount:
			rows = n
		case colCount:
			cols = n
		case sideLength:
			rows, cols = n, n
		}
	}
	return rows, cols
}

// cloneParts returns parts whose numbers may be changed.
func cloneParts(parts []part) []part {
	parts = slices.Clone(parts)
	for i := range parts {
		parts[i].numbers = slices.Clone(parts[i].numbers)
	}
	return parts
}

// format writes the judge's input.
func format(parts []part) string {
	var out []byte
	for _, p := range parts {
		for i, n := range p.numbers {
			if p.form != grid && p.slotAt(i).letters != "" {
				out = append(out, p.slotAt(i).letters[n])
			} else {
				out = strconv.AppendInt(out, int64(n), 10)
			}
			if p.endsLineAt(i) {
				out = append(out, '\n')
			} else if !p.unspaced {
				out = append(out, ' ')
			}
		}
	}
	return string(out)
}

func (p *part) endsLineAt(index int) bool {
	switch {
	case p.form == grid:
		return (index+1)%p.width == 0
	case p.slotAt(index).endsLine:
		return true
	}
	return p.form == list && (index+1 == len(p.numbers) || p.perLine > 0 && (index+1)%(p.width*p.perLine) == 0)
}

// A copier is the source that gives the numbers of a valid case again.
type copier struct{ parts []part }

func (c copier) number(in *Input, _ *slot) int {
	p := &c.parts[len(in.parts)-1]
	return p.numbers[in.item*p.width+in.column]
}

func (c copier) grid(in *Input) { in.last().numbers = c.parts[len(in.parts)-1].numbers }

func (copier) items(in *Input, count int, read func(int)) {
	for range count {
		in.readItem(read)
	}
}

func (copier) endLine()                {}
func (c copier) force(_ int, why text) { c.refuse(why) }
func (c copier) repeat(why text)       { c.refuse(why) }
func (copier) refuse(why text)         { panic("kit: a valid case was refused: " + why.EN) }
