package firestorm

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	totalName = text{EN: "Total ice", KO: "얼음의 합"}
	doneName  = text{EN: "Casts", KO: "시전"}
	beside    = text{EN: "%d of 4", KO: "이웃 %d"}

	iceTone   = puzzle.Colour(6)
	lumpTones = [...]puzzle.Tone{puzzle.Purple, puzzle.Green, puzzle.Blue}

	legend = []puzzle.LegendEntry{
		{Tile: &puzzle.Tile{Shape: puzzle.Flat, Tone: iceTone}, Meaning: text{EN: "ice", KO: "얼음"}},
		{Tile: &puzzle.Tile{Shape: puzzle.Flat, Tone: puzzle.Orange}, Meaning: text{EN: "melts, with how many neighbours have ice", KO: "녹는 칸(표시는 얼음이 있는 이웃의 수)"}},
	}
)

func draw(s *state) puzzle.Scene {
	scene := s.ice.Numbered(iceTone, s.thickest)
	scene.Heat.Texture = puzzle.Facets
	scene.Counters = []puzzle.Counter{{Name: totalName, Value: s.total}, {Name: doneName, Value: s.done, Most: len(s.levels)}}
	return scene
}

// blocks spin only if the rules really turn them.
func blocks(side int, r *rules) puzzle.Mark {
	mark := kit.Mark(puzzle.Blocks, puzzle.Orange, puzzle.Cell{Row: side - 1, Col: side - 1})
	if mark.Facing = r.spin; r.source == nil {
		mark.Facing = puzzle.Right
	}
	return mark
}

// melting lists the cells that melt, by their number of neighbours with ice.
type melting [enough][]puzzle.Cell

func (m *melting) mark(log *kit.Log) {
	log.Mark(kit.Mark(puzzle.Outline, puzzle.Orange, slices.Concat(m[:]...)...))
	for neighbours, cells := range m {
		log.Mark(kit.Caption(beside.With(neighbours), puzzle.Red, cells...))
	}
}

func showLumps(lumps [][]puzzle.Cell, largest int, log *kit.Log) {
	for i, cells := range lumps {
		tone := lumpTones[i%len(lumpTones)]
		if len(cells) == largest {
			tone = puzzle.Gold
			log.Mark(kit.Mark(puzzle.Halo, tone, cells[0]))
		}
		log.Mark(kit.Mark(puzzle.Tint, tone, cells...), kit.Caption(puzzle.Count(len(cells), "cell", "칸"), tone, cells[0]))
	}
}

var (
	turns = &kit.Rule{ID: "turn", Name: text{EN: "Blocks turn", KO: "회전"}, Motion: puzzle.Pour, Sentence: text{
		EN: "Each block of %d×%d cells makes a quarter turn.",
		KO: "%d×%d 구역마다 90도씩 회전합니다.",
	}}
	stands = &kit.Rule{ID: turns.ID, Name: turns.Name, Motion: puzzle.Hold, Sentence: text{
		EN: "At level 0 each block is one cell, so nothing moves.",
		KO: "L이 0이면 구역이 한 칸이라 아무것도 움직이지 않습니다.",
	}}
	melts = &kit.Rule{ID: "melt", Name: text{EN: "Ice melts", KO: "녹음"}, Motion: puzzle.Pour, Sentence: text{
		EN: "The ice melts by 1 on %s with fewer than three icy neighbours.",
		KO: "얼음이 있는 이웃이 3개 미만인 %s에서 얼음이 1씩 녹습니다.",
	}}
	holds = &kit.Rule{ID: melts.ID, Name: melts.Name, Motion: puzzle.Hold, Sentence: text{
		EN: "No ice has fewer than three icy neighbours, so nothing melts.",
		KO: "얼음이 있는 이웃이 3개 미만인 얼음 칸이 없어 아무것도 녹지 않습니다.",
	}}
	measures = &kit.Rule{ID: "lumps", Name: text{EN: "Lumps", KO: "덩어리 찾기"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The ice that is left forms %s. The largest has %s.",
		KO: "남은 얼음은 덩어리 %s를 이룹니다. 가장 큰 것은 %s입니다.",
	}}
	noLump = &kit.Rule{ID: measures.ID, Name: measures.Name, Motion: puzzle.Hold, Sentence: text{
		EN: "No ice is left, so the largest lump is given as %d.",
		KO: "얼음이 남지 않아 가장 큰 덩어리의 칸 수는 %d입니다.",
	}}

	remains = text{
		EN: "After %s, %d of the %d ice is left. The largest lump has %s.",
		KO: "%[1]s 시전한 뒤 얼음은 %[3]d 중 %[2]d만큼 남고, 가장 큰 덩어리는 %[4]s입니다.",
	}
)
