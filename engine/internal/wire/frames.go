package wire

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/replay"
)

// A change is the difference from the previous Scene. JSON is the slow part of the bridge, so a window
// of steps sends only one whole Scene.
type change struct {
	Motion puzzle.Motion  `json:"motion,omitempty"`
	Ground *ground        `json:"ground,omitempty"`
	Pieces []puzzle.Piece `json:"pieces,omitempty"`
	Marks  []puzzle.Mark  `json:"marks,omitempty"`
}

// A ground names each kind of tile once; cells holds indexes into kinds.
type ground struct {
	Rows  int           `json:"rows"`
	Cols  int           `json:"cols"`
	Kinds []puzzle.Tile `json:"kinds"`
	Cells []int         `json:"cells"`
}

func diff(before, after puzzle.Scene) change {
	c := change{Marks: after.Marks}
	if !slices.Equal(before.Tiles, after.Tiles) {
		c.Ground = &ground{Rows: after.Rows, Cols: after.Cols}
		for _, tile := range after.Tiles {
			if !slices.Contains(c.Ground.Kinds, tile) {
				c.Ground.Kinds = append(c.Ground.Kinds, tile)
			}
			c.Ground.Cells = append(c.Ground.Cells, slices.Index(c.Ground.Kinds, tile))
		}
	}
	for _, piece := range after.Pieces {
		if !slices.Contains(before.Pieces, piece) {
			c.Pieces = append(c.Pieces, piece)
		}
	}
	return c
}

type frame struct {
	Turn      int      `json:"turn"`
	Rule      string   `json:"rule"`
	Text      string   `json:"text"`
	Keyframes []change `json:"keyframes"`
}

// frames returns a window of steps to animate, and the Scene before them.
func frames(game *replay.Replay, r *request) object {
	scene := game.StateAt(min(r.From, game.Total())).Scene()
	start, window := diff(puzzle.Scene{}, scene), []frame{}
	for p := range game.Steps(r.From, r.count()) {
		f := frame{Turn: p.Turn(), Rule: p.Rule(), Text: p.Sentence().In(r.lang)}
		for _, keyframe := range p.Keyframes() {
			c := diff(scene, keyframe.Scene)
			c.Motion, scene = keyframe.Motion, keyframe.Scene
			f.Keyframes = append(f.Keyframes, c)
		}
		window = append(window, f)
	}
	return object{"total": game.Total(), "reason": game.Reason.In(r.lang), "start": start, "steps": window}
}
