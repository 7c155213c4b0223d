package stack

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A moveRule gives one piece its move, as game.move does. It returns a nil layout
// where a program would crash.
type moveRule func(g game, before layout, mover int) (layout, event)

// A program is the readable rules, in parts that a mistake can replace.
type program struct {
	game  game
	move  moveRule
	ended func(after layout, mover int, e event) bool
	limit int
}

func (g game) program() program { return program{g, game.move, endsByTheRules, turnLimit} }

func endsByTheRules(after layout, _ int, _ event) bool { return after.ended() }

// A mutation replaces or wraps some part of a program.
type mutation func(*program)

// play returns the number of moves until the game ends, crashes, comes round to an
// earlier layout or reaches the limit, and what the program then prints.
func (p *program) play() (moveCount int, answer string) {
	l := layout(p.game.pieces)
	earlier, earlierTurn := l, 0
	for turn := 1; turn <= p.limit; turn++ {
		for mover := range l {
			var e event
			if l, e = p.move(p.game, l, mover); l == nil {
				return moveCount, puzzle.Crash
			}
			if moveCount++; p.ended(l, mover, e) {
				return moveCount, output(turn)
			}
		}
		if slices.Equal(l, earlier) {
			break
		}
		if turn > 2*earlierTurn {
			earlier, earlierTurn = l, turn
		}
	}
	return moveCount, output(0)
}

// A mistakenCase is a game as a program with a mistake sees it.
type mistakenCase struct {
	program
	right   game
	mistake *puzzle.Mistake
}

// withVariants gives a mistake a variant for each mutation.
func withVariants(mistake *puzzle.Mistake, mutations ...mutation) *puzzle.Mistake {
	for _, s := range mutations {
		mistake.Variants = append(mistake.Variants, func(c puzzle.Case) puzzle.Case {
			m, isMistaken := c.(mistakenCase)
			if !isMistaken {
				m = mistakenCase{right: c.(game), program: c.(game).program()}
			}
			m.mistake = mistake
			s(&m.program)
			return m
		})
	}
	return mistake
}

func (m mistakenCase) String() string { return m.right.String() }

func (m mistakenCase) Answer() string {
	_, answer := m.play()
	return answer
}

func (m mistakenCase) Accepts(output string) bool {
	answer := m.Answer()
	return answer != puzzle.Crash && strings.TrimSpace(output) == answer
}

func (m mistakenCase) Solution() puzzle.Solution {
	moveCount, _ := m.play()
	return puzzle.Solution{Reason: m.mistake.Explanation, Moves: m.right.firstMoves(moveCount)}
}
