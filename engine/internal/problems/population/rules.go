package population

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const mostDays = 2000

var (
	least  = kit.Field{Key: "L", Name: text{EN: "the least difference", KO: "최소 인구 차이"}}
	most   = kit.Field{Key: "R", Name: text{EN: "the greatest difference", KO: "최대 인구 차이"}}
	people = kit.Field{Key: "people", Name: text{EN: "the population", KO: "인구"}}
	days   = kit.Field{Key: "days", Name: text{EN: "the number of days", KO: "날짜 수"}}
)

type state struct {
	people      kit.Grid
	least, most int
	days        int
	// united counts the cells of the latest day's unions, and largest is the most on a cell at the start.
	united, largest int
	// fractions holds what rounding down would lose, if a mistake keeps it.
	fractions []float64
}

func read(in *kit.Input) *state {
	const bound = 1000
	n := in.Side("N", kit.Between(1, 50).UpTo(100))
	s := &state{least: in.Number(least, kit.Between(1, 100).UpTo(bound))}
	s.most = in.Number(most, kit.Between(s.least, max(s.least, 100)).UpTo(bound))
	s.people = in.Grid(people, n, n, kit.Kind{Name: people.Name, Values: kit.Between(0, 100).UpTo(bound)})
	s.largest = slices.Max(s.people.Values)
	return s
}

func excludes(s *state) text {
	if s.days > mostDays {
		return text{EN: "people move on more than 2000 days", KO: "인구 이동이 2000일 넘게 이어집니다"}
	}
	return text{}
}

type union struct {
	cells       []puzzle.Cell
	total, size int
}

func clone(s *state) *state {
	other := *s
	other.people = s.people.Clone()
	return &other
}

// rules holds the mistakes that a run makes. A function replaces the right rule.
type rules struct {
	unions  func(*state, *kit.Flood, *kit.Log) []union
	average func(total, size int) int

	aboveLeast, belowMost, keepsFractions bool
	countsUnions, countsQuietDay          bool
}

func run(s *state, r rules, log *kit.Log) {
	r.prepare(s)
	flood := kit.NewFlood(s.people.Rows, s.people.Cols)
	for {
		log.Turn()
		flood.Clear()
		unions := r.unions(s, flood, log)
		if s.united = 0; len(unions) == 0 {
			break
		}
		if log.Watching() {
			showUnions(s, unions, log)
		}
		for _, u := range unions {
			s.level(u, &r)
		}
		if s.days++; r.countsUnions {
			s.days += len(unions) - 1
		}
		if u := unions[0]; len(unions) == 1 {
			log.Step(oneUnion, len(u.cells), u.total, u.size, s.people.At(u.cells[0]))
		} else {
			log.Step(manyUnions, len(unions), s.united)
		}
	}
	if r.countsQuietDay {
		s.days++
	}
	log.Step(quiet, s.least, s.most)
	log.Print(s.days)
	log.Because(settles, kit.Count(s.days, "day", "일"), s.least, s.most)
}

func (s *state) opens(from, to puzzle.Cell) bool {
	n := s.people.Cols
	return s.opensAt(from.Row*n+from.Col, to.Row*n+to.Col)
}

func (s *state) opensAt(i, k int) bool {
	gap := s.people.Values[i] - s.people.Values[k]
	if s.fractions != nil {
		return s.allowsExactly(float64(gap) + s.fractions[i] - s.fractions[k])
	}
	gap = max(gap, -gap)
	return s.least <= gap && gap <= s.most
}

// findUnions floods only from cells with an open border below or to the right, as the first of each union has.
func findUnions(s *state, flood *kit.Flood, _ *kit.Log) (unions []union) {
	n := s.people.Cols
	for row := range n {
		for col := range n {
			c, i := puzzle.Cell{Row: row, Col: col}, row*n+col
			if (col+1 < n && s.opensAt(i, i+1) || row+1 < n && s.opensAt(i, i+n)) && !flood.Has(c) {
				unions = append(unions, s.unionOf(flood.Fill(s.opens, c)))
			}
		}
	}
	return unions
}

func (s *state) unionOf(cells []puzzle.Cell) union {
	u := union{cells: cells, size: len(cells)}
	for _, c := range cells {
		u.total += s.people.At(c)
	}
	return u
}

func (s *state) level(u union, r *rules) {
	average := u.total / u.size
	if r.average != nil {
		average = r.average(u.total, u.size)
	} else if r.keepsFractions {
		average = s.shareFractions(u)
	}
	for _, c := range u.cells {
		s.people.Set(c, average)
	}
	s.united += len(u.cells)
}

func observe(s *state) []puzzle.Variable {
	return []puzzle.Variable{people.Grid(s.people), days.Number(s.days)}
}
