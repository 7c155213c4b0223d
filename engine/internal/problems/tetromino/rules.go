package tetromino

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	boardField   = kit.Field{Key: "board", Name: text{EN: "the board", KO: "보드"}}
	coveredField = kit.Field{Key: "covered", Name: text{EN: "the covered cells", KO: "조각이 덮은 칸"}}
	sumField     = kit.Field{Key: "sum", Name: text{EN: "the sum", KO: "합"}}
)

// A choice is that of a placement.
type state struct {
	kit.Grid
	largest int
	covered []puzzle.Cell
	sum     int
	// shape is the one being laid, once a cell is covered. lacks are those that a mistake never tries.
	shape int
	lacks shapeSet
}

func read(in *kit.Input) *state {
	side := kit.Between(4, 500).UpTo(600)
	rows, cols := in.Rows("N", side), in.Cols("M", side)
	s := &state{Grid: in.Grid(boardField, rows, cols, kit.Kind{Name: numberName, Values: kit.Between(1, 1000).UpTo(1_000_000)})}
	s.largest = slices.Max(s.Values)
	return s
}

// rules holds the mistakes that a search makes.
type rules struct {
	// The shapes in lacks are never tried. Those in wraps may stick out at the top and the left.
	lacks, wraps                      shapeSet
	missesLastRow, missesLastCol      bool
	needsPlus                         bool
	coversLargest, coversFirstLargest bool
	// walk, if set, finds the shapes other than T.
	walk *walk
}

// tries reports whether a search with these rules comes to a placement.
func (r rules) tries(s *state, p placement, firstLargest puzzle.Cell) bool {
	covers := func(fits func(puzzle.Cell) bool) bool { return slices.ContainsFunc(p[:], fits) }
	switch {
	case r.missesLastRow && covers(func(c puzzle.Cell) bool { return c.Row == s.Rows-1 }),
		r.missesLastCol && covers(func(c puzzle.Cell) bool { return c.Col == s.Cols-1 }),
		r.needsPlus && p[3].Distance(p[1]) == 1 && s.OnEdge(p[1]),
		r.coversLargest && !covers(func(c puzzle.Cell) bool { return s.At(s.Wrap(c)) == s.largest }),
		r.coversFirstLargest && !slices.Contains(p[:], firstLargest):
		return false
	}
	return true
}

func find(s *state, r rules, best *kit.Best) {
	firstLargest := s.Cell(slices.Index(s.Values, s.largest))
	offer := func(p placement) {
		sum := 0
		for _, c := range p {
			sum += s.At(s.Wrap(c))
		}
		if best.Beats(sum) && r.tries(s, p, firstLargest) {
			best.Offer(p.choice(), sum)
		} else {
			best.Pass(1)
		}
	}
	if r.walk != nil {
		r.walk.search(s.Grid, offer)
	}
	for i := range shapes {
		if shape := &shapes[i]; !r.lacks.has(i) && (r.walk == nil || shape.letter == 'T') {
			s.slide(shape, best, offer)
			if r.wraps.has(i) {
				s.slideOverEdges(shape, offer)
			}
		}
	}
}

// slide lays a shape everywhere, and offers only the sums that beat the best, as there are millions.
func (s *state) slide(shape *shape, best *kit.Best, offer func(placement)) {
	places, top := s.Cols-shape.cols+1, best.Score()
	for row := range s.Rows - shape.rows + 1 {
		under := func(i int) []int { return s.Values[row*s.Cols+s.Index(shape.cells[i]):][:places] }
		a, b, c, d, counted := under(0), under(1), under(2), under(3), 0
		for col := range a {
			if a[col]+b[col]+c[col]+d[col] > top {
				best.Pass(col - counted)
				offer(shape.at(puzzle.Cell{Row: row, Col: col}))
				top, counted = best.Score(), col+1
			}
		}
		best.Pass(places - counted)
	}
}

// slideOverEdges keeps on the board a cell that a program starts from.
func (s *state) slideOverEdges(shape *shape, offer func(placement)) {
	for row := 1 - shape.rows; row <= s.Rows-shape.rows; row++ {
		for col := 1 - shape.cols; col <= s.Cols-shape.cols && min(row, col) < 0; col++ {
			p := shape.at(puzzle.Cell{Row: row, Col: col})
			if slices.ContainsFunc(shape.starts(p), s.Has) {
				offer(p)
			}
		}
	}
}

func play(s *state, r rules, choice []int, log *kit.Log) int {
	p := placementOf(choice)
	s.shape, s.lacks = p.shape(), r.lacks
	for i, c := range p {
		if !s.Has(c) && !r.wraps.has(s.shape) {
			log.Step(sticksOut)
			return kit.NoScore
		}
		at := s.Wrap(c)
		s.covered, s.sum = append(s.covered, at), s.sum+s.At(at)
		switch {
		case at != c:
			log.Step(wrapsRound, at, s.At(at), s.sum)
		case i == 0:
			log.Step(starts, pieceNames[shapes[s.shape].letter], at, s.At(at))
		case c.Distance(p[i-1]) == 1:
			log.Step(walks, p[i-1].Facing(c), at, s.At(at), s.sum)
		default:
			log.Step(branches, at, s.At(at), s.sum)
		}
		log.Turn()
	}
	number := func(i int) int { return s.At(s.covered[i]) }
	log.Because(covers, pieceNames[shapes[s.shape].letter], s.covered[0], number(0), number(1), number(2), number(3), s.sum)
	return s.sum
}

func observe(s *state) []puzzle.Variable {
	return []puzzle.Variable{boardField.Grid(s.Grid), coveredField.Cells(s.covered...), sumField.Number(s.sum)}
}
