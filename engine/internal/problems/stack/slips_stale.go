package stack

import "slices"

// staleRiders notes the new cell of the mover alone. A piece that has been carried
// then looks for itself on its old cell, and what comes of that depends on how the
// program searches a pile: whenLost.
func staleRiders(whenLost moveRule) slip {
	return func(p *program) {
		misread(func(one *piece) { one.noted = one.cell })(p)
		move := p.move
		p.move = func(g game, before layout, mover int) (layout, event) {
			if before[mover].noted != before[mover].cell {
				return whenLost(g, before, mover)
			}
			after, e := move(g, before, mover)
			if !e.waited {
				after[mover].noted = after[mover].cell
			}
			return after, e
		}
	}
}

// lost is the event of a piece that did not find itself, and so carried no group.
var lost = event{waited: true}

func lostWaits(_ game, before layout, _ int) (layout, event) { return before, lost }

// lostCrashes is a search that throws. Under the bottom-only rule, it is a look
// at the bottom of a pile that may be empty.
func lostCrashes(g game, before layout, mover int) (layout, event) {
	if g.bottomOnly && before.height(before[mover].noted) > 0 {
		return before, lost
	}
	return nil, lost
}

// lostMoves goes on from the noted cell, with whatever the failed search takes
// from the pile there. The note may follow the move, or stay as it is.
func lostMoves(takes func(pile []int) []int, noteFollows bool) moveRule {
	return func(g game, before layout, mover int) (layout, event) {
		from := before[mover].noted
		ghost, e := g.move(layout{{cell: from, facing: before[mover].facing}}, 0)
		after := slices.Clone(before)
		after[mover].facing = ghost[0].facing
		if noteFollows {
			after[mover].noted = ghost[0].cell
		}
		if !e.stuck {
			g.land(before, after, takes(before.pile(from)), ghost[0].cell)
		}
		return after, lost
	}
}

// A failed search leaves its index at the end, at 0 or at -1.
func takesNone([]int) []int     { return nil }
func takesAll(pile []int) []int { return pile }
func takesTop(pile []int) []int { return pile[max(0, len(pile)-1):] }
