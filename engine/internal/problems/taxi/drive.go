package taxi

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A way is one leg of a trip, with the marks that stay while it is driven.
type way struct {
	cells  []puzzle.Cell
	tone   puzzle.Tone
	others []puzzle.Mark
}

// wayTo goes straight through the walls to a cell that the search missed, as only a mistake asks for that.
func (s *state) wayTo(end puzzle.Cell, tone puzzle.Tone) way {
	if !s.flood.Has(end) {
		return way{cells: []puzzle.Cell{s.at, end}, tone: puzzle.Red}
	}
	return way{cells: s.flood.PathTo(end), tone: tone}
}

// drive leaves its marks for the end of the step too.
func (s *state) drive(w way, fuel int, log *kit.Log) {
	last := len(w.cells) - 1
	if s.at, s.fuel = w.cells[last], s.fuel-fuel; last > 0 {
		s.facing = w.cells[last-1].Facing(s.at)
	}
	if log.Watching() {
		marks := append(slices.Clip(w.others), puzzle.Mark{Shape: puzzle.Path, Tone: w.tone, Cells: w.cells, Piece: taxiID})
		log.Mark(marks...)
		log.Frame(puzzle.Follow)
		log.Mark(marks...)
	}
}

// runDry drives as far as the fuel lasts.
func (s *state) runDry(w way, number, distance int, log *kit.Log) {
	had, end, rule := s.fuel, w.cells[len(w.cells)-1], dryFetching
	if s.rider.number > 0 {
		rule = dryDelivering
	}
	reach := max(0, min(had, len(w.cells)-1))
	w.others = append(w.others, kit.Mark(puzzle.Route, puzzle.Red, w.cells[reach:]...), kit.Mark(puzzle.Outline, puzzle.Red, end))
	w.cells = w.cells[:reach+1]
	s.drive(w, reach, log)
	log.Step(rule, number, kit.Count(distance, "cell", "칸"), had)
	log.Because(outOfFuel, number)
}
