package lab3

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// The kinds of cell.
const (
	empty = iota
	wall
	virus
)

var (
	roomField   = kit.Field{Key: "room", Name: text{EN: "the room", KO: "연구소"}}
	wokenField  = kit.Field{Key: "woken", Name: text{EN: "the chosen viruses", KO: "고른 바이러스"}}
	timesField  = kit.Field{Key: "times", Name: text{EN: "the arrival time", KO: "도착 시간"}}
	leftField   = kit.Field{Key: "left", Name: text{EN: "the number of empty cells left", KO: "남은 빈칸의 수"}}
	secondField = kit.Field{Key: "second", Name: text{EN: "the time", KO: "걸린 시간"}}
)

// A choice is a list of indexes into viruses.
type state struct {
	// room never changes. times holds the second at which each cell was reached, or kit.Unreached.
	room, times    kit.Grid
	viruses, woken []puzzle.Cell
	toWake         int
	// left counts the empty cells not yet reached.
	left, second int
	// missed are the cells that make the choice fail.
	missed []puzzle.Cell
	// focus is set only at the end, as a flood is best seen whole.
	focus *puzzle.Cell
}

func read(in *kit.Input) *state {
	n := in.Side("N", kit.Between(4, 50).UpTo(60))
	s := &state{toWake: in.Count(kit.Field{Key: "M", Name: text{EN: "the number of viruses to wake", KO: "활성화할 바이러스의 수"}}, kit.Between(1, 10))}
	s.room = in.Grid(roomField, n, n,
		kit.Kind{Name: emptyName, Values: kit.Exactly(empty)},
		kit.Kind{Name: wallName, Values: kit.Exactly(wall), Percent: 15},
		kit.Kind{Name: virusName, Values: kit.Exactly(virus), Count: kit.Between(s.toWake, 10).UpTo(15), Percent: 30})
	s.times = kit.NewFlood(n, n).Distance
	s.viruses = s.room.Where(func(kind int) bool { return kind == virus })
	s.left = len(s.room.Where(func(kind int) bool { return kind == empty }))
	return s
}

// rules holds the mistakes that a search makes.
type rules struct {
	mustReachDormant, timesDormant, dormantBlocks bool
	// dormantIsFree gives a dormant virus its neighbour's time. With jumpsQueue it also spreads at once.
	dormantIsFree, jumpsQueue bool
	// whenFull, if set, is printed for a room with no empty cell.
	whenFull               *int
	skipsLast, failureWins bool
	// infinity, if not 0, is the least time that is taken for a failure.
	infinity int
}

func find(s *state, r rules, best *kit.Best) {
	f, viruses := newFlood(s, r), len(s.viruses)
	if r.skipsLast {
		viruses--
	}
	for choice := range kit.Choose(viruses, s.toWake) {
		f.run(choice)
		score := r.score(s, f)
		if score == kit.NoScore && r.failureWins {
			best.Settle(choice, score)
			return
		}
		best.Offer(choice, score)
	}
}

func (r rules) score(s *state, f *flood) int {
	switch {
	case f.empties == 0 && r.whenFull != nil:
		return *r.whenFull
	case f.filled < f.empties, r.mustReachDormant && f.awake < len(s.viruses), r.infinity > 0 && f.end() >= r.infinity:
		return kit.NoScore
	}
	return f.end()
}

// play shows, second by second, a flood that has been run to its end.
func play(s *state, r rules, choice []int, log *kit.Log) int {
	f := newFlood(s, r)
	f.run(choice)
	for _, i := range choice {
		s.woken = append(s.woken, s.viruses[i])
	}
	rings := f.rings()
	s.reach(rings[0])
	log.Step(wakes, len(choice), len(s.viruses))
	// A choice that fails is shown for as long as anything spreads.
	for s.second < f.end() || s.left > 0 && s.second+1 < len(rings) {
		if s.second++; s.second > 1 {
			log.Turn()
		}
		ring := rings[s.second]
		filled := s.reach(ring)
		log.Mark(kit.Mark(puzzle.Outline, puzzle.Purple, ring...))
		if filled == len(ring) {
			log.Step(spreads, s.second, kit.Count(filled, "empty cell", "개"), s.left)
		} else {
			log.Step(spreadsAndWakes, s.second, len(ring)-filled, filled, s.left)
		}
	}
	score := r.score(s, f)
	s.finish(r, score, log)
	return score
}

// reach returns how many of the cells were empty.
func (s *state) reach(ring []puzzle.Cell) (filled int) {
	for _, c := range ring {
		if s.times.Set(c, s.second); s.room.At(c) == empty {
			filled++
		}
	}
	s.left -= filled
	return filled
}

func (s *state) unreached(kind int) []puzzle.Cell {
	return slices.DeleteFunc(s.room.Where(func(n int) bool { return n == kind }), func(c puzzle.Cell) bool { return s.times.At(c) != kit.Unreached })
}

func (s *state) finish(r rules, score int, log *kit.Log) {
	dormant := s.unreached(virus)
	if unreached := append(s.unreached(empty), dormant...); len(unreached) > 0 {
		s.focus = &unreached[0]
	}
	switch {
	case s.left > 0:
		s.missed = s.unreached(empty)
		log.Step(stuck, s.missed[0], s.left)
		log.Because(neverFilled, s.missed[0])
	case score == kit.NoScore && r.mustReachDormant && len(dormant) > 0:
		s.missed = dormant
		log.Step(failsOnDormant, len(dormant))
	case score != s.second:
		log.Step(misreports, s.second, score)
	case len(dormant) > 0:
		log.Mark(kit.Mark(puzzle.Outline, puzzle.Green, dormant...))
		log.Step(endsWithDormant, score, len(dormant))
	default:
		log.Step(ends, score)
	}
	if score != kit.NoScore {
		log.Because(fillsIn, kit.Count(score, "second", "초"))
	}
}

func observe(s *state) []puzzle.Variable {
	return []puzzle.Variable{wokenField.Cells(s.woken...), timesField.Grid(s.times), leftField.Number(s.left), secondField.Number(s.second)}
}
