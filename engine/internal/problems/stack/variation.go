package stack

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A moveRule gives one piece its go, as game.move does. It returns a nil layout
// where a program would crash.
type moveRule func(g game, before layout, mover int) (layout, event)

// A program is the readable rules, in parts that a mistake can replace.
type program struct {
	game  game
	move  moveRule
	ended func(after layout, mover int, e event) bool
	limit int
}

func (g game) program() program { return program{g, game.move, endedRightly, turnLimit} }

func endedRightly(after layout, _ int, _ event) bool { return after.ended() }

// A slip replaces or wraps some part of a program.
type slip func(*program)

// play returns the number of goes until the game ends, crashes, comes round to an
// earlier layout or reaches the limit, and what the program then prints.
func (p *program) play() (goes int, answer string) {
	l := layout(p.game.pieces)
	earlier, earlierTurn := l, 0
	for turn := 1; turn <= p.limit; turn++ {
		for mover := range l {
			var e event
			if l, e = p.move(p.game, l, mover); l == nil {
				return goes, puzzle.Crash
			}
			if goes++; p.ended(l, mover, e) {
				return goes, output(turn)
			}
		}
		if slices.Equal(l, earlier) {
			break
		}
		if turn > 2*earlierTurn {
			earlier, earlierTurn = l, turn
		}
	}
	return goes, output(0)
}

// A misplayed is a game as a program with a mistake sees it.
type misplayed struct {
	program
	right   game
	mistake *puzzle.Mistake
}

// withSlips gives a mistake a variant for each slip.
func withSlips(mistake *puzzle.Mistake, slips ...slip) *puzzle.Mistake {
	for _, s := range slips {
		mistake.Variants = append(mistake.Variants, func(c puzzle.Case) puzzle.Case {
			m, isMisplayed := c.(misplayed)
			if !isMisplayed {
				m = misplayed{right: c.(game), program: c.(game).program()}
			}
			m.mistake = mistake
			s(&m.program)
			return m
		})
	}
	return mistake
}

func (m misplayed) String() string { return m.right.String() }

func (m misplayed) Answer() string {
	_, answer := m.play()
	return answer
}

func (m misplayed) Accepts(output string) bool {
	answer := m.Answer()
	return answer != puzzle.Crash && strings.TrimSpace(output) == answer
}

func (m misplayed) Solution() puzzle.Solution {
	goes, _ := m.play()
	return puzzle.Solution{Reason: m.mistake.Explanation, Moves: m.right.firstMoves(goes)}
}
