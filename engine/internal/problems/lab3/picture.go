package lab3

import (
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	tiles      = []puzzle.Tile{empty: {Shape: puzzle.Flat}, wall: {Shape: puzzle.Block}, virus: {Shape: puzzle.Flat}}
	filledTile = puzzle.Tile{Shape: puzzle.Flat, Tone: puzzle.Purple}
	missedTile = puzzle.Tile{Shape: puzzle.Crossed, Tone: puzzle.Red}

	emptyName  = text{EN: "empty cell", KO: "빈칸"}
	wallName   = text{EN: "wall", KO: "벽"}
	virusName  = text{EN: "virus", KO: "바이러스"}
	leftName   = text{EN: "Empty cells left", KO: "남은 빈칸"}
	secondName = text{EN: "Seconds", KO: "걸린 시간(초)"}

	legend = []puzzle.LegendEntry{
		{Piece: new(germ(1, puzzle.Cell{}, kit.Unreached)), Meaning: text{EN: "dormant virus", KO: "비활성 바이러스"}},
		{Piece: new(germ(1, puzzle.Cell{}, 0)), Meaning: text{EN: "awake since that second", KO: "활성 바이러스(수는 깨어난 초)"}},
		{Tile: &filledTile, Meaning: text{EN: "filled", KO: "바이러스가 퍼진 칸"}},
		{Tile: &tiles[wall], Meaning: wallName},
	}
)

// germ gives an awake virus another id, so that it takes the dormant one's place with a pop.
func germ(number int, at puzzle.Cell, woke int) puzzle.Piece {
	if woke == kit.Unreached {
		return puzzle.Piece{ID: 2*number - 1, Cell: at, Shape: puzzle.HollowGerm, Tone: puzzle.Purple}
	}
	return puzzle.Piece{ID: 2 * number, Cell: at, Shape: puzzle.Germ, Tone: puzzle.Purple, Label: strconv.Itoa(woke)}
}

func draw(s *state) puzzle.Scene {
	scene := s.room.Tiled(tiles...)
	scene.Counters = []puzzle.Counter{{Name: secondName, Value: s.second}, {Name: leftName, Value: s.left}}
	scene.Focus = s.focus
	scene.Numbers = make([]int32, len(scene.Tiles))
	for i, time := range s.times.Values {
		if time == kit.Unreached {
			continue
		}
		if scene.Tiles[i] = filledTile; s.room.Values[i] == empty {
			scene.Numbers[i] = int32(time)
		}
	}
	for _, c := range s.missed {
		scene.Tiles[s.room.Index(c)] = missedTile
	}
	for i, c := range s.viruses {
		scene.Pieces = append(scene.Pieces, germ(i+1, c, s.times.At(c)))
	}
	return scene
}

var (
	wakes = &kit.Rule{ID: "choose", Name: text{EN: "Choose the viruses", KO: "바이러스 고르기"}, Motion: puzzle.Hold, Sentence: text{
		EN: "At second 0, this choice wakes %d of the %d viruses.",
		KO: "0초에 바이러스 %[2]d개 중 %[1]d개를 골라 활성화합니다.",
	}}
	spreads = &kit.Rule{ID: "spread", Name: text{EN: "Spread", KO: "확산"}, Motion: puzzle.Hold, Sentence: text{
		EN: "Second %d: the virus fills %s. Left to fill: %d.",
		KO: "%d초: 빈칸 %s에 바이러스가 퍼집니다. 남은 빈칸은 %d개입니다.",
	}}
	spreadsAndWakes = &kit.Rule{ID: "wake", Name: text{EN: "Reach a dormant virus", KO: "비활성 바이러스에 닿음"}, Motion: puzzle.Hold, Sentence: text{
		EN: "Second %d: the flood wakes %d of the dormant viruses, and fills %d of the empty cells. Left to fill: %d.",
		KO: "%d초: 비활성 바이러스 %d개가 깨어나고, 새로 채워진 빈칸은 %d개입니다. 남은 빈칸은 %d개입니다.",
	}}

	endName = text{EN: "Stop the clock", KO: "완료"}
	ends    = &kit.Rule{ID: "done", Name: endName, Motion: puzzle.Hold, Sentence: text{
		EN: "No empty cell is left, and the clock stops at %d.",
		KO: "남은 빈칸이 없습니다. 걸린 시간은 %d초입니다.",
	}}
	endsWithDormant = &kit.Rule{ID: "done", Name: endName, Motion: puzzle.Hold, Sentence: text{
		EN: "No empty cell is left, and the clock stops at %d. The viruses that are still dormant (%d) need not be reached.",
		KO: "남은 빈칸이 없습니다. 걸린 시간은 %d초입니다. 아직 비활성인 바이러스 %d개에는 닿지 않아도 됩니다.",
	}}

	failName = text{EN: "Fail", KO: "실패"}
	stuck    = &kit.Rule{ID: "fail", Name: failName, Motion: puzzle.Hold, Sentence: text{
		EN: "The virus can go no further and has not reached %s, so this choice fails. Empty cells left: %d.",
		KO: "바이러스가 더 퍼질 수 없는데 %s에 닿지 못했으므로 이 선택은 실패입니다. 남은 빈칸은 %d개입니다.",
	}}
	failsOnDormant = &kit.Rule{ID: "fail", Name: failName, Motion: puzzle.Hold, Sentence: text{
		EN: "No empty cell is left, but the choice is taken to fail for the viruses that are still dormant (%d).",
		KO: "남은 빈칸이 없는데도 비활성 바이러스가 %d개 남았다는 이유로 실패로 처리합니다.",
	}}
	misreports = &kit.Rule{ID: "misreport", Name: text{EN: "Report another time", KO: "다른 값으로 처리"}, Motion: puzzle.Hold, Sentence: text{
		EN: "No empty cell is left at second %d, but the result is taken to be %d.",
		KO: "%d초에 남은 빈칸이 없는데도 결과를 다른 값(%d)으로 처리합니다.",
	}}

	fillsIn     = text{EN: "With these viruses, no empty cell is left after %s.", KO: "이 바이러스들을 고르면 %s 만에 빈칸이 하나도 남지 않습니다."}
	neverFilled = text{EN: "With these viruses, %s is never reached.", KO: "이 바이러스들을 고르면 %s에 끝내 닿지 못합니다."}
)
