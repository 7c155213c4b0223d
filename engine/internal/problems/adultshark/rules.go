package adultshark

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const secondLimit = 1000

var (
	starters   = kit.Field{Key: "M", Name: text{EN: "the number of sharks", KO: "상어의 수"}}
	lifetime   = kit.Field{Key: "k", Name: text{EN: "the scent's seconds", KO: "냄새가 남는 시간"}}
	seaField   = kit.Field{Key: "sea", Name: text{EN: "the shark's number", KO: "상어 번호"}}
	direction  = kit.Field{Key: "direction", Name: text{EN: "the shark's direction", KO: "상어의 방향"}}
	preference = kit.Field{Key: "preference", Name: text{EN: "a direction in a shark's list", KO: "우선순위의 방향"}}

	ownersField = kit.Field{Key: "owners", Name: text{EN: "the scent's owner", KO: "냄새 주인"}}
	timersField = kit.Field{Key: "timers", Name: text{EN: "the scent's time left", KO: "냄새가 남은 시간"}}
	sharksField = kit.Field{Key: "sharks", Name: text{EN: "the sharks [number, direction]", KO: "상어 [번호, 방향]"}}

	directions = []puzzle.Direction{puzzle.Up, puzzle.Down, puzzle.Left, puzzle.Right}

	boxedIn     = text{EN: "this shark has no empty cell next to it; empty one of its neighbours", KO: "옆에 빈칸이 없는 상어가 있습니다. 이웃한 칸 하나를 비워 주세요"}
	listedTwice = text{EN: "this direction is in the list twice; use each of 1 to 4 once", KO: "한 줄에 같은 방향이 두 번 나옵니다. 1부터 4까지 한 번씩만 적어 주세요"}
)

// A list holds the four directions, best first.
type list [4]puzzle.Direction

type shark struct {
	number int
	at     puzzle.Cell
	facing puzzle.Direction
	// lists is indexed like directions.
	lists *[4]list
}

type state struct {
	// sharks are in order of number.
	sharks []shark
	// until is the last second in which a cell's scent counts, so that no timer needs lowering.
	owners, until              kit.Grid
	starters, lifetime, second int
	// choices are those of the latest second, for the picture.
	choices []choice
}

// A choice is a shark before its move, and the way that it goes. Only a mistake can leave it none.
type choice struct {
	shark
	way    puzzle.Direction
	isBack bool
}

func read(in *kit.Input) *state {
	n := in.Side("N", kit.Between(2, 20).UpTo(40))
	m := in.Count(starters, kit.Between(2, n*n))
	s := &state{starters: m, sharks: make([]shark, m), until: kit.NewGrid(n, n), lifetime: in.Number(lifetime, kit.Between(1, 1000).UpTo(1_000_000))}
	s.owners = in.Grid(seaField, n, n,
		kit.Kind{Name: text{EN: "empty", KO: "빈칸"}, Values: kit.Exactly(0)},
		kit.Kind{Name: sharkName, Values: kit.Between(1, m), Count: kit.Exactly(m), Distinct: true, ItemsOf: starters.Key})
	for c, number := range s.owners.All() {
		if number > 0 {
			in.RequireAt(s.owners, c, hasRoom(s.owners, c), boxedIn)
			s.sharks[number-1] = shark{number: number, at: c, lists: new([4]list)}
			s.until.Set(c, s.lifetime)
		}
	}
	in.Row(starters, func(i int) { s.sharks[i].facing = in.Direction(direction, 1, directions) })
	in.Lines(starters, func(i int) {
		for line := range directions {
			s.sharks[i].lists[line] = readList(in)
		}
	})
	for _, k := range s.sharks {
		s.choices = append(s.choices, choice{shark: k})
	}
	return s
}

func hasRoom(sea kit.Grid, c puzzle.Cell) bool {
	return slices.ContainsFunc(directions, func(d puzzle.Direction) bool { return sea.Has(c.Toward(d)) && sea.At(c.Toward(d)) == 0 })
}

func readList(in *kit.Input) (l list) {
	isListed := func(code int) bool { return slices.Contains(l[:], directions[code-1]) }
	for i := range l {
		l[i] = directions[in.Unused(in.Choice(preference, kit.Between(1, 4)), isListed, listedTwice)-1]
	}
	in.EndLine()
	return l
}

func clone(s *state) *state {
	other := *s
	other.sharks, other.choices = slices.Clone(s.sharks), slices.Clone(s.choices)
	other.owners, other.until = s.owners.Clone(), s.until.Clone()
	return &other
}

// rules holds the mistakes that a run makes. A function replaces the right rule.
type rules struct {
	way func(*state, shark) puzzle.Direction
	// beats reports whether a shark drives out one with a lower number. They are given as they were before the move.
	beats func(higher, lower shark) bool
	// age runs before the new scents are left.
	age func(s *state, trail [][]puzzle.Cell)

	// firstLonger and laterLonger are added to the lifetime of the scents at the start and after a move.
	extraSeconds, firstLonger, laterLonger                   int
	marksAtOnce, keepsFacing, keepsFacingBack, loserMarksToo bool
}

