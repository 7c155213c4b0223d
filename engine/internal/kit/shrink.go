package kit

import (
	"iter"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// fineLimit is the size above which a case is only cut in large pieces, since it has too many small ones.
const fineLimit = 400

// size counts the board's cells and the input's other numbers.
func (c *instance) size() int {
	rows, cols := boardSize(c.parts)
	cells, others := 0, 0
	for _, p := range c.parts {
		if p.form == grid {
			cells += len(p.numbers)
		} else {
			others += len(p.numbers)
		}
	}
	return max(cells, rows*cols) + others
}

func (c *instance) Work() int {
	if best := c.result().best; best != nil {
		// Going through a cell takes far less time than a step or a number of the input.
		return c.size() + best.tried*(1+best.cost/8)
	}
	// A step often goes over a good part of the board.
	return c.size() + c.result().steps*(1+min(c.size()/8, 15))
}

func (c *instance) Complexity() puzzle.Complexity {
	detail := 0
	// Being there at all weighs most, then the number of digits, then the value.
	weigh := func(above int) {
		if above = max(above, -above); above > 0 {
			detail += 200 + 20*bits.Len(uint(above)) + min(above, 19)
		}
	}
	for _, p := range c.parts {
		for i, n := range p.numbers {
			if p.form == grid {
				weigh(n - p.empty())
			} else if s := p.slotAt(i); s.role == amount || s.role == count {
				weigh(n - s.limits.least)
			}
		}
	}
	return puzzle.Complexity{Moves: max(c.result().steps, c.model.Small.Moves), Cells: c.size(), Detail: detail}
}

// A change edits a copy of a case's parts. The result need not be valid.
type change func([]part)

func (c *instance) changed(edit change) *instance {
	parts := cloneParts(c.parts)
	edit(parts)
	return c.model.refit(parts)
}

func (c *instance) Smaller() iter.Seq[puzzle.Case] {
	return func(yield func(puzzle.Case) bool) {
		seen := map[string]bool{c.String(): true}
		for _, edit := range c.reductions() {
			smaller := c.changed(edit)
			if smaller == nil || smaller.size() > c.size() || seen[smaller.String()] {
				continue
			}
			if seen[smaller.String()] = true; !yield(smaller) {
				return
			}
		}
	}
}

// reductions lists the changes that cut the board and the lists, and then those that simplify numbers.
func (c *instance) reductions() []change {
	var cuts, simplifications []change
	fine := c.size() <= fineLimit
	for i, p := range c.parts {
		switch {
		case p.form == grid:
			simplifications = append(simplifications, gridReductions(i, p, fine)...)
		case p.form == list:
			if countIndex(c.parts, p.Key) >= 0 {
				for from, to := range spans(p.length(), fine) {
					cuts = append(cuts, func(parts []part) { removeItems(parts, p.Key, from, to) })
				}
			}
			simplifications = append(simplifications, listReductions(i, p, fine)...)
		case p.slots[0].role.isSize():
			cuts = append(cuts, boardCuts(i, p, fine)...)
		case p.slots[0].role == count:
			cuts = append(cuts, lowerings(i, 0, p.numbers[0], p.slots[0].limits)...)
		case p.slots[0].role == amount:
			simplifications = append(simplifications, lowerings(i, 0, p.numbers[0], p.slots[0].limits)...)
		}
	}
	return append(cuts, simplifications...)
}

// spans yields the halves of a length, then its quarters and so on. Only if fine does it go on to single places.
func spans(length int, fine bool) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for span := (length + 1) / 2; span > 0 && (fine || 4*span >= length); span /= 2 {
			for from := 0; from < length; from += span {
				if !yield(from, min(from+span, length)) {
					return
				}
			}
		}
	}
}

// removeItems shortens every list of one count, and the count.
func removeItems(parts []part, key string, from, to int) {
	for i := range parts {
		if p := &parts[i]; p.Key == key && p.form == list {
			p.numbers = slices.Delete(p.numbers, from*p.width, to*p.width)
		} else if p.form == grid {
			renumber(p, key, from, to)
		}
	}
	parts[countIndex(parts, key)].numbers[0] -= to - from
}

// renumber empties the cells that hold the numbers of removed items, and lowers the later numbers.
func renumber(g *part, key string, from, to int) {
	for i, n := range g.numbers {
		if g.kinds[g.kindOf(n)].ItemsOf != key || n <= from {
			continue
		}
		if g.numbers[i] -= to - from; n <= to {
			g.numbers[i] = g.empty()
		}
	}
}

func lowerings(at, index, n int, l Limits) (changes []change) {
	now := l.index(n)
	for _, lower := range slices.Compact([]int{0, now / 8, now / 2, now - 1}) {
		if 0 <= lower && lower < now {
			changes = append(changes, func(parts []part) { parts[at].numbers[index] = l.at(lower) })
		}
	}
	return changes
}

