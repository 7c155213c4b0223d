package snake

import (
	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// misread makes the mistakes that come before the first second.
func (s *state) misread(r rules, log *kit.Log) {
	if r.tableShort && s.turns[len(s.turns)-1].second >= lastSecond {
		log.Crash()
	}
	if r.homeUnmarked {
		s.board.Set(home, empty)
	}
	listed := s.apples
	s.apples = nil
	for _, c := range listed {
		s.board.Set(c, empty)
	}
	for _, c := range listed {
		if r.swapsApples {
			c = puzzle.Cell{Row: c.Col, Col: c.Row}
		}
		if r.shiftsApples {
			c = c.Toward(puzzle.DownRight)
		}
		if s.board.Has(c) {
			s.addApple(c)
		} else if r.hasNoSpareRow {
			log.Crash()
		}
	}
}

var mistakes = []kit.Mistake[rules]{{
	ID:   "tail-moves-first",
	Name: text{EN: "The tail moves before the head", KO: "꼬리가 머리보다 먼저 움직임"},
	Explanation: text{
		EN: "The head moves while the tail is still in place, so entering the tail's cell ends the game.",
		KO: "머리가 움직일 때 꼬리는 아직 제자리에 있습니다. 그래서 꼬리가 있는 칸에 들어가도 게임이 끝납니다.",
	},
	LookFor:  text{EN: "Test for a collision before you remove the tail.", KO: "꼬리를 지우기 전에 충돌부터 검사하는지 확인하세요."},
	Variants: []func(*rules){func(r *rules) { r.tailFirst = true }},
}, {
	ID:          "apple-stays",
	Name:        text{EN: "An apple is eaten twice", KO: "같은 사과를 또 먹음"},
	Explanation: text{EN: "An eaten apple is gone. The snake does not grow when it comes back to that cell.", KO: "먹은 사과는 없어집니다. 그 칸에 다시 와도 뱀은 길어지지 않습니다."},
	LookFor:     text{EN: "Remove the apple from the board or the list when it is eaten.", KO: "사과를 먹을 때 보드나 목록에서 지우는지 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.applesStay = true }},
}, {
	ID:   "turns-too-early",
	Name: text{EN: "The snake turns one second early", KO: "방향을 1초 일찍 바꿈"},
	Explanation: text{
		EN: "The turn at X comes after the move of second X, so it first affects second X + 1.",
		KO: "X초의 방향 전환은 X초의 이동이 끝난 뒤에 합니다. 바뀐 방향으로는 X + 1초부터 움직입니다.",
	},
	LookFor:  text{EN: "In the loop, count the second, then move, and turn last.", KO: "반복문 안의 순서가 시간 증가, 이동, 방향 전환인지 확인하세요."},
	Variants: []func(*rules){func(r *rules) { r.turnsEarly = true }},
}, {
	ID:   "turn-table-short",
	Name: text{EN: "There is no room for a turn at second 10,000", KO: "10,000초의 방향 전환을 담을 자리가 없음"},
	Explanation: text{
		EN: "X may be exactly 10,000, even if the game is over long before. An array of 10,000 ends at index 9,999.",
		KO: "게임이 훨씬 일찍 끝나더라도 X는 10,000일 수 있습니다. 크기가 10,000인 배열의 마지막 인덱스는 9,999입니다.",
	},
	LookFor:  text{EN: "Give the array of turns 10,001 places, or use a map.", KO: "방향 전환 배열의 크기를 10,001로 늘리거나 맵을 쓰세요."},
	Variants: []func(*rules){func(r *rules) { r.tableShort = true }},
}, {
	ID:          "stops-after-last-turn",
	Name:        text{EN: "The game stops when the turns run out", KO: "방향 전환이 바닥나면 멈춤"},
	Explanation: text{EN: "After its last turn, the snake goes straight on until it hits something.", KO: "마지막으로 방향을 바꾼 뒤에도 뱀은 어딘가에 부딪힐 때까지 직진합니다."},
	LookFor: text{
		EN: "Loop until the crash, not over the turns. Check that a turn is left before you look at the next one.",
		KO: "방향 전환 목록이 아니라 충돌할 때까지 반복하세요. 다음 방향 전환을 보기 전에 남은 것이 있는지도 확인하세요.",
	},
	Variants: []func(*rules){
		func(r *rules) { r.stopsWithTurns = true },
		func(r *rules) { r.overrunsTurns = true },
	},
}, {
	ID:          "fatal-second-missed",
	Name:        text{EN: "The second of the crash is not counted", KO: "부딪히는 1초를 세지 않음"},
	Explanation: text{EN: "The answer is the second in which the snake crashes, not the last one that it survives.", KO: "답은 뱀이 부딪히는 시각입니다. 마지막으로 무사히 움직인 시각이 아닙니다."},
	LookFor:     text{EN: "Add to the time before the collision test.", KO: "충돌을 검사하기 전에 시간을 늘리는지 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.miscount = -1 }},
}, {
	ID:          "apple-coordinates",
	Name:        text{EN: "The apples are on the wrong cells", KO: "사과를 엉뚱한 칸에 놓음"},
	Explanation: text{EN: "An apple is given as its row and then its column, and both count from 1.", KO: "사과의 위치는 행, 열 순서로 주어지고 둘 다 1부터 셉니다."},
	LookFor: text{
		EN: "Where you read the apples, check the order, and subtract 1 if your board counts from 0.",
		KO: "사과를 읽는 곳에서 행과 열의 순서를 확인하고, 보드를 0부터 센다면 1을 빼세요.",
	},
	Variants: []func(*rules){
		func(r *rules) { r.swapsApples = true },
		func(r *rules) { r.shiftsApples = true },
		func(r *rules) { r.shiftsApples, r.hasNoSpareRow = true, true },
	},
}, {
	ID:   "start-cell-unmarked",
	Name: text{EN: "The start cell is not marked as body", KO: "시작 칸을 몸으로 표시하지 않음"},
	Explanation: text{
		EN: "While the snake eats in every second, its tail stays on (1, 1). By the rules, a head that comes back there crashes.",
		KO: "뱀이 매초 사과를 먹으면 꼬리는 1행 1열에 그대로 있습니다. 이때 머리가 그 칸으로 돌아오면 규칙상 충돌입니다.",
	},
	LookFor:  text{EN: "Mark (1, 1) as body before the first move.", KO: "처음 움직이기 전에 1행 1열을 몸으로 표시하는지 확인하세요."},
	Variants: []func(*rules){func(r *rules) { r.homeUnmarked = true }},
}}
