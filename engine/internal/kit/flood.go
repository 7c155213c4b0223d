package kit

import (
	"iter"
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// Unreached is the distance of a cell that no flood has come to.
const Unreached = -1

// A Flood is a breadth-first search through side neighbours, which reuses its memory. A cell stays
// reached until Clear, so flooding from one cell after another finds a board's regions. The slices that
// it gives out hold until Clear too: clone one that goes into a Mark.
type Flood struct {
	// Distance holds each cell's steps from the nearest source, or Unreached.
	Distance Grid
	reached  []puzzle.Cell
}

// NewFlood returns a flood that has reached nothing.
func NewFlood(rows, cols int) *Flood {
	f := &Flood{NewGrid(rows, cols), make([]puzzle.Cell, 0, rows*cols)}
	for i := range f.Distance.Values {
		f.Distance.Values[i] = Unreached
	}
	return f
}

// Clear takes as long as the floods since the last Clear did, however large the board is.
func (f *Flood) Clear() {
	for _, c := range f.reached {
		f.Distance.Set(c, Unreached)
	}
	f.reached = f.reached[:0]
}

// Has reports whether a cell has been reached.
func (f *Flood) Has(c puzzle.Cell) bool { return f.Distance.At(c) != Unreached }

// Rings yields each distance with its cells, starting with 0 and the sources. A ring is not reached until
// it is yielded, so a loop may show it or stop at it. enters is asked only about unreached cells on the board.
func (f *Flood) Rings(enters func(from, to puzzle.Cell) bool, sources ...puzzle.Cell) iter.Seq2[int, []puzzle.Cell] {
	return func(yield func(int, []puzzle.Cell) bool) {
		first := f.start(sources)
		for distance := 0; first < len(f.reached); distance++ {
			end := len(f.reached)
			if !yield(distance, f.reached[first:end:end]) {
				return
			}
			f.spread(f.reached[first:end], distance+1, enters)
			first = end
		}
	}
}

// Fill floods as far as it can, and returns the cells that it reached, nearest first.
func (f *Flood) Fill(enters func(from, to puzzle.Cell) bool, sources ...puzzle.Cell) []puzzle.Cell {
	first := len(f.reached)
	for range f.Rings(enters, sources...) {
		continue
	}
	return f.reached[first:len(f.reached):len(f.reached)]
}

// Mark shows, ring by ring, the one flood since Clear, as far as it has come. The shape is one that
// has Rings, such as Ripple; the frame that plays it has the motion Spread.
func (f *Flood) Mark(shape puzzle.Shape, tone puzzle.Tone) puzzle.Mark {
	mark := Mark(shape, tone, slices.Clone(f.reached)...)
	for _, c := range f.reached {
		if f.Distance.At(c) == len(mark.Rings) {
			mark.Rings = append(mark.Rings, 0)
		}
		mark.Rings[len(mark.Rings)-1]++
	}
	return mark
}

// PathTo returns a shortest way from a source to a reached cell, with both ends. It is for a flood in
// which entering a cell does not depend on the side.
func (f *Flood) PathTo(end puzzle.Cell) []puzzle.Cell {
	g := f.Distance
	path := make([]puzzle.Cell, g.At(end)+1)
	for distance := range slices.Backward(path) {
		path[distance] = end
		for _, side := range &sides {
			if c := (puzzle.Cell{Row: end.Row + side.Row, Col: end.Col + side.Col}); g.Has(c) && g.At(c) == distance-1 {
				end = c
				break
			}
		}
	}
	return path
}

// FirstMet is for a mistake. It goes over a flood from one source again, trying the directions in another
// order, and returns the first of the cells that it meets. If it meets none, that is cells[0].
func (f *Flood) FirstMet(order []puzzle.Direction, cells []puzzle.Cell) puzzle.Cell {
	queue, seen := []puzzle.Cell{f.reached[0]}, NewGrid(f.Distance.Rows, f.Distance.Cols)
	for ; len(queue) > 0; queue = queue[1:] {
		if slices.Contains(cells, queue[0]) {
			return queue[0]
		}
		for _, d := range order {
			if to := queue[0].Toward(d); seen.Has(to) && seen.At(to) == 0 && f.Distance.At(to) > 0 {
				seen.Set(to, 1)
				queue = append(queue, to)
			}
		}
	}
	return cells[0]
}

func (f *Flood) start(sources []puzzle.Cell) (first int) {
	first = len(f.reached)
	for _, c := range sources {
		if !f.Has(c) {
			f.Distance.Set(c, 0)
			f.reached = append(f.reached, c)
		}
	}
	return first
}

// sides are in reading order.
var sides = [...]puzzle.Cell{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}}

func (f *Flood) spread(ring []puzzle.Cell, distance int, enters func(from, to puzzle.Cell) bool) {
	g := f.Distance
	for _, from := range ring {
		for _, side := range &sides {
			to := puzzle.Cell{Row: from.Row + side.Row, Col: from.Col + side.Col}
			if g.Has(to) && g.At(to) == Unreached && enters(from, to) {
				g.Set(to, distance)
				f.reached = append(f.reached, to)
			}
		}
	}
}
