package follow

// A table has a row of numbers for each piece that a variable may hold:
//
//	onePiece        0, then the variable's numbers
//	pieceList       the item's index or key, then its numbers
//	fixedPieceList  the same, for as many items as the game starts with pieces
//	twoLists        the index, then that item of each list
//	pieceGrid       the cell's two indices, or its key, then its numbers
//	pileGrid        the cell, the item's place from the start and from the end of the pile, then its numbers
type table struct {
	rows     [][tableWidth]int
	isLoaded bool
	// failure is the digest of a value that gives no table, and 2 of one that does.
	failure digest
}

const tableWidth = 12

// A filter keeps the rows whose column passes a test. The zero filter keeps all.
type filter struct {
	column int
	test   test
}

type test uint8

const (
	anyNumber test = iota
	// onBoard looks at the piece's cell, as programs put a dead piece outside.
	onBoard
	positive
	zero
	negative
	one
	two
)

func (f filter) keeps(row *[tableWidth]int) bool {
	n := row[f.column]
	return [...]bool{anyNumber: true, onBoard: true, positive: n > 0, zero: n == 0, negative: n < 0, one: n == 1, two: n == 2}[f.test]
}

// An extra is the column of a table that holds one of a piece's numbers.
type extra struct {
	column int
	code   code
}

func (t *table) add(v *value, lead ...int) {
	var row [tableWidth]int
	t.rows = append(t.rows, row)
	v.appendNumbers(append(t.rows[len(t.rows)-1][:0], lead...), tableWidth)
}

func (r *reader) table(how *reading) *table {
	t := &r.tables[how.layout][-how.empty]
	if t.isLoaded {
		return t
	}
	v := &r.value
	t.rows, t.isLoaded, t.failure = t.rows[:0], true, 2
	switch {
	case v.kind <= number:
		t.failure = unreadable
	case how.layout == onePiece:
		t.add(v, 0)
	case how.layout == twoLists:
		t.addTwoLists(v)
	case how.layout >= pieceGrid:
		t.addGrid(v, how)
	case v.kind == dictionary:
		for i := 0; i+1 < len(v.items); i += 2 {
			t.add(&v.items[i+1], v.items[i].number)
		}
	default:
		for i := range v.items {
			// A dead piece is often set to nothing, or to one number.
			if item := &v.items[i]; len(item.items) > 0 {
				t.add(item, i)
			}
		}
		if how.layout == pieceList {
			t.noteCut(v)
		}
	}
	return t
}

// noteCut allows for an array that is longer than it needs to be.
func (t *table) noteCut(v *value) {
	if v.cut && len(v.items) > 0 && !v.items[len(v.items)-1].holdsOnly(0) {
		t.failure = unknown
	}
}

func (t *table) addTwoLists(v *value) {
	if len(v.items) != 2 || v.items[0].kind != list {
		t.failure = unreadable
		return
	}
	first, second := v.items[0].items, v.items[1].items
	for i := range min(len(first), len(second)) {
		t.add(&second[i], i, first[i].number)
	}
}

func (t *table) addGrid(v *value, how *reading) {
	if v.kind == dictionary {
		for i := 0; i+1 < len(v.items); i += 2 {
			if key := v.items[i].items; len(key) == 2 {
				t.addCell(&v.items[i+1], how, key[0].number, key[1].number)
			}
		}
		return
	}
	for i := range v.items {
		for j := range v.items[i].items {
			t.addCell(&v.items[i].items[j], how, i, j)
		}
	}
}

func (t *table) addCell(cell *value, how *reading, i, j int) {
	if how.layout == pieceGrid {
		if !cell.holdsOnly(how.empty) {
			t.add(cell, i, j)
		}
		return
	}
	t.noteCut(cell)
	for level := range cell.items {
		t.add(&cell.items[level], i, j, level, len(cell.items)-1-level)
	}
}

// eachPiece visits the rows that a reading keeps, with their cells counted from 0.
func (r *reader) eachPiece(how *reading, g *game, count int, visit func(row, col int, numbers *[tableWidth]int)) {
	rows := r.table(how).rows
	for i := range rows {
		numbers := &rows[i]
		row, col := numbers[how.field]-how.origin, numbers[how.field+1]-how.origin
		if how.swapped {
			row, col = col, row
		}
		isOutside := min(row, col) < 0 || row >= g.rows || col >= g.cols
		isUnused := (how.layout == fixedPieceList || how.layout == twoLists) && (numbers[0] < how.code.shift || numbers[0] >= how.code.shift+count)
		if how.keep.keeps(numbers) && !isUnused && (!isOutside || how.keep.test == anyNumber) {
			visit(row, col, numbers)
		}
	}
}

func (r *reader) readPieces(how *reading, g *game, count int) digest {
	if failure := r.table(how).failure; failure <= unreadable {
		return failure
	}
	allKnown := true
	r.eachPiece(how, g, count, func(row, col int, numbers *[tableWidth]int) {
		r.numbers = append(r.numbers, row, col)
		for _, e := range how.extras {
			n, known := e.code.apply(numbers[e.column])
			r.numbers, allKnown = append(r.numbers, n), allKnown && known
		}
	})
	if !allKnown {
		return unknown
	}
	return digestOf(r.numbers, 2+len(how.extras))
}
