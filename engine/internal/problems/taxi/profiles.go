package taxi

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var profiles = []kit.Profile{
	kit.Tiny.With(connected(2, 4, 3)), kit.Small.With(connected(4, 7, 7)).Times(45), kit.Medium.With(connected(8, 12, 12)).Times(12),
	{ID: "walled", Name: text{EN: "many walls", KO: "벽이 많은 지도"}, Spread: 3, Choose: func(d *kit.Draft) {
		n := d.Between(3, 5)
		d.Set("N", n)
		d.Range(passengers.Key, 1, 3)
		d.Range(fuelField.Key, 10, 60)
		d.Scatter(cityField.Key, n, n, n*n*2/5)
	}},
	{ID: "wide", Name: text{EN: "the largest map", KO: "가장 큰 지도"}, Cases: 3, Choose: connected(20, 20, 10)},
}

// On an open map with a passenger on every cell, no search is cut short by a wall or by a failure.
var fullCity = kit.Profile{ID: "full", Name: text{EN: "a passenger on every cell", KO: "모든 칸에 승객이 있는 지도"}, Spread: kit.Largest, Choose: func(d *kit.Draft) {
	const n = 20
	d.Set(fuelField.Key, mostFuel)
	d.Set(cityField.Key, road)
	d.Each(startField.Key, func(item, axis int) int { return 1 + [2]int{item / n, item % n}[axis] })
	d.Each(goalField.Key, func(item, axis int) int { return n - [2]int{item / n, item % n}[axis] })
}}

// connected puts everyone where the taxi can go, and often gives just enough fuel or just too little.
func connected(leastSide, mostSide, mostPassengers int) func(*kit.Draft) {
	return func(d *kit.Draft) {
		n := d.Between(leastSide, mostSide)
		s := &state{flood: kit.NewFlood(n, n)}
		var roads []puzzle.Cell
		for len(roads) < 2 {
			s.city = kit.NewGrid(n, n)
			cells := d.Random.Perm(n * n)
			for _, i := range cells[1:][:n*n*d.Pick(0, 10, 20, 30)/100] {
				s.city.Values[i] = wall
			}
			s.at = s.city.Cell(cells[0])
			s.search(everywhere)
			roads = s.flood.Distance.Where(func(distance int) bool { return distance != kit.Unreached })
		}
		for _, i := range d.Random.Perm(len(roads))[:d.Between(1, min(len(roads), mostPassengers))] {
			s.waiting = append(s.waiting, passenger{start: roads[i], goal: roads[(i+d.Between(1, len(roads)-1))%len(roads)]})
		}
		number := func(c puzzle.Cell, axis int) int { return 1 + [2]int{c.Row, c.Col}[axis] }
		d.Set("N", n)
		d.Set(passengers.Key, len(s.waiting))
		d.Set(fuelField.Key, s.fuelNeeded()+d.Pick(-1, 0, 0, 1, d.Between(2, 30), d.Between(2, 30), d.Pick(100, mostFuel)))
		d.Each(cityField.Key, func(row, col int) int { return s.city.Values[row*n+col] })
		d.Set(taxiField.Key, number(s.at, 0), number(s.at, 1))
		d.Each(startField.Key, func(item, axis int) int { return number(s.waiting[item].start, axis) })
		d.Each(goalField.Key, func(item, axis int) int { return number(s.waiting[item].goal, axis) })
	}
}

// fuelNeeded is the least fuel that delivers everyone. All must be within reach.
func (s *state) fuelNeeded() (needed int) {
	trial, spent := *s, 0
	for trial.waiting = slices.Clone(s.waiting); len(trial.waiting) > 0; {
		nearest, fetched := trial.nearest(&rules{})
		trial.at = slices.MinFunc(nearest, kit.ReadingOrder)
		i := slices.IndexFunc(trial.waiting, func(p passenger) bool { return p.start == trial.at })
		trial.search(everywhere)
		trial.at = trial.waiting[i].goal
		trial.waiting = slices.Delete(trial.waiting, i, i+1)
		ridden := trial.flood.Distance.At(trial.at)
		needed, spent = max(needed, spent+fetched+ridden), spent+fetched-ridden
	}
	return needed
}
