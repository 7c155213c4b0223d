package fireball

import (
	"cmp"
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	starters  = kit.Field{Key: "M", Name: text{EN: "the number of fireballs", KO: "파이어볼의 수"}}
	commands  = kit.Field{Key: "K", Name: text{EN: "the number of commands", KO: "명령 횟수"}}
	place     = kit.Field{Key: "cell", Name: text{EN: "the fireball's cell", KO: "파이어볼의 위치"}}
	mass      = kit.Field{Key: "m", Name: text{EN: "the mass", KO: "질량"}}
	speed     = kit.Field{Key: "s", Name: text{EN: "the speed", KO: "속력"}}
	direction = kit.Field{Key: "d", Name: text{EN: "the direction", KO: "방향"}}
	fireballs = kit.Field{Key: "fireballs", Name: text{EN: "the fireballs [mass, speed, direction]", KO: "파이어볼 [질량, 속력, 방향]"}}
)

type ball struct {
	id, mass, speed int
	// code is the direction, as an index into puzzle.Clockwise.
	code int
	// flight is one command's move, wrapped to go down and right, so that moving needs no division.
	at, flight puzzle.Cell
}

type state struct {
	// crowds counts the fireballs on each cell, but only while they merge.
	crowds   kit.Grid
	balls    []ball
	commands int
	// mass is the total, and heaviest the most that a fireball had at the start.
	mass, heaviest int
	lastID         int
}

func read(in *kit.Input) *state {
	n := in.Side("N", kit.Between(4, 50).UpTo(100))
	in.Count(starters, kit.Between(0, n*n))
	s := &state{crowds: kit.NewGrid(n, n), commands: in.Count(commands, kit.Between(1, 1000).UpTo(2000))}
	amount := kit.Between(1, 1000).UpTo(100_000)
	in.Lines(starters, func(int) {
		b := ball{at: in.FreeCell(place), mass: in.Number(mass, amount), speed: in.Number(speed, amount)}
		b.code = slices.Index(puzzle.Clockwise[:], in.Direction(direction, 0, puzzle.Clockwise[:]))
		s.add(b)
		s.heaviest = max(s.heaviest, b.mass)
	})
	return s
}

func (b *ball) facing() puzzle.Direction { return puzzle.Clockwise[b.code] }

func (s *state) add(b ball) {
	s.lastID++
	b.id, b.flight = s.lastID, s.crowds.Wrap(puzzle.Cell{}.Ahead(b.facing(), b.speed))
	s.balls, s.mass = append(s.balls, b), s.mass+b.mass
}

// rules holds the mistakes that a run makes. A function replaces the right rule.
type rules struct {
	// move moves all the fireballs, and returns the cells that it takes to be crowded although they may not be.
	move func(*state, *kit.Log) []puzzle.Cell
	// straight reports whether the new fireballs fly along the rows and columns.
	straight func(meeting) bool
	// start is where a new fireball is put.
	start func(b ball, side int) puzzle.Cell

	reducesSpeed, keepsZeroMass bool
}

func run(s *state, r rules, log *kit.Log) {
	for i := 0; r.reducesSpeed && i < len(s.balls); i++ {
		s.balls[i].speed %= s.crowds.Rows
	}
	massAtStart := s.mass
	for range s.commands {
		log.Turn()
		if len(s.balls) == 0 {
			log.Step(burntOut)
			break
		}
		var crowded []puzzle.Cell
		if r.move != nil {
			crowded = r.move(s, log)
		} else {
			for i := range s.balls {
				s.fly(&s.balls[i])
			}
		}
		s.mergeAndSplit(crowded, &r, log)
	}
	log.Print(s.mass)
	log.Because(remains, kit.Count(s.commands, "command", "번"), len(s.balls), s.mass, massAtStart)
}

func (s *state) fly(b *ball) {
	n := s.crowds.Rows
	row, col := b.at.Row+b.flight.Row, b.at.Col+b.flight.Col
	if row >= n {
		row -= n
	}
	if col >= n {
		col -= n
	}
	b.at = puzzle.Cell{Row: row, Col: col}
}

// A meeting sums up the fireballs on one cell.
type meeting struct {
	at                      puzzle.Cell
	count, odd, mass, speed int
}

func (s *state) mergeAndSplit(crowded []puzzle.Cell, r *rules, log *kit.Log) {
	for _, c := range crowded {
		s.crowds.Add(c, 1)
	}
	counts, n, most := s.crowds.Values, s.crowds.Cols, 0
	for i := range s.balls {
		count := &counts[s.balls[i].at.Row*n+s.balls[i].at.Col]
		*count++
		most = max(most, *count)
	}
	if most < 2 {
		clear(counts)
		log.Step(flies)
		return
	}
	log.Frame(puzzle.Slide)

	meetings, lone := s.gather()
	if log.Watching() {
		showSums(meetings, log)
	}
	s.balls = lone
	massBefore := s.mass
	for _, m := range meetings {
		s.split(m, r)
	}
	switch {
	case len(meetings) > 1:
		log.Step(splitMany, len(meetings), massBefore, s.mass)
	case len(s.balls) == len(lone):
		log.Step(vanishes, meetings[0].count, meetings[0].at, meetings[0].mass)
	default:
		m, b := meetings[0], s.balls[len(lone)]
		log.Step(splits, m.count, m.at, m.mass, m.speed, b.mass, b.speed, headings[b.code%2])
	}
}

// gather sorts the fireballs into those that meet and those that are alone, and clears the counts.
func (s *state) gather() (meetings []meeting, lone []ball) {
	lone = make([]ball, 0, len(s.balls))
	for _, b := range s.balls {
		// Once a cell has a meeting, its count is replaced by ^index, which is negative.
		count := s.crowds.At(b.at)
		if count == 1 {
			lone = append(lone, b)
			continue
		}
		if count > 1 {
			s.crowds.Set(b.at, ^len(meetings))
			meetings = append(meetings, meeting{at: b.at})
		}
		m := &meetings[^s.crowds.At(b.at)]
		m.count, m.odd, m.mass, m.speed = m.count+1, m.odd+b.code%2, m.mass+b.mass, m.speed+b.speed
	}
	clear(s.crowds.Values)
	return meetings, lone
}

func (s *state) split(m meeting, r *rules) {
	s.mass -= m.mass
	if m.mass/5 == 0 && !r.keepsZeroMass {
		return
	}
	straight := m.odd == 0 || m.odd == m.count
	if r.straight != nil {
		straight = r.straight(m)
	}
	first := 1
	if straight {
		first = 0
	}
	for code := first; code < 8; code += 2 {
		b := ball{at: m.at, mass: m.mass / 5, speed: m.speed / m.count, code: code}
		if r.start != nil {
			b.at = s.crowds.Wrap(r.start(b, s.crowds.Rows))
		}
		s.add(b)
	}
}

func observe(s *state) []puzzle.Variable {
	sorted := puzzle.Sort(slices.Clone(s.balls), func(a, b ball) int {
		return cmp.Or(s.crowds.Index(a.at)-s.crowds.Index(b.at), a.code-b.code, a.mass-b.mass, a.speed-b.speed)
	})
	return []puzzle.Variable{fireballs.Pieces(len(sorted), func(i int) (puzzle.Cell, []int) {
		return sorted[i].at, []int{sorted[i].mass, sorted[i].speed, sorted[i].code}
	})}
}
