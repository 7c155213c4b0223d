package die

import (
	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// The sides of the die, in the order of the statement's net.
const (
	top = iota
	north
	east
	west
	south
	bottom
)

var (
	place    = kit.Field{Key: "die", Name: text{EN: "the die's cell", KO: "주사위의 위치"}}
	commands = kit.Field{Key: "K", Name: text{EN: "the number of commands", KO: "명령의 수"}}
	command  = kit.Field{Key: "command", Name: text{EN: "a command", KO: "명령"}}
	board    = kit.Field{Key: "map", Name: text{EN: "the map", KO: "지도"}}
	faces    = kit.Field{Key: "faces", Name: text{EN: "the faces (top, north, east, west, south, bottom)", KO: "주사위의 면(위, 북, 동, 서, 남, 아래)"}}

	directions = []puzzle.Direction{puzzle.Right, puzzle.Left, puzzle.Up, puzzle.Down}

	// In a roll, the face on each of these sides moves to the next.
	rings = [...][4]int{
		puzzle.Right: {top, east, bottom, west},
		puzzle.Left:  {top, west, bottom, east},
		puzzle.Up:    {top, north, bottom, south},
		puzzle.Down:  {top, south, bottom, north},
	}
)

// A die has a number on each side. Its ids go round with the faces, so that the picture can follow them.
type die struct{ numbers, ids [6]int }

type state struct {
	board kit.Grid
	// outside holds what a mistake has written off the map.
	outside map[puzzle.Cell]int
	die
	at       puzzle.Cell
	facing   puzzle.Direction
	commands []puzzle.Direction
	done     int
	// copied is the rule by which a number has just passed between the cell and the die, if one has.
	copied *kit.Rule
}

func read(in *kit.Input) *state {
	side := kit.Between(1, 20).UpTo(100)
	rows, cols := in.Rows("N", side), in.Cols("M", side)
	s := &state{at: in.Cell(place), die: die{ids: [6]int{1, 2, 3, 4, 5, 6}}, outside: map[puzzle.Cell]int{}}
	in.Count(commands, kit.Between(1, 1000).UpTo(10_000))
	s.board = in.Grid(board, rows, cols,
		kit.Kind{Name: text{EN: "empty", KO: "빈칸"}, Values: kit.Exactly(0)},
		kit.Kind{Name: numberName, Values: kit.Between(1, 9), Percent: 100})
	in.Force(s.board, s.at, 0, startsOnNumber)
	in.Row(commands, func(int) { s.commands = append(s.commands, in.Direction(command, 1, directions)) })
	return s
}

// rules holds the mistakes that a run makes. A function replaces the right rule.
type rules struct {
	heading func(puzzle.Direction) puzzle.Direction
	roll    func(*die, puzzle.Direction)
	bounds  func(rows, cols int) kit.Grid
	// roomy is set if the program's array is larger than the map, so that leaving the map is no crash.
	roomy bool

	swapsStart, cellKeeps, bottomClears, cellTakesBottom     bool
	blockedPrints, blockedCopies, blockedMoves, blockedRolls bool
}

func run(s *state, r rules, log *kit.Log) {
	if r.swapsStart {
		s.at.Row, s.at.Col = s.at.Col, s.at.Row
	}
	bounds, roll, rolled := s.board, (*die).roll, 0
	if r.bounds != nil {
		bounds = r.bounds(bounds.Rows, bounds.Cols)
	}
	if r.roll != nil {
		roll = r.roll
	}
	for _, d := range s.commands {
		log.Turn()
		s.facing, s.copied, s.done = d, nil, s.done+1
		if r.heading != nil {
			s.facing = r.heading(d)
		}
		next := s.at.Toward(s.facing)
		if !bounds.Has(next) {
			s.refuse(&r, log)
			continue
		}
		if !s.board.Has(next) && !r.roomy {
			log.Crash()
		}
		s.at = next
		roll(&s.die, d)
		log.Frame(puzzle.Tumble)

		passed := s.copyNumber(&r)
		log.Print(s.numbers[top])
		log.Step(s.copied, compass[s.facing], s.at, passed, s.numbers[top])
		rolled++
	}
	log.Because(tally, kit.Count(len(s.commands), "command", "개"), rolled, len(s.commands)-rolled)
}

func (d *die) roll(toward puzzle.Direction) {
	before, ring := *d, rings[toward]
	for i, from := range ring {
		to := ring[(i+1)%4]
		d.numbers[to], d.ids[to] = before.numbers[from], before.ids[from]
	}
}

// copyNumber passes a number between the cell and the bottom face, and returns it.
func (s *state) copyNumber(r *rules) (passed int) {
	cell, face := s.cell(), s.numbers[bottom]
	if cell == 0 {
		if s.setCell(face); r.bottomClears {
			s.numbers[bottom] = 0
		}
		s.copied = stamps
		return face
	}
	switch s.numbers[bottom] = cell; {
	case r.cellTakesBottom:
		s.setCell(face)
	case !r.cellKeeps:
		s.setCell(0)
	}
	s.copied = takes
	return cell
}

// refuse changes nothing, unless there is a mistake.
func (s *state) refuse(r *rules, log *kit.Log) {
	if log.Watching() && s.board.Has(s.at) {
		log.Mark(kit.Blocked(s.at, s.facing))
	}
	if r.blockedMoves {
		s.at = s.at.Toward(s.facing)
	}
	if r.blockedRolls {
		s.roll(s.facing)
	}
	if r.blockedCopies {
		s.copyNumber(r)
	}
	if r.blockedPrints {
		log.Print(s.numbers[top])
	}
	log.Step(blocked, compass[s.facing])
}

func (s *state) cell() int {
	if !s.board.Has(s.at) {
		return s.outside[s.at]
	}
	return s.board.At(s.at)
}

func (s *state) setCell(n int) {
	if s.board.Has(s.at) {
		s.board.Set(s.at, n)
	} else {
		s.outside[s.at] = n
	}
}

func observe(s *state) []puzzle.Variable {
	return []puzzle.Variable{place.Cell(s.at), faces.Numbers(s.numbers[:]...), board.Grid(s.board)}
}
