package rain

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	commands  = kit.Field{Key: "M", Name: text{EN: "the number of commands", KO: "명령 횟수"}}
	water     = kit.Field{Key: "water", Name: text{EN: "the water", KO: "물의 양"}}
	direction = kit.Field{Key: "d", Name: text{EN: "the direction", KO: "방향"}}
	distance  = kit.Field{Key: "s", Name: text{EN: "the distance", KO: "거리"}}
	clouds    = kit.Field{Key: "clouds", Name: text{EN: "the clouds", KO: "구름"}}

	directions = []puzzle.Direction{puzzle.Left, puzzle.UpLeft, puzzle.Up, puzzle.UpRight, puzzle.Right, puzzle.DownRight, puzzle.Down, puzzle.DownLeft}
	diagonals  = [...]puzzle.Direction{puzzle.UpLeft, puzzle.UpRight, puzzle.DownLeft, puzzle.DownRight}
)

type command struct {
	facing   puzzle.Direction
	distance int
}

type state struct {
	water kit.Grid
	// barred is 1 where no cloud may rise.
	barred kit.Grid
	// clouds stay listed once they have rained, as the rained-on cells.
	clouds    []puzzle.Cell
	hasRained bool
	commands  []command
	// done counts the commands that are over, and gone the clouds before these.
	done, gone int
	// deepest is the most water on a cell at the start.
	deepest int
}

func read(in *kit.Input) *state {
	n := in.Side("N", kit.Between(2, 50).UpTo(100))
	in.Count(commands, kit.Between(1, 100).UpTo(1000))
	s := &state{barred: kit.NewGrid(n, n), clouds: []puzzle.Cell{{Row: n - 2}, {Row: n - 2, Col: 1}, {Row: n - 1}, {Row: n - 1, Col: 1}}}
	s.water = in.Grid(water, n, n, kit.Kind{Name: water.Name, Values: kit.Between(0, 100).UpTo(10_000)})
	in.Lines(commands, func(int) {
		s.commands = append(s.commands, command{in.Direction(direction, 1, directions), in.Number(distance, kit.Between(1, 50).UpTo(10_000))})
	})
	s.deepest = slices.Max(s.water.Values)
	return s
}

// rules holds the mistakes that a run makes. A function replaces the right rule.
type rules struct {
	// facing misreads a direction, given as an index into directions.
	facing func(index int) puzzle.Direction
	// wrap brings a cloud's row or column back onto the board, and wrapDiagonal a diagonal neighbour's.
	wrap, wrapDiagonal func(x, n int) int

	copiesWhileRaining, bottomRowFirst bool
	barsNone, barsOld, keepsBars       bool
	// dry is the most water that does not count on a diagonal, and spare what must be left under a new cloud.
	dry, spare int
}

func run(s *state, r rules, log *kit.Log) {
	atStart := s.water.Sum()
	if r.bottomRowFirst {
		s.clouds = slices.Concat(s.clouds[2:], s.clouds[:2])
	}
	for i := range s.commands {
		log.Turn()
		if !r.keepsBars {
			clear(s.barred.Values)
		}
		if len(s.clouds) == 0 {
			log.Step(noClouds)
		} else {
			s.move(&s.commands[i], &r, log)
			s.rain(&r, log)
			s.copyWater(&r, log)
		}
		s.rise(&r, log)
	}
	log.Print(s.water.Sum())
	log.Because(remains, kit.Count(len(s.commands), "command", "번"), s.water.Sum(), atStart)
}

func (s *state) move(c *command, r *rules, log *kit.Log) {
	if r.facing != nil {
		c.facing = r.facing(slices.Index(directions, c.facing))
	}
	if log.Watching() {
		log.Mark(kit.Mark(puzzle.Tint, puzzle.Grey, slices.Clone(s.clouds)...))
	}
	for i, from := range s.clouds {
		if r.barsOld {
			s.barred.Set(from, 1)
		}
		to := from.Ahead(c.facing, c.distance)
		if r.wrap == nil {
			to = s.water.Wrap(to)
		} else if to = s.wrapped(to, r.wrap); !s.water.Has(to) {
			log.Crash()
		}
		s.clouds[i] = to
	}
	log.Step(moves, kit.Count(c.distance, "cell", "칸"), c.facing)
}

func (s *state) rain(r *rules, log *kit.Log) {
	for _, c := range s.clouds {
		if s.water.Add(c, 1); r.copiesWhileRaining {
			s.water.Add(c, len(s.wetDiagonals(c, r, nil)))
		}
		if !r.barsNone && !r.barsOld {
			s.barred.Set(c, 1)
		}
	}
	if log.Watching() {
		log.Mark(kit.Mark(puzzle.Drops, puzzle.Blue, slices.Clone(s.clouds)...))
		log.Frame(puzzle.Pour)
	}
	s.hasRained = true
	log.Step(rains, kit.Count(len(s.clouds), "cell", "칸"))
}

func (s *state) copyWater(r *rules, log *kit.Log) {
	var room [len(diagonals)]puzzle.Cell
	var shown copies
	gained := 0
	for i := 0; i < len(s.clouds) && !r.copiesWhileRaining; i++ {
		c := s.clouds[i]
		wet := s.wetDiagonals(c, r, room[:0])
		s.water.Add(c, len(wet))
		if gained += len(wet); log.Watching() {
			shown.add(c, wet)
		}
	}
	if log.Watching() {
		log.Mark(shown.marks()...)
	}
	log.Step(copiesWater, gained)
}

// wetDiagonals appends to wet.
func (s *state) wetDiagonals(c puzzle.Cell, r *rules, wet []puzzle.Cell) []puzzle.Cell {
	for _, d := range &diagonals {
		from := c.Toward(d)
		if r.wrapDiagonal != nil {
			from = s.wrapped(from, r.wrapDiagonal)
		}
		if s.water.Has(from) && s.water.At(from) > r.dry {
			wet = append(wet, from)
		}
	}
	return wet
}

func (s *state) rise(r *rules, log *kit.Log) {
	const cost = 2
	s.done++
	s.gone, s.clouds, s.hasRained = s.gone+len(s.clouds), s.clouds[:0], false
	for c, amount := range s.water.All() {
		if amount >= cost+r.spare && s.barred.At(c) == 0 {
			s.water.Add(c, -cost)
			s.clouds = append(s.clouds, c)
		}
	}
	if len(s.clouds) == 0 {
		log.Step(noneRise)
	} else {
		log.Step(rises, kit.Count(len(s.clouds), "cell", "칸"))
	}
}

func observe(s *state) []puzzle.Variable {
	sorted := puzzle.Sort(slices.Clone(s.clouds), func(a, b puzzle.Cell) int { return s.water.Index(a) - s.water.Index(b) })
	return []puzzle.Variable{water.Grid(s.water), clouds.Cells(sorted...)}
}
