package population

import (
	"fmt"
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	unitedName = text{EN: "Countries in a union", KO: "연합에 속한 나라"}
	daysName   = text{EN: "Days with a move", KO: "이동한 날"}
	leastName  = text{EN: "Opens from (L)", KO: "최소 차이(L)"}
	mostName   = text{EN: "Opens up to (R)", KO: "최대 차이(R)"}

	// land is pale, so that the unions' colours show on it.
	land       = puzzle.Colour(7)
	unionTones = [...]puzzle.Tone{puzzle.Blue, puzzle.Green, puzzle.Purple, puzzle.Red, puzzle.Grey}

	legend = []puzzle.LegendEntry{
		{Tile: &puzzle.Tile{Shape: puzzle.Flat, Tone: land}, Meaning: text{EN: "country, with its population; arrows are open borders", KO: "나라(숫자는 인구, 화살표는 열린 국경)"}},
	}
)

func draw(s *state) puzzle.Scene {
	scene := s.people.Numbered(land, s.largest)
	scene.Heat.Texture = puzzle.Crowd
	if s.days == 0 {
		scene.Marks = []puzzle.Mark{openBorders(s)}
	}
	scene.Counters = []puzzle.Counter{{Name: daysName, Value: s.days}, {Name: leastName, Value: s.least}, {Name: mostName, Value: s.most}}
	return scene
}

// openBorders points from the fuller country to the emptier.
func openBorders(s *state) puzzle.Mark {
	mark := kit.Mark(puzzle.Crossings, "")
	for c, here := range s.people.All() {
		for _, d := range puzzle.Directions {
			if to := c.Toward(d); s.people.Has(to) && s.people.At(to) < here && s.opens(c, to) {
				mark.Cells = append(mark.Cells, c, to)
			}
		}
	}
	return mark
}

// showUnions opens the borders, and colours the unions in the next frame.
func showUnions(s *state, unions []union, log *kit.Log) {
	borders := openBorders(s)
	log.Mark(borders)
	log.Frame(puzzle.Hold)
	log.Mark(borders)
	for i, u := range unions {
		tone, cells := unionTones[i%len(unionTones)], slices.Clone(u.cells)
		log.Mark(kit.Mark(puzzle.Tint, tone, cells...),
			kit.Label(fmt.Sprintf("%d ÷ %d", u.total, u.size), tone, cells[0]))
	}
}

var (
	oneUnion = &kit.Rule{ID: "move", Name: text{EN: "People move", KO: "인구 이동"}, Motion: puzzle.Pour, Sentence: text{
		EN: "Open borders join %d countries into one union. Each gets %d ÷ %d, which gives %d.",
		KO: "국경이 열려 %d개 나라가 한 연합이 됩니다. 각 나라의 인구는 %d ÷ %d의 몫인 %d명이 됩니다.",
	}}
	manyUnions = &kit.Rule{ID: oneUnion.ID, Name: oneUnion.Name, Motion: puzzle.Pour, Sentence: text{
		EN: "Open borders make %d unions, with %d countries in all. Each union shares out its own total.",
		KO: "국경이 열려 연합이 %d개 생깁니다(모두 %d개 나라). 연합마다 따로 인구를 똑같이 나눕니다.",
	}}
	quiet = &kit.Rule{ID: "quiet", Name: text{EN: "Nobody moves", KO: "이동 없음"}, Motion: puzzle.Hold, Sentence: text{
		EN: "No neighbours differ by %d to %d, so no union forms and the movement is over.",
		KO: "인구 차이가 %d 이상 %d 이하인 이웃이 없어 연합이 생기지 않습니다. 인구 이동이 끝납니다.",
	}}

	settles = text{
		EN: "People move on %s. After that, no neighbours differ by %d to %d.",
		KO: "인구 이동은 %s 동안 일어납니다. 그 뒤로는 인구 차이가 %d 이상 %d 이하인 이웃이 없습니다.",
	}
)
