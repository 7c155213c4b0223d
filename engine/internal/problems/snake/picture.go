package snake

import (
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const headID = 1

var (
	secondName = text{EN: "Second", KO: "초"}
	lengthName = text{EN: "Length", KO: "뱀의 길이"}
	queueName  = text{EN: "Next turns", KO: "다음 방향 전환"}

	sideTones = [...]puzzle.Tone{left: puzzle.Purple, right: puzzle.Blue}

	legend = []puzzle.LegendEntry{
		{Piece: new(headPiece(home, puzzle.Right)), Meaning: text{EN: "the snake's head", KO: "뱀의 머리"}},
		{Piece: new(applePiece(0, home)), Meaning: text{EN: "apple", KO: "사과"}},
		{Piece: new(turnPiece(0, turn{3, left})), Meaning: text{EN: "turn left after second 3", KO: "3초가 끝나면 좌회전"}},
		{Piece: new(turnPiece(0, turn{5, right})), Meaning: text{EN: "turn right after second 5", KO: "5초가 끝나면 우회전"}},
	}
)

func headPiece(at puzzle.Cell, facing puzzle.Direction) puzzle.Piece {
	return puzzle.Piece{ID: headID, Cell: at, Level: 1, Facing: facing, Shape: puzzle.Serpent, Tone: puzzle.Green}
}

func applePiece(index int, at puzzle.Cell) puzzle.Piece {
	return puzzle.Piece{ID: headID + 1 + index, Cell: at, Shape: puzzle.Apple, Tone: puzzle.Red}
}

func turnPiece(place int, t turn) puzzle.Piece {
	return puzzle.Piece{ID: t.second, Cell: puzzle.Cell{Col: place}, Shape: puzzle.Square, Tone: sideTones[t.side], Label: t.label()}
}

func (t turn) label() string { return strconv.Itoa(t.second) + letters[t.side:t.side+1] }

func draw(s *state) puzzle.Scene {
	const queued = 4
	queue := puzzle.Scene{Rows: 1, Cols: queued}
	for i, t := range s.turns[:min(queued, len(s.turns))] {
		queue.Pieces = append(queue.Pieces, turnPiece(i, t))
	}
	scene := puzzle.Scene{
		Rows: s.board.Rows, Cols: s.board.Cols, Focus: new(s.head()), Pieces: []puzzle.Piece{headPiece(s.head(), s.facing)},
		Counters: []puzzle.Counter{{Name: text{EN: "Seconds", KO: "지난 시간(초)"}, Value: s.second}, {Name: lengthName, Value: len(s.snake)}},
		Inset:    &puzzle.Inset{Title: queueName, Scene: queue},
	}
	for i, c := range s.apples {
		if s.board.At(c) == apple {
			scene.Pieces = append(scene.Pieces, applePiece(i, c))
		}
	}
	scene.Marks = append(s.routeMarks(), puzzle.Mark{Shape: puzzle.Ribbon, Tone: puzzle.Green, Cells: slices.Clone(s.snake), Piece: headID})
	return scene
}

// routeMarks shows the whole route before the game, and later the way to the next turn.
func (s *state) routeMarks() (marks []puzzle.Mark) {
	line, tagged := kit.Mark(puzzle.Route, puzzle.Grey, s.head()), map[puzzle.Cell]bool{}
	route := s.route()
	for _, t := range s.turns {
		at := t.second - s.second
		if at >= len(route) {
			break
		}
		if line.Cells = append(line.Cells, route[at]); !tagged[route[at]] {
			tagged[route[at]] = true
			marks = append(marks, kit.Label(t.label(), sideTones[t.side], route[at]))
		}
		if s.second > 0 {
			return marks
		}
	}
	if s.second > 0 {
		return nil
	}
	line.Cells = append(line.Cells, route[len(route)-1])
	return append(marks, line)
}

func (s *state) showMove(eats, turned bool, r rules, log *kit.Log) {
	rule, then := moves, text{}
	if turned {
		rule = movesAndTurns
	}
	if eats {
		rule = grows
	}
	if turned && log.Watching() {
		if then = turnsAfter.With(s.facing.Name()); r.turnsEarly {
			then = turnedBefore.With(s.facing.Name())
		}
	}
	log.Step(rule, s.head(), len(s.snake), then)
}

func (s *state) showCrash(ahead puzzle.Cell, log *kit.Log) {
	log.Mark(kit.Blocked(s.head(), s.facing))
	if !s.board.Has(ahead) {
		log.Step(hitsWall, s.facing, s.head())
		log.Because(endsAtWall, s.second, s.head())
		return
	}
	rule := bites
	if ahead == s.snake[0] {
		rule = bitesTail
	}
	log.Mark(kit.Mark(puzzle.Tint, puzzle.Red, ahead))
	log.Step(rule, ahead)
	log.Because(endsOnBody, s.second, ahead)
}

var (
	moves = &kit.Rule{ID: "move", Name: text{EN: "Move", KO: "이동"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The head moves to %s. No apple is there, so the tail follows and the length stays %d.%s",
		KO: "머리가 %s로 갑니다. 사과가 없어 꼬리가 따라오고, 길이는 그대로 %d입니다.%s",
	}}
	movesAndTurns = &kit.Rule{ID: "turn", Name: text{EN: "Move and turn", KO: "이동 후 회전"}, Motion: puzzle.Hold, Sentence: moves.Sentence}
	grows         = &kit.Rule{ID: "eat", Name: text{EN: "Eat an apple", KO: "사과 먹기"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The head moves to %s and eats the apple. The tail stays, so the length is now %d.%s",
		KO: "머리가 %s로 가서 사과를 먹습니다. 꼬리가 제자리에 있어 길이는 이제 %d입니다.%s",
	}}
	hitsWall = &kit.Rule{ID: "wall", Name: text{EN: "Hit the wall", KO: "벽에 충돌"}, Motion: puzzle.Bump, Sentence: text{
		EN: "The head goes %s from %s and hits the wall. This second counts too.",
		KO: "머리가 %[2]s에서 %[1]s으로 가다가 벽에 부딪힙니다. 이 1초도 답에 들어갑니다.",
	}}
	bites = &kit.Rule{ID: "body", Name: text{EN: "Hit the body", KO: "몸에 충돌"}, Motion: puzzle.Bump, Sentence: text{
		EN: "The head runs into the body at %s. This second counts too.",
		KO: "머리가 %s에서 자기 몸에 부딪힙니다. 이 1초도 답에 들어갑니다.",
	}}
	bitesTail = &kit.Rule{ID: bites.ID, Name: bites.Name, Motion: puzzle.Bump, Sentence: text{
		EN: "The head runs into the tail at %s. The head moves first, so the tail is still there.",
		KO: "머리가 %s에서 꼬리에 부딪힙니다. 머리가 먼저 움직이므로 꼬리는 아직 그 칸에 있습니다.",
	}}

	turnsAfter   = text{EN: " Then it turns to face %s.", KO: " 그런 다음 %s으로 방향을 바꿉니다."}
	turnedBefore = text{EN: " It turned to face %s before it moved.", KO: " 움직이기 전에 %s으로 방향을 바꿨습니다."}

	endsAtWall = text{EN: "In second %d, the snake hits the wall next to %s.", KO: "%d초에 뱀이 %s 앞의 벽에 부딪힙니다."}
	endsOnBody = text{EN: "In second %d, the snake runs into itself at %s.", KO: "%d초에 뱀이 %s에서 자기 몸에 부딪힙니다."}
	outOfTurns = text{EN: "The program stops after the last turn, in second %d.", KO: "프로그램이 마지막으로 방향을 바꾼 %d초에 멈춥니다."}
)
