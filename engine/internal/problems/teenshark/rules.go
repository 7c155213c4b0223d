package teenshark

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const (
	side      = 4
	fishCount = side * side
)

var (
	fishField      = kit.Field{Key: "fish", Name: text{EN: "the fish", KO: "물고기"}}
	numberField    = kit.Field{Key: "a", Name: text{EN: "the fish's number", KO: "물고기 번호"}}
	directionField = kit.Field{Key: "b", Name: text{EN: "the direction", KO: "방향"}}
	facingsField   = kit.Field{Key: "directions", Name: text{EN: "the fish's direction", KO: "물고기 방향"}}
	sharkField     = kit.Field{Key: "shark", Name: text{EN: "the shark [direction]", KO: "상어 [방향]"}}
	scoreField     = kit.Field{Key: "score", Name: text{EN: "the score", KO: "점수"}}

	anticlockwise = []puzzle.Direction{puzzle.Up, puzzle.UpLeft, puzzle.Left, puzzle.DownLeft, puzzle.Down, puzzle.DownRight, puzzle.Right, puzzle.UpRight}
	numberTaken   = text{EN: "an earlier fish has this number; use each of 1 to 16 once", KO: "앞에 나온 물고기와 번호가 같습니다. 1부터 16까지 한 번씩만 적어 주세요"}
)

type swimmer struct {
	at     puzzle.Cell
	facing puzzle.Direction
}

// A board has no pointers, so a copy shares nothing.
type board struct {
	// numbers holds the fish on each cell, or 0.
	numbers [side][side]int
	// fish is indexed by number. One that is eaten faces nowhere.
	fish  [1 + fishCount]swimmer
	shark swimmer
	score int
}

// A choice lists how many cells the shark goes at each jump.
type state struct {
	board
	// moved is the number of the latest fish to move since the last meal.
	moved int
	// forks has the options at each meal so far, for the picture.
	forks []fork
}

func read(in *kit.Input) *state {
	s := &state{}
	in.Table(fishField, side, side, func(item int) {
		n := in.Unused(in.Choice(numberField, kit.Between(1, fishCount)), s.isAlive, numberTaken)
		at := puzzle.Cell{Row: item / side, Col: item % side}
		s.fish[n], *s.number(at) = swimmer{at, in.Direction(directionField, 1, anticlockwise)}, n
	})
	s.forks = []fork{{scores: [side]int{rootJump: s.numbers[0][0]}}}
	return s
}

// rules holds the mistakes that a search makes.
type rules struct {
	// shortBy is how many cells the shark's reach lacks.
	shortBy int
	leak    leak

	gapStops, isGreedy                                                bool
	forgetsTurn, turnsClockwise, mirrorsCodes, leavesStale, gapsBlock bool
}

func isInside(c puzzle.Cell) bool { return kit.Grid{Rows: side, Cols: side}.Has(c) }

func (b *board) number(c puzzle.Cell) *int { return &b.numbers[c.Row][c.Col] }
func (b *board) isAlive(n int) bool        { return b.fish[n].facing != 0 }

func (b *board) start(r *rules) {
	for n := 1; r.mirrorsCodes && n <= fishCount; n++ {
		b.fish[n].facing = puzzle.Clockwise[slices.Index(anticlockwise, b.fish[n].facing)]
	}
	b.eat(puzzle.Cell{})
}

func (b *board) eat(at puzzle.Cell) {
	n := *b.number(at)
	b.shark, b.score = swimmer{at, b.fish[n].facing}, b.score+n
	b.fish[n].facing, *b.number(at) = 0, 0
}

// way returns the direction in which a fish goes, and those that it tries in vain. Only with a mistake can all eight fail.
func (b *board) way(n int, r *rules) (d puzzle.Direction, blocked []puzzle.Direction) {
	turn := -1
	if r.turnsClockwise {
		turn = 1
	}
	for d = b.fish[n].facing; len(blocked) < len(anticlockwise); d = d.Turned(turn) {
		if to := b.fish[n].at.Toward(d); isInside(to) && to != b.shark.at && (!r.gapsBlock || *b.number(to) > 0) {
			return d, blocked
		}
		blocked = append(blocked, d)
	}
	return 0, blocked
}

// swim returns the fish that gave way, or 0.
func (b *board) swim(n int, d puzzle.Direction, r *rules) (other int) {
	from := b.fish[n].at
	to := from.Toward(d)
	other = *b.number(to)
	*b.number(to), *b.number(from) = *b.number(from), other
	if !r.leavesStale {
		b.fish[other].at = from
	}
	if b.fish[n].at = to; !r.forgetsTurn {
		b.fish[n].facing = d
	}
	return other
}

