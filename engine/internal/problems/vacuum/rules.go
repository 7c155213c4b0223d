package vacuum

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// The cells. Only the first two are in the input.
const (
	dirty = iota
	wall
	clean
)

var (
	robot   = kit.Field{Key: "robot", Name: text{EN: "the robot's cell", KO: "로봇의 위치"}}
	facing  = kit.Field{Key: "d", Name: text{EN: "the robot's direction", KO: "로봇의 방향"}}
	room    = kit.Field{Key: "room", Name: text{EN: "the room (0 dirty, 1 wall, 2 clean)", KO: "방 상태(0 더러움, 1 벽, 2 청소함)"}}
	cleaned = kit.Field{Key: "cleaned", Name: text{EN: "the count of cleaned cells", KO: "청소한 칸의 수"}}

	directions = []puzzle.Direction{puzzle.Up, puzzle.Right, puzzle.Down, puzzle.Left}
)

type state struct {
	room    kit.Grid
	at      puzzle.Cell
	facing  puzzle.Direction
	cleaned int
}

func read(in *kit.Input) *state {
	side := kit.Between(3, 50).UpTo(100)
	rows, cols := in.Rows("N", side), in.Cols("M", side)
	in.EndLine()
	s := &state{at: in.Cell(robot), facing: in.Direction(facing, 0, directions)}
	s.room = in.Grid(room, rows, cols,
		kit.Kind{Name: floorName, Values: kit.Exactly(dirty)},
		kit.Kind{Name: wallName, Values: kit.Exactly(wall), Percent: 30})
	for c := range s.room.All() {
		if s.room.OnEdge(c) {
			in.Force(s.room, c, wall, openBorder)
		}
	}
	in.Require(!s.room.OnEdge(s.at), startsOnWall)
	in.Force(s.room, s.at, dirty, startsOnWall)
	return s
}

// rules holds the mistakes that a run makes.
type rules struct {
	turnsRight, startsMirrored, looksBeforeTurning bool
	neverBacksUp, turnsRound, recounts, resumes    bool
	startUncounted, startUnmarked                  bool
}

func run(s *state, r rules, log *kit.Log) {
	if r.startsMirrored && (s.facing == puzzle.Left || s.facing == puzzle.Right) {
		s.facing = s.facing.Opposite()
	}
	if !r.startUnmarked {
		s.room.Set(s.at, clean)
	}
	if !r.startUncounted {
		s.cleaned++
	}
	log.Step(cleansStart, s.at)

	for goesOn := true; goesOn; {
		log.Turn()
		if s.nextToDirt(s.at) {
			s.turnAndTry(r, log)
		} else {
			goesOn = s.backUp(r, log) || r.resumes && s.resume(log)
		}
	}
	log.Print(s.cleaned)
	log.Because(stopped, kit.Count(s.cleaned, "cell", "칸"), s.at, len(s.room.Where(func(n int) bool { return n == dirty })))
}

func (s *state) nextToDirt(c puzzle.Cell) bool {
	return slices.ContainsFunc(directions, func(d puzzle.Direction) bool { return s.room.At(c.Toward(d)) == dirty })
}

func (s *state) turnAndTry(r rules, log *kit.Log) {
	switch {
	case r.looksBeforeTurning && s.room.At(s.at.Toward(s.facing)) == dirty:
	case r.turnsRight:
		s.facing = s.facing.Turned(2)
	default:
		s.facing = s.facing.Turned(-2)
	}
	ahead := s.at.Toward(s.facing)
	if s.room.At(ahead) != dirty {
		log.Mark(kit.Mark(puzzle.Outline, puzzle.Grey, ahead))
		log.Step(turns, s.facing, ahead)
		return
	}
	log.Mark(kit.Mark(puzzle.Outline, puzzle.Gold, ahead))
	log.Frame(puzzle.Slide)
	s.at = ahead
	s.cleanHere()
	log.Step(advances, s.facing, s.at)
}

func (s *state) cleanHere() {
	s.room.Set(s.at, clean)
	s.cleaned++
}

func (s *state) backUp(r rules, log *kit.Log) (moved bool) {
	behind := s.at.Toward(s.facing.Opposite())
	if s.room.At(behind) == wall || r.neverBacksUp {
		log.Mark(kit.Mark(puzzle.Outline, puzzle.Red, behind))
		log.Step(stops, behind)
		return false
	}
	log.Mark(kit.Mark(puzzle.Route, puzzle.Orange, s.at, behind))
	s.at = behind
	if r.turnsRound {
		s.facing = s.facing.Opposite()
	}
	if r.recounts {
		s.cleaned++
	}
	log.Step(backsUp, s.at, s.facing)
	return true
}

// resume is what a recursive search does after the robot has stopped: it goes back to dirt that was passed.
func (s *state) resume(log *kit.Log) (moved bool) {
	for c, n := range s.room.All() {
		if n == clean && s.nextToDirt(c) {
			s.at = c
			log.Step(jumps, c)
			return true
		}
	}
	return false
}

func observe(s *state) []puzzle.Variable {
	return []puzzle.Variable{
		robot.Cell(s.at), facing.Number(slices.Index(directions, s.facing)), room.Grid(s.room), cleaned.Number(s.cleaned),
	}
}
