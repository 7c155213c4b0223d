package babyshark

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const sharkID = 1

var (
	sharkName = text{EN: "shark", KO: "상어"}
	sizeName  = text{EN: "Shark's size", KO: "상어의 크기"}

	// tones are for a fish that is smaller than the shark, equal to it and bigger.
	tones = [3]puzzle.Tone{puzzle.Green, puzzle.Gold, puzzle.Red}
	water = puzzle.Tile{Shape: puzzle.Flat}
	wall  = puzzle.Tile{Shape: puzzle.Striped, Tone: puzzle.Red}

	legend = []puzzle.LegendEntry{
		{Piece: new(shark(&state{size: 2, facing: puzzle.Right})), Meaning: text{EN: "shark, with its size", KO: "상어(숫자는 크기)"}},
		{Piece: new(fish(1, puzzle.Cell{}, 1, 2)), Meaning: text{EN: "smaller: food", KO: "작음: 먹이"}},
		{Piece: new(fish(1, puzzle.Cell{}, 2, 2)), Meaning: text{EN: "equal: can be crossed", KO: "같음: 지나갈 수만 있음"}},
		{Piece: new(fish(1, puzzle.Cell{}, 3, 2)), Meaning: text{EN: "bigger: blocks the way", KO: "큼: 지나갈 수 없음"}},
	}
)

func shark(s *state) puzzle.Piece {
	return puzzle.Piece{ID: sharkID, Cell: s.at, Level: 1, Facing: s.facing, Label: strconv.Itoa(s.size), Shape: puzzle.Shark, Size: min(115, 88+3*s.size)}
}

func fish(id int, at puzzle.Cell, size, sharkSize int) puzzle.Piece {
	return puzzle.Piece{
		ID: id, Cell: at, Facing: puzzle.Left, Label: strconv.Itoa(size),
		Shape: puzzle.Fish, Tone: tones[1+cmp.Compare(size, sharkSize)], Size: min(110, 58+8*size),
	}
}

func draw(s *state) puzzle.Scene {
	scene := puzzle.Scene{Rows: s.sea.Rows, Cols: s.sea.Cols, Tiles: make([]puzzle.Tile, len(s.sea.Values)), Focus: new(s.at)}
	for i, size := range s.sea.Values {
		if scene.Tiles[i] = water; size > s.size {
			scene.Tiles[i] = wall
		}
		if size > 0 {
			scene.Pieces = append(scene.Pieces, fish(sharkID+1+i, s.sea.Cell(i), size, s.size))
		}
	}
	scene.Pieces = append(scene.Pieces, shark(s))
	scene.Counters = []puzzle.Counter{
		{Name: text{EN: "Seconds", KO: "걸린 시간(초)"}, Value: s.seconds},
		{Name: sizeName, Value: s.size},
		{Name: text{EN: "Eaten at this size", KO: "이 크기로 먹은 수"}, Value: s.eaten, Most: s.size},
	}
	return scene
}

// searchMarks are the rings, the nearest food and the way to the meal.
func searchMarks(s *state, nearest, path []puzzle.Cell) []puzzle.Mark {
	return []puzzle.Mark{
		s.flood.Mark(puzzle.Ripple, puzzle.Blue),
		kit.Mark(puzzle.Outline, puzzle.Orange, nearest...),
		{Shape: puzzle.Path, Tone: puzzle.Blue, Cells: path, Piece: sharkID},
	}
}

// showSearch spreads the rings, pauses on a tie, and leaves the marks for the swim.
func showSearch(s *state, nearest, path []puzzle.Cell, log *kit.Log) {
	marks := searchMarks(s, nearest, path)
	log.Mark(marks[0])
	log.Frame(puzzle.Spread)
	if len(nearest) > 1 {
		log.Mark(marks[0], marks[1], kit.Tie(nearest))
		log.Frame(puzzle.Hold)
		log.Mark(marks[0], marks[1], kit.Mark(puzzle.Halo, "", path[len(path)-1]))
		log.Frame(puzzle.Hold)
	}
	log.Mark(marks...)
}

// tieWinner says what sets the meal apart. With a mistake, that may be nothing.
func tieWinner(meal puzzle.Cell, nearest []puzzle.Cell) text {
	switch {
	case meal != slices.MinFunc(nearest, kit.ReadingOrder):
		return text{EN: "the one", KO: "그중"}
	case slices.ContainsFunc(nearest, func(c puzzle.Cell) bool { return c.Row == meal.Row && c != meal }):
		return text{EN: "the leftmost of the topmost,", KO: "가장 위쪽 중 맨 왼쪽인"}
	}
	return text{EN: "the topmost,", KO: "가장 위쪽인"}
}

var (
	eats = &kit.Rule{ID: "eat", Name: text{EN: "One nearest fish", KO: "가장 가까운 먹이가 하나"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The shark swims for %s and eats the fish at %s.%s",
		KO: "상어가 %s 동안 헤엄쳐 %s의 물고기를 먹습니다.%s",
	}}
	breaksTie = &kit.Rule{ID: "tie", Name: text{EN: "A tie for nearest", KO: "가장 가까운 먹이가 여럿"}, Motion: puzzle.Hold, Sentence: text{
		EN: "%d fish are equally near. The shark swims for %s and eats %s at %s.%s",
		KO: "가장 가까운 먹이가 %d마리입니다. 상어는 %s 동안 헤엄쳐 %s %s의 물고기를 먹습니다.%s",
	}}
	grows = text{EN: " It grows to size %d.", KO: " 이제 크기는 %d입니다."}

	noFood = &kit.Rule{ID: "stop", Name: text{EN: "No food in reach", KO: "먹을 것이 없음"}, Motion: puzzle.Spread, Sentence: text{
		EN: "No fish is left that a shark of size %d can eat.",
		KO: "크기가 %d인 상어가 먹을 수 있는 물고기가 없습니다.",
	}}
	walledOff = &kit.Rule{ID: noFood.ID, Name: noFood.Name, Motion: puzzle.Spread, Sentence: text{
		EN: "There is still food (%d fish), but other fish block every way to it.",
		KO: "먹이가 %d마리 남았지만 다른 물고기에 막혀 갈 수 없습니다.",
	}}

	ends = text{
		EN: "The shark eats %d fish in %s. At size %d it finds no more food.",
		KO: "상어는 %[2]s 동안 %[1]d마리를 먹습니다. 마지막 크기는 %[3]d이고, 더는 먹이를 찾지 못합니다.",
	}
)
