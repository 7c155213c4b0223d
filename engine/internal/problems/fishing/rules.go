package fishing

import (
	"cmp"
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	starters  = kit.Field{Key: "M", Name: text{EN: "the number of sharks", KO: "상어의 수"}}
	place     = kit.Field{Key: "cell", Name: text{EN: "the shark's cell", KO: "상어의 위치"}}
	speed     = kit.Field{Key: "s", Name: text{EN: "the speed", KO: "속력"}}
	direction = kit.Field{Key: "d", Name: text{EN: "the direction", KO: "방향"}}
	size      = kit.Field{Key: "z", Name: text{EN: "the size", KO: "크기"}}

	sizesField  = kit.Field{Key: "sizes", Name: text{EN: "the shark's size", KO: "상어 크기"}}
	sharksField = kit.Field{Key: "sharks", Name: text{EN: "the sharks [speed, direction, size]", KO: "상어 [속력, 방향, 크기]"}}
	totalField  = kit.Field{Key: "total", Name: text{EN: "the total size caught", KO: "잡은 크기의 합"}}

	directions = []puzzle.Direction{puzzle.Up, puzzle.Down, puzzle.Right, puzzle.Left}
	sizeTaken  = text{EN: "an earlier shark has this size; give each shark its own", KO: "앞에 나온 상어와 크기가 같습니다. 상어마다 크기를 다르게 적어 주세요"}
)

type shark struct {
	id, speed, size int
	at              puzzle.Cell
	facing          puzzle.Direction
}

type state struct {
	// places holds 1 more than the index of the shark on each cell, but only while they meet.
	places kit.Grid
	sharks []shark
	// column is the angler's, and is -1 at first.
	column, total, caught int
	// largest is the greatest size at the start.
	largest int
	// swimming is set during a move, for the picture.
	swimming bool
}

func read(in *kit.Input) *state {
	side := kit.Between(2, 100).UpTo(150)
	rows, cols := in.Rows("R", side), in.Cols("C", side)
	in.Count(starters, kit.Between(0, min(rows*cols, 10_000)).UpTo(rows*cols))
	s, used := &state{places: kit.NewGrid(rows, cols), column: -1}, map[int]bool{}
	in.Lines(starters, func(item int) {
		k := shark{id: item + 1, at: in.FreeCell(place), speed: in.Number(speed, kit.Between(0, 1000).UpTo(1_000_000))}
		k.facing = in.Direction(direction, 1, directions)
		k.size = in.Unused(in.Number(size, kit.Between(1, 10_000).UpTo(1_000_000)), func(z int) bool { return used[z] }, sizeTaken)
		s.sharks, s.largest, used[k.size] = append(s.sharks, k), max(s.largest, k.size), true
	})
	return s
}

func clone(s *state) *state {
	other := *s
	other.places, other.sharks = s.places.Clone(), slices.Clone(s.sharks)
	return &other
}

// rules holds the mistakes that a run makes. A function replaces the right rule.
type rules struct {
	// move moves one shark, and moveAll all of them.
	move    func(*state, *shark)
	moveAll func(*state)
	// survivor is what is left when a shark arrives where another is.
	survivor func(first, later shark) shark
	// arrival is the order in which the sharks arrive, which the right survivor does not depend on.
	arrival func(a, b shark) int

	swapsSides, forgetsTurn, keepsCaught, keepsEaten bool
	movesFirst, catchesAll, skipsLast                bool
}

func run(s *state, r rules, log *kit.Log) {
	for i, k := range s.sharks {
		if r.swapsSides && k.isAcross() {
			s.sharks[i].facing = k.facing.Opposite()
		}
	}
	for column := s.column + 1; column < s.places.Cols; column++ {
		if r.skipsLast && column == s.places.Cols-1 {
			break
		}
		log.Turn()
		if r.movesFirst {
			s.swim(&r, log)
		}
		s.column = column
		log.Frame(puzzle.Slide)
		s.fish(&r, log)
		if !r.movesFirst {
			s.swim(&r, log)
		}
	}
	log.Print(s.total)
	log.Because(ends, kit.Count(s.caught, "shark", "마리"), s.total, len(s.sharks))
}

// topmost returns the index of the first shark in the angler's column, or -1.
func (s *state) topmost() int {
	top := -1
	for i := range s.sharks {
		if k := &s.sharks[i]; k.at.Col == s.column && (top < 0 || cmp.Or(k.at.Row-s.sharks[top].at.Row, s.sharks[top].size-k.size) < 0) {
			top = i
		}
	}
	return top
}

