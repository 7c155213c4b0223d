package stack

import "slices"

// staleRiders records the new cell of the mover only. A carried piece is then looked for on its old
// cell. whenLost is what the program does when it is not found there.
func staleRiders(whenLost moveRule) mutation {
	return func(p *program) {
		misread(func(one *piece) { one.believed = one.cell })(p)
		move := p.move
		p.move = func(g game, before layout, mover int) (layout, event) {
			if before[mover].believed != before[mover].cell {
				return whenLost(g, before, mover)
			}
			after, e := move(g, before, mover)
			if !e.waited {
				after[mover].believed = after[mover].cell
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
	if g.bottomOnly && before.height(before[mover].believed) > 0 {
		return before, lost
	}
	return nil, lost
}

// lostMoves moves from the believed cell, with the pieces that the failed search takes from the pile
// there. With noteFollows, the believed cell is updated.
func lostMoves(takes func(pile []int) []int, noteFollows bool) moveRule {
	return func(g game, before layout, mover int) (layout, event) {
		from := before[mover].believed
		ghost, e := g.move(layout{{cell: from, facing: before[mover].facing}}, 0)
		after := slices.Clone(before)
		after[mover].facing = ghost[0].facing
		if noteFollows {
			after[mover].believed = ghost[0].cell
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
