package marble

import (
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A marbleCase is a board and one of the four problems.
type marbleCase struct {
	*board
	problem *puzzle.Problem
}

func (b *board) For(problem *puzzle.Problem) puzzle.Case { return marbleCase{b, problem} }

func (q marbleCase) limit() int {
	if q.problem == unlimited {
		return noLimit
	}
	return tiltLimit
}

func (q marbleCase) Answer() string { return q.output(q.fastPath(q.limit())) }

// output formats a shortest path within the limit, or "" for none, as the problem asks.
func (q marbleCase) output(path string) string {
	switch {
	case q.problem == yesOrNo && path == "":
		return "0"
	case q.problem == yesOrNo:
		return "1"
	case path == "":
		return "-1"
	case q.problem == withPath:
		return strconv.Itoa(len(path)) + "\n" + path
	default:
		return strconv.Itoa(len(path))
	}
}

func (q marbleCase) Accepts(output string) bool { return matches(output, q.Answer(), q.wins) }

func (q marbleCase) wins(path string) bool { return q.program(noLimit).wins(path) }

// matches compares by token, and takes any path that is as short and wins.
func matches(output, answer string, wins func(path string) bool) bool {
	got, want := strings.Fields(output), strings.Fields(answer)
	if len(got) != len(want) || got[0] != want[0] {
		return false
	}
	return len(want) == 1 || len(got[1]) == len(want[1]) && isPath(got[1]) && wins(got[1])
}

func (q marbleCase) Start() puzzle.State {
	return state{board: q.board, position: q.start, limit: q.limit()}
}

// Solution ignores the limit, so that a win that comes too late can be watched.
func (q marbleCase) Solution() puzzle.Solution {
	found := q.program(noLimit).breadthFirst()
	return puzzle.Solution{Reason: reason(found, q.limit()), Moves: movesOf(found.path)}
}

func movesOf(path string) []puzzle.Move {
	moves := make([]puzzle.Move, len(path))
	for i := range moves {
		moves[i] = puzzle.Move(path[i : i+1])
	}
	return moves
}
