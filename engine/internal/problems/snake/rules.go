package snake

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// The cells.
const (
	empty = iota
	apple
	body
)

// The letters of a turn.
const (
	left = iota
	right
	letters = "LD"
)

const lastSecond = 10_000

var (
	apples     = kit.Field{Key: "K", Name: text{EN: "the number of apples", KO: "사과의 개수"}}
	appleCell  = kit.Field{Key: "apple", Name: text{EN: "an apple", KO: "사과"}}
	turns      = kit.Field{Key: "L", Name: text{EN: "the number of turns", KO: "방향 전환 횟수"}}
	turnTime   = kit.Field{Key: "X", Name: text{EN: "the time of a turn", KO: "방향을 바꾸는 시각"}}
	turnLetter = kit.Field{Key: "C", Name: text{EN: "the side of a turn", KO: "도는 쪽"}}

	headField   = kit.Field{Key: "head", Name: text{EN: "the head's cell", KO: "머리의 위치"}}
	facingField = kit.Field{Key: "d", Name: text{EN: "the direction (0 →, 1 ↓, 2 ←, 3 ↑)", KO: "방향(0 →, 1 ↓, 2 ←, 3 ↑)"}}
	boardField  = kit.Field{Key: "board", Name: text{EN: "the board (0 empty, 1 apple, 2 snake)", KO: "보드(0 빈칸, 1 사과, 2 뱀)"}}
	snakeField  = kit.Field{Key: "snake", Name: text{EN: "the snake's cells", KO: "뱀이 차지한 칸"}}
	secondField = kit.Field{Key: "time", Name: text{EN: "the time", KO: "시각"}}

	home       = puzzle.Cell{}
	directions = []puzzle.Direction{puzzle.Right, puzzle.Down, puzzle.Left, puzzle.Up}
)

type turn struct{ second, side int }

func (t turn) from(facing puzzle.Direction) puzzle.Direction {
	return facing.Turned([...]int{left: -2, right: 2}[t.side])
}

type state struct {
	board kit.Grid
	// apples are all that were listed, eaten or not.
	apples []puzzle.Cell
	// snake runs from the tail to the head.
	snake  []puzzle.Cell
	facing puzzle.Direction
	second int
	// turns are those still to come.
	turns []turn
}

func newState(n int) *state {
	s := &state{board: kit.NewGrid(n, n), snake: []puzzle.Cell{home}, facing: puzzle.Right}
	s.board.Set(home, body)
	return s
}

func read(in *kit.Input) *state {
	n := in.Side("N", kit.Between(2, 100).UpTo(200))
	in.EndLine()
	s := newState(n)
	in.Count(apples, kit.Between(0, min(100, n*n-1)).UpTo(min(1000, n*n-1)))
	in.Lines(apples, func(int) {
		c := in.FreeCell(appleCell)
		in.Require(c != home, appleAtHome)
		s.addApple(c)
	})
	in.Count(turns, kit.Between(1, 100).UpTo(1000))
	in.Lines(turns, func(i int) {
		t := turn{in.Number(turnTime, kit.Between(1, lastSecond).UpTo(1_000_000)), in.Letter(turnLetter, letters)}
		in.Require(i == 0 || t.second > s.turns[i-1].second, outOfOrder)
		s.turns = append(s.turns, t)
	})
	return s
}

func (s *state) addApple(c puzzle.Cell) {
	s.board.Set(c, apple)
	s.apples = append(s.apples, c)
}

func (s *state) head() puzzle.Cell { return s.snake[len(s.snake)-1] }

// rules holds the mistakes that a run makes.
type rules struct {
	tailFirst, applesStay, turnsEarly, homeUnmarked bool
	tableShort, stopsWithTurns, overrunsTurns       bool
	swapsApples, shiftsApples, hasNoSpareRow        bool
	// miscount is added to the output.
	miscount int
}

func run(s *state, r rules, log *kit.Log) {
	s.misread(r, log)
	for s.advance(r, log) {
		if r.stopsWithTurns && len(s.turns) == 0 {
			log.Because(outOfTurns, s.second)
			break
		}
	}
	log.Print(s.second + r.miscount)
}

// advance plays one second, and reports whether the snake is alive after it.
func (s *state) advance(r rules, log *kit.Log) bool {
	log.Turn()
	s.second++
	turned := r.turnsEarly && s.turnIfDue()
	ahead := s.head().Toward(s.facing)
	if !s.board.Has(ahead) || s.board.At(ahead) == body && (!r.tailFirst || ahead != s.snake[0]) {
		s.showCrash(ahead, log)
		return false
	}
	if r.overrunsTurns && len(s.turns) == 0 && !turned {
		log.Crash()
	}

	eats := s.board.At(ahead) == apple || r.applesStay && slices.Contains(s.apples, ahead)
	s.stretch(ahead)
	log.Frame(puzzle.Slide)
	if !eats {
		s.pullTail()
	}
	if r.tailFirst {
		s.board.Set(ahead, body)
	}
	turned = turned || s.turnIfDue()
	s.showMove(eats, turned, r, log)
	return true
}

func (s *state) stretch(to puzzle.Cell) {
	s.board.Set(to, body)
	s.snake = append(s.snake, to)
}

func (s *state) pullTail() {
	s.board.Set(s.snake[0], empty)
	s.snake = s.snake[1:]
}

func (s *state) turnIfDue() bool {
	if len(s.turns) == 0 || s.turns[0].second != s.second {
		return false
	}
	s.facing, s.turns = s.turns[0].from(s.facing), s.turns[1:]
	return true
}

func observe(s *state) []puzzle.Variable {
	return []puzzle.Variable{
		headField.Cell(s.head()), facingField.Number(slices.Index(directions, s.facing)),
		boardField.Grid(s.board), snakeField.Cells(s.snake...), secondField.Number(s.second),
	}
}
