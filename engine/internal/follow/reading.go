package follow

import "github.com/noripan/noripan/engine/internal/puzzle"

// A reading is one guess at how a program's variable holds a part of the state.
type reading struct {
	layout layout
	// origin is the number of the first row and column, or the index of the first item.
	origin int
	// swapped is set if the column comes before the row.
	swapped bool
	// field is which number to take: of a variable, of each cell, or as the first of a piece's cell.
	field int
	// empty is what a cell holds where there is nothing. A grid takes it for 0.
	empty int
	code  code
	keep  filter
	// extras are a piece's other numbers.
	extras []extra
}

// A layout is the shape of a variable.
type layout uint8

const (
	oneNumber layout = iota
	// wholeList is every number in a variable, and fixedList as many from its start as the rules have.
	wholeList
	fixedList
	numberGrid
	// The rest hold pieces, and are described with their tables.
	onePiece
	pieceList
	fixedPieceList
	twoLists
	pieceGrid
	pileGrid
)

// length, as a field of a grid's cells, is how many things the cell holds.
const length = -1

// A code turns a program's number into the rules'. Without a table it is a shift.
type code struct {
	shift int
	table map[int]int
}

func (c code) apply(n int) (int, bool) {
	if c.table == nil {
		return n - c.shift, true
	}
	n, known := c.table[n]
	return n, known
}

// A reader applies readings to one value after another.
type reader struct {
	parser
	value value
	// tables holds the value's pieces for each layout, and whether an empty cell is 0 or -1.
	tables  [pileGrid + 1][2]table
	numbers []int
	field   []int
}

func (r *reader) load(text string) {
	r.value = r.parse(text)
	for i := range r.tables {
		r.tables[i][0].isLoaded, r.tables[i][1].isLoaded = false, false
	}
}

// read leaves the value's numbers in r.numbers. The rules' variable gives the sizes.
func (r *reader) read(how *reading, g *game, like *puzzle.Variable) digest {
	r.numbers = r.numbers[:0]
	switch how.layout {
	case numberGrid:
		return r.readGrid(how, len(like.Values)/like.Width, like.Width)
	case oneNumber, wholeList, fixedList:
		return r.readList(how, len(like.Values)/max(1, like.Width))
	}
	return r.readPieces(how, g, len(like.Values)/max(1, like.Width))
}

func (r *reader) readList(how *reading, count int) digest {
	v := &r.value
	switch {
	case how.layout == oneNumber:
		if r.field = v.appendNumbers(r.field[:0], how.field+1); len(r.field) <= how.field || v.kind == nothing {
			return unreadable
		}
		r.numbers = append(r.numbers, r.field[how.field])
	case v.kind != list:
		return unreadable
	case how.layout == wholeList && v.cut:
		return unknown
	case how.layout == wholeList:
		r.numbers = v.appendNumbers(r.numbers, mostNumbers)
	case len(v.items) < how.origin+count:
		return missing(v)
	default:
		for i := range count {
			if !r.addField(&v.items[how.origin+i], how) {
				return unreadable
			}
		}
	}
	for i, n := range r.numbers {
		var known bool
		if r.numbers[i], known = how.code.apply(n); !known {
			return unknown
		}
	}
	return digestOf(r.numbers, 0)
}

// missing is the digest of a list that is too short.
func missing(v *value) digest {
	if v.cut {
		return unknown
	}
	return unreadable
}

func (r *reader) readGrid(how *reading, rows, cols int) digest {
	for i := range rows * cols {
		outer, inner := i/cols+how.origin, i%cols+how.origin
		if how.swapped {
			outer, inner = inner, outer
		}
		if r.value.kind != list || outer >= len(r.value.items) {
			return missing(&r.value)
		}
		row := &r.value.items[outer]
		if inner >= len(row.items) {
			return missing(row)
		}
		cell := &row.items[inner]
		if cell.cut {
			return unknown
		}
		if !r.addField(cell, how) {
			return unreadable
		}
		if r.numbers[i] == how.empty {
			r.numbers[i] = 0
		}
	}
	return digestOf(r.numbers, 0)
}

// addField takes a cell with nothing in it for 0.
func (r *reader) addField(cell *value, how *reading) bool {
	n := 0
	switch {
	case cell.kind == number:
		if n = cell.number; how.field != 0 {
			return n == 0 && r.addField(&value{}, how)
		}
	case how.field == length:
		n = len(cell.items)
	case len(cell.items) > 0:
		if r.field = cell.appendNumbers(r.field[:0], how.field+1); len(r.field) <= how.field {
			return false
		}
		n = r.field[how.field]
	}
	r.numbers = append(r.numbers, n)
	return true
}
