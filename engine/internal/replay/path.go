package replay

import (
	"strings"
	"unicode"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// MaxMoves is the longest game that a person may play.
const MaxMoves = 1000

// A PathError says why a path was not read to its end.
type PathError struct {
	Code    string
	Message puzzle.Text
	// Column counts code points from 1.
	Column int
}

var (
	badMove = puzzle.Text{
		EN: "character %d, “%c”, is not a move; use %s",
		KO: "%d번째 글자 “%c”에 해당하는 이동이 없습니다. %s 중에서 적어 주세요",
	}
	afterTheEnd = puzzle.Text{
		EN: "the game is over before character %d, so the path as a whole does not win",
		KO: "%d번째 글자에 이르기 전에 게임이 끝나므로, 이 경로 전체는 답이 될 수 없습니다",
	}
	tooManyMoves = puzzle.Text{
		EN: "a game may have %d moves at most, and character %d is one more",
		KO: "이동은 %d번까지만 할 수 있는데 %d번째 글자에서 이를 넘습니다",
	}
)

// ReadPath plays moves that are written one after the other, in either case, with
// any spaces and commas between them. With an error, it returns those before it.
func ReadPath(game puzzle.Game, choices []puzzle.MoveOption, path string) ([]puzzle.Move, *PathError) {
	var moves []puzzle.Move
	state, column, next := game.Start(), 0, 0
	for at, character := range path {
		if column++; at < next || unicode.IsSpace(character) || character == ',' {
			continue
		}
		move := firstMove(choices, path[at:])
		switch {
		case move == "":
			return moves, &PathError{"bad-move", badMove.With(column, character, listMoves(choices)), column}
		case game.Over(state):
			return moves, &PathError{"game-over", afterTheEnd.With(column), column}
		case len(moves) == MaxMoves:
			return moves, &PathError{"too-many-moves", tooManyMoves.With(MaxMoves, column), column}
		}
		state, _ = state.Apply(move)
		moves, next = append(moves, move), at+len(move)
	}
	return moves, nil
}

func firstMove(choices []puzzle.MoveOption, path string) puzzle.Move {
	for _, c := range choices {
		if len(path) >= len(c.Move) && strings.EqualFold(path[:len(c.Move)], string(c.Move)) {
			return c.Move
		}
	}
	return ""
}

func listMoves(choices []puzzle.MoveOption) string {
	moves := make([]string, len(choices))
	for i, c := range choices {
		moves[i] = string(c.Move)
	}
	return strings.Join(moves, ", ")
}
