package stack

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A layout is where every piece is.
type layout []piece

// height counts the pieces on a cell.
func (l layout) height(c puzzle.Cell) int {
	height := 0
	for id := range l {
		if l[id].cell == c {
			height++
		}
	}
	return height
}

// pile returns the pieces on a cell, bottom to top.
func (l layout) pile(c puzzle.Cell) []int {
	pile := make([]int, l.height(c))
	for id := range l {
		if l[id].cell == c {
			pile[l[id].level] = id
		}
	}
	return pile
}

// place puts a group on a cell, with its first piece at the given level.
func (l layout) place(group []int, c puzzle.Cell, level int) {
	for i, id := range group {
		l[id].cell, l[id].level = c, level+i
	}
}

// tallest returns the top piece of the tallest pile.
func (l layout) tallest() piece {
	return slices.MaxFunc(l, func(a, b piece) int { return a.level - b.level })
}

func (l layout) ended() bool { return l.tallest().level+1 >= winningHeight }

// An event is what happened when one piece had its move.
type event struct {
	// group is the mover and the pieces above it, bottom to top, as they set off.
	group []int
	// The mover may have waited under the bottom-only rule, or turned round
	// and then been stuck, or have landed on red and been reversed.
	waited, turned, stuck, reversed bool
}

func (e event) mover() int { return e.group[0] }

func reversed(group []int) []int {
	group = slices.Clone(group)
	slices.Reverse(group)
	return group
}

// move gives one piece its move, and returns the layout after it.
func (g game) move(before layout, mover int) (layout, event) {
	from := before[mover]
	e := event{group: before.pile(from.cell)[from.level:]}
	if g.bottomOnly && from.level > 0 {
		e.waited = true
		return before, e
	}

	after := slices.Clone(before)
	target := from.cell.Toward(from.facing)
	if g.colourAt(target) == blue {
		e.turned = true
		after[mover].facing = from.facing.Opposite()
		target = from.cell.Toward(after[mover].facing)
	}
	if g.colourAt(target) == blue {
		e.stuck = true
		return after, e
	}

	arriving := e.group
	if g.colourAt(target) == red {
		e.reversed = true
		arriving = reversed(e.group)
	}
	after.place(arriving, target, before.height(target))
	return after, e
}
