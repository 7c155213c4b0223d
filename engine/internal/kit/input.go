package kit

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A Field names a part of the input or of the state.
type Field struct {
	// Key is the statement's letter, such as "N", or else one English word.
	Key string
	// Name is a noun phrase, such as "the number of rows".
	Name text
}

// An Input hands a problem's Read function its numbers, in the order of the judge's format. They may
// come from a text, from chance or from another case; Read cannot tell. Every number that it gets is
// within the limits that it gave, since a method that fails does not return.
//
// Numbers share a line until EndLine. A grid or a list starts on a new line and ends its last.
type Input struct {
	source source
	origin int
	parts  []part
	// rows and cols are the size of the board, once it is read.
	rows, cols int
	// item is the index of the list item being read, and column counts its numbers so far.
	item, column int
	inList       bool
	// taken holds, for each cell that FreeCell gave in this list, the item that took it.
	taken map[puzzle.Cell]int
}

// A source supplies the numbers of an Input. A method that fails panics with a refusal.
type source interface {
	number(in *Input, s *slot) int
	// grid sets the numbers of the last part.
	grid(in *Input)
	// items reads up to count items of the last part, by calling in.readItem.
	items(in *Input, count int, read func(int))
	endLine()
	// force is told that a cell of a grid does not hold what it must. If it returns, the cell is changed.
	force(index int, why text)
	// repeat is told that the latest number is taken. If it returns, the number is changed.
	repeat(why text)
	refuse(why text)
}

// A refusal ends a Read. It has a place if the source is a text.
type refusal struct{ note *puzzle.Note }

// attempt returns the refusal that ended f, or nil.
func attempt(f func()) (note *puzzle.Note) {
	defer func() {
		if cause := recover(); cause != nil {
			refused, ok := cause.(refusal)
			if !ok {
				panic(cause)
			}
			note = refused.note
		}
	}()
	f()
	return nil
}

// readFrom returns the first state and the input's parts.
func (m *model) readFrom(s source) (any, []part) {
	in := &Input{source: s, origin: m.Origin}
	state := m.read(in)
	in.EndLine()
	return state, in.parts
}

func (in *Input) last() *part { return &in.parts[len(in.parts)-1] }

func (in *Input) number(s slot) int {
	if !in.inList {
		in.parts = append(in.parts, part{Field: s.Field, form: single, width: 1})
		in.item, in.column = 0, 0
	}
	p := in.last()
	if in.column == len(p.slots) {
		p.slots = append(p.slots, slot{})
	}
	p.slots[in.column] = s
	n := in.source.number(in, &p.slots[in.column])
	p.numbers = append(p.numbers, n)
	in.column++
	return n
}

// EndLine says that the next number is on a new line.
func (in *Input) EndLine() {
	if in.column == 0 {
		return
	}
	if s := &in.last().slots[in.column-1]; !s.endsLine {
		s.endsLine = true
		in.source.endLine()
	}
}

// Rows reads the height of the board.
func (in *Input) Rows(key string, l Limits) int { return in.RowsAs(Field{key, rowsName}, l) }

// RowsAs is Rows for a problem that has its own word for them.
func (in *Input) RowsAs(f Field, l Limits) int {
	in.rows = in.number(slot{Field: f, role: rowCount, limits: l})
	return in.rows
}

// Cols reads the width of the board.
func (in *Input) Cols(key string, l Limits) int { return in.ColsAs(Field{key, colsName}, l) }

// ColsAs is Cols for a problem that has its own word for them.
func (in *Input) ColsAs(f Field, l Limits) int {
	in.cols = in.number(slot{Field: f, role: colCount, limits: l})
	return in.cols
}

// Side reads the size of a square board.
func (in *Input) Side(key string, l Limits) int {
	in.rows = in.number(slot{Field: Field{key, sideName}, role: sideLength, limits: l})
	in.cols = in.rows
	return in.rows
}

// Count reads a number that makes the case larger or longer, such as the length of a list.
func (in *Input) Count(f Field, l Limits) int {
	return in.number(slot{Field: f, role: count, limits: l})
}

// Number reads an amount. Small cases have amounts of any size.
func (in *Input) Number(f Field, l Limits) int {
	return in.number(slot{Field: f, role: amount, limits: l})
}

// Choice reads a code. All codes are equally likely in a random case.
func (in *Input) Choice(f Field, l Limits) int {
	return in.number(slot{Field: f, role: choice, limits: l})
}

// Letter reads one of the letters, and returns its index.
func (in *Input) Letter(f Field, letters string) int {
	return in.number(slot{Field: f, role: choice, limits: Between(0, len(letters)-1), letters: letters})
}

// Direction reads the code of a direction. The first of the list has the code first.
func (in *Input) Direction(f Field, first int, directions []puzzle.Direction) puzzle.Direction {
	limits := Between(first, first+len(directions)-1)
	return directions[in.number(slot{Field: f, role: choice, limits: limits, directions: directions})-first]
}

