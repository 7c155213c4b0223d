package taxi

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// The cells.
const (
	road = iota
	wall
)

const (
	mostFuel = 500_000
	failed   = -1
)

var (
	passengers = kit.Field{Key: "M", Name: text{EN: "the number of passengers", KO: "승객 수"}}
	fuelField  = kit.Field{Key: "fuel", Name: text{EN: "the fuel", KO: "연료"}}
	cityField  = kit.Field{Key: "city", Name: text{EN: "the map", KO: "지도"}}
	taxiField  = kit.Field{Key: "taxi", Name: text{EN: "the taxi's cell", KO: "택시의 위치"}}
	startField = kit.Field{Key: "start", Name: text{EN: "a passenger", KO: "승객"}}
	goalField  = kit.Field{Key: "goal", Name: text{EN: "a passenger's goal", KO: "승객의 목적지"}}

	waitingField = kit.Field{Key: "waiting", Name: text{EN: "the waiting passengers", KO: "기다리는 승객"}}
)

type passenger struct {
	number      int
	start, goal puzzle.Cell
	// Only a mistake loses one of the two.
	startLost, goalLost bool
}

type state struct {
	city   kit.Grid
	at     puzzle.Cell
	facing puzzle.Direction
	// fullest is the most fuel so far.
	fuel, fullest int
	// waiting is in the input's order. The rider's number is 0 while the taxi is empty.
	waiting          []passenger
	rider            passenger
	delivered, total int
	flood            *kit.Flood
}

func read(in *kit.Input) *state {
	n := in.Side("N", kit.Between(2, 20).UpTo(30))
	s := &state{total: in.Count(passengers, kit.Between(1, n*n)), facing: puzzle.Right, flood: kit.NewFlood(n, n)}
	s.fuel = in.Number(fuelField, kit.Between(1, mostFuel).UpTo(1_000_000_000))
	s.fullest = s.fuel
	s.city = in.Grid(cityField, n, n,
		kit.Kind{Name: text{EN: "road", KO: "길"}, Values: kit.Exactly(road)},
		kit.Kind{Name: wallName, Values: kit.Exactly(wall), Percent: 25})
	s.at = in.Cell(taxiField)
	in.Require(s.city.At(s.at) == road, taxiOnWall)
	in.Lines(passengers, func(i int) {
		p := passenger{number: i + 1, start: in.FreeCell(startField), goal: in.Cell(goalField)}
		in.Require(s.city.At(p.start) == road && s.city.At(p.goal) == road, tripOnWall)
		in.Require(p.start != p.goal, goesNowhere)
		s.waiting = append(s.waiting, p)
	})
	return s
}

// rules holds the mistakes that a run makes.
type rules struct {
	// breakTie is given the starts of the nearest passengers, in the input's order.
	breakTie func(*state, []puzzle.Cell) puzzle.Cell
	// passengerGuess and goalGuess are the distances of what is walled off.
	passengerGuess, goalGuess *int

	missesOwnCell, returnsToOwnCell, oneGrid, goalGrid   bool
	emptyFails, testsAfterRefill, fetchUntested, perLeg  bool
	skipsStranded, crashesOnStranded, paysFetch, paysOne bool
}

func run(s *state, r rules, log *kit.Log) {
	s.overwrite(&r, log)
	for len(s.waiting) > 0 {
		log.Turn()
		nearest, distance := s.nearest(&r)
		if len(nearest) == 0 {
			s.giveUp(&r, log)
			return
		}
		if !s.fetch(nearest, distance, &r, log) || !s.deliver(distance, &r, log) {
			log.Print(failed)
			return
		}
	}
	log.Print(s.fuel)
	log.Because(allDelivered, s.total, s.fuel)
}

// search floods from the taxi until a ring is far enough.
func (s *state) search(isEnough func(distance int) bool) {
	s.flood.Clear()
	for distance := range s.flood.Rings(func(_, to puzzle.Cell) bool { return s.city.At(to) == road }, s.at) {
		if isEnough(distance) {
			return
		}
	}
}

func everywhere(int) bool { return false }

// nearest returns the starts of all the passengers at the least distance.
func (s *state) nearest(r *rules) (starts []puzzle.Cell, least int) {
	s.search(everywhere)
	for _, p := range s.waiting {
		switch distance, found := s.distanceTo(p, r); {
		case !found:
		case starts == nil || distance < least:
			starts, least = append(starts[:0], p.start), distance
		case distance == least:
			starts = append(starts, p.start)
		}
	}
	return starts, least
}

func (s *state) giveUp(r *rules, log *kit.Log) {
	s.showStranded(log)
	switch {
	case r.crashesOnStranded:
		log.Crash()
	case r.skipsStranded:
		log.Print(s.fuel)
	default:
		log.Print(failed)
	}
}

func (s *state) fetch(nearest []puzzle.Cell, distance int, r *rules, log *kit.Log) (arrived bool) {
	start := slices.MinFunc(nearest, kit.ReadingOrder)
	if r.breakTie != nil {
		start = r.breakTie(s, nearest)
	}
	i := slices.IndexFunc(s.waiting, func(p passenger) bool { return p.start == start })
	way := s.wayTo(start, puzzle.Blue)
	if log.Watching() {
		way.others = s.showSearch(nearest, distance, log)
	}
	if distance > s.fuel && !r.fetchUntested {
		s.runDry(way, s.waiting[i].number, distance, log)
		return false
	}
	s.drive(way, distance, log)
	s.rider = s.waiting[i]
	s.waiting = slices.Delete(s.waiting, i, i+1)
	s.showFetch(nearest, distance, log)
	return true
}

func (s *state) deliver(fetched int, r *rules, log *kit.Log) (arrived bool) {
	p := s.rider
	s.search(func(int) bool { return s.flood.Has(p.goal) })
	distance := s.flood.Distance.At(p.goal)
	if distance == kit.Unreached && r.goalGuess != nil {
		distance = *r.goalGuess
	} else if distance == kit.Unreached || p.goalLost {
		s.showNoGoal(log)
		return false
	}
	way := s.wayTo(p.goal, puzzle.Green)
	if distance > s.fuel+r.slack(fetched, distance) {
		s.runDry(way, p.number, distance, log)
		return false
	}
	s.drive(way, distance, log)
	left, refill := s.fuel, r.refill(fetched, distance)
	s.fuel, s.rider, s.delivered = left+refill, passenger{}, s.delivered+1
	s.fullest = max(s.fullest, s.fuel)
	s.showDelivery(p, distance, left, log)
	return true
}

func observe(s *state) []puzzle.Variable {
	starts := make([]puzzle.Cell, len(s.waiting))
	for i, p := range s.waiting {
		starts[i] = p.start
	}
	return []puzzle.Variable{taxiField.Cell(s.at), fuelField.Number(s.fuel), waitingField.Cells(starts...)}
}
