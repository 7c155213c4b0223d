package adultshark

import (
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// shownLists is how many sharks' lists fit beside the board.
const shownLists = 4

var (
	sharkName = text{EN: "shark", KO: "상어"}
	leftName  = text{EN: "Sharks left", KO: "남은 상어"}

	legend = []puzzle.LegendEntry{
		{Piece: new(piece(shark{number: 1, facing: puzzle.Right})), Meaning: sharkName},
		{Tile: new(scent(1, 1, 1)), Meaning: text{EN: "its scent, with the seconds left", KO: "냄새(숫자는 남은 시간)"}},
		{Piece: new(arrow(puzzle.Up, puzzle.Green)), Meaning: text{EN: "to no scent", KO: "냄새 없는 칸으로"}},
		{Piece: new(arrow(puzzle.Up, puzzle.Orange)), Meaning: text{EN: "to its own", KO: "자기 냄새로"}},
	}
)

func piece(k shark) puzzle.Piece {
	return puzzle.Piece{ID: k.number, Cell: k.at, Facing: k.facing, Label: strconv.Itoa(k.number), Shape: puzzle.Shark, Tone: puzzle.Colour(k.number - 1)}
}

// scent gets paler in a few stages.
func scent(owner, timer, lifetime int) puzzle.Tile {
	const stages, palerEach = 5, 15
	return puzzle.Tile{Shape: puzzle.Flat, Tone: puzzle.Colour(owner - 1), Paler: palerEach * (stages * max(0, lifetime-timer) / lifetime)}
}

func arrow(d puzzle.Direction, tone puzzle.Tone) puzzle.Piece {
	return puzzle.Piece{ID: 1, Label: d.Arrow(), Shape: puzzle.Square, Tone: tone, Size: 90}
}

func draw(s *state) puzzle.Scene {
	n := s.owners.Rows
	scene := puzzle.Scene{Rows: n, Cols: n, Numbers: make([]int32, n*n), Inset: s.lists(), Focus: new(s.sharks[0].at)}
	scene.Tiles = slices.Repeat([]puzzle.Tile{{Shape: puzzle.Flat}}, n*n)
	for c, owner := range s.owners.All() {
		if i, timer := s.owners.Index(c), s.timer(c); timer > 0 {
			scene.Tiles[i], scene.Numbers[i] = scent(owner, timer, s.lifetime), int32(timer)
		}
	}
	for _, k := range s.sharks {
		scene.Pieces = append(scene.Pieces, piece(k))
	}
	scene.Counters = []puzzle.Counter{{Name: text{EN: "Seconds", KO: "지난 시간(초)"}, Value: s.second}, {Name: leftName, Value: len(s.sharks)}}
	return scene
}

// passedOver lists the directions that a shark looked at and did not take.
func (c choice) passedOver() []puzzle.Direction {
	l := c.list()
	taken := slices.Index(l[:], c.way)
	if c.isBack {
		return slices.Delete(l[:], taken, taken+1)
	}
	return l[:max(0, taken)]
}

// lists shows the first few sharks as they faced before the latest move, each with the list that it chose from.
func (s *state) lists() *puzzle.Inset {
	const cols = 1 + len(list{})
	scene := puzzle.Scene{Rows: min(shownLists, s.starters), Cols: cols}
	scene.Tiles = slices.Repeat([]puzzle.Tile{{Shape: puzzle.Void}}, scene.Rows*cols)
	for row, c := range s.choices[:min(scene.Rows, len(s.choices))] {
		line := []puzzle.Piece{piece(c.shark)}
		for _, d := range c.list() {
			p := arrow(d, puzzle.Grey)
			switch {
			case d == c.way && c.isBack:
				p.Tone = puzzle.Orange
			case d == c.way:
				p.Tone = puzzle.Green
			case slices.Contains(c.passedOver(), d):
				p.Tone = puzzle.Red
				scene.Marks = append(scene.Marks, kit.Mark(puzzle.Strike, "", puzzle.Cell{Row: row, Col: len(line)}))
			}
			line = append(line, p)
		}
		for col, p := range line {
			p.ID, p.Cell = c.number*cols+col, puzzle.Cell{Row: row, Col: col}
			scene.Pieces = append(scene.Pieces, p)
		}
	}
	return &puzzle.Inset{Title: text{EN: "Order of directions", KO: "방향 우선순위"}, Scene: scene}
}

// showChoices bars the ways that the sharks pass over, and outlines where they go.
func (s *state) showChoices(log *kit.Log) {
	for _, c := range s.choices {
		for _, d := range c.passedOver() {
			log.Mark(kit.Blocked(c.at, d))
		}
		log.Mark(kit.Mark(puzzle.Outline, puzzle.Colour(c.number-1), c.at.Toward(c.way)))
	}
	log.Frame(puzzle.Hold)
}

// report ends a second, and tells of the first shark that did anything but move to a free cell.
func (s *state) report(expelled []shark, log *kit.Log) {
	back := slices.IndexFunc(s.choices, func(c choice) bool { return c.isBack })
	switch {
	case len(expelled) > 0:
		cells := cellsOf(expelled)
		log.Mark(kit.Mark(puzzle.Outline, puzzle.Red, cells...), kit.Mark(puzzle.Blast, puzzle.Red, cells...))
		winner := s.sharks[slices.IndexFunc(s.sharks, func(k shark) bool { return k.at == cells[0] })]
		log.Step(expels, winner.number, expelled[0].number, winner.at, others(len(expelled)-1, alsoExpelled))
	case back >= 0:
		count := 0
		for _, c := range s.choices[back+1:] {
			if c.isBack {
				count++
			}
		}
		log.Step(goesBack, s.choices[back].number, s.choices[back].way, others(count, alsoBack))
	default:
		log.Step(moves)
	}
}

func others(count int, sentence text) text {
	if count == 0 {
		return text{}
	}
	return sentence.With(count)
}

var (
	moves = &kit.Rule{ID: "move", Name: text{EN: "All find a free cell", KO: "모두 빈 곳으로"}, Motion: puzzle.Hold, Sentence: text{
		EN: "Each shark moves to a cell with no scent, and leaves its own there.",
		KO: "상어들이 저마다 냄새가 없는 칸으로 가서 자기 냄새를 남깁니다.",
	}}
	goesBack = &kit.Rule{ID: "back", Name: text{EN: "Back to its own scent", KO: "자기 냄새로 돌아감"}, Motion: puzzle.Hold, Sentence: text{
		EN: "Shark %d goes %s, back onto its own scent.%s",
		KO: "%d번 상어가 %s에 있는 자기 냄새로 돌아갑니다.%s",
	}}
	expels = &kit.Rule{ID: "expel", Name: text{EN: "A shark is driven out", KO: "쫓겨남"}, Motion: puzzle.Pour, Sentence: text{
		EN: "Shark %d drives out shark %d at %s.%s",
		KO: "%[3]s에서 %[1]d번 상어가 %[2]d번을 쫓아냅니다.%[4]s",
	}}
	alsoBack     = text{EN: " Others that go back: %d.", KO: " 돌아가는 상어가 %d마리 더 있습니다."}
	alsoExpelled = text{EN: " Others driven out: %d.", KO: " 쫓겨나는 상어가 %d마리 더 있습니다."}

	alone     = text{EN: "After %s, only shark %d is left.", KO: "%s가 지나면 %d번 상어만 남습니다."}
	tooLate   = text{EN: "%d sharks are still there after second %d, so the answer is -1.", KO: "%[2]d초가 지나도 상어가 %[1]d마리 남아 있으므로 답은 -1입니다."}
	neverMeet = text{
		EN: "Sharks %d and %d are always on different colours of a chessboard, so they never meet. The answer is -1.",
		KO: "%d번과 %d번 상어는 체스판으로 치면 늘 다른 색 칸에 있어서 만날 수 없습니다. 답은 -1입니다.",
	}
)
