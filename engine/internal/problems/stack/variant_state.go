package stack

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// nowhere holds the pieces that have dropped out of a program's lists. Their believed
// cell is where they were last.
var nowhere = puzzle.Cell{Row: -1, Col: -1}

func (p piece) isLike(other piece) bool {
	return p.cell == other.cell && p.level == other.level && p.facing == other.facing
}

func (l layout) isLike(other layout) bool { return slices.EqualFunc(l, other, piece.isLike) }

// A mistakenState is a layout in a mistaken game being watched.
type mistakenState struct {
	state
	by *mistakenCase
	// over is set if the program takes the game for ended.
	over, crashed bool
}

func (m mistakenCase) Start() puzzle.State {
	return mistakenState{state: state{game: m.right, layout: m.game.pieces}, by: &m}
}

// Scene shows a halo when the program thinks that the game has ended.
func (s mistakenState) Scene() puzzle.Scene {
	scene := s.game.scene(s.layout)
	for id, p := range s.layout {
		if p.cell == nowhere {
			scene.Pieces[id].Cell, scene.Pieces[id].Gone = p.believed, true
		}
	}
	if s.over {
		scene.Marks = []puzzle.Mark{markOn(puzzle.Halo, s.layout.tallest().cell, 0)}
	}
	return scene
}

func (s mistakenState) Apply(puzzle.Move) (puzzle.State, puzzle.Step) {
	after, e := s.by.move(s.by.game, s.layout, s.mover())
	return s.moveTo(after, after != nil && s.by.ended(after, s.mover(), e))
}

// moveTo makes a move end as a program has it. The layout is nil for a crash.
func (s mistakenState) moveTo(l layout, over bool) (puzzle.State, puzzle.Step) {
	_, right := s.state.Apply("")
	after := s
	after.moves, after.over, after.crashed = s.moves+1, over, l == nil
	if l != nil {
		after.layout = l
	}
	if due := right.(*step).after; l.isLike(due) && over == due.ended() {
		return after, right
	}
	return after, mistakenStep{s, after}
}
