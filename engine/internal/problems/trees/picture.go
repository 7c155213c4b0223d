package trees

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	livingName = text{EN: "Living trees", KO: "살아 있는 나무"}
	gained     = text{EN: "food +%d", KO: "양분 +%d"}
	yearName   = text{EN: "Year", KO: "해"}

	// The ground has the season's colour. The game starts at the end of a winter.
	seasonTones = [4]puzzle.Tone{puzzle.Grey, puzzle.Green, puzzle.Gold, puzzle.Orange}

	legend = []puzzle.LegendEntry{
		{Piece: new(tree(puzzle.Cell{}, group{id: 1, age: 3, count: 1}, 0)), Meaning: text{EN: "tree, with its age", KO: "나무(숫자는 나이)"}},
		{Piece: new(tree(puzzle.Cell{}, group{id: 1, age: sowingAge, count: 1}, 0)), Meaning: text{EN: "sows at this age", KO: "번식하는 나이"}},
		{Piece: &puzzle.Piece{ID: 1, Shape: puzzle.Gauge, Tone: puzzle.Gold}, Meaning: text{EN: "food, and what winter adds", KO: "양분과 겨울에 더하는 양"}},
	}
)

func tree(at puzzle.Cell, g group, level int) puzzle.Piece {
	p := puzzle.Piece{ID: g.id, Cell: at, Level: level, Label: strconv.Itoa(g.age), Shape: puzzle.Oak, Tone: puzzle.Green, Size: min(100, 75+5*g.age)}
	if g.count > 1 {
		p.Label += "×" + strconv.Itoa(g.count)
	}
	if g.age%sowingAge == 0 {
		p.Tone = puzzle.Orange
	}
	return p
}

func draw(s *state) puzzle.Scene {
	cells := len(s.groups)
	scene := puzzle.Scene{Rows: s.food.Rows, Cols: s.food.Cols, Tiles: slices.Repeat([]puzzle.Tile{{Shape: puzzle.Flat, Tone: seasonTones[s.seasons%4]}}, cells)}
	full := startingFood + 2*slices.Max(s.winter.Values)
	for cell, living := range s.groups {
		at := s.food.Cell(cell)
		for level, g := range slices.Concat(living, s.dead[cell]) {
			p := tree(at, g, level+1)
			if p.ID += cells; level >= len(living) {
				p.Tone = puzzle.Grey
			}
			scene.Pieces = append(scene.Pieces, p)
		}
		scene.Pieces = append(scene.Pieces, puzzle.Piece{
			ID: cell + 1, Cell: at, Shape: puzzle.Gauge, Tone: puzzle.Gold,
			Label: fmt.Sprintf("%d +%d", s.food.At(at), s.winter.At(at)), Size: max(1, min(100, 100*s.food.At(at)/full)),
		})
	}
	scene.Counters = []puzzle.Counter{{Name: livingName, Value: s.living}, {Name: yearName, Value: (s.seasons + 3) / 4, Most: s.years}}
	return scene
}

var (
	allGrow = &kit.Rule{ID: "spring", Name: text{EN: "Spring", KO: "봄"}, Motion: puzzle.Pour, Sentence: text{
		EN: "Spring: every tree eats as much as its age, and grows a year older.",
		KO: "봄: 모든 나무가 나이만큼 양분을 먹고 한 살 더 먹습니다.",
	}}
	someStarve = &kit.Rule{ID: allGrow.ID, Name: allGrow.Name, Motion: puzzle.Pour, Sentence: text{
		EN: "Spring: the trees eat in turn. There is food for %d, and too little for %d, shown in grey.",
		KO: "봄: 나무가 차례로 양분을 먹습니다. %d그루는 자라고, %d그루(회색)는 양분이 모자라 죽습니다.",
	}}
	rots = &kit.Rule{ID: "summer", Name: text{EN: "Summer", KO: "여름"}, Motion: puzzle.Pour, Sentence: text{
		EN: "Summer: the soil gets %[2]d food back from %[1]s.",
		KO: "여름: 죽은 나무 %s가 썩어 양분이 %d만큼 늘어납니다.",
	}}
	noneRot = &kit.Rule{ID: rots.ID, Name: rots.Name, Motion: puzzle.Hold, Sentence: text{
		EN: "Summer: no tree has died, so nothing changes.",
		KO: "여름: 죽은 나무가 없어 그대로입니다.",
	}}
	sows = &kit.Rule{ID: "autumn", Name: text{EN: "Autumn", KO: "가을"}, Motion: puzzle.Pour, Sentence: text{
		EN: "Autumn: trees whose age is a multiple of 5 sow %s on the cells round them.",
		KO: "가을: 나이가 5의 배수인 나무가 번식해 주변 칸에 %s가 생깁니다.",
	}}
	noneSow = &kit.Rule{ID: sows.ID, Name: sows.Name, Motion: puzzle.Hold, Sentence: text{
		EN: "Autumn: no sapling is sown.",
		KO: "가을: 새로 생기는 나무가 없습니다.",
	}}
	refills = &kit.Rule{ID: "winter", Name: text{EN: "Winter", KO: "겨울"}, Motion: puzzle.Pour, Sentence: text{
		EN: "Winter: each cell gains its own amount of food.",
		KO: "겨울: 칸마다 정해진 만큼 양분이 늘어납니다.",
	}}
	bare = &kit.Rule{ID: "empty", Name: text{EN: "None left", KO: "남은 나무 없음"}, Motion: puzzle.Hold, Sentence: text{
		EN: "No tree is left, and none can grow in the remaining years.",
		KO: "나무가 하나도 없어 남은 해에도 생기지 않습니다.",
	}}

	remains = text{
		EN: "Over %[1]s, the wood gains %[3]d by sowing and loses %[4]d to hunger, so it goes from %[2]d to %[5]d.",
		KO: "%s 동안 처음 %d그루에 %d그루가 새로 생기고 %d그루가 죽어 %d그루가 남습니다.",
	}
)