func run(s *state, r rules, log *kit.Log) {
	for _, k := range s.sharks {
		s.until.Add(k.at, r.firstLonger)
	}
	// trail holds the cells that got a scent at each time. Only a mistake needs it.
	var trail [][]puzzle.Cell
	standing := kit.NewGrid(s.owners.Rows, s.owners.Cols)
	for len(s.sharks) > 1 && s.second < secondLimit+r.extraSeconds {
		log.Turn()
		if r.age != nil {
			trail = append(trail, cellsOf(s.sharks))
		}
		s.choose(&r)
		if log.Watching() {
			s.showChoices(log)
		}
		s.move(&r)
		log.Frame(puzzle.Slide)
		expelled := s.expel(standing, &r)
		if s.second++; r.age != nil {
			r.age(s, trail)
		}
		for _, k := range s.sharks {
			s.mark(k.at, k.number, s.second+r.laterLonger)
		}
		for i := 0; r.loserMarksToo && i < len(expelled); i++ {
			s.owners.Set(expelled[i].at, expelled[i].number)
		}
		s.report(expelled, log)
	}
	s.finish(log)
}

func (s *state) finish(log *kit.Log) {
	colour := func(k shark) int { return (k.at.Row + k.at.Col) % 2 }
	if len(s.sharks) == 1 {
		log.Print(s.second)
		log.Because(alone, kit.Count(s.second, "second", "초"), s.sharks[0].number)
		return
	}
	log.Print(-1)
	if other := slices.IndexFunc(s.sharks, func(k shark) bool { return colour(k) != colour(s.sharks[0]) }); other > 0 {
		log.Because(neverMeet, s.sharks[0].number, s.sharks[other].number)
	} else {
		log.Because(tooLate, len(s.sharks), s.second)
	}
}

// owner is the shark whose scent counts on a cell in the coming move. It is 0 for none, and -1 off the board.
func (s *state) owner(c puzzle.Cell) int {
	n := s.owners.Cols
	switch i := c.Row*n + c.Col; {
	case min(c.Row, c.Col) < 0 || max(c.Row, c.Col) >= n:
		return -1
	case s.until.Values[i] <= s.second:
		return 0
	default:
		return s.owners.Values[i]
	}
}

func (s *state) timer(c puzzle.Cell) int { return max(0, s.until.At(c)-s.second) }

func (s *state) mark(c puzzle.Cell, number, time int) {
	s.owners.Set(c, number)
	s.until.Set(c, time+s.lifetime)
}

func (k shark) list() list { return k.lists[slices.Index(directions, k.facing)] }

// first returns the first direction of a list that leads to a scent of the owner, or 0.
func (s *state) first(from puzzle.Cell, l list, owner int) puzzle.Direction {
	for _, d := range l {
		if s.owner(from.Toward(d)) == owner {
			return d
		}
	}
	return 0
}

func (s *state) way(k shark) puzzle.Direction {
	l := k.list()
	if d := s.first(k.at, l, 0); d != 0 {
		return d
	}
	return s.first(k.at, l, k.number)
}

func (s *state) choose(r *rules) {
	way := (*state).way
	if r.way != nil {
		way = r.way
	}
	s.choices = s.choices[:0]
	for _, k := range s.sharks {
		d := way(s, k)
		s.choices = append(s.choices, choice{k, d, d != 0 && s.owner(k.at.Toward(d)) == k.number})
		if r.marksAtOnce {
			s.mark(k.at.Toward(d), k.number, s.second+1)
		}
	}
}

func (s *state) move(r *rules) {
	for i, c := range s.choices {
		keepsFacing := r.keepsFacing || r.keepsFacingBack && c.isBack
		if s.sharks[i].at = c.at.Toward(c.way); c.way != 0 && !keepsFacing {
			s.sharks[i].facing = c.way
		}
	}
}

// expel leaves one shark on each cell, and returns the others. standing is an empty grid to work in.
func (s *state) expel(standing kit.Grid, r *rules) (expelled []shark) {
	for i, k := range s.sharks {
		if held := standing.At(k.at); held == 0 || r.beats != nil && r.beats(s.choices[i].shark, s.choices[held-1].shark) {
			standing.Set(k.at, i+1)
		}
	}
	kept := s.sharks[:0]
	for i, k := range s.sharks {
		if standing.At(k.at) == i+1 {
			standing.Set(k.at, 0)
			kept = append(kept, k)
		} else {
			expelled = append(expelled, k)
		}
	}
	s.sharks = kept
	return expelled
}

func cellsOf(sharks []shark) (cells []puzzle.Cell) {
	for _, k := range sharks {
		cells = append(cells, k.at)
	}
	return cells
}

func observe(s *state) []puzzle.Variable {
	n := s.owners.Rows
	sea, owners, timers := kit.NewGrid(n, n), kit.NewGrid(n, n), kit.NewGrid(n, n)
	for c := range sea.All() {
		owners.Set(c, s.owner(c))
		timers.Set(c, s.timer(c))
	}
	for _, k := range s.sharks {
		sea.Set(k.at, k.number)
	}
	sharks := sharksField.Pieces(len(s.sharks), func(i int) (puzzle.Cell, []int) {
		k := s.sharks[i]
		return k.at, []int{k.number, 1 + slices.Index(directions, k.facing)}
	})
	return []puzzle.Variable{sharks, seaField.Grid(sea), ownersField.Grid(owners), timersField.Grid(timers)}
}