// ahead is the cell of a jump.
func (b *board) ahead(cells int) puzzle.Cell { return b.shark.at.Ahead(b.shark.facing, cells) }

// jumps lists the distances of the fish that the shark may eat.
func (b *board) jumps(r *rules) (jumps []int) {
	for cells := 1; cells < side-r.shortBy && isInside(b.ahead(cells)); cells++ {
		if *b.number(b.ahead(cells)) > 0 {
			jumps = append(jumps, cells)
		} else if r.gapStops {
			break
		}
	}
	return jumps
}

func find(s *state, r rules, best *kit.Best) {
	s.start(&r)
	s.hunt(nil, &r, best.Offer)
}

// hunt goes on from a meal, and reports each way in which it can end.
func (b *board) hunt(choice []int, r *rules, report func(choice []int, score int)) {
	for n := 1; n <= fishCount; n++ {
		if !b.isAlive(n) {
			continue
		}
		if d, _ := b.way(n, r); d != 0 {
			b.swim(n, d, r)
		}
	}
	jumps := b.jumps(r)
	if jumps == nil {
		report(choice, b.score)
	} else if r.isGreedy {
		jumps = []int{b.richest(jumps)}
	}
	for _, cells := range jumps {
		// Only a leak can have emptied the cell.
		if *b.number(b.ahead(cells)) == 0 {
			continue
		}
		next := *b
		next.eat(b.ahead(cells))
		next.hunt(append(choice, cells), r, report)
		b.takeLeak(&next, r.leak)
	}
}

func play(s *state, r rules, choice []int, log *kit.Log) int {
	s.start(&r)
	s.forks[0].taken = rootJump
	log.Step(enters, s.score, s.shark.facing)
	meals := 1
	for s.round(choice[meals-1:], &r, log) {
		meals++
	}
	log.Because(scores, meals, s.score)
	return s.score
}

// round moves the fish, and reports whether the shark then makes the first jump of the choice.
func (s *state) round(choice []int, r *rules, log *kit.Log) bool {
	for n := 1; n <= fishCount; n++ {
		if s.isAlive(n) {
			s.moveFish(n, r, log)
		}
	}
	jumps := s.jumps(r)
	s.forks = append(s.forks, s.forkOf(jumps))
	if log.Watching() {
		log.Mark(s.sightMarks(jumps, r)...)
	}
	switch {
	case jumps == nil:
		log.Step(goesHome, s.shark.facing, s.score)
		return false
	case len(choice) == 0 || !slices.Contains(jumps, choice[0]):
		log.Step(leavesChoice, s.score)
		return false
	}
	log.Step(looks, s.shark.facing, len(jumps))

	log.Turn()
	to := s.ahead(choice[0])
	n := *s.number(to)
	path := puzzle.Mark{Shape: puzzle.Path, Tone: puzzle.Blue, Cells: []puzzle.Cell{s.shark.at, to}, Piece: sharkID}
	s.shark.at = to
	log.Mark(path)
	log.Frame(puzzle.Follow)
	log.Mark(path)
	s.eat(to)
	s.moved, s.forks[len(s.forks)-1].taken = 0, choice[0]
	log.Step(eats, kit.Count(choice[0], "cell", "칸"), n, s.shark.facing, s.score)
	return true
}

func (s *state) moveFish(n int, r *rules, log *kit.Log) {
	from := s.fish[n].at
	d, blocked := s.way(n, r)
	if log.Watching() {
		s.showTurn(n, d, blocked, log)
	}
	if s.moved = n; d == 0 {
		log.Step(stays, n)
		return
	}
	to := from.Toward(d)
	log.Mark(kit.Mark(puzzle.Outline, puzzle.Orange, to), kit.Mark(puzzle.Route, puzzle.Orange, from, to))
	var swap text
	if other := s.swim(n, d, r); other > 0 && log.Watching() {
		swap = swapsWith.With(other)
	}
	if blocked == nil {
		log.Step(swims, n, d, to, swap)
	} else {
		log.Step(turns, n, 45*len(blocked), d, to, swap)
	}
}

func codeOf(d puzzle.Direction) int { return 1 + slices.Index(anticlockwise, d) }

func observe(s *state) []puzzle.Variable {
	numbers, facings := kit.NewGrid(side, side), kit.NewGrid(side, side)
	for c := range numbers.All() {
		numbers.Set(c, *s.number(c))
		facings.Set(c, codeOf(s.fish[*s.number(c)].facing))
	}
	return []puzzle.Variable{
		fishField.Grid(numbers), facingsField.Grid(facings),
		sharkField.Pieces(min(1, s.score), func(int) (puzzle.Cell, []int) { return s.shark.at, []int{codeOf(s.shark.facing)} }),
		scoreField.Number(s.score),
	}
}
