package marble

import (
	"fmt"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A state is a position in a game being watched.
type state struct {
	board    *board
	position position
	tilts    int
	// limit is the most tilts that a win may take.
	limit int
	// before is the state one tilt earlier. It is shared, so that a tilt late in a long game costs no more.
	before *state
}

// droppedLate means that red is in, but after more tilts than a win may take.
func (s state) droppedLate() bool { return s.position.won() && s.tilts > s.limit }

func (s state) isWon() bool { return s.position.won() && !s.droppedLate() }

func (s state) String() string {
	var places []string
	for colour, m := range s.position {
		place := fmt.Sprintf("(%d, %d)", m.cell.Row+1, m.cell.Col+1)
		if m.sunk {
			place = "-> " + string(hole)
		}
		places = append(places, fmt.Sprintf("%c %s", letters[colour], place))
	}
	return s.board.picture(s.position) + strings.Join(places, "  ")
}

var variableNames = [...]text{
	{EN: "the red marble's cell, which is the hole's once it has dropped", KO: "빨간 구슬의 칸(빠졌으면 구멍의 칸)"},
	{EN: "the blue marble's cell, which is the hole's once it has dropped", KO: "파란 구슬의 칸(빠졌으면 구멍의 칸)"},
}

func (s state) Variables() []puzzle.Variable {
	var variables []puzzle.Variable
	for colour, key := range [...]string{"red", "blue"} {
		c := s.position[colour].cell
		variables = append(variables, puzzle.Variable{
			Key: key, Name: variableNames[colour], Form: puzzle.PiecesForm, Values: []int{c.Row, c.Col}, Width: 2, Single: true,
		})
	}
	return variables
}

func (s state) Apply(move puzzle.Move) (puzzle.State, puzzle.Step) {
	d := directionOf(move[0])
	after := state{s.board, s.board.tilt(s.position, d), s.tilts + 1, s.limit, &s}
	return after, step{direction: d, before: s.position, after: after}
}

// A step is one tilt.
type step struct {
	direction puzzle.Direction
	before    position
	after     state
}

// The rules that decide a tilt.
const (
	ruleRoll      = "roll"
	ruleCollide   = "collide"
	ruleStill     = "still"
	ruleRedFalls  = "red-falls"
	ruleBlueFalls = "blue-falls"
	ruleBothFall  = "both-fall"
)

func (s step) Turn() int { return s.after.tilts }

func (s step) Rule() string {
	switch p := s.after.position; {
	case p.bothSunk():
		return ruleBothFall
	case p[blue].sunk:
		return ruleBlueFalls
	case p[red].sunk:
		return ruleRedFalls
	case p == s.before:
		return ruleStill
	case s.restsOnOther(red) || s.restsOnOther(blue):
		return ruleCollide
	default:
		return ruleRoll
	}
}

// restsOnOther reports whether it was the other marble that stopped this one.
func (s step) restsOnOther(c colour) bool {
	m, other := s.after.position[c], s.after.position[c.other()]
	return !m.sunk && !other.sunk && m.cell.Toward(s.direction) == other.cell
}

func (s step) distance(c colour) int {
	from, to := s.before[c].cell, s.after.position[c].cell
	along := to.Row - from.Row + to.Col - from.Col
	return max(along, -along)
}
