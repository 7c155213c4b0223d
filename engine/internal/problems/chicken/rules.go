package chicken

import (
	"math"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// The kinds of cell.
const (
	empty = iota
	house
	shop
)

const (
	mostShops = 13
	// far is the distance of a shop that has not been found.
	far = math.MaxInt32
)

var (
	cityField      = kit.Field{Key: "city", Name: text{EN: "the city", KO: "도시"}}
	keptField      = kit.Field{Key: "kept", Name: text{EN: "the open shops", KO: "남긴 치킨집"}}
	distancesField = kit.Field{Key: "distances", Name: text{EN: "the houses' distances", KO: "집마다의 거리"}}
	totalField     = kit.Field{Key: "total", Name: text{EN: "the total distance", KO: "거리의 합"}}
)

// A choice is a list of indexes into shops.
type state struct {
	city          kit.Grid
	houses, shops []puzzle.Cell
	toKeep        int
	kept          []int
	// deliveries has one for each of the first houses.
	deliveries []delivery
	total      int
	// rider is where the delivery under way has come, if there is one.
	rider *puzzle.Cell
}

type delivery struct {
	shop, distance int
	route          []puzzle.Cell
}

func read(in *kit.Input) *state {
	n := in.Side("N", kit.Between(2, 50).UpTo(100))
	s := &state{toKeep: in.Count(kit.Field{Key: "M", Name: text{EN: "the number of shops to keep", KO: "남길 치킨집의 수"}}, kit.Between(1, min(mostShops, n*n-1)))}
	s.city = in.Grid(cityField, n, n,
		kit.Kind{Name: text{EN: "empty cell", KO: "빈칸"}, Values: kit.Exactly(empty)},
		kit.Kind{Name: houseName, Values: kit.Exactly(house), Count: kit.Between(1, 2*n).UpTo(400), Percent: 50},
		kit.Kind{Name: shopName, Values: kit.Exactly(shop), Count: kit.Between(s.toKeep, mostShops).UpTo(16), Percent: 30})
	s.houses = s.city.Where(func(kind int) bool { return kind == house })
	s.shops = s.city.Where(func(kind int) bool { return kind == shop })
	return s
}

// rules holds the mistakes that a search makes.
type rules struct {
	// pick, if set, makes one choice in place of the search.
	pick    func(*pricer) []int
	oneShop bool
	// A house's nearest distance starts from that of the house before, or from its own in the set before.
	fromLastHouse, fromLastSet bool
	// skipsLast leaves out the last shop, and prints ifNone if no set is left.
	skipsLast bool
	ifNone    int
	// mostTotal, if set, gives the starting minimum for a side. With startsAtN, that of a house is the side.
	mostTotal func(n int) int
	startsAtN bool
	// blocked walks round houses and shops. A house that is shut in adds nothing, or with shutInCrashes crashes.
	blocked, shutInCrashes bool
}

func find(s *state, r rules, best *kit.Best) {
	p := newPricer(s, r, best.Crash)
	if r.pick != nil {
		choice := r.pick(p)
		best.Offer(choice, p.total(choice))
		return
	}
	shops := len(s.shops)
	if r.skipsLast {
		if shops--; shops < s.toKeep {
			best.Print(r.ifNone)
		}
	}
	for choice := range kit.Choose(shops, s.toKeep) {
		best.Offer(choice, p.total(choice))
	}
}

func play(s *state, r rules, choice []int, log *kit.Log) int {
	p := newPricer(s, r, log.Crash)
	s.kept = choice
	log.Step(keeps, len(choice), len(s.shops))
	serving, previous := p.serving(choice), far
	for i, at := range s.houses {
		if i > 0 {
			log.Turn()
		}
		from, distance := p.nearest(i, serving, previous)
		d := delivery{from, distance, p.route(from, at)}
		s.ride(d, log)
		s.deliveries, s.total, previous = append(s.deliveries, d), s.total+distance, distance
		if d.route == nil {
			log.Step(noShop, at, distance, s.total)
		} else {
			log.Step(delivers, at, s.shops[from], d.reckoning(), s.total)
		}
	}
	if capped := p.capped(s.total); capped < s.total {
		log.Step(tooLarge, s.total, capped)
		return capped
	}
	log.Because(costs, s.total)
	return s.total
}

func observe(s *state) []puzzle.Variable {
	kept, distances := make([]puzzle.Cell, len(s.kept)), make([]int, len(s.deliveries))
	for i, k := range s.kept {
		kept[i] = s.shops[k]
	}
	for i, d := range s.deliveries {
		distances[i] = d.distance
	}
	return []puzzle.Variable{keptField.Cells(kept...), distancesField.Numbers(distances...), totalField.Number(s.total)}
}
