package kit

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A Profile is one kind of random case.
type Profile struct {
	// ID can be used in a file name.
	ID   string
	Name text
	// Spread is how far a size may be above its least. A count may go three times as far.
	Spread int
	// Choose, if set, decides some of the numbers. The others are left to chance.
	Choose func(*Draft)
	// Cases is how many of the suite's 150 cases it makes; profiles with 0 share the rest. Set it low
	// where a right program takes long on each.
	Cases int
}

// The profiles that suit most problems.
var (
	Tiny    = Profile{ID: "tiny", Name: text{EN: "tiny", KO: "아주 작은 입력"}, Spread: 2}
	Small   = Profile{ID: "small", Name: text{EN: "small", KO: "작은 입력"}, Spread: 5}
	Medium  = Profile{ID: "medium", Name: text{EN: "medium", KO: "중간 크기 입력"}, Spread: 12}
	largest = Profile{ID: "largest", Name: text{EN: "largest", KO: "가장 큰 입력"}, Spread: Largest}
)

// Largest is the Spread that puts every size and count at its limit.
const Largest = math.MaxInt32

// With returns the profile with some of its numbers decided.
func (p Profile) With(choose func(*Draft)) Profile {
	p.Choose = choose
	return p
}

// Times returns the profile with its number of Cases set.
func (p Profile) Times(cases int) Profile {
	p.Cases = cases
	return p
}

func (m *model) profiles(declared []Profile) []puzzle.Profile {
	profiles := make([]puzzle.Profile, len(declared))
	for i, p := range declared {
		profiles[i] = puzzle.Profile{ID: p.ID, Name: p.Name, Cases: p.Cases, Make: func(r *rand.Rand, _ *puzzle.Problem) puzzle.Case { return m.generate(p, r) }}
	}
	return profiles
}

func (m *model) generate(p Profile, r *rand.Rand) *instance {
	const tries = 1000
	var why text
	for range tries {
		draft := newDraft(r, p.Spread)
		if p.Choose != nil {
			p.Choose(draft)
		}
		var c *instance
		if c, why = m.fill(&filler{Draft: draft}); c != nil {
			return c
		}
	}
	panic("kit: the profile " + p.ID + " makes no valid case: " + why.EN)
}

// A Draft holds what a profile has decided about one case. A key is that of a Field. Values are as
// the input writes them, and are moved into the limits if they are outside.
type Draft struct {
	Random *rand.Rand
	spread int
	pins   map[string]func(row, col int) int
	// windows holds the indexes between which each amount is drawn, so that one case has all its
	// amounts small, and so often equal, and another has them large.
	windows map[string][2]int
	// widen ignores the windows, for a list's item that was refused.
	widen bool
}

func newDraft(r *rand.Rand, spread int) *Draft {
	return &Draft{Random: r, spread: spread, pins: map[string]func(int, int) int{}, windows: map[string][2]int{}}
}

// Each decides a field by a function of the row and column of a grid. For a field in a list, row is the
// item's index. For a cell, col is 0 for its row and 1 for its column.
func (d *Draft) Each(key string, value func(row, col int) int) { d.pins[key] = value }

// Set decides a number, or a cell's row and column.
func (d *Draft) Set(key string, values ...int) {
	d.Each(key, func(_, col int) int { return values[col%len(values)] })
}

// Range draws each number of a field from least to most.
func (d *Draft) Range(key string, least, most int) {
	d.Each(key, func(int, int) int { return d.Between(least, most) })
}

// Scatter decides a grid of rows by cols: counts[0] cells hold 1, counts[1] hold 2 and so on, at random
// places, and the rest hold 0. If they are too many, the first values give way.
func (d *Draft) Scatter(key string, rows, cols int, counts ...int) {
	g, free := NewGrid(rows, cols), d.Random.Perm(rows*cols)
	for i, count := range slices.Backward(counts) {
		count = max(0, min(count, len(free)))
		for _, at := range free[:count] {
			g.Values[at] = i + 1
		}
		free = free[count:]
	}
	d.Each(key, func(row, col int) int { return g.Values[row*cols+col] })
}

// Between draws one number.
func (d *Draft) Between(least, most int) int { return puzzle.Between(d.Random, least, most) }

// Pick draws one of the values.
func (d *Draft) Pick(values ...int) int { return values[d.Random.IntN(len(values))] }

func (d *Draft) draw(s *slot, item int) int {
	l := s.limits
	switch pin := d.pins[s.Key]; {
	case pin != nil && s.role == cellCol:
		return l.nearest(pin(item, 1))
	case pin != nil:
		return l.nearest(pin(item, 0))
	case s.role.grows() && d.spread == Largest:
		return l.most
	case s.role.isSize():
		return l.nearest(l.least + d.Between(0, min(d.spread+l.stride-1, l.most-l.least)))
	case s.role == count:
		return l.at(d.Between(0, min(3*d.spread, l.last())))
	case s.role == amount:
		return d.amount(s.Key, l)
	}
	return l.at(d.Between(0, l.last()))
}

func (d *Draft) amount(key string, l Limits) int {
	last := l.last()
	window, known := d.windows[key]
	if !known {
		all := [2]int{0, last}
		windows := [...][2]int{all, all, all, {0, 2}, {0, 9}, {0, max(20, last/10)}, {0, max(4, last/3)}, {last - 3, last}}
		window = windows[d.Random.IntN(len(windows))]
		d.windows[key] = window
	}
	if d.widen || d.spread == Largest {
		window = [2]int{0, last}
	}
	return l.at(d.Between(max(0, min(window[0], last)), min(window[1], last)))
}

// drawGrid gives each kind but the first a random share of the cells.
func (d *Draft) drawGrid(g *part) {
	g.numbers = make([]int, g.height*g.width)
	free := d.Random.Perm(len(g.numbers))
	for kind := range slices.Backward(g.kinds) {
		k, cells := g.kinds[kind], len(free)
		if kind > 0 {
			cells = min(cells, d.cellsOf(k, len(g.numbers)))
		}
		for i, at := range free[:cells] {
			if g.numbers[at] = d.amount(k.Name.EN, k.Values); k.Distinct {
				g.numbers[at] = k.Values.at(i)
			}
		}
		free = free[cells:]
	}
}

func (d *Draft) cellsOf(k Kind, area int) int {
	least, most := 0, area*k.Percent/100
	if k.Count.given() {
		least, most = k.Count.least, max(k.Count.least, min(most, k.Count.most))
	}
	if d.spread == Largest {
		return most
	}
	return d.Between(least, most)
}