// Cell reads a row and a column of the board.
func (in *Input) Cell(f Field) puzzle.Cell { return in.CellWithin(f, in.rows, in.cols) }

// CellWithin reads a cell in the first so many rows and columns.
func (in *Input) CellWithin(f Field, rows, cols int) puzzle.Cell {
	row := in.number(slot{Field: f, role: cellRow, limits: Between(in.origin, in.origin+rows-1)})
	col := in.number(slot{Field: f, role: cellCol, limits: Between(in.origin, in.origin+cols-1)})
	return puzzle.Cell{Row: row - in.origin, Col: col - in.origin}
}

// FreeCell reads a cell that FreeCell gave no earlier item of the list.
func (in *Input) FreeCell(f Field) puzzle.Cell {
	c := in.Cell(f)
	if _, checked := in.source.(copier); !checked {
		item, isTaken := in.taken[c]
		in.Require(!isTaken || item == in.item, cellTaken)
		in.taken[c] = in.item
	}
	return c
}

// Unused states that n, the number just read, is not one that is used already. A text that breaks this
// is refused with the message; any other case gets the next number that is free, so one must be.
func (in *Input) Unused(n int, isUsed func(int) bool, message text) int {
	p := in.last()
	s := &p.slots[in.column-1]
	if s.distinct = true; isUsed(n) {
		in.source.repeat(message)
		n = s.limits.nextFree(n, isUsed)
		p.numbers[len(p.numbers)-1] = n
	}
	return n
}

// Require states a guarantee about what has been read. Its message says how to mend the input.
// In a list, call it before keeping anything of the item, as a refused item may be read again.
func (in *Input) Require(holds bool, message text) {
	if !holds {
		in.source.refuse(message)
	}
}

// Lines reads a list with an item on each line. Its length is the Count of the same field.
func (in *Input) Lines(f Field, read func(item int)) { in.list(f, in.countOf(f), 1, read) }

// Row reads a list that is all on one line. Its length is the Count of the same field.
func (in *Input) Row(f Field, read func(item int)) { in.list(f, in.countOf(f), 0, read) }

// Table reads a list of a fixed length.
func (in *Input) Table(f Field, lines, perLine int, read func(item int)) {
	in.list(f, lines*perLine, perLine, read)
}

func (in *Input) countOf(f Field) int { return in.parts[countIndex(in.parts, f.Key)].numbers[0] }

func (in *Input) list(f Field, length, perLine int, read func(int)) {
	in.EndLine()
	in.parts = append(in.parts, part{Field: f, form: list, perLine: perLine})
	in.inList, in.item, in.taken = true, 0, map[puzzle.Cell]int{}
	in.source.items(in, length, read)
	in.source.endLine()
	in.inList, in.column = false, 0
}

// readItem may be called again after a refusal.
func (in *Input) readItem(read func(int)) {
	p := in.last()
	p.numbers, in.column = p.numbers[:in.item*p.width], 0
	read(in.item)
	p.width = in.column
	if in.item++; p.perLine > 0 && in.item%p.perLine == 0 {
		in.source.endLine()
	}
}

// A Kind is one kind of cell in a grid.
type Kind struct {
	Name   text
	Values Limits
	// Count, if given, limits the number of such cells.
	Count Limits
	// Distinct is set if no two cells have the same value.
	Distinct bool
	// ItemsOf is the key of a Count, if the values number the items of its lists from 1. The first of those
	// lists gives the way that each faces.
	ItemsOf string
	// Percent is the most of a random grid that it fills. The first kind of a grid fills the rest.
	Percent int
}

// Grid reads rows of numbers. The least value of the first kind is that of an empty cell.
func (in *Input) Grid(f Field, rows, cols int, kinds ...Kind) Grid {
	in.EndLine()
	in.parts, in.column = append(in.parts, part{Field: f, form: grid, height: rows, width: cols, kinds: kinds}), 0
	in.source.grid(in)
	return Grid{rows, cols, slices.Clone(in.last().numbers)}
}

// Digits is a Grid that the judge writes without spaces.
func (in *Input) Digits(f Field, rows, cols int, kinds ...Kind) Grid {
	g := in.Grid(f, rows, cols, kinds...)
	in.last().unspaced = true
	return g
}

// Force states that a cell of the grid just read holds a value. A text that breaks this is refused
// with the message; any other case is mended.
func (in *Input) Force(g Grid, c puzzle.Cell, value int, message text) {
	if g.At(c) != value {
		in.source.force(g.Index(c), message)
		g.Set(c, value)
		in.last().numbers[g.Index(c)] = value
	}
}

// RequireAt is Require for a guarantee about one cell of the grid just read, where a text gets the error.
func (in *Input) RequireAt(g Grid, c puzzle.Cell, holds bool, message text) {
	if !holds {
		in.source.force(g.Index(c), message)
		in.source.refuse(message)
	}
}
