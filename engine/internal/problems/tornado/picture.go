package tornado

import (
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// margin is as far as sand flies.
const margin = 2

var (
	sandName = text{EN: "sand", KO: "모래"}
	lostName = text{EN: "Sand lost", KO: "밖으로 나간 모래"}

	legend = []puzzle.LegendEntry{
		{Piece: new(swirl(puzzle.Cell{}, puzzle.Left)), Meaning: text{EN: "tornado", KO: "토네이도"}},
		{Tile: &puzzle.Tile{Shape: puzzle.Speckled, Tone: puzzle.Gold}, Meaning: sandName},
	}
)

func swirl(at puzzle.Cell, facing puzzle.Direction) puzzle.Piece {
	return puzzle.Piece{ID: 1, Cell: at, Facing: facing, Shape: puzzle.Swirl, Tone: puzzle.Blue}
}

func draw(s *state) puzzle.Scene {
	scene := s.sand.Numbered(puzzle.Gold, s.deepest)
	scene.Margin, scene.Focus, scene.Heat.Texture = margin, new(s.at), puzzle.Grains
	scene.Pieces = []puzzle.Piece{swirl(s.at, s.facing)}
	if len(s.corners) > 0 {
		scene.Marks = []puzzle.Mark{{Shape: puzzle.Route, Tone: puzzle.Blue, Cells: slices.Clone(s.corners), Piece: 1}}
	}
	scene.Counters = []puzzle.Counter{{Name: lostName, Value: s.lost, Most: s.total}}
	return scene
}

// flow shows one share on its way. It is red if it leaves the grid.
func (s *state) flow(to puzzle.Cell, amount int) puzzle.Mark {
	tone := puzzle.Brown
	if !s.sand.Has(to) {
		tone = puzzle.Red
	}
	return puzzle.Mark{Shape: puzzle.Flow, Tone: tone, Cells: []puzzle.Cell{s.at, to}, Label: "+" + strconv.Itoa(amount)}
}

var (
	passes = &kit.Rule{ID: "pass", Name: text{EN: "No sand", KO: "모래 없음"}, Motion: puzzle.Slide, Sentence: text{
		EN: "The tornado moves %s into %s, which has no sand.",
		KO: "토네이도가 %s으로 움직여 %s에 들어갑니다. 이 칸에는 모래가 없습니다.",
	}}
	scatters = &kit.Rule{ID: "scatter", Name: text{EN: "Scatter", KO: "흩날림"}, Motion: puzzle.Pour, Sentence: text{
		EN: "The tornado moves %s into %s and scatters the %d there. The nine shares leave %d for the cell ahead.",
		KO: "토네이도가 %s으로 움직여 %s의 모래를 %d만큼 날립니다. 비율대로 나누고 남은 %d만큼은 앞 칸으로 갑니다.",
	}}
	spills = &kit.Rule{ID: "spill", Name: text{EN: "Sand leaves the grid", KO: "밖으로 날아감"}, Motion: puzzle.Pour, Sentence: text{
		EN: "The tornado moves %s into %s and scatters the %d there. The nine shares leave %d for the cell ahead. In all, %d is lost off the grid.",
		KO: "토네이도가 %s으로 움직여 %s의 모래를 %d만큼 날립니다. 비율대로 나누고 남은 %d만큼은 앞으로 갑니다. 모두 %d만큼이 격자 밖으로 나갑니다.",
	}}

	blownAway = text{
		EN: "In its %d moves, the tornado blows %d of the %d sand off the grid.",
		KO: "토네이도가 %[1]d번 움직이는 동안 모래 %[3]d 중 %[2]d만큼이 격자 밖으로 나갑니다.",
	}
)
