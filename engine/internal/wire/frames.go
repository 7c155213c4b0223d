package wire

import (
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/replay"
)

// pageSize ends a window of frames early, so that it arrives soon however large the board is.
const pageSize = 4 << 20

type frame struct {
	Turn      int      `json:"turn"`
	Rule      string   `json:"rule"`
	Text      string   `json:"text"`
	Size      int      `json:"size"`
	Keyframes []change `json:"keyframes"`
}

// sizeOf is about the most bytes that a scene takes in the page. The time to draw and send it is in proportion.
func sizeOf(scene puzzle.Scene) int {
	size := 4*len(scene.Numbers) + 8*len(scene.Tiles) + 200*(len(scene.Pieces)+len(scene.Marks))
	for _, mark := range scene.Marks {
		size += 40 * len(mark.Cells)
	}
	return size
}

// frames returns a window of steps to animate, and the Scene before them.
func frames(game *replay.Replay, r *request) object {
	scene := game.StateAt(min(r.From, game.Total())).Scene()
	start, window, size := diff(puzzle.Scene{}, scene, r.lang), []frame{}, 0
	for p := range game.Steps(r.From, r.count()) {
		keyframes := p.Keyframes()
		f := frame{Turn: p.Turn(), Rule: p.Rule(), Text: p.Sentence().In(r.lang)}
		for _, keyframe := range keyframes {
			c := diff(scene, keyframe.Scene, r.lang)
			c.Motion, scene = keyframe.Motion, keyframe.Scene
			f.Keyframes, f.Size = append(f.Keyframes, c), f.Size+sizeOf(scene)
		}
		if window, size = append(window, f), size+f.Size; size >= pageSize {
			break
		}
	}
	return object{"total": game.Total(), "reason": game.Reason.In(r.lang), "start": start, "steps": window}
}
