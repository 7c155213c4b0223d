package chicken

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// none stands for the shop of a house that a mistake leaves without one.
const none = -1

// A pricer adds up the distances for one set of shops after another.
type pricer struct {
	*state
	rules
	crash func()
	// distances has a row for each house and a column for each shop.
	distances [][]int
	// lastSet holds each house's distance in the set before.
	lastSet []int
}

func newPricer(s *state, r rules, crash func()) *pricer {
	p := &pricer{state: s, rules: r, crash: crash, distances: make([][]int, len(s.houses)), lastSet: slices.Repeat([]int{far}, len(s.houses))}
	for _, from := range s.shops {
		distanceTo := from.Distance
		if r.blocked {
			walk := s.walkFrom(from)
			distanceTo = func(to puzzle.Cell) int {
				if !walk.Has(to) {
					return far
				}
				return walk.Distance.At(to)
			}
		}
		for i, to := range s.houses {
			p.distances[i] = append(p.distances[i], distanceTo(to))
		}
	}
	return p
}

// walkFrom may end on a building, but crosses only empty cells.
func (s *state) walkFrom(start puzzle.Cell) *kit.Flood {
	walk := kit.NewFlood(s.city.Rows, s.city.Cols)
	walk.Fill(func(from, _ puzzle.Cell) bool { return from == start || s.city.At(from) == empty }, start)
	return walk
}

// nearest returns a house's shop and its distance. Of equal shops it takes the first.
func (p *pricer) nearest(house int, open []int, lastHouse int) (shop, distance int) {
	shop, distance = none, far
	if p.fromLastHouse {
		distance = lastHouse
	}
	if p.fromLastSet {
		distance = min(distance, p.lastSet[house])
	}
	if p.startsAtN {
		distance = min(distance, p.city.Rows)
	}
	for _, i := range open {
		if d := p.distances[house][i]; d < distance || d == distance && shop == none && d != far {
			shop, distance = i, d
		}
	}
	if distance == far {
		if p.shutInCrashes {
			p.crash()
		}
		return none, 0
	}
	p.lastSet[house] = distance
	return shop, distance
}

func (p *pricer) sum(open []int) (sum int) {
	distance := far
	for house := range p.houses {
		_, distance = p.nearest(house, open, distance)
		sum += distance
	}
	return sum
}

// serving returns the open shops that houses may order from.
func (p *pricer) serving(open []int) []int {
	if p.oneShop {
		return p.ranked(open)[:1]
	}
	return open
}

func (p *pricer) capped(total int) int {
	if p.mostTotal == nil {
		return total
	}
	return min(total, p.mostTotal(p.city.Rows))
}

func (p *pricer) total(open []int) int { return p.capped(p.sum(p.serving(open))) }

// ranked sorts shops by what each would cost alone.
func (p *pricer) ranked(shops []int) []int {
	alone := make([]int, len(p.shops))
	for _, i := range shops {
		for _, row := range p.distances {
			alone[i] += row[i]
		}
	}
	return puzzle.Sort(slices.Clone(shops), func(a, b int) int { return alone[a] - alone[b] })
}

// route is the way from a shop to a house: along the row and then the column, unless a mistake blocks it.
func (p *pricer) route(shop int, to puzzle.Cell) []puzzle.Cell {
	if shop == none {
		return nil
	}
	from := p.shops[shop]
	if !p.blocked {
		return slices.Compact([]puzzle.Cell{from, {Row: from.Row, Col: to.Col}, to})
	}
	// A path may not be traced back through the buildings that the walk ended on.
	walk := kit.NewFlood(p.city.Rows, p.city.Cols)
	walk.Fill(func(_, c puzzle.Cell) bool { return c == to || p.city.At(c) == empty }, from)
	return walk.PathTo(to)
}
