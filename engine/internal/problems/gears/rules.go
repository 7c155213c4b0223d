package gears

import (
	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const (
	gearCount, toothCount = 4, 8
	rightTooth, leftTooth = 2, 6
	// A turn is 1 or -1, as in the input, or 0 for none.
	clockwise = 1
	// A side is the step from one gear's index to the next.
	left, right = -1, 1
)

var (
	teeth     = kit.Field{Key: "teeth", Name: text{EN: "the teeth", KO: "톱니"}}
	commands  = kit.Field{Key: "K", Name: text{EN: "the number of commands", KO: "명령 횟수"}}
	gear      = kit.Field{Key: "gear", Name: text{EN: "the gear", KO: "톱니바퀴 번호"}}
	direction = kit.Field{Key: "direction", Name: text{EN: "the direction", KO: "방향"}}
)

type command struct{ gear, turn int }

type state struct {
	// teeth has a row for each gear, clockwise from the top.
	teeth    kit.Grid
	commands []command
	done     int
	// turned sums each gear's turns, and isTurning is set while they are being shown.
	turned    [gearCount]int
	isTurning bool
}

func read(in *kit.Input) *state {
	s := &state{teeth: in.Digits(teeth, gearCount, toothCount,
		kit.Kind{Name: poleNames[0], Values: kit.Exactly(0)},
		kit.Kind{Name: poleNames[1], Values: kit.Exactly(1), Percent: 100})}
	in.Count(commands, kit.Between(1, 100).UpTo(10_000))
	in.Lines(commands, func(int) {
		s.commands = append(s.commands, command{in.Choice(gear, kit.Between(1, gearCount)) - 1, in.Choice(direction, kit.OneOf(-1, 1))})
	})
	return s
}

// rules holds the mistakes that a run makes.
type rules struct {
	// contact returns the tooth of a gear that is compared towards one side, and the neighbour's tooth.
	contact func(side int) (own, other int)
	// driven returns the turn of every other gear that turns, given that of the named one.
	driven func(named int) int

	comparesTurned, neighboursOnly, reversed bool
	passesEqual, flipsWhenStill              bool
	carriesOver, rightFirst                  bool
	keepsTurns, keepsVisited                 bool
}

// A plan says what one command does.
type plan struct {
	turns [gearCount]int
	// driving and stopping list the contacts that were looked at.
	driving, stopping []contact
}

type contact struct{ gear, side int }

func run(s *state, r rules, log *kit.Log) {
	var p plan
	var visited [gearCount]bool
	for _, c := range s.commands {
		log.Turn()
		if p.driving, p.stopping = p.driving[:0], p.stopping[:0]; !r.keepsTurns {
			clear(p.turns[:])
		}
		if !r.keepsVisited {
			clear(visited[:])
		}
		s.decide(c, &p, &visited, &r)
		if log.Watching() {
			showPlan(c, &p, log)
		}
		for g, turn := range p.turns {
			s.turn(g, turn, &r)
		}
		if s.done++; log.Watching() {
			showTurns(s, c, &p, log)
		}
		tell(c, &p, log)
	}
	log.Print(s.score())
	log.Because(scores, kit.Count(len(s.commands), "command", "번"), s.pointsOf(0), s.pointsOf(1), s.pointsOf(2), s.pointsOf(3), s.score())
}

// decide goes outwards from the named gear, on one side and then on the other.
func (s *state) decide(c command, p *plan, visited *[gearCount]bool, r *rules) {
	sides, turn := [2]int{left, right}, c.turn
	if r.rightFirst {
		sides = [2]int{right, left}
	}
	p.turns[c.gear], visited[c.gear] = c.turn, true
	for _, side := range sides {
		if !r.carriesOver {
			turn = c.turn
		}
		for g := c.gear; 0 <= g+side && g+side < gearCount && !visited[g+side] && (g == c.gear || !r.neighboursOnly); g += side {
			if !s.differs(g, side, p.turns[g], r) {
				if p.stopping = append(p.stopping, contact{g, side}); !r.passesEqual {
					break
				}
				if r.flipsWhenStill {
					turn = -turn
				}
				continue
			}
			if turn = -turn; r.driven != nil {
				turn = r.driven(c.turn)
			}
			p.turns[g+side], visited[g+side], p.driving = turn, true, append(p.driving, contact{g, side})
		}
	}
}

// touching returns the tooth with which a gear touches its neighbour on one side, and the neighbour's.
func touching(side int) (own, other int) {
	if side == right {
		return rightTooth, leftTooth
	}
	return leftTooth, rightTooth
}

func (s *state) differs(g, side, turn int, r *rules) bool {
	own, other := touching(side)
	if r.contact != nil {
		own, other = r.contact(side)
	}
	if r.comparesTurned {
		own = kit.Mod(own-turn, toothCount)
	}
	return s.pole(g, own) != s.pole(g+side, other)
}

func (s *state) pole(g, tooth int) int { return s.teeth.At(puzzle.Cell{Row: g, Col: tooth}) }

func (s *state) turn(g, turn int, r *rules) {
	if r.reversed {
		turn = -turn
	}
	row := s.teeth.Values[g*toothCount:][:toothCount]
	for tooth, pole := range [toothCount]int(row) {
		row[kit.Mod(tooth+turn, toothCount)] = pole
	}
	s.turned[g] += turn
}

func (s *state) pointsOf(g int) int { return s.pole(g, 0) << g }

func (s *state) score() (sum int) {
	for g := range gearCount {
		sum += s.pointsOf(g)
	}
	return sum
}

func observe(s *state) []puzzle.Variable { return []puzzle.Variable{teeth.Grid(s.teeth)} }
