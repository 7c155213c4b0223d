package replay

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// SideBySide returns the right game and the wrong one of a comparison, with flags on their first
// difference.
func SideBySide(c puzzle.Comparison) [2]*Replay {
	divergence := c.Divergence
	if divergence == nil {
		divergence = &puzzle.Divergence{Steps: -1}
	}
	return [2]*Replay{
		flagged(c.Right, divergence.Steps, divergence.Right, ""),
		flagged(c.Wrong, divergence.Steps, divergence.Wrong, puzzle.Red),
	}
}

func flagged(track puzzle.Track, at int, cells []puzzle.Cell, tone puzzle.Tone) *Replay {
	f := &flaggedTrack{Track: track, at: at}
	for i, cell := range cells {
		if !slices.Contains(cells[:i], cell) {
			f.flags = append(f.flags, puzzle.Mark{Shape: puzzle.Flag, Tone: tone, Cells: []puzzle.Cell{cell}})
		}
	}
	return FromMoves(f.cursor(track.Start, 0), puzzle.Solution{Moves: make([]puzzle.Move, len(track.Steps))})
}

type flaggedTrack struct {
	puzzle.Track
	at    int
	flags []puzzle.Mark
}

func (f *flaggedTrack) cursor(state puzzle.State, applied int) puzzle.State {
	c := cursor{state, f, applied}
	if measured, ok := state.(puzzle.Measured); ok {
		return struct {
			cursor
			puzzle.Measured
		}{c, measured}
	}
	return c
}

// withFlags adds the flags. It removes the marks that they would cover, and the halo of a false win.
func (f *flaggedTrack) withFlags(scene puzzle.Scene) puzzle.Scene {
	isCovered := func(m puzzle.Mark) bool {
		return (m.Shape == puzzle.Outline || m.Shape == puzzle.Halo) && slices.ContainsFunc(f.flags, func(flag puzzle.Mark) bool {
			return slices.Equal(flag.Cells, m.Cells) || m.Shape == puzzle.Halo && flag.Tone == puzzle.Red
		})
	}
	scene.Marks = append(slices.DeleteFunc(slices.Clone(scene.Marks), isCovered), f.flags...)
	return scene
}

// A cursor is a State that follows a track, whatever move it is given.
type cursor struct {
	puzzle.State
	track   *flaggedTrack
	applied int
}

func (c cursor) Scene() puzzle.Scene {
	if c.applied == c.track.at {
		return c.track.withFlags(c.State.Scene())
	}
	return c.State.Scene()
}

func (c cursor) Apply(puzzle.Move) (puzzle.State, puzzle.Step) {
	played := c.track.Steps[c.applied]
	after := c.track.cursor(played.After, c.applied+1)
	if c.applied+1 != c.track.at {
		return after, played.Step
	}
	frames := slices.Clip(played.Keyframes())
	frames = append(frames, puzzle.Keyframe{Motion: puzzle.Hold, Scene: c.track.withFlags(frames[len(frames)-1].Scene)})
	return after, puzzle.StaticStep{OnTurn: played.Turn(), ByRule: played.Rule(), Text: played.Sentence(), Frames: frames}
}
