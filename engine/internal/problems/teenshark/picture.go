package teenshark

import (
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const sharkID = fishCount + 1

var (
	scoreName = text{EN: "Score", KO: "점수"}

	legend = []puzzle.LegendEntry{
		{Piece: new(shark(swimmer{facing: puzzle.Right})), Meaning: text{EN: "shark", KO: "상어"}},
		{Piece: new(fish(2, swimmer{facing: puzzle.Right}, 1)), Meaning: text{EN: "yet to move", KO: "움직일 물고기"}},
		{Piece: new(fish(1, swimmer{facing: puzzle.Right}, 1)), Meaning: text{EN: "has moved", KO: "움직인 물고기"}},
	}
)

func shark(s swimmer) puzzle.Piece {
	return puzzle.Piece{ID: sharkID, Cell: s.at, Level: 1, Facing: s.facing, Shape: puzzle.Shark}
}

func fish(n int, s swimmer, moved int) puzzle.Piece {
	tone := puzzle.Gold
	if n <= moved {
		tone = puzzle.Green
	}
	return puzzle.Piece{ID: n, Cell: s.at, Facing: s.facing, Label: strconv.Itoa(n), Shape: puzzle.Fish, Tone: tone, Size: 90}
}

func draw(s *state) puzzle.Scene {
	scene := puzzle.Scene{Rows: side, Cols: side, Inset: tree(s.forks), Counters: []puzzle.Counter{{Name: scoreName, Value: s.score}}}
	for row, numbers := range s.numbers {
		for col, n := range numbers {
			if n > 0 {
				scene.Pieces = append(scene.Pieces, fish(n, swimmer{puzzle.Cell{Row: row, Col: col}, s.fish[n].facing}, s.moved))
			}
		}
	}
	if s.score > 0 {
		scene.Pieces = append(scene.Pieces, shark(s.shark))
	}
	return scene
}

// showTurn bars the ways that a fish cannot go, and turns it to the first that it can.
func (s *state) showTurn(n int, d puzzle.Direction, blocked []puzzle.Direction, log *kit.Log) {
	was := s.fish[n]
	for _, way := range blocked {
		log.Mark(kit.Blocked(was.at, way))
	}
	if blocked != nil && d != 0 {
		s.fish[n].facing = d
		log.Mark(kit.Mark(puzzle.Outline, puzzle.Orange, was.at))
		log.Frame(puzzle.Spin)
		s.fish[n] = was
	}
}

// sightMarks light the shark's line. Under the right rules, each fish on it also shows the best score that it leads to.
func (s *state) sightMarks(jumps []int, r *rules) []puzzle.Mark {
	line := kit.Mark(puzzle.Tint, puzzle.Blue, s.shark.at)
	for cells := 1; isInside(s.ahead(cells)); cells++ {
		line.Cells = append(line.Cells, s.ahead(cells))
	}
	marks := []puzzle.Mark{line}
	for _, cells := range jumps {
		marks = append(marks, kit.Mark(puzzle.Outline, puzzle.Blue, s.ahead(cells)))
		if *r == (rules{}) {
			next, best := s.board, 0
			next.eat(s.ahead(cells))
			next.hunt(nil, r, func(_ []int, score int) { best = max(best, score) })
			marks = append(marks, kit.Caption(leadsTo.With(best), puzzle.Blue, s.ahead(cells)))
		}
	}
	return marks
}

var (
	leadsTo = text{EN: "up to %d", KO: "최대 %d점"}

	enters = &kit.Rule{ID: "eat", Name: text{EN: "Shark eats", KO: "상어가 먹음"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The shark comes in at (0, 0), eats fish %d and takes its direction, %s.",
		KO: "상어가 0행 0열로 들어와 %d번 물고기를 먹고, 그 물고기를 따라 %s 방향을 봅니다.",
	}}
	eats = &kit.Rule{ID: enters.ID, Name: enters.Name, Motion: puzzle.Hold, Sentence: text{
		EN: "The shark goes %s, eats fish %d and now faces %s. The score is %d.",
		KO: "상어가 %s을 가서 %d번 물고기를 먹고 %s 방향을 봅니다. 이제 %d점입니다.",
	}}
	swims = &kit.Rule{ID: "move", Name: text{EN: "Fish moves", KO: "물고기 이동"}, Motion: puzzle.Slide, Sentence: text{
		EN: "Fish %d swims %s to %s.%s",
		KO: "%d번 물고기가 %s 방향의 %s로 갑니다.%s",
	}}
	turns = &kit.Rule{ID: "turn", Name: text{EN: "Fish turns and moves", KO: "물고기 회전 후 이동"}, Motion: puzzle.Slide, Sentence: text{
		EN: "Fish %d is blocked, so it turns %d° and swims %s to %s.%s",
		KO: "%d번 물고기는 앞이 막혀 %d° 돈 뒤 %s 방향의 %s로 갑니다.%s",
	}}
	swapsWith = text{EN: " It swaps with fish %d.", KO: " %d번과 자리를 맞바꿉니다."}
	stays     = &kit.Rule{ID: "stay", Name: text{EN: "Fish stays", KO: "물고기 제자리"}, Motion: puzzle.Hold, Sentence: text{
		EN: "Fish %d finds no way to go, and stays.",
		KO: "%d번 물고기는 갈 곳을 찾지 못해 제자리에 있습니다.",
	}}
	looks = &kit.Rule{ID: "choose", Name: text{EN: "Shark chooses", KO: "상어의 선택"}, Motion: puzzle.Pour, Sentence: text{
		EN: "The shark looks %s, and finds %d fish that it may eat.",
		KO: "상어가 %s 방향을 살핍니다. 먹을 수 있는 물고기는 %d마리입니다.",
	}}
	goesHome = &kit.Rule{ID: "stop", Name: text{EN: "Hunt ends", KO: "사냥 끝"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The shark looks %s, and finds no fish. The hunt ends with a score of %d.",
		KO: "상어가 %s 방향에서 물고기를 찾지 못해 %d점으로 끝납니다.",
	}}
	leavesChoice = &kit.Rule{ID: "leave", Name: text{EN: "Choice ends", KO: "선택 중단"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The choice being played takes none of the fish that the shark finds here, so it ends with a score of %d.",
		KO: "여기서 상어가 찾은 물고기는 지금 보는 선택에 들어 있지 않아 %d점에서 멈춥니다.",
	}}

	scores = text{EN: "The shark eats %d fish, whose numbers add up to %d.", KO: "상어는 %d마리를 먹고, 번호의 합은 %d입니다."}
)
