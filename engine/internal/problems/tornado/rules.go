package tornado

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	sand    = kit.Field{Key: "sand", Name: text{EN: "the sand", KO: "모래의 양"}}
	tornado = kit.Field{Key: "tornado", Name: text{EN: "the tornado's cell", KO: "토네이도의 위치"}}
	lost    = kit.Field{Key: "lost", Name: text{EN: "the sand lost", KO: "밖으로 나간 모래"}}
)

type state struct {
	sand   kit.Grid
	at     puzzle.Cell
	facing puzzle.Direction
	lost   int
	// corners are where the tornado started and turned.
	corners []puzzle.Cell
	// walked counts the moves since the last corner.
	walked int
	// total and deepest describe the sand at the start.
	total, deepest int
}

func read(in *kit.Input) *state {
	n := in.Side("N", kit.Between(3, 499).EveryOther().UpTo(599))
	s := &state{at: puzzle.Cell{Row: n / 2, Col: n / 2}, facing: puzzle.Left}
	s.sand = in.Grid(sand, n, n,
		kit.Kind{Name: text{EN: "no sand", KO: "빈칸"}, Values: kit.Exactly(0)},
		kit.Kind{Name: sandName, Values: kit.Between(1, 1000).UpTo(5000), Percent: 100})
	in.Force(s.sand, s.at, 0, sandAtCentre)
	for _, amount := range s.sand.Values {
		s.total, s.deepest = s.total+amount, max(s.deepest, amount)
	}
	return s
}

func clone(s *state) *state {
	other := *s
	other.sand, other.corners = s.sand.Clone(), slices.Clone(s.corners)
	return &other
}

// A share of a cell's sand lands so many cells ahead of it and to its side.
type share struct{ ahead, aside, percent int }

// The pattern lists the shares in pairs, and then the one without a twin.
var pattern = [...]share{{-1, -1, 1}, {-1, 1, 1}, {0, -1, 7}, {0, 1, 7}, {0, -2, 2}, {0, 2, 2}, {1, -1, 10}, {1, 1, 10}, {2, 0, 5}}

// rest is the index of what the shares leave.
const rest = len(pattern)

// A gust is the pattern turned to one direction: the offset of each share, and then that of the rest.
type gust [rest + 1]puzzle.Cell

func gustToward(d puzzle.Direction) (g gust) {
	for i, p := range pattern {
		g[i] = puzzle.Cell{}.Ahead(d, p.ahead).Ahead(d.Turned(2), p.aside)
	}
	g[rest] = puzzle.Cell{}.Toward(d)
	return g
}

// rules holds the mistakes that a run makes. A function replaces the right formula.
type rules struct {
	gust  func(puzzle.Direction) gust
	share func(amount, percent int) int
	rest  func(amount int) int

	restIgnoresLost, restUncounted, clockwise bool
	skipsLastLeg, skipsLastMove, overshoots   bool
}

func run(s *state, r rules, log *kit.Log) {
	n, turn := s.sand.Rows, -2
	if r.clockwise {
		turn = 2
	}
	for leg := max(0, len(s.corners)-1); leg < 2*n-1; leg, s.walked = leg+1, 0 {
		length := leg/2 + 1
		if length == n {
			length = r.lastLeg(n)
		}
		// A clone is already past its leg's corner.
		if len(s.corners) == leg {
			if s.corners = append(s.corners, s.at); leg > 0 {
				s.facing = s.facing.Turned(turn)
			}
		}
		g := gustToward(s.facing)
		if r.gust != nil {
			g = r.gust(s.facing)
		}
		for s.walked < length {
			log.Turn()
			s.at, s.walked = s.at.Toward(s.facing), s.walked+1
			s.scatter(&g, &r, log)
		}
	}
	log.Print(s.lost)
	log.Because(blownAway, n*n-1, s.lost, s.total)
}

// lastLeg ends in the corner, one cell short of what the spiral would give.
func (r *rules) lastLeg(n int) int {
	switch {
	case r.skipsLastLeg:
		return 0
	case r.skipsLastMove:
		return n - 2
	case r.overshoots:
		return n
	}
	return n - 1
}

func (s *state) scatter(g *gust, r *rules, log *kit.Log) {
	sand, n, at := s.sand.Values, s.sand.Rows, s.at
	if r.overshoots && at.Col < 0 {
		log.Crash()
	}
	amount := sand[at.Row*n+at.Col]
	if amount == 0 {
		log.Step(passes, s.facing, at)
		return
	}
	log.Frame(puzzle.Slide)
	sand[at.Row*n+at.Col] = 0

	var parts [len(g)]int
	r.divide(amount, &parts)
	lost := 0
	for i := range g {
		row, col := at.Row+g[i].Row, at.Col+g[i].Col
		switch {
		case uint(row) < uint(n) && uint(col) < uint(n):
			sand[row*n+col] += parts[i]
		case i < rest && r.restIgnoresLost:
			lost, parts[rest] = lost+parts[i], parts[rest]+parts[i]
		case i < rest || !r.restUncounted:
			lost += parts[i]
		}
	}
	s.lost += lost

	if log.Watching() {
		for i, part := range parts {
			if part > 0 {
				log.Mark(s.flow(puzzle.Cell{Row: at.Row + g[i].Row, Col: at.Col + g[i].Col}, part))
			}
		}
	}
	if lost > 0 {
		log.Step(spills, s.facing, at, amount, parts[rest], lost)
	} else {
		log.Step(scatters, s.facing, at, amount, parts[rest])
	}
}

// divide works out the nine shares and the rest.
func (r *rules) divide(amount int, parts *[rest + 1]int) {
	left := amount
	for i := range pattern {
		parts[i] = amount * pattern[i].percent / 100
		left -= parts[i]
	}
	for i := 0; r.share != nil && i < rest; i++ {
		part := r.share(amount, pattern[i].percent)
		parts[i], left = part, left+parts[i]-part
	}
	if parts[rest] = left; r.rest != nil {
		parts[rest] = r.rest(amount)
	}
}

func observe(s *state) []puzzle.Variable {
	return []puzzle.Variable{tornado.Cell(s.at), sand.Grid(s.sand), lost.Number(s.lost)}
}
