package stack

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file and mutations_stale.go hold what each known mistake does; mistakes.go names them.

// afterEachMove lets a mistake change the layout after each move.
func afterEachMove(change func(g game, before, after layout, e event)) mutation {
	return func(p *program) {
		move := p.move
		p.move = func(g game, before layout, mover int) (layout, event) {
			after, e := move(g, before, mover)
			if !e.waited && after != nil {
				change(g, before, after, e)
			}
			return after, e
		}
	}
}

// land puts a group on top of a cell of the layout before, reversed if that is red.
func (g game) land(before, after layout, group []int, target puzzle.Cell) {
	if g.colourAt(target) == red {
		group = reversed(group)
	}
	after.place(append(before.pile(target), group...), target, 0)
}

func checksAtTurnEnd(p *program) {
	p.ended = func(after layout, mover int, _ event) bool { return mover == len(after)-1 && after.ended() }
}

// The test for exactly four may look at the cell moved to, at the mover's cell
// even if it was stuck, or at the whole board.
func fourOnArrival(p *program) {
	p.ended = func(after layout, mover int, e event) bool {
		return !e.stuck && after.height(after[mover].cell) == winningHeight
	}
}

func fourUnderMover(p *program) {
	p.ended = func(after layout, mover int, _ event) bool { return after.height(after[mover].cell) == winningHeight }
}

func fourAnywhere(p *program) {
	p.ended = func(after layout, _ int, _ event) bool {
		return slices.ContainsFunc(after, func(top piece) bool {
			return top.level == winningHeight-1 && after.height(top.cell) == winningHeight
		})
	}
}

func noRedAfterBounce(_ game, before, after layout, e event) {
	if target := after[e.mover()].cell; e.turned && e.reversed {
		after.place(e.group, target, before.height(target))
	}
}

func redReversesWholePile(_ game, before, after layout, e event) {
	if target := after[e.mover()].cell; e.reversed {
		after.place(reversed(append(before.pile(target), e.group...)), target, 0)
	}
}

func redReversesEachPart(_ game, before, after layout, e event) {
	if target := after[e.mover()].cell; e.reversed {
		after.place(reversed(before.pile(target)), target, 0)
	}
}

func stuckOnRedReverses(g game, before, after layout, e event) {
	if from := before[e.mover()]; e.stuck && g.colourAt(from.cell) == red {
		after.place(reversed(e.group), from.cell, from.level)
	}
}

func blockedKeepsDirection(_ game, before, after layout, e event) {
	if e.stuck {
		copy(after, before)
	}
}

func bounceDoesNotMove(_ game, before, after layout, e event) {
	for id, p := range before {
		if e.turned {
			after[id].cell, after[id].level = p.cell, p.level
		}
	}
}

func ridersFlip(evenIfStuck bool) mutation {
	return afterEachMove(func(_ game, _, after layout, e event) {
		for _, id := range e.group[1:] {
			if e.turned && (evenIfStuck || !e.stuck) {
				after[id].facing = after[id].facing.Opposite()
			}
		}
	})
}

func stuckEndsTurn(p *program) {
	move := p.move
	p.move = func(g game, before layout, mover int) (layout, event) {
		if before[mover].skipped {
			after := slices.Clone(before)
			after[mover].skipped = false
			return after, event{waited: true}
		}
		after, e := move(g, before, mover)
		for id := mover + 1; e.stuck && id < len(after); id++ {
			after[id].skipped = true
		}
		return after, e
	}
}

func wholeStackMoves(g game, before, after layout, e event) {
	if from, to := before[e.mover()].cell, after[e.mover()].cell; from != to {
		g.land(before, after, before.pile(from), to)
	}
}

func otherSibling(p *program) { p.game.bottomOnly = !p.game.bottomOnly }

// misread changes each piece as it is read from the input.
func misread(change func(*piece)) mutation {
	return func(p *program) {
		p.game.board = p.game.clone()
		for id := range p.game.pieces {
			change(&p.game.pieces[id])
		}
	}
}

func upForDown(p *piece)          { p.facing = puzzle.UpsideDown.Direction(p.facing) }
func axesSwapped(p *piece)        { p.facing = puzzle.Transposed.Direction(p.facing) }
func coordinatesSwapped(p *piece) { p.cell.Row, p.cell.Col = p.cell.Col, p.cell.Row }

func limitOf(turns int) mutation { return func(p *program) { p.limit = turns } }
