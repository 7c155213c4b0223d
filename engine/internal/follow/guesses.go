package follow

import (
	"maps"
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A group is some targets that the same readings may fit.
type group struct {
	targets []*target
	// readings lists those worth trying on a variable that looks like this.
	readings func(outline) []reading
}

// An outline is what the values of a program's variable look like.
type outline struct {
	// depth is 0 for a number, 1 for a list of numbers, and so on.
	depth int
	// widths has the most numbers in the whole, in an item, in a cell and in an item of a cell.
	widths       [4]int
	isDictionary bool
	// least and most bound the numbers.
	least, most int
}

func (o *outline) add(v *value, depth int) (numbers int) {
	if v.kind <= number {
		o.least, o.most, numbers = min(o.least, v.number), max(o.most, v.number), 1
	}
	o.depth, o.isDictionary = max(o.depth, depth), o.isDictionary || depth == 0 && v.kind == dictionary
	for i := range v.items {
		numbers += o.add(&v.items[i], depth+1)
	}
	if depth < len(o.widths) {
		o.widths[depth] = max(o.widths[depth], numbers)
	}
	return numbers
}

// The most of each kind that is tried.
const mostItems, mostFields, mostMarks = 12, 7, 5

// groupsOf lists the parts of the state that a variable may hold.
func groupsOf(runs []*run) (groups []group) {
	add := func(readings func(outline) []reading, parts ...part) {
		g := group{readings: readings}
		for _, p := range parts {
			g.targets = append(g.targets, newTarget(p, runs))
		}
		groups = append(groups, g)
	}
	for i, v := range runs[0].states[0] {
		s := surveyOf(runs, i)
		switch v.Form {
		case puzzle.GridForm:
			for _, mark := range append([]int{0}, s.marks...) {
				add(func(o outline) []reading { return gridReadings(o, mark) }, part{key: v.Key, form: wholeForm, n: mark})
			}
			for _, n := range s.few {
				add(func(o outline) []reading { return pieceReadings(o, false) }, part{key: v.Key, form: markedForm, n: n})
			}
		case puzzle.PiecesForm:
			add(func(o outline) []reading { return pieceReadings(o, s.keepsLength) }, part{key: v.Key, form: piecesForm})
			for column := 2; column < s.width && s.isNumbered; column++ {
				add(listReadings, part{key: v.Key, form: columnForm, n: column})
			}
		case puzzle.ListForm:
			if s.longest > 1 {
				add(listReadings, part{key: v.Key, form: wholeForm})
			}
			if s.keepsLength && s.shortest == s.longest && s.longest <= mostItems {
				items := make([]part, s.longest)
				for n := range items {
					items[n] = part{key: v.Key, form: itemForm, n: n}
				}
				add(numberReadings, items...)
			}
		}
	}
	return groups
}

// A survey describes one of the rules' variables over all runs.
type survey struct {
	width, shortest, longest int
	// keepsLength is set if no game changes its length.
	keepsLength bool
	// isNumbered is set if its pieces keep their places in the list.
	isNumbered bool
	// few lists its numbers but 0, if there are few. marks are the extremes that every game starts with.
	few, marks []int
}

func surveyOf(runs []*run, index int) survey {
	s := survey{shortest: mostNumbers, keepsLength: true}
	numbers, isSorted := map[int]bool{}, true
	if first := runs[0].states[0][index].Values; len(first) > 0 {
		s.marks = slices.Compact([]int{slices.Min(first), slices.Max(first)})
	}
	for _, r := range runs {
		start := r.states[0][index].Values
		s.marks = slices.DeleteFunc(s.marks, func(n int) bool { return n == 0 || !slices.Contains(start, n) })
		for _, state := range r.states {
			v := state[index]
			s.width, s.shortest, s.longest = max(s.width, v.Width), min(s.shortest, len(v.Values)), max(s.longest, len(v.Values))
			s.keepsLength = s.keepsLength && len(v.Values) == len(start)
			for i, n := range v.Values {
				if n != 0 && len(numbers) <= mostMarks {
					numbers[n] = true
				}
				if v.Form == puzzle.PiecesForm && i >= v.Width && i%v.Width == 0 {
					isSorted = isSorted && slices.Compare(v.Values[i-v.Width:][:2], v.Values[i:][:2]) <= 0
				}
			}
		}
	}
	// Pieces that the rules give no order are sorted by their cells.
	s.isNumbered = s.keepsLength && (!isSorted || s.longest == s.width)
	if len(numbers) <= mostMarks {
		s.few, s.marks = slices.Sorted(maps.Keys(numbers)), nil
	}
	return s
}

func gridReadings(o outline, mark int) (readings []reading) {
	if o.depth < 2 {
		return nil
	}
	fields := []int{0}
	if o.depth > 2 {
		fields = []int{0, 1, 2, 3, length}
	}
	for _, swapped := range []bool{false, true} {
		for origin := range 3 {
			for _, field := range fields {
				readings = append(readings, reading{layout: numberGrid, origin: origin, swapped: swapped, field: field, empty: mark})
			}
		}
	}
	return readings
}

func numberReadings(o outline) (readings []reading) {
	if o.widths[0] > mostItems {
		return nil
	}
	for field := range o.widths[0] {
		for _, c := range codesFor(o, o.depth == 0) {
			readings = append(readings, reading{layout: oneNumber, field: field, code: c})
		}
	}
	return readings
}

func listReadings(o outline) (readings []reading) {
	if o.depth == 0 || o.depth > 2 {
		return nil
	}
	readings = append(readings, reading{layout: wholeList})
	for origin := range 2 {
		for field := range min(o.widths[1], mostFields) {
			for _, c := range codesFor(o, o.depth == 1) {
				readings = append(readings, reading{layout: fixedList, origin: origin, field: field, code: c})
			}
		}
	}
	return readings
}

// codesFor allows for counting from 0 or 1, and for any order of four directions.
func codesFor(o outline, mayBeDirections bool) []code {
	codes := []code{{}, {shift: 1}, {shift: -1}}
	if !mayBeDirections || o.least < 0 || o.most < 3 || o.most > 4 {
		return codes
	}
	for order := range 4 * 4 * 4 * 4 {
		digits := []int{order & 3, order >> 2 & 3, order >> 4 & 3, order >> 6}
		if 1<<digits[0]|1<<digits[1]|1<<digits[2]|1<<digits[3] != 15 {
			continue
		}
		for from := range 2 {
			table := map[int]int{}
			for i, digit := range digits {
				table[o.most-3+i] = from + digit
			}
			codes = append(codes, code{table: table})
		}
	}
	return codes
}

func pieceReadings(o outline, keepsCount bool) (readings []reading) {
	// add tries each way to number cells. The row and the column stand together, at one of the fields.
	add := func(how reading, firstField, lastField int, filters []filter) {
		for _, how.keep = range filters {
			for how.field = firstField; how.field <= lastField; how.field++ {
				for _, how.swapped = range []bool{false, true} {
					for how.origin = range 2 {
						readings = append(readings, how)
					}
				}
			}
		}
	}
	all, item := []filter{{}}, min(o.widths[1], mostFields)
	if o.depth == 1 && keepsCount && o.widths[0] <= mostFields {
		add(reading{layout: onePiece}, 1, o.widths[0]-1, all)
	}
	if o.depth < 2 {
		return readings
	}
	for first := 0; first < 2 && keepsCount; first++ {
		add(reading{layout: fixedPieceList, code: code{shift: first}}, 1, item-1, all)
		add(reading{layout: twoLists, code: code{shift: first}}, 1, 1, all)
	}
	if o.widths[1] <= tableWidth {
		add(reading{layout: pieceList}, 1, item-1, filtersFor(1, item, zero))
	}
	cell, piled := o.widths[2], o.widths[3]
	if o.isDictionary {
		cell, piled = o.widths[1], o.widths[2]
	}
	if piled > 0 {
		add(reading{layout: pileGrid}, 0, 0, filtersFor(4, 3+min(piled, mostFields), zero))
	}
	for _, empty := range []int{0, -1} {
		if empty >= o.least {
			add(reading{layout: pieceGrid, empty: empty}, 0, 0, filtersFor(2, 1+min(cell, 3), two))
		}
	}
	return readings
}

// filtersFor lists the tests up to the last, for each of some columns.
func filtersFor(firstColumn, lastColumn int, last test) []filter {
	filters := []filter{{}, {test: onBoard}}
	for column := firstColumn; column <= lastColumn; column++ {
		for t := positive; t <= last; t++ {
			filters = append(filters, filter{column, t})
		}
	}
	return filters
}
