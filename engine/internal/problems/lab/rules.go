package lab

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// The kinds of cell.
const (
	empty = iota
	wall
	virus
)

const newWalls, longestSide = 3, 10

var (
	roomField  = kit.Field{Key: "room", Name: text{EN: "the room", KO: "연구소"}}
	wallsField = kit.Field{Key: "walls", Name: text{EN: "the new walls", KO: "새로 세운 벽"}}
	safeField  = kit.Field{Key: "safe", Name: text{EN: "the number of safe cells", KO: "안전한 칸의 수"}}
)

// A choice is the indexes of the new walls' cells.
type state struct {
	room kit.Grid
	// viruses are those of the input. safe is empty until the cells are counted.
	viruses, built, safe []puzzle.Cell
	// left counts the empty cells.
	left int
}

func read(in *kit.Input) *state {
	side := kit.Between(3, 8).UpTo(longestSide)
	rows, cols := in.Rows("N", side), in.Cols("M", side)
	s := &state{room: in.Grid(roomField, rows, cols,
		kit.Kind{Name: emptyName, Values: kit.Exactly(empty), Count: kit.Between(newWalls, rows*cols)},
		kit.Kind{Name: wallName, Values: kit.Exactly(wall), Percent: 40},
		kit.Kind{Name: virusName, Values: kit.Exactly(virus), Count: kit.Between(2, 10).UpTo(longestSide * longestSide), Percent: 20})}
	s.viruses, s.left = s.cellsOf(virus), len(s.cellsOf(empty))
	return s
}

func (s *state) cellsOf(kind int) []puzzle.Cell {
	return s.room.Where(func(n int) bool { return n == kind })
}

// rules holds the mistakes that a search makes.
type rules struct {
	fewerWalls, wallsScore, onVirus, largestOnly bool
	firstVirusOnly, lastVirusOnly                bool
	skipsLastCell, skipsEarlierColumns           bool
	// keepsFlood leaves each flood on the board. The next starts from all of it, unless listsViruses is set.
	keepsFlood, listsViruses bool
	// M is taken for N, or N for M: in the flood's bounds, or in the column of a wall's flat index.
	rowsEndAtM, colsEndAtN, wallColsEndAtN bool
}

func (r rules) sources(s *state) []puzzle.Cell {
	switch {
	case r.firstVirusOnly:
		return s.viruses[:1]
	case r.lastVirusOnly:
		return s.viruses[len(s.viruses)-1:]
	}
	return s.viruses
}

// inBounds is the flood's test of a cell, which a mistake makes too strict or too lax.
func (r rules) inBounds(room kit.Grid, c puzzle.Cell) bool {
	bounds := room
	if r.rowsEndAtM {
		bounds.Rows = room.Cols
	}
	if r.colsEndAtN {
		bounds.Cols = room.Rows
	}
	return bounds.Has(c)
}

// overruns reports whether a flood goes on from a cell to one outside the room.
func (r rules) overruns(room kit.Grid, from puzzle.Cell) bool {
	return slices.ContainsFunc(puzzle.Directions[:], func(d puzzle.Direction) bool {
		return r.inBounds(room, from.Toward(d)) && !room.Has(from.Toward(d))
	})
}

func play(s *state, r rules, choice []int, log *kit.Log) int {
	if !s.build(r, choice, log) {
		return kit.NoScore
	}
	log.Turn()
	s.spread(r, log)
	log.Turn()
	s.safe = s.cellsOf(empty)
	what := allSafe
	if r.largestOnly {
		s.safe, what = setOf(s.safe).largestRegion().list(), largestSafe
	}
	if r.wallsScore {
		s.safe, what = append(s.safe, s.built...), withWalls.With(what)
	}
	log.Step(counts, what, len(s.safe))
	if len(s.built) == newWalls {
		log.Because(keepsSafe, s.built[0], s.built[1], s.built[2], kit.Count(len(s.safe), "cell", "개"))
	}
	return len(s.safe)
}

// build reports whether the rules allow the choice.
func (s *state) build(r rules, choice []int, log *kit.Log) bool {
	for _, index := range choice {
		c := s.room.Cell(index)
		if s.room.At(c) == empty {
			s.left--
		} else if !r.onVirus {
			log.Mark(kit.Mark(puzzle.Outline, puzzle.Red, c))
			log.Step(notEmpty, c)
			return false
		}
		s.room.Set(c, wall)
		s.built = append(s.built, c)
		log.Step(builds, len(s.built), c)
	}
	if len(choice) < newWalls && !r.fewerWalls {
		log.Step(tooFew, len(choice))
		return false
	}
	return true
}

func (s *state) spread(r rules, log *kit.Log) {
	sources := slices.DeleteFunc(slices.Clone(r.sources(s)), func(c puzzle.Cell) bool { return s.room.At(c) == wall })
	enters := func(_, to puzzle.Cell) bool { return s.room.At(to) == empty && r.inBounds(s.room, to) }
	for distance, ring := range kit.NewFlood(s.room.Rows, s.room.Cols).Rings(enters, sources...) {
		if distance > 0 {
			for _, c := range ring {
				s.room.Set(c, virus)
			}
			s.left -= len(ring)
			log.Mark(kit.Mark(puzzle.Tint, puzzle.Purple, slices.Clone(ring)...))
			log.Step(spreads, kit.Count(len(ring), "more cell", "칸"), s.left)
		}
		if slices.ContainsFunc(ring, func(c puzzle.Cell) bool { return r.overruns(s.room, c) }) {
			log.Crash()
		}
	}
}

func observe(s *state) []puzzle.Variable {
	return []puzzle.Variable{roomField.Grid(s.room), wallsField.Cells(s.built...), safeField.Number(len(s.safe))}
}
