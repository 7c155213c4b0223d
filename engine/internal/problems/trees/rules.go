package trees

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const startingFood, sowingAge = 5, 5

var (
	planted = kit.Field{Key: "M", Name: text{EN: "the number of trees", KO: "나무의 수"}}
	years   = kit.Field{Key: "K", Name: text{EN: "the number of years", KO: "햇수"}}
	winter  = kit.Field{Key: "A", Name: text{EN: "the food that winter adds", KO: "겨울에 더하는 양분"}}
	place   = kit.Field{Key: "cell", Name: text{EN: "the tree's cell", KO: "나무의 위치"}}
	age     = kit.Field{Key: "z", Name: text{EN: "the age", KO: "나이"}}
	food    = kit.Field{Key: "food", Name: text{EN: "the food", KO: "양분"}}
	trees   = kit.Field{Key: "trees", Name: text{EN: "the trees [age]", KO: "나무 [나이]"}}
)

// A group is trees of one age on one cell. Each has eaten as much in its life.
type group struct{ id, age, count, eaten int }

type state struct {
	food, winter kit.Grid
	// groups has each cell's living trees, youngest first. dead has those that starved, until summer.
	groups, dead [][]group
	years        int
	// seasons counts those that have begun.
	seasons        int
	living, lastID int
}

func read(in *kit.Input) *state {
	n := in.Side("N", kit.Between(1, 10).UpTo(20))
	in.Count(planted, kit.Between(1, n*n))
	s := &state{years: in.Count(years, kit.Between(1, 1000).UpTo(2000)), groups: make([][]group, n*n), dead: make([][]group, n*n)}
	s.winter = in.Grid(winter, n, n, kit.Kind{Name: winter.Name, Values: kit.Between(1, 100).UpTo(200)})
	s.food = kit.Grid{Rows: n, Cols: n, Values: slices.Repeat([]int{startingFood}, n*n)}
	in.Lines(planted, func(int) {
		s.plant(s.food.Index(in.FreeCell(place)), in.Number(age, kit.Between(1, 10).UpTo(100)), 1)
	})
	return s
}

// plant is for trees that are younger than all on their cell.
func (s *state) plant(cell, age, count int) {
	s.lastID++
	s.groups[cell] = slices.Insert(s.groups[cell], 0, group{id: s.lastID, age: age, count: count})
	s.living += count
}

// rules holds the mistakes that a run makes. A function replaces the right rule.
type rules struct {
	feed    func(s *state, cell int, r *rules)
	compost func(dead []group) int

	startsWithWinter, swapsAxes     bool
	sowsAtFiveOnly, sowsOncePerCell bool
	// spare is how much food a tree must leave over.
	spare int
}

func run(s *state, r rules, log *kit.Log) {
	r.prepare(s)
	atStart, sown := s.living, 0
	seeds := kit.NewGrid(s.food.Rows, s.food.Cols)
	for range s.years {
		log.Turn()
		if s.living == 0 {
			log.Step(bare)
			break
		}
		s.spring(&r, log)
		s.summer(&r, log)
		sown += s.autumn(seeds, &r, log)
		s.seasons++
		for cell, amount := range s.winter.Values {
			s.food.Values[cell] += amount
		}
		log.Step(refills)
	}
	log.Print(s.living)
	log.Because(remains, kit.Count(s.years, "year", "년"), atStart, sown, atStart+sown-s.living, s.living)
}

func (s *state) spring(r *rules, log *kit.Log) {
	s.seasons++
	before := s.living
	for cell := range s.groups {
		r.feed(s, cell, r)
	}
	if s.living == before {
		log.Step(allGrow)
	} else {
		log.Step(someStarve, s.living, before-s.living)
	}
}

func feed(s *state, cell int, r *rules) {
	left, living := s.food.Values[cell], s.groups[cell][:0]
	for _, g := range s.groups[cell] {
		fed := g.count
		if fed*g.age+r.spare > left {
			fed = max(0, left-r.spare) / g.age
			s.starve(cell, g, g.count-fed)
		}
		if fed > 0 {
			left -= fed * g.age
			living = append(living, g.grown(fed))
		}
	}
	s.food.Values[cell], s.groups[cell] = left, living
}

func (g group) grown(count int) group { return group{g.id, g.age + 1, count, g.eaten + g.age} }

func (s *state) starve(cell int, g group, count int) {
	if count < g.count {
		s.lastID++
		g.id, g.count = s.lastID, count
	}
	s.dead[cell], s.living = append(s.dead[cell], g), s.living-count
}

func (s *state) summer(r *rules, log *kit.Log) {
	s.seasons++
	count, total := 0, 0
	for cell, dead := range s.dead {
		if len(dead) == 0 {
			continue
		}
		gain := r.compost(dead)
		s.food.Values[cell] += gain
		count, total, s.dead[cell] = count+countOf(dead), total+gain, dead[:0]
		if log.Watching() {
			log.Mark(kit.Caption(gained.With(gain), puzzle.Brown, s.food.Cell(cell)))
		}
	}
	if count == 0 {
		log.Step(noneRot)
	} else {
		log.Step(rots, kit.Count(count, "dead tree", "그루"), total)
	}
}

func compost(dead []group) (gain int) {
	for _, g := range dead {
		gain += g.age / 2 * g.count
	}
	return gain
}

func countOf(groups []group) (count int) {
	for _, g := range groups {
		count += g.count
	}
	return count
}

func (s *state) autumn(seeds kit.Grid, r *rules, log *kit.Log) (sown int) {
	s.seasons++
	var flights []puzzle.Cell
	for cell, groups := range s.groups {
		parents, from := r.parentsAmong(groups), seeds.Cell(cell)
		for i := 0; parents > 0 && i < len(puzzle.Clockwise); i++ {
			if to := from.Toward(puzzle.Clockwise[i]); seeds.Has(to) {
				if seeds.Add(to, parents); log.Watching() {
					flights = append(flights, from, to)
				}
			}
		}
	}
	for cell, count := range seeds.Values {
		if sown += count; count > 0 {
			s.plant(cell, 1, count)
		}
	}
	if clear(seeds.Values); sown == 0 {
		log.Step(noneSow)
		return 0
	}
	log.Mark(kit.Mark(puzzle.Crossings, puzzle.Brown, flights...))
	log.Step(sows, kit.Count(sown, "sapling", "그루"))
	return sown
}

func (r *rules) parentsAmong(groups []group) (parents int) {
	for _, g := range groups {
		if g.age%sowingAge == 0 && (g.age == sowingAge || !r.sowsAtFiveOnly) {
			parents += g.count
		}
	}
	if r.sowsOncePerCell {
		return min(1, parents)
	}
	return parents
}

func observe(s *state) []puzzle.Variable {
	list := puzzle.Variable{Key: trees.Key, Name: trees.Name, Form: puzzle.PiecesForm, Width: 3}
	for cell, groups := range s.groups {
		c := s.food.Cell(cell)
		for _, g := range groups {
			for range g.count {
				list.Values = append(list.Values, c.Row, c.Col, g.age)
			}
		}
	}
	return []puzzle.Variable{list, food.Grid(s.food)}
}
