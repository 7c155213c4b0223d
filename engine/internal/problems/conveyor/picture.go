package conveyor

import (
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// The rows of the picture. Robots stand above the belt; only a mistake takes one below it.
const (
	above = iota
	top
	bottom
	below
	rows
)

var (
	durabilityName = text{EN: "durability", KO: "내구도"}
	wornName       = text{EN: "Cells at 0", KO: "내구도 0인 칸"}
	roundName      = text{EN: "Round", KO: "단계"}

	loadTile   = puzzle.Tile{Shape: puzzle.Striped, Tone: puzzle.Green}
	unloadTile = puzzle.Tile{Shape: puzzle.Striped, Tone: puzzle.Purple}

	legend = []puzzle.LegendEntry{
		{Piece: new(robotPiece(1, puzzle.Cell{}, 1)), Meaning: text{EN: "robot", KO: "로봇"}},
		{Piece: new(cellPiece(1, puzzle.Cell{}, 3)), Meaning: text{EN: "cell and its durability", KO: "칸과 내구도"}},
		{Piece: new(cellPiece(1, puzzle.Cell{}, 0)), Meaning: text{EN: "worn out", KO: "다 닳은 칸"}},
		{Tile: &loadTile, Meaning: text{EN: "robots get on", KO: "올리는 위치"}},
		{Tile: &unloadTile, Meaning: text{EN: "robots get off", KO: "내리는 위치"}},
	}
)

func robotPiece(id int, at puzzle.Cell, number int) puzzle.Piece {
	return puzzle.Piece{ID: id, Cell: at, Level: 1, Shape: puzzle.Robot, Tone: puzzle.Blue, Label: strconv.Itoa(number)}
}

func cellPiece(id int, at puzzle.Cell, durability int) puzzle.Piece {
	tone := [...]puzzle.Tone{puzzle.Red, puzzle.Colour(3), puzzle.Colour(7)}[min(durability, 2)]
	return puzzle.Piece{ID: id, Cell: at, Shape: puzzle.Square, Tone: tone, Size: 84, Label: strconv.Itoa(durability)}
}

// place is where the cell at a position is drawn, and beside is where its robot is.
func (s *state) place(position int) (cell, beside puzzle.Cell) {
	if position < s.n {
		return puzzle.Cell{Row: top, Col: position}, puzzle.Cell{Row: above, Col: position}
	}
	col := 2*s.n - 1 - position
	return puzzle.Cell{Row: bottom, Col: col}, puzzle.Cell{Row: below, Col: col}
}

// gridCell is the reverse of place.
func gridCell(shown puzzle.Cell, size kit.Grid) puzzle.Cell {
	switch shown.Row {
	case top:
		return puzzle.Cell{Col: shown.Col}
	case bottom:
		return puzzle.Cell{Col: size.Cols - 1 - shown.Col}
	}
	return puzzle.Cell{Row: -1}
}

func draw(s *state) puzzle.Scene {
	scene := kit.NewGrid(rows, s.n).Tiled(puzzle.Tile{Shape: puzzle.Void})
	scene.Tiles[0], scene.Tiles[s.n-1] = loadTile, unloadTile
	scene.HidesRows = true
	scene.Counters = []puzzle.Counter{{Name: roundName, Value: s.round}, {Name: wornName, Value: s.worn, Most: s.limit}}
	var ring []puzzle.Cell
	for position := range s.cells {
		cell, beside := s.place(position)
		ring = append(ring, cell)
		scene.Tiles[cell.Row*s.n+cell.Col] = puzzle.Tile{Shape: puzzle.Flat, Tone: puzzle.Grey}
		scene.Pieces = append(scene.Pieces, cellPiece(1+s.cellAt(position), cell, s.durability(position)))
		if position >= s.n {
			// The column numbers name the top positions only.
			scene.Marks = append(scene.Marks, kit.Label(strconv.Itoa(position+1), puzzle.Grey, beside))
		}
	}
	scene.Marks = append(scene.Marks, kit.Mark(puzzle.Belt, puzzle.Grey, append(ring, ring[0])...))
	for _, robot := range s.robots {
		_, at := s.place(robot.at)
		scene.Pieces = append(scene.Pieces, robotPiece(len(s.cells)+robot.number, at, robot.number))
	}
	return scene
}

// showHops goes through a walk again, with a bar in front of each robot that could not step. A few robots
// hop one after another, to show their order. More hop together.
func (s *state) showHops(before []robot, r *rules, log *kit.Log) {
	const few = 5
	var bars []puzzle.Mark
	after := s.robots
	s.robots = before
	for count := range after {
		i := count
		if r.rearFirst {
			i = len(after) - 1 - count
		}
		if _, at := s.place(after[i].at); before[i] == after[i] && after[i].at < s.n-1 {
			bars = append(bars, kit.Blocked(at, puzzle.Right))
		}
		if s.robots[i] = after[i]; len(after) <= few || count == len(after)-1 {
			log.Mark(bars...)
			log.Frame(puzzle.Hop)
		}
	}
	s.robots = after
	log.Mark(bars...)
}

func (s *state) tellCarried(r *rules) text {
	switch {
	case len(s.robots) == 0:
		return text{}
	case r.notCarried:
		return robotsStay
	}
	return robotsRide
}

func walkRule(tried, walked int) *kit.Rule {
	if walked < tried {
		return someStay
	}
	return walks
}

func (s *state) tellWalk(tried, walked, left int, r *rules) text {
	then := s.tellLeaving(left)
	if left > 0 && r.lastStepFree {
		then = wearsNothing.With(then)
	}
	switch {
	case tried == 0:
		return noneToWalk
	case walked == tried:
		return allWalk.With(then)
	case walked == 0:
		return noneWalks.With(then)
	}
	return someWalk.With(walked, tried-walked, then)
}

func (s *state) tellLeaving(number int) text {
	if number == 0 {
		return text{}
	}
	return getsOff.With(number, s.n)
}

func (s *state) showStop(counted int, log *kit.Log) {
	for position := range s.cells {
		if cell, _ := s.place(position); s.durability(position) == 0 {
			log.Mark(kit.Mark(puzzle.Outline, puzzle.Red, cell))
		}
	}
	log.Step(stops, counted, s.limit, s.round)
	log.Because(stopped, s.round, counted, s.limit)
}

var (
	turns = &kit.Rule{ID: "turn", Name: text{EN: "The belt turns", KO: "벨트 회전"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The belt turns by one position.%s%s",
		KO: "벨트가 한 칸 회전합니다.%s%s",
	}}
	robotsRide = text{EN: " Robots ride along, which wears nothing.", KO: " 로봇도 함께 움직이지만 내구도는 줄지 않습니다."}
	robotsStay = text{EN: " The robots stay where they are.", KO: " 로봇은 제자리에 남습니다."}
	getsOff    = text{EN: " Robot %d is at position %d and gets off.", KO: " %d번 로봇은 %d번 위치에 닿아 내립니다."}

	walks    = &kit.Rule{ID: "walk", Name: text{EN: "The robots walk", KO: "로봇 이동"}, Motion: puzzle.Hold, Sentence: text{EN: "%s", KO: "%s"}}
	someStay = &kit.Rule{ID: "blocked", Name: text{EN: "A robot is blocked", KO: "막힌 로봇"}, Motion: puzzle.Hold, Sentence: walks.Sentence}
	allWalk  = text{
		EN: "Each robot steps forward, and wears the cell that it steps on.%s",
		KO: "로봇이 모두 앞으로 가고, 새로 밟은 칸이 닳습니다.%s",
	}
	someWalk = text{
		EN: "Robots that step: %d. Robots that stay: %d. The next cell must be free and not at 0.%s",
		KO: "로봇 %d대는 앞으로 가고 %d대는 그대로 있습니다. 앞 칸이 비어 있고 내구도가 남아 있어야 갈 수 있습니다.%s",
	}
	noneWalks = text{
		EN: "No robot can step: the cell ahead of each is taken or at 0.%s",
		KO: "앞 칸에 로봇이 있거나 내구도가 0이라 어느 로봇도 가지 못합니다.%s",
	}
	wearsNothing = text{EN: "%s But the cell there is not worn.", KO: "%s 그런데 그 칸은 닳지 않습니다."}
	noneToWalk   = text{
		EN: "There is no robot to walk.",
		KO: "움직일 로봇이 없습니다.",
	}

	loads = &kit.Rule{ID: "load", Name: text{EN: "A robot gets on", KO: "로봇 올리기"}, Motion: puzzle.Hop, Sentence: text{
		EN: "Robot %d gets on at position 1, whose cell wears down to %d. Cells at 0: %d of the %d needed.",
		KO: "%d번 로봇을 1번 위치에 올립니다. 그 칸의 내구도는 이제 %d입니다. 0인 칸은 %d개입니다(K = %d).",
	}}
	cannotLoad = &kit.Rule{ID: "no-load", Name: text{EN: "None gets on", KO: "올리지 못함"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The cell at position 1 is at 0, so no robot gets on. Cells at 0: %d of the %d needed.",
		KO: "1번 위치의 칸은 내구도가 0이라 로봇을 올리지 못합니다. 0인 칸은 %d개입니다(K = %d).",
	}}
	loadBlocked = &kit.Rule{ID: cannotLoad.ID, Name: cannotLoad.Name, Motion: puzzle.Hold, Sentence: text{
		EN: "A robot is in the way at position 1, so none gets on. Cells at 0: %d of the %d needed.",
		KO: "1번 위치에 이미 로봇이 있어 새로 올리지 못합니다. 0인 칸은 %d개입니다(K = %d).",
	}}

	stops = &kit.Rule{ID: "stop", Name: text{EN: "Stop", KO: "종료"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The count of cells at 0 is %d and K is %d, so the belt stops in round %d.",
		KO: "내구도가 0인 칸이 %d개로 K(%d) 이상이므로 %d단계에서 멈춥니다.",
	}}
	stopped = text{
		EN: "After round %d, the count of cells at 0 is %d, which reaches K (%d).",
		KO: "%d단계를 마치면 내구도가 0인 칸이 %d개가 되어 K(%d) 이상입니다.",
	}
)
