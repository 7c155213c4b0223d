package conveyor

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const mostDurable = 1000

var (
	length      = kit.Field{Key: "N", Name: text{EN: "the length of the belt", KO: "벨트의 길이"}}
	wornLimit   = kit.Field{Key: "K", Name: text{EN: "the limit of cells at 0", KO: "0인 칸의 한도"}}
	beltField   = kit.Field{Key: "belt", Name: text{EN: "the durabilities", KO: "위치별 내구도"}}
	robotsField = kit.Field{Key: "robots", Name: text{EN: "the robots by position (1 if there is one)", KO: "위치별 로봇(있으면 1)"}}
	wornField   = kit.Field{Key: "worn", Name: text{EN: "the count of cells at 0", KO: "내구도가 0인 칸의 수"}}
	roundField  = kit.Field{Key: "round", Name: text{EN: "the round", KO: "단계 번호"}}
)

// Positions count from 0 here, so 0 loads and n-1 unloads.
type state struct {
	n, limit int
	// cells holds the durabilities in the input's order. The belt turns by changing first, the cell at position 0.
	cells []int
	first int
	// robots run from the front to the rear.
	robots              []robot
	loaded, worn, round int
}

type robot struct{ number, at int }

func read(in *kit.Input) *state {
	s := &state{n: in.Count(length, kit.Between(2, 100).UpTo(200))}
	s.limit = in.Count(wornLimit, kit.Between(1, 2*s.n))
	s.cells = in.Grid(beltField, 1, 2*s.n, kit.Kind{Name: durabilityName, Values: kit.Between(1, mostDurable)}).Values
	return s
}

func clone(s *state) *state {
	other := *s
	other.cells, other.robots = slices.Clone(s.cells), slices.Clone(s.robots)
	return &other
}

// cellAt has no branch, as every jump is slow in WebAssembly.
func (s *state) cellAt(position int) int {
	past := position + s.first - len(s.cells)
	return past + len(s.cells)&(past>>63)
}

func (s *state) durability(position int) int { return s.cells[s.cellAt(position)] }

func (s *state) wear(position int) {
	cell := s.cellAt(position)
	if s.cells[cell]--; s.cells[cell] == 0 {
		s.worn++
	}
}

// rules holds the mistakes that a run makes.
type rules struct {
	staysAfterTurn, walksPastEnd, staysAfterWalk, reappears bool
	rearFirst, walksFar, notCarried                         bool
	lastStepFree, lastStepAlways                            bool
	loadsFirst, extraRobot, walksFirst                      bool
	exactly, topOnly, countsAgain                           bool
}

func run(s *state, r rules, log *kit.Log) {
	phases := []func(*state, *rules, *kit.Log){(*state).turn, (*state).walk, (*state).load}
	if r.walksFirst {
		phases[0], phases[1] = phases[1], phases[0]
	}
	if r.loadsFirst {
		phases = append(phases[2:], phases[:2]...)
	}
	if r.extraRobot {
		s.load(&r, log)
	}
	counted := 0
	for counted < s.limit || r.exactly && counted > s.limit {
		log.Turn()
		s.round++
		for _, phase := range phases {
			phase(s, &r, log)
		}
		counted = s.countWorn(&r, counted)
	}
	s.showStop(counted, log)
	log.Print(s.round)
}

func (s *state) turn(r *rules, log *kit.Log) {
	s.first = s.cellAt(len(s.cells) - 1)
	if !r.notCarried {
		robots := s.robots
		for i := range robots {
			robots[i].at++
		}
	}
	s.comeRound(r)
	if !log.Watching() {
		s.unload(r.staysAfterTurn)
		log.Step(turns)
		return
	}
	log.Frame(puzzle.Slide)
	carried := s.tellCarried(r)
	log.Step(turns, carried, s.tellLeaving(s.unload(r.staysAfterTurn)))
}

// unload returns the number of the robot that leaves, or 0.
func (s *state) unload(forgotten bool) int {
	for i, robot := range s.robots {
		if robot.at == s.n-1 && !forgotten {
			s.robots = slices.Delete(s.robots, i, i+1)
			return robot.number
		}
		if robot.at < s.n {
			break
		}
	}
	return 0
}

// walk may look at ten million robots in a game, nearly all of them behind a worn cell. A call is slow in
// WebAssembly, so it makes none for those.
func (s *state) walk(r *rules, log *kit.Log) {
	robots, walked := s.robots, 0
	var before []robot
	if log.Watching() {
		before = slices.Clone(robots)
	}
	i, next := 0, 1
	if r.rearFirst {
		i, next = len(robots)-1, -1
	}
	for range robots {
		if (s.durability(robots[i].at+1) != 0 || r.lastStepAlways) && s.step(i, r) {
			walked++
		}
		i += next
	}
	if before != nil {
		s.showHops(before, r, log)
	}
	rule, left := walkRule(len(robots), walked), s.unload(r.staysAfterWalk)
	if log.Watching() {
		log.Step(rule, s.tellWalk(len(robots), walked, left, r))
	} else {
		log.Step(rule)
	}
}

// step reports whether a robot could move.
func (s *state) step(i int, r *rules) bool {
	walker, last := &s.robots[i], s.n-1
	from := walker.at
	for to := from + 1; (to <= last || to == s.n && r.walksPastEnd) && (to == from+1 || r.walksFar); to++ {
		isWorn := s.durability(to) == 0
		if isWorn && (to != last || !r.lastStepAlways) || i > 0 && s.robots[i-1].at == to {
			break
		}
		if walker.at = to; !isWorn && (to != last || !r.lastStepFree) {
			s.wear(to)
		}
	}
	return walker.at > from
}

func (s *state) load(_ *rules, log *kit.Log) {
	switch {
	case s.durability(0) == 0:
		log.Step(cannotLoad, s.worn, s.limit)
	case len(s.robots) > 0 && s.robots[len(s.robots)-1].at == 0:
		log.Step(loadBlocked, s.worn, s.limit)
	default:
		s.loaded++
		s.robots = append(s.robots, robot{number: s.loaded})
		s.wear(0)
		log.Step(loads, s.loaded, s.durability(0), s.worn, s.limit)
	}
}

func observe(s *state) []puzzle.Variable {
	taken := make([]int, s.n)
	for _, robot := range s.robots {
		if robot.at < s.n {
			taken[robot.at] = 1
		}
	}
	return []puzzle.Variable{
		robotsField.Numbers(taken...), beltField.Numbers(slices.Concat(s.cells[s.first:], s.cells[:s.first])...),
		wornField.Number(s.worn), roundField.Number(s.round),
	}
}
