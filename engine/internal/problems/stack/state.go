package stack

import (
	"fmt"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A state is a layout in a game being watched.
type state struct {
	game   game
	layout layout
	// moves counts the moves that pieces have had so far.
	moves int
}

var arrows = [...]rune{puzzle.Right: '→', puzzle.Left: '←', puzzle.Up: '↑', puzzle.Down: '↓'}

// String has a line for each piece: row, column and direction as in the input,
// then its pile from the bottom up.
func (s state) String() string {
	lines := make([]string, len(s.layout))
	for id, p := range s.layout {
		lines[id] = fmt.Sprintf("%d: (%d, %d) %d%c [%s]", id+1, p.cell.Row+1, p.cell.Col+1,
			facingNumbers[p.facing], arrows[p.facing], numbers(s.layout.pile(p.cell), " "))
	}
	return strings.Join(lines, "\n")
}

func numbers(ids []int, separator string) string {
	words := make([]string, len(ids))
	for i, id := range ids {
		words[i] = number(id)
	}
	return strings.Join(words, separator)
}

// mover and turn describe the next move.
func (s state) mover() int { return s.moves % len(s.layout) }
func (s state) turn() int  { return s.moves/len(s.layout) + 1 }

func (s state) Measure() int { return s.layout.tallest().level + 1 }

// Apply ignores the move: whose move it is follows from the state.
func (s state) Apply(puzzle.Move) (puzzle.State, puzzle.Step) {
	after, e := s.game.move(s.layout, s.mover())
	return state{s.game, after, s.moves + 1}, &step{event: e, before: s, after: after}
}

// A step is one piece's move.
type step struct {
	event
	before state
	after  layout
}

func (s *step) Turn() int { return s.before.turn() }

func (s *step) Rule() string {
	switch {
	case s.waited:
		return "wait"
	case s.stuck:
		return "stuck"
	case s.turned && s.reversed:
		return "bounce-red"
	case s.turned:
		return "bounce"
	case s.reversed:
		return "red"
	default:
		return "white"
	}
}