func (s *state) fish(r *rules, log *kit.Log) {
	top := s.topmost()
	if top < 0 {
		log.Mark(s.line(s.places.Rows - 1))
		log.Step(misses, s.column+1)
	}
	for ; top >= 0; top = s.topmost() {
		k := s.sharks[top]
		if log.Watching() {
			showCatch(s, &s.sharks[top], log)
		}
		if s.total, s.caught = s.total+k.size, s.caught+1; !r.keepsCaught {
			s.sharks = slices.Delete(s.sharks, top, top+1)
		}
		log.Step(catches, k.size, k.at, s.total)
		if !r.catchesAll || r.keepsCaught {
			break
		}
	}
}

func (k *shark) isAcross() bool { return k.facing == puzzle.Left || k.facing == puzzle.Right }

// course gives the coordinate that a shark's move changes, its last value, and the direction in which it rises.
func (s *state) course(k *shark) (x *int, last int, forward puzzle.Direction) {
	if k.isAcross() {
		return &k.at.Col, s.places.Cols - 1, puzzle.Right
	}
	return &k.at.Row, s.places.Rows - 1, puzzle.Down
}

// advance unfolds the way there and back into one lap. A shark that ends on an edge has yet to turn.
func (s *state) advance(k *shark, cells int) {
	if cells == 0 {
		return
	}
	x, last, forward := s.course(k)
	lap, along := 2*last, *x
	if k.facing != forward {
		along = lap - along
	}
	along = (along+cells-1)%lap + 1
	if *x, k.facing = along, forward; along > last {
		*x, k.facing = lap-along, forward.Opposite()
	}
}

func (s *state) swim(r *rules, log *kit.Log) {
	var before []shark
	if log.Watching() {
		before = slices.Clone(s.sharks)
	}
	if r.arrival != nil {
		puzzle.Sort(s.sharks, r.arrival)
	}
	count := len(s.sharks)
	if r.moveAll != nil {
		r.moveAll(s)
	} else {
		s.moveEach(r)
	}
	var paths []puzzle.Mark
	if log.Watching() {
		paths = showSwim(s, before, log)
	}

	crowded := s.meet(r)
	if log.Watching() {
		showMeals(s, paths, crowded, log)
	}
	switch eaten := count - len(s.sharks); {
	case count == 0:
		log.Step(isEmpty)
	case eaten == 0:
		log.Step(swims)
	case eaten == 1 && len(crowded) == 1:
		left := s.sharks[slices.IndexFunc(s.sharks, func(k shark) bool { return k.at == crowded[0] })]
		log.Step(eatsOne, left.at, left.size)
	default:
		log.Step(eats, eaten)
	}
}

func (s *state) moveEach(r *rules) {
	for i := range s.sharks {
		k := &s.sharks[i]
		facing := k.facing
		if r.move != nil {
			r.move(s, k)
		} else {
			s.advance(k, k.speed)
		}
		if r.forgetsTurn {
			k.facing = facing
		}
	}
}

// meet leaves one shark on each cell, and returns the cell of each that was eaten.
func (s *state) meet(r *rules) (crowded []puzzle.Cell) {
	if r.keepsEaten {
		return nil
	}
	sharks, kept, places, cols := s.sharks, 0, s.places.Values, s.places.Cols
	for i := range sharks {
		k := &sharks[i]
		place := &places[k.at.Row*cols+k.at.Col]
		if *place == 0 {
			if kept < i {
				sharks[kept] = *k
			}
			kept++
			*place = kept
			continue
		}
		crowded = append(crowded, k.at)
		if first := &sharks[*place-1]; r.survivor != nil {
			*first = r.survivor(*first, *k)
		} else if k.size > first.size {
			*first = *k
		}
	}
	s.sharks = sharks[:kept]
	clear(places)
	return crowded
}

func byCell(a, b shark) int { return cmp.Or(a.at.Row-b.at.Row, a.at.Col-b.at.Col, a.size-b.size) }

func observe(s *state) []puzzle.Variable {
	sorted, sizes := puzzle.Sort(slices.Clone(s.sharks), byCell), kit.NewGrid(s.places.Rows, s.places.Cols)
	for _, k := range sorted {
		sizes.Set(k.at, k.size)
	}
	return []puzzle.Variable{sizesField.Grid(sizes), totalField.Number(s.total), sharksField.Pieces(len(sorted), func(i int) (puzzle.Cell, []int) {
		k := sorted[i]
		return k.at, []int{k.speed, 1 + slices.Index(directions, k.facing), k.size}
	})}
}
