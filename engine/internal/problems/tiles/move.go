package tiles

import "slices"

// A mover makes moves, and tells what the last one did.
type mover struct {
	rules
	// goesTo holds the index of the cell where each cell's tile ended.
	goesTo []int
	fused  int
	moved  bool
	// line is the tiles of one line so far.
	line []lineTile
}

type lineTile struct {
	value int
	// place is where along the line its latest part came from.
	place int
	isSum bool
}

func newMover(s *state, r rules) *mover { return &mover{rules: r, goesTo: make([]int, len(s.Values))} }

// move overwrites a board with another after a move.
func (m *mover) move(from, to *board, move int) {
	n := from.Rows
	clear(to.Values)
	if clear(to.locked); m.locksLast {
		copy(to.locked, from.locked)
	}
	m.fused, m.moved, to.largest = 0, false, from.largest
	for i := range n {
		// Each line starts at the wall that the tiles move towards.
		wall := [...]int{i * n, i*n + n - 1, i, (n-1)*n + i}[move]
		m.slide(from, to, wall, [...]int{1, -1, n, -n}[move], m.fromFarEnd[move])
	}
}

// slide lists one line's tiles, fusing pairs. Until they are packed, goesTo holds indexes into that list.
func (m *mover) slide(from, to *board, wall, stride int, backwards bool) {
	n, first, step := from.Rows, wall, stride
	if m.line = m.line[:0]; backwards {
		first, step = wall+(n-1)*stride, -stride
	}
	for place := range n {
		at := first + place*step
		if from.Values[at] == 0 {
			continue
		}
		tile := lineTile{value: from.Values[at], place: place}
		partner := m.partner(tile)
		if partner < 0 || m.locksLast && from.locked[wall+partner*stride] {
			m.goesTo[at], m.line = len(m.line), append(m.line, tile)
			continue
		}
		m.goesTo[at], m.line[partner] = partner, lineTile{2 * tile.value, place, true}
		for m.fused++; m.sumFusesOn && partner > 0 && m.line[partner-1].value == m.line[partner].value; partner-- {
			m.line[partner].value *= 2
			m.line, m.fused = slices.Delete(m.line, partner-1, partner), m.fused+1
			for earlier := first; earlier != at+step; earlier += step {
				if m.goesTo[earlier] >= partner {
					m.goesTo[earlier]--
				}
			}
		}
	}
	m.pack(from, to, wall, stride, backwards)
}

// pack lays the line against its wall.
func (m *mover) pack(from, to *board, wall, stride int, backwards bool) {
	for at := wall; at != wall+from.Rows*stride; at += stride {
		if from.Values[at] == 0 {
			continue
		}
		tile, place := m.line[m.goesTo[at]], m.goesTo[at]
		if backwards {
			place = len(m.line) - 1 - place
		}
		end := wall + place*stride
		m.goesTo[at], m.moved = end, m.moved || end != at
		to.Values[end], to.locked[end], to.largest = tile.value, to.locked[end] || tile.isSum, max(to.largest, tile.value)
	}
}

// partner is the index in the line of the tile that this one fuses with, or -1.
func (m *mover) partner(tile lineTile) int {
	for i, other := range slices.Backward(m.line) {
		if other.value == tile.value && (!other.isSum || m.sumFuses) && (!m.gapStops || other.place == tile.place-1) {
			return i
		}
		if !m.passesTiles {
			break
		}
	}
	return -1
}

// idleAfter counts the moves in a row that fused nothing.
func (m *mover) idleAfter(idle int) int {
	if m.fused > 0 {
		return 0
	}
	return idle + 1
}
