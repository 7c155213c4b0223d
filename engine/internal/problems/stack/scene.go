package stack

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var tiles = [...]puzzle.Tile{
	white: {Shape: puzzle.Flat},
	red:   {Shape: puzzle.Striped, Tone: puzzle.Red},
	blue:  {Shape: puzzle.Crossed, Tone: puzzle.Blue},
}

func chip(id int, p piece) puzzle.Piece {
	return puzzle.Piece{
		ID: id + 1, Cell: p.cell, Level: p.level, Facing: p.facing,
		Shape: puzzle.Chip, Tone: puzzle.Varied, Label: number(id),
	}
}

func (b *board) scene(l layout, marks ...puzzle.Mark) puzzle.Scene {
	scene := puzzle.Scene{
		Rows: b.side, Cols: b.side, Marks: marks,
		Tiles: make([]puzzle.Tile, len(b.colours)), Pieces: make([]puzzle.Piece, len(l)),
	}
	for i, c := range b.colours {
		scene.Tiles[i] = tiles[c]
	}
	for id, p := range l {
		scene.Pieces[id] = chip(id, p)
	}
	return scene
}

func markOn(shape puzzle.Shape, c puzzle.Cell, facing puzzle.Direction) puzzle.Mark {
	return puzzle.Mark{Shape: shape, Cells: []puzzle.Cell{c}, Facing: facing}
}

func (s state) Scene() puzzle.Scene {
	if s.layout.ended() {
		return s.game.scene(s.layout, markOn(puzzle.Halo, s.layout.tallest().cell, 0))
	}
	return s.game.scene(s.layout)
}

// Keyframes shows turning around, hopping and reversing one after the other.
func (s *step) Keyframes() []puzzle.Keyframe {
	from, to := s.before.layout[s.mover()], s.after[s.mover()]
	marks := []puzzle.Mark{markOn(puzzle.Outline, from.cell, 0)}
	var frames []puzzle.Keyframe
	show := func(motion puzzle.Motion, l layout) {
		frames = append(frames, puzzle.Keyframe{Motion: motion, Scene: s.before.game.scene(l, slices.Clone(marks)...)})
	}

	stage := slices.Clone(s.before.layout)
	if s.turned {
		marks = append(marks, markOn(puzzle.Bar, from.cell, from.facing))
		stage[s.mover()].facing = to.facing
		show(puzzle.Spin, stage)
	}
	if s.stuck {
		marks = append(marks, markOn(puzzle.Bar, from.cell, to.facing))
	}
	if s.waited || s.stuck {
		show(puzzle.Hold, stage)
		return frames
	}

	marks[0] = markOn(puzzle.Outline, to.cell, 0)
	marks = append(marks, puzzle.Mark{Shape: puzzle.Trail, Cells: []puzzle.Cell{from.cell}, Piece: s.mover() + 1})
	stage.place(s.group, to.cell, s.before.layout.height(to.cell))
	show(puzzle.Hop, stage)
	if s.reversed && len(s.group) > 1 {
		show(puzzle.Swap, s.after)
	}
	if s.after.ended() {
		marks[0] = markOn(puzzle.Halo, to.cell, 0)
		show(puzzle.Hold, s.after)
	}
	return frames
}
