package marble

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	tiles = map[byte]puzzle.Tile{
		floor: {Shape: puzzle.Flat},
		wall:  {Shape: puzzle.Block},
		hole:  {Shape: puzzle.Pit},
	}
	tones = [...]puzzle.Tone{red: puzzle.Red, blue: puzzle.Blue}
)

func ball(c colour, m marble) puzzle.Piece {
	return puzzle.Piece{
		ID: int(c) + 1, Cell: m.cell, Gone: m.sunk,
		Shape: puzzle.Ball, Tone: tones[c], Label: string(letters[c]),
	}
}

func (s state) Scene() puzzle.Scene {
	scene := puzzle.Scene{Rows: s.board.rows, Cols: s.board.cols, Tiles: make([]puzzle.Tile, len(s.board.ground))}
	for i, ground := range s.board.ground {
		scene.Tiles[i] = tiles[ground]
	}
	for _, c := range []colour{blue, red} {
		piece := ball(c, s.position[c])
		scene.Pieces = append(scene.Pieces, piece)
		if s.tilts > 0 {
			scene.Marks = append(scene.Marks, puzzle.Mark{Shape: puzzle.Trail, Tone: piece.Tone, Piece: piece.ID, Cells: s.trail(c)})
		}
	}
	if s.isWon() {
		scene.Marks = append(scene.Marks, puzzle.Mark{Shape: puzzle.Halo, Cells: []puzzle.Cell{s.position[red].cell}})
	}
	return scene
}

// trailTilts keeps the trail of a long solution from covering the board.
const trailTilts = 12

func (s state) trail(c colour) []puzzle.Cell {
	var cells []puzzle.Cell
	for earlier := s.before; earlier != nil && len(cells) < trailTilts; earlier = earlier.before {
		cells = append(cells, earlier.position[c].cell)
	}
	slices.Reverse(cells)
	return slices.Compact(cells)
}

func (s step) Keyframes() []puzzle.Keyframe {
	end := s.after.Scene()
	end.Marks = append(end.Marks, puzzle.Mark{Shape: puzzle.Arrow, Facing: s.direction})
	if !s.after.isWon() {
		return []puzzle.Keyframe{{Motion: puzzle.Roll, Scene: end}}
	}
	// The halo waits until the marble is in.
	rolling := end
	rolling.Marks = slices.DeleteFunc(slices.Clone(end.Marks), isHalo)
	return []puzzle.Keyframe{{Motion: puzzle.Roll, Scene: rolling}, {Motion: puzzle.Hold, Scene: end}}
}

func isHalo(m puzzle.Mark) bool { return m.Shape == puzzle.Halo }