// boardCuts takes rows or columns from the end, the start and both ends, and single ones from anywhere.
func boardCuts(at int, p part, fine bool) (changes []change) {
	s, size := p.slots[0], p.numbers[0]
	cut := func(row, col, removed, newSize int) {
		changes = append(changes, func(parts []part) {
			if s.role != colCount {
				removeLines(parts, cellRow, row, removed)
			}
			if s.role != rowCount {
				removeLines(parts, cellCol, col, removed)
			}
			parts[at].numbers[0] = newSize
		})
	}
	now := s.limits.index(size)
	for _, lower := range slices.Compact([]int{0, now / 2, now * 3 / 4, now - 1}) {
		if newSize := s.limits.at(lower); newSize < size {
			for _, removed := range slices.Compact([]int{0, (size - newSize) / 2, size - newSize}) {
				cut(0, 0, removed, newSize)
			}
		}
	}
	for line := 0; fine && now > 0 && s.limits.stride == 1 && line < size; line++ {
		if cut(line, line, 1, size-1); s.role == sideLength {
			cut(line, size-1-line, 1, size-1)
		}
	}
	return changes
}

// removeLines takes rows or columns out of every grid, and moves the cells after them up or left.
func removeLines(parts []part, axis role, from, removed int) {
	for i := range parts {
		p := &parts[i]
		var kept []int
		for k, n := range p.numbers {
			if p.form != grid {
				if s := p.slotAt(k); s.role == axis && n-s.limits.least > from {
					n = max(n-removed, s.limits.least+from)
				}
			} else if line := lineOf(p, k, axis); from <= line && line < from+removed {
				continue
			}
			kept = append(kept, n)
		}
		if p.numbers = kept; p.form == grid && axis == cellRow {
			p.height -= removed
		} else if p.form == grid {
			p.width -= removed
		}
	}
}

func lineOf(g *part, index int, axis role) int {
	if axis == cellRow {
		return index / g.width
	}
	return index % g.width
}

func gridReductions(at int, g part, fine bool) (changes []change) {
	for from, to := range spans(len(g.numbers), fine) {
		changes = append(changes, func(parts []part) {
			for i := from; i < to; i++ {
				// A kind that must be there would come back somewhere else.
				if k := g.kinds[g.kindOf(g.numbers[i])]; to-from == 1 || k.Count.least == 0 || k.Count.least < k.Count.most {
					parts[at].numbers[i] = g.empty()
				}
			}
		})
	}
	changes = append(changes, func(parts []part) {
		for i, n := range g.numbers {
			l := g.kinds[g.kindOf(n)].Values
			parts[at].numbers[i] = l.at(l.index(n) / 2)
		}
	})
	for i := 0; fine && i < len(g.numbers); i++ {
		changes = append(changes, lowerings(at, i, g.numbers[i], g.kinds[g.kindOf(g.numbers[i])].Values)...)
	}
	return changes
}

func listReductions(at int, p part, fine bool) (changes []change) {
	for column, s := range p.slots {
		if s.role != amount {
			continue
		}
		changes = append(changes, func(parts []part) {
			for i := column; i < len(p.numbers); i += p.width {
				parts[at].numbers[i] /= 2
			}
		})
		// The slot has the last item's limits. Another item's may start lower, and refitting raises what is too low.
		for i := column; fine && i < len(p.numbers); i += p.width {
			changes = append(changes, lowerings(at, i, p.numbers[i], Between(0, s.limits.most))...)
		}
	}
	return changes
}

func (c *instance) Nearby(r *rand.Rand) puzzle.Case { return c.nearby(r) }

func (c *instance) nearby(r *rand.Rand) *instance {
	const tries = 10
	for range tries {
		parts, draft := cloneParts(c.parts), newDraft(r, Tiny.Spread)
		draft.nudge(parts)
		if near, _ := c.model.fill(&filler{Draft: draft, old: parts}); near != nil {
			return near
		}
	}
	return c
}

// nudge changes one number, or swaps two cells. Grids and lists are picked more often than single numbers.
func (d *Draft) nudge(parts []part) {
	p := &parts[d.Random.IntN(len(parts))]
	for try := 0; try < 3 && len(p.numbers) < 2; try++ {
		p = &parts[d.Random.IntN(len(parts))]
	}
	if len(p.numbers) == 0 {
		return
	}
	i := d.Random.IntN(len(p.numbers))
	n, byOne := &p.numbers[i], d.Random.IntN(2) == 0
	switch {
	case p.form == grid && d.Random.IntN(3) == 0:
		other := &p.numbers[d.Random.IntN(len(p.numbers))]
		*n, *other = *other, *n
	case p.form == grid && byOne && p.kinds[p.kindOf(*n)].Values.last() > 0:
		l := p.kinds[p.kindOf(*n)].Values
		*n = l.at(l.index(*n) + d.Pick(-1, 1))
	case p.form == grid:
		k := p.kinds[d.Random.IntN(len(p.kinds))]
		*n = d.amount(k.Name.EN, k.Values)
	case byOne || p.slotAt(i).role.grows():
		*n += d.Pick(-1, 1) * p.slotAt(i).limits.stride
	default:
		*n = unset
	}
}
