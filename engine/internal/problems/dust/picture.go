package dust

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	floor = puzzle.Tile{Shape: puzzle.Flat}
	vent  = puzzle.Tile{Shape: puzzle.Vent, Tone: puzzle.Blue}

	dustName      = text{EN: "dust", KO: "미세먼지"}
	purifierName  = text{EN: "purifier", KO: "공기청정기"}
	totalName     = text{EN: "Dust in the room", KO: "남은 미세먼지"}
	swallowedName = text{EN: "Swallowed", KO: "정화한 양"}

	legend = []puzzle.LegendEntry{
		{Tile: &vent, Meaning: purifierName},
		{Tile: &puzzle.Tile{Shape: puzzle.Speckled, Tone: puzzle.Brown}, Meaning: dustName},
	}
)

func draw(s *state) puzzle.Scene {
	scene := s.room.Numbered(puzzle.Brown, s.thickest)
	scene.Heat.Texture = puzzle.Grains
	scene.Tiles = slices.Repeat([]puzzle.Tile{floor}, len(s.room.Values))
	for _, l := range s.loops {
		scene.Tiles[s.room.Index(l.cells[0])] = vent
		scene.Marks = append(scene.Marks, kit.Mark(puzzle.Belt, puzzle.Blue, slices.Clone(l.cells)...))
	}
	scene.Counters = []puzzle.Counter{{Name: totalName, Value: s.total()}, {Name: swallowedName, Value: s.swallowed, Most: s.atStart}}
	return scene
}

// bursts marks the cells that are about to spread, if there are any.
func bursts(room kit.Grid) []puzzle.Mark {
	if cells := room.Where(func(n int) bool { return n >= 5 }); cells != nil {
		return []puzzle.Mark{kit.Mark(puzzle.Burst, puzzle.Brown, cells...)}
	}
	return nil
}

var (
	spreads = &kit.Rule{ID: "spread", Name: text{EN: "Spread", KO: "확산"}, Motion: puzzle.Pour, Sentence: text{
		EN: "Dust spreads from %s: a fifth, rounded down, goes to each open neighbour.",
		KO: "%s에서 미세먼지가 확산합니다. 막히지 않은 이웃 칸마다 5로 나눈 몫만큼 갑니다.",
	}}
	stays = &kit.Rule{ID: spreads.ID, Name: spreads.Name, Motion: puzzle.Hold, Sentence: text{
		EN: "No cell has 5 or more, so nothing spreads.",
		KO: "5 이상인 칸이 없어 확산이 일어나지 않습니다.",
	}}
	blows = &kit.Rule{ID: "wind", Name: text{EN: "Wind", KO: "바람"}, Motion: puzzle.Slide, Sentence: text{
		EN: "The wind moves both loops on by one cell. The purifier swallows %d from above and %d from below.",
		KO: "바람이 두 순환로의 미세먼지를 한 칸씩 밉니다. 공기청정기가 위에서 %d, 아래에서 %d만큼 빨아들입니다.",
	}}

	settles = text{
		EN: "In %s the purifier swallows %d of the %d dust, which leaves %d.",
		KO: "%[1]s 동안 공기청정기가 미세먼지 %[3]d 중 %[2]d만큼을 빨아들여 %[4]d만큼 남습니다.",
	}
)
