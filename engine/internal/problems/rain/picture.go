package rain

import (
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	totalName = text{EN: "Total water", KO: "물의 합"}
	doneName  = text{EN: "Commands", KO: "명령"}
	waterTone = puzzle.Colour(6)

	legend = []puzzle.LegendEntry{
		{Piece: &puzzle.Piece{ID: 1, Shape: puzzle.Cloud}, Meaning: text{EN: "cloud", KO: "구름"}},
		{Tile: &puzzle.Tile{Shape: puzzle.Flat, Tone: waterTone}, Meaning: text{EN: "water; outlined where it has just rained", KO: "물(테두리는 방금 비가 내린 칸)"}},
	}
)

func draw(s *state) puzzle.Scene {
	// Even a dry board soon holds a few drops on a cell.
	scene := s.water.Numbered(waterTone, max(s.deepest, 10))
	scene.Wraps, scene.Heat.Texture = true, puzzle.Waves
	next := s.commands[min(s.done, len(s.commands)-1)]
	for i := 0; i < len(s.clouds) && !s.hasRained; i++ {
		scene.Pieces = append(scene.Pieces, puzzle.Piece{ID: s.gone + i + 1, Cell: s.clouds[i], Facing: next.facing, Shape: puzzle.Cloud})
	}
	if barred := s.barred.Where(func(n int) bool { return n > 0 }); barred != nil {
		scene.Marks = []puzzle.Mark{kit.Mark(puzzle.Outline, puzzle.Blue, barred...)}
	}
	scene.Counters = []puzzle.Counter{{Name: totalName, Value: s.water.Sum()}, {Name: doneName, Value: s.done, Most: len(s.commands)}}
	return scene
}

// copies collects what the diagonals give.
type copies struct {
	pairs []puzzle.Cell
	// byGain lists the cells that gain 0, 1 and so on.
	byGain [len(diagonals) + 1][]puzzle.Cell
}

func (c *copies) add(to puzzle.Cell, wet []puzzle.Cell) {
	for _, from := range wet {
		// A mistake may count a cell across the board, from which no arrow can be drawn.
		if from.Distance(to) == 2 {
			c.pairs = append(c.pairs, from, to)
		}
	}
	c.byGain[len(wet)] = append(c.byGain[len(wet)], to)
}

func (c *copies) marks() []puzzle.Mark {
	marks := []puzzle.Mark{kit.Mark(puzzle.Crossings, puzzle.Blue, c.pairs...)}
	for gain, cells := range c.byGain {
		marks = append(marks, kit.Label("+"+strconv.Itoa(gain), puzzle.Blue, cells...))
	}
	return marks
}

var (
	moves = &kit.Rule{ID: "move", Name: text{EN: "Clouds move", KO: "구름 이동"}, Motion: puzzle.Slide, Sentence: text{
		EN: "The clouds move %s %s.",
		KO: "구름이 %[2]s 방향으로 %[1]s 이동합니다.",
	}}
	rains = &kit.Rule{ID: "rain", Name: text{EN: "Rain", KO: "비"}, Motion: puzzle.Hold, Sentence: text{
		EN: "Each cloud rains 1 on its cell and is gone. That wets %s.",
		KO: "%s에 비가 1씩 내리고 구름이 사라집니다.",
	}}
	copiesWater = &kit.Rule{ID: "copy", Name: text{EN: "Diagonals", KO: "물 복사"}, Motion: puzzle.Pour, Sentence: text{
		EN: "Each rained-on cell gains 1 for every diagonal neighbour with water: %d in all.",
		KO: "비가 내린 칸마다 물이 있는 대각선 이웃의 수만큼 물이 늘어납니다. 모두 합쳐 %d입니다.",
	}}
	rises = &kit.Rule{ID: "rise", Name: text{EN: "New clouds", KO: "새 구름"}, Motion: puzzle.Pour, Sentence: text{
		EN: "Clouds rise from %s with 2 or more, and take 2 from each. None rises from an outlined cell.",
		KO: "물이 2 이상인 %s에서 물이 2씩 줄고 구름이 생깁니다. 테두리가 있는 칸에서는 생기지 않습니다.",
	}}
	noneRise = &kit.Rule{ID: rises.ID, Name: rises.Name, Motion: puzzle.Hold, Sentence: text{
		EN: "No cell outside the outlines has enough water, so no cloud rises.",
		KO: "테두리가 없는 칸 중에는 물이 충분한 곳이 없어 구름이 생기지 않습니다.",
	}}
	noClouds = &kit.Rule{ID: "empty", Name: text{EN: "No clouds", KO: "구름 없음"}, Motion: puzzle.Hold, Sentence: text{
		EN: "There is no cloud, so nothing moves and no rain falls.",
		KO: "구름이 없어 이동도 비도 없습니다.",
	}}

	remains = text{
		EN: "After %s, the water adds up to %d. It was %d at the start.",
		KO: "명령을 %s 내린 뒤 물의 합은 %d입니다. 처음의 합은 %d입니다.",
	}
)
