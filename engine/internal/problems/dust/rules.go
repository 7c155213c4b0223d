package dust

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const purifier = -1

var (
	seconds = kit.Field{Key: "T", Name: text{EN: "the number of seconds", KO: "시간"}}
	room    = kit.Field{Key: "room", Name: text{EN: "the dust", KO: "미세먼지의 양"}}
)

// A loop lists the cells that the wind passes, from a cell of the purifier round to that cell again.
type loop struct {
	cells []puzzle.Cell
	// corners has the index at which each side starts, and then the last index.
	corners [5]int
}

type state struct {
	room kit.Grid
	// loops has the upper loop and then the lower.
	loops     [2]loop
	seconds   int
	swallowed int
	// atStart is the total before the first second, and thickest the most on one cell.
	atStart, thickest int
}

func read(in *kit.Input) *state {
	side := kit.Between(6, 50).UpTo(100)
	rows, cols := in.Rows("R", side), in.Cols("C", side)
	s := &state{seconds: in.Count(seconds, kit.Between(1, 1000).UpTo(2000))}
	s.room = in.Grid(room, rows, cols,
		kit.Kind{Name: text{EN: "clean air", KO: "빈칸"}, Values: kit.Exactly(0)},
		kit.Kind{Name: dustName, Values: kit.Between(1, 1000).UpTo(100_000), Percent: 100},
		kit.Kind{Name: purifierName, Values: kit.Exactly(purifier), Count: kit.Exactly(2)})

	found := s.room.Where(func(n int) bool { return n == purifier })
	upper := puzzle.Cell{Row: max(2, min(found[0].Row, rows-4))}
	lower := upper.Toward(puzzle.Down)
	for _, c := range found {
		if c != upper && c != lower {
			in.Force(s.room, c, 0, misplaced)
		}
	}
	in.Force(s.room, upper, purifier, misplaced)
	in.Force(s.room, lower, purifier, misplaced)

	s.loops = [2]loop{s.loopFrom(upper, puzzle.Up), s.loopFrom(lower, puzzle.Down)}
	s.atStart, s.thickest = s.total(), slices.Max(s.room.Values)
	return s
}

func (s *state) loopFrom(start puzzle.Cell, away puzzle.Direction) loop {
	l, at := loop{cells: []puzzle.Cell{start}}, start
	for side, d := range []puzzle.Direction{puzzle.Right, away, puzzle.Left, away.Opposite()} {
		for s.room.Has(at.Toward(d)) && (side == 0 || at != start) {
			at = at.Toward(d)
			l.cells = append(l.cells, at)
		}
		l.corners[side+1] = len(l.cells) - 1
	}
	return l
}

func (s *state) total() (sum int) {
	for _, n := range s.room.Values {
		sum += max(0, n)
	}
	return sum
}

// rules holds the mistakes that a run makes.
type rules struct {
	spreadsInPlace, smallVanishes                 bool
	wallsAbsorb, purifierAbsorbs, purifierFills   bool
	outletKeeps, outletGetsPurifier, outletBlocks bool
	silentWhenClean, sumsPurifier                 bool
	// upwind returns the index in a loop of the cell whose dust moves to index i.
	upwind func(l *loop, isLower bool, i int) int
}

func run(s *state, r rules, log *kit.Log) {
	neighbours, shares := s.neighbours(&r), make([]int, len(s.room.Values)+1)
	for range s.seconds {
		if r.silentWhenClean && s.total() == 0 {
			return
		}
		if r.outletBlocks {
			neighbours = s.neighbours(&r)
		}
		log.Turn()
		s.spread(neighbours, shares, &r, log)

		upper, lower := s.blow(&s.loops[0], false, &r), s.blow(&s.loops[1], true, &r)
		s.swallowed += upper + lower
		log.Step(blows, upper, lower)
	}
	answer := s.total()
	if r.outletGetsPurifier && !r.outletBlocks {
		answer = s.room.Sum() - 2*purifier
	}
	if r.sumsPurifier {
		answer += 2 * purifier
	}
	log.Print(answer)
	log.Because(settles, kit.Count(s.seconds, "second", "초"), s.swallowed, s.atStart, answer)
}

// neighbours gives, for each cell, the indexes of the four cells with which it trades shares. Where it is
// blocked it trades with itself. The index past the last cell takes a share and gives none back.
func (s *state) neighbours(r *rules) [][4]int32 {
	all := make([][4]int32, len(s.room.Values))
	isOpen := func(c puzzle.Cell) bool { return s.room.Has(c) && (s.room.At(c) != purifier || r.purifierFills) }
	for c := range s.room.All() {
		for k, d := range puzzle.Directions {
			with := s.room.Index(c)
			switch to := c.Toward(d); {
			case isOpen(c) && isOpen(to):
				with = s.room.Index(to)
			case s.room.Has(to) && r.purifierAbsorbs, !s.room.Has(to) && r.wallsAbsorb:
				with = len(all)
			}
			all[s.room.Index(c)][k] = int32(with)
		}
	}
	return all
}

func (s *state) spread(neighbours [][4]int32, shares []int, r *rules, log *kit.Log) {
	if log.Watching() {
		log.Mark(bursts(s.room)...)
	}
	dust, spreading := s.room.Values, 0
	for i, amount := range dust {
		shares[i] = amount / 5
		spreading += min(1, shares[i])
	}
	if r.smallVanishes {
		dropSmall(dust)
	}
	if r.spreadsInPlace {
		spreadInPlace(dust, neighbours)
	} else {
		for i := range dust {
			with := &neighbours[i]
			dust[i] += shares[with[0]] + shares[with[1]] + shares[with[2]] + shares[with[3]] - 4*shares[i]
		}
	}
	if spreading == 0 {
		log.Step(stays)
	} else {
		log.Step(spreads, kit.Count(spreading, "cell", "칸"))
	}
}

// blow moves the dust of a loop one cell on, starting at the end so that nothing is overwritten.
func (s *state) blow(l *loop, isLower bool, r *rules) (swallowed int) {
	last := len(l.cells) - 2
	swallowed = s.room.At(l.cells[last])
	for i := last; i > 1; i-- {
		from := i - 1
		if r.upwind != nil {
			from = r.upwind(l, isLower, i)
		}
		s.room.Set(l.cells[i], s.room.At(l.cells[from]))
	}
	switch outlet := l.cells[1]; {
	case r.outletGetsPurifier:
		s.room.Set(outlet, purifier)
	case !r.outletKeeps:
		s.room.Set(outlet, 0)
	}
	return swallowed
}

func observe(s *state) []puzzle.Variable { return []puzzle.Variable{room.Grid(s.room)} }
