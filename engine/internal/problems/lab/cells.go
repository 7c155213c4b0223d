package lab

import (
	"math/bits"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A cellSet has a bit for each column of each row, so that a flood crosses a whole row at once.
type cellSet [longestSide]uint16

func setOf(cells []puzzle.Cell) (set cellSet) {
	for _, c := range cells {
		set.add(c)
	}
	return set
}

func (s *cellSet) add(c puzzle.Cell) { s[c.Row] |= 1 << c.Col }

func (s cellSet) without(other cellSet) cellSet {
	for row := range s {
		s[row] &^= other[row]
	}
	return s
}

func (s cellSet) count() (n int) {
	for _, row := range &s {
		n += bits.OnesCount16(row)
	}
	return n
}

func (s cellSet) list() (cells []puzzle.Cell) {
	for row, cols := range s {
		for ; cols != 0; cols &= cols - 1 {
			cells = append(cells, puzzle.Cell{Row: row, Col: bits.TrailingZeros16(cols)})
		}
	}
	return cells
}

// flooded returns the set with all the open cells that it is joined to.
func (s cellSet) flooded(open cellSet) cellSet {
	for grew := true; grew; {
		grew = false
		var above uint16
		for row, here := range &s {
			near := above | here<<1 | here>>1
			if row+1 < len(s) {
				near |= s[row+1]
			}
			if above = here | near&open[row]; above != here {
				s[row], grew = above, true
			}
		}
	}
	return s
}

func (s cellSet) largestRegion() (largest cellSet) {
	for row := range s {
		for s[row] != 0 {
			var first cellSet
			first[row] = s[row] & -s[row]
			region := first.flooded(s)
			if s = s.without(region); region.count() > largest.count() {
				largest = region
			}
		}
	}
	return largest
}
