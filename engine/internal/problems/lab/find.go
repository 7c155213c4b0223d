package lab

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A scorer floods the room for one choice after another.
type scorer struct {
	rules
	// open are the cells that a flood may enter, and fatal those from which a mistaken one leaves the room.
	empties, sources, open, fatal cellSet
	// clean are the empty cells that no flood was left on.
	clean cellSet
}

func newScorer(s *state, r rules) *scorer {
	sc := &scorer{rules: r, empties: setOf(s.cellsOf(empty)), sources: setOf(r.sources(s))}
	for c, kind := range s.room.All() {
		if kind == empty && r.inBounds(s.room, c) {
			sc.open.add(c)
		}
		if r.overruns(s.room, c) {
			sc.fatal.add(c)
		}
	}
	sc.clean = sc.empties
	return sc
}

func (sc *scorer) score(walls []puzzle.Cell, best *kit.Best) int {
	built := setOf(walls)
	sources, open := sc.sources.without(built), sc.open.without(built)
	if sc.keepsFlood {
		stale := sc.empties.without(sc.clean).without(built)
		if open = open.without(stale); !sc.listsViruses {
			sources = setOf(append(sources.list(), stale.list()...))
		}
	}
	reached := sources.flooded(open)
	if reached.without(sc.fatal) != reached {
		best.Crash()
	}
	safe := sc.clean.without(reached).without(built)
	if sc.keepsFlood {
		// Taking a wall away leaves an empty cell, whatever was there before.
		sc.clean = safe
		for _, c := range walls {
			sc.clean.add(c)
		}
	}
	if sc.largestOnly {
		safe = safe.largestRegion()
	}
	if sc.wallsScore {
		return safe.count() + len(walls)
	}
	return safe.count()
}

func (r rules) candidates(s *state) []puzzle.Cell {
	cells := s.room.Where(func(n int) bool { return n == empty || r.onVirus && n == virus })
	if r.skipsLastCell {
		cells = cells[:len(cells)-1]
	}
	return slices.DeleteFunc(cells, func(c puzzle.Cell) bool { return r.wallColsEndAtN && c.Col >= s.room.Rows })
}

func find(s *state, r rules, best *kit.Best) {
	if r.wallColsEndAtN && s.room.Rows > s.room.Cols {
		best.Crash()
	}
	sc, candidates, fewest := newScorer(s, r), r.candidates(s), newWalls
	if r.fewerWalls {
		fewest = 0
	}
	byColumn := func(a, b puzzle.Cell) int { return a.Col - b.Col }
	for count := fewest; count <= newWalls; count++ {
		walls, choice := make([]puzzle.Cell, count), make([]int, count)
		for set := range kit.Choose(len(candidates), count) {
			for i, k := range set {
				walls[i], choice[i] = candidates[k], s.room.Index(candidates[k])
			}
			if !r.skipsEarlierColumns || slices.IsSortedFunc(walls, byColumn) {
				best.Offer(choice, sc.score(walls, best))
			}
		}
	}
	if best.Score() == kit.NoScore {
		// A mistaken search that tries nothing prints the value that it started with.
		best.Print(0)
	}
}
