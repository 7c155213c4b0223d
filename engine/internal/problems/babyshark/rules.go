package babyshark

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const sharkCode = 9

var (
	seaField   = kit.Field{Key: "sea", Name: text{EN: "the sea", KO: "바다"}}
	sharkField = kit.Field{Key: "shark", Name: text{EN: "the shark's cell", KO: "상어의 위치"}}
	sizeField  = kit.Field{Key: "size", Name: text{EN: "the shark's size", KO: "상어의 크기"}}
	eatenField = kit.Field{Key: "eaten", Name: text{EN: "the fish eaten since it last grew", KO: "마지막으로 자란 뒤 먹은 수"}}
	timeField  = kit.Field{Key: "time", Name: text{EN: "the time", KO: "걸린 시간"}}
)

type state struct {
	// sea holds only the fish.
	sea                  kit.Grid
	at                   puzzle.Cell
	facing               puzzle.Direction
	size, eaten, seconds int
	// flood is the latest search.
	flood *kit.Flood
}

func read(in *kit.Input) *state {
	n := in.Side("N", kit.Between(2, 20).UpTo(40))
	s := &state{size: 2, facing: puzzle.Right, flood: kit.NewFlood(n, n)}
	s.sea = in.Grid(seaField, n, n,
		kit.Kind{Name: text{EN: "empty", KO: "빈칸"}, Values: kit.Exactly(0)},
		kit.Kind{Name: text{EN: "fish", KO: "물고기"}, Values: kit.Between(1, 6), Percent: 90},
		kit.Kind{Name: sharkName, Values: kit.Exactly(sharkCode), Count: kit.Exactly(1)})
	s.at = s.sea.Cell(slices.Index(s.sea.Values, sharkCode))
	s.sea.Set(s.at, 0)
	return s
}

// rules holds the mistakes that a run makes. A function replaces the right rule.
type rules struct {
	// choose picks the meal. It is given the nearest food, in the order in which the search met it.
	choose func(s *state, r *rules, nearest []puzzle.Cell) puzzle.Cell
	// whenStuck runs if there is food but none can be reached.
	whenStuck func(*state, *kit.Log)
	// pastNine runs before each search of a shark that is bigger than its code. It reports whether to stop.
	pastNine func(*state, *rules, *kit.Log) bool

	leavesCode, equalBlocks, eatsEqual, ignoresWalls, chargesStraight bool
	keepsCount, addsSizes                                             bool
}

func (r *rules) isFood(fish, size int) bool {
	return fish > 0 && (fish < size || fish == size && r.eatsEqual)
}

func (r *rules) blocks(fish, size int) bool {
	return !r.ignoresWalls && (fish > size || fish == size && r.equalBlocks)
}

func run(s *state, r rules, log *kit.Log) {
	if r.leavesCode {
		s.sea.Set(s.at, sharkCode)
	}
	meals := 0
	for ; ; meals++ {
		log.Turn()
		if r.pastNine != nil && s.size > sharkCode && r.pastNine(s, &r, log) {
			break
		}
		nearest := s.search(&r)
		if len(nearest) == 0 {
			s.stop(&r, log)
			break
		}
		meal := slices.MinFunc(nearest, kit.ReadingOrder)
		if r.choose != nil {
			meal = r.choose(s, &r, nearest)
		}
		s.eat(meal, nearest, &r, log)
	}
	log.Print(s.seconds)
	log.Because(ends, meals, kit.Count(s.seconds, "second", "초"), s.size)
}

// search returns the food in the first ring that has any.
func (s *state) search(r *rules) (nearest []puzzle.Cell) {
	s.flood.Clear()
	for distance, ring := range s.flood.Rings(s.enters(r), s.at) {
		for _, c := range ring {
			if distance > 0 && r.isFood(s.sea.At(c), s.size) {
				nearest = append(nearest, c)
			}
		}
		if nearest != nil {
			break
		}
	}
	return nearest
}

func (s *state) enters(r *rules) func(from, to puzzle.Cell) bool {
	return func(_, to puzzle.Cell) bool { return !r.blocks(s.sea.At(to), s.size) }
}

func (s *state) eat(meal puzzle.Cell, nearest []puzzle.Cell, r *rules, log *kit.Log) {
	path, distance := s.flood.PathTo(meal), s.flood.Distance.At(meal)
	if r.chargesStraight {
		distance = s.at.Distance(meal)
	}
	if log.Watching() {
		showSearch(s, nearest, path, log)
	}
	fish, sizeBefore := s.sea.At(meal), s.size
	s.at, s.facing, s.seconds = meal, path[len(path)-2].Facing(meal), s.seconds+distance
	if log.Watching() {
		log.Frame(puzzle.Follow)
		log.Mark(searchMarks(s, nearest, path)...)
	}
	s.sea.Set(meal, 0)
	s.count(fish, r)

	var growth text
	if s.size > sizeBefore {
		growth = grows.With(s.size)
	}
	if swim := kit.Count(distance, "second", "초"); len(nearest) == 1 {
		log.Step(eats, swim, meal, growth)
	} else {
		log.Step(breaksTie, len(nearest), swim, tieWinner(meal, nearest), meal, growth)
	}
}

func (s *state) count(fish int, r *rules) {
	if s.eaten++; r.addsSizes {
		s.eaten += fish - 1
	}
	if s.eaten >= s.size {
		if s.size++; !r.keepsCount {
			s.eaten = 0
		}
	}
}

func (s *state) stop(r *rules, log *kit.Log) {
	food := s.food(r)
	log.Mark(s.flood.Mark(puzzle.Ripple, puzzle.Blue), kit.Mark(puzzle.Lock, "", food...))
	if len(food) == 0 {
		log.Step(noFood, s.size)
		return
	}
	log.Step(walledOff, len(food))
	if r.whenStuck != nil {
		r.whenStuck(s, log)
	}
}

func (s *state) food(r *rules) []puzzle.Cell {
	return s.sea.Where(func(fish int) bool { return r.isFood(fish, s.size) })
}

func observe(s *state) []puzzle.Variable {
	return []puzzle.Variable{
		sharkField.Cell(s.at), seaField.Grid(s.sea), timeField.Number(s.seconds), sizeField.Number(s.size), eatenField.Number(s.eaten),
	}
}
