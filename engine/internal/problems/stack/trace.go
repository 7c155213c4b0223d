package stack

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var traceFormat = &puzzle.TraceFormat{
	Tag:    "@move",
	Fields: text{EN: "turn, piece, row, column, then each piece on that cell with its direction", KO: "턴, 말 번호, 행, 열, 그리고 그 칸에 있는 말마다 번호와 방향"},
	Help: text{
		EN: "Print it after each piece's move, with the cell that the piece is then on, and that cell's pieces from the bottom up. Directions are in the input's order: right, left, up, down. Each kind of number may count from 0 or from 1. You may leave out a piece that stays where it is.",
		KO: "말 하나의 차례가 끝날 때마다, 그 말이 놓인 칸과 그 칸의 말들을 아래부터 출력하세요. 방향은 입력과 같은 순서(오른쪽, 왼쪽, 위, 아래)입니다. 각 숫자는 0부터 세어도 1부터 세어도 됩니다. 말이 제자리에 남은 차례는 빼도 됩니다.",
	},
	Statements: []puzzle.Statement{
		{Language: "cpp", Code: `fprintf(stderr, "@move %d %d %d %d", turn, i, r, c); for (int p : pile[r][c]) fprintf(stderr, " %d %d", p, dir[p]); fprintf(stderr, "\n");`},
		{Language: "python", Code: `print("@move", turn, i, r, c, *(f"{p} {direction[p]}" for p in pile[r][c]), file=sys.stderr)`},
		{Language: "java", Code: `String trace = "@move " + turn + " " + i + " " + r + " " + c; for (int p : pile[r][c]) trace += " " + p + " " + dir[p]; System.err.println(trace);`},
		{Language: "javascript", Code: `console.error(["@move", turn, i, r, c, ...pile[r][c].flatMap((p) => [p, dir[p]])].join(" "));`},
	},
	Compare: func(c puzzle.Case, lines [][]int) *puzzle.Difference { return c.(game).compare(lines) },
	Replay: func(c puzzle.Case, lines [][]int, first *puzzle.Difference) puzzle.Comparison {
		return c.(game).replayTrace(lines, first)
	},
}

// pileField is where the pile starts in a trace line.
const pileField = 4

// maxTracedMoves is how far a trace is followed, since its lines may claim any turn.
const maxTracedMoves = (turnLimit + 1) * maxPieces

var (
	badTraceLine = text{
		EN: "This line needs the turn, the piece, the row and the column, then two numbers for each piece on that cell.",
		KO: "이 줄에는 턴, 말 번호, 행, 열에 이어 그 칸의 말마다 숫자가 두 개씩 있어야 합니다.",
	}
	offTheBoard = text{
		EN: "Row %d, column %d is off the board, whose rows and columns run from %d to %d.",
		KO: "%d행 %d열은 보드 밖입니다. 행과 열은 %d부터 %d까지입니다.",
	}
	noSuchPiece = text{
		EN: "There is no piece %d; the pieces run from %d to %d.",
		KO: "%d번 말은 없습니다. 말 번호는 %d부터 %d까지입니다.",
	}
	noSuchDirection = text{
		EN: "There is no direction %d; the directions run from %d to %d.",
		KO: "%d번 방향은 없습니다. 방향은 %d부터 %d까지입니다.",
	}
	pieceTwice = text{
		EN: "Piece %d is on this cell twice. Look at how pieces are taken off the cell that they leave.",
		KO: "%d번 말이 이 칸에 두 번 들어 있습니다. 떠난 칸에서 말을 지우는 부분을 확인하세요.",
	}
	alreadyOver = text{
		EN: "The game ended with this move, but the program plays on.",
		KO: "이 이동으로 게임이 끝났는데 프로그램은 계속 진행합니다.",
	}
	outOfOrder = text{
		EN: "This line is out of order. Print one line for each piece's move, in the order of turns and pieces.",
		KO: "이 줄은 순서에 맞지 않습니다. 턴과 말 번호 순서대로, 말 하나의 차례마다 한 줄씩 출력하세요.",
	}
	missingLine = text{
		EN: "On turn %d, piece %s should move next, but the program printed no line for it and went on to a later move.",
		KO: "%d턴에 %s번 말이 움직일 차례인데, 프로그램은 그 줄을 출력하지 않고 뒤의 이동으로 넘어갑니다.",
	}
	wrongCell      = text{EN: "The piece ends on the wrong cell.", KO: "말이 도착한 칸이 다릅니다."}
	wrongPile      = text{EN: "The cell holds the wrong pieces.", KO: "그 칸에 쌓인 말들이 다릅니다."}
	wrongOrder     = text{EN: "The pieces are stacked in the wrong order.", KO: "말이 쌓인 순서가 다릅니다."}
	wrongDirection = text{EN: "A piece faces the wrong way.", KO: "말의 방향이 다릅니다."}
)

func (g game) compare(lines [][]int) *puzzle.Difference {
	n, l, played := g.likeliestNumbering(lines), layout(g.pieces), 0
	for i, line := range lines {
		if why := n.whyImpossible(g, line); why != (text{}) {
			return &puzzle.Difference{Line: i, Message: why}
		}
		claimed := n.moveIndex(line, len(l))
		if claimed < played {
			return &puzzle.Difference{Line: i, Message: outOfOrder}
		}
		differs := func(want []int, message text) *puzzle.Difference {
			return &puzzle.Difference{Line: i, Moves: g.firstMoves(played), Want: want, Message: n.withNumberingNote(message)}
		}
		if l.ended() {
			return differs(nil, alreadyOver)
		}
		for played <= claimed {
			if played == maxTracedMoves {
				return nil
			}
			moveCount, mover := played, played%len(l)
			var e event
			l, e = g.move(l, mover)
			played++
			switch want := n.line(l, moveCount); {
			case moveCount == claimed && !slices.Equal(line, want):
				return differs(want, mismatch(line, want))
			case moveCount < claimed && !e.waited && !e.stuck:
				return differs(want, missingLine.With(moveCount/len(l)+1, number(mover)))
			}
		}
	}
	return nil
}

func mismatch(got, want []int) text {
	pile := func(line []int) (ids []int) {
		for i := pileField; i < len(line); i += 2 {
			ids = append(ids, line[i])
		}
		return ids
	}
	gotPile, wantPile := pile(got), pile(want)
	switch {
	case !slices.Equal(got[:pileField], want[:pileField]):
		return wrongCell
	case slices.Equal(gotPile, wantPile):
		return wrongDirection
	case len(got) == len(want) && !slices.ContainsFunc(wantPile, func(id int) bool { return !slices.Contains(gotPile, id) }):
		return wrongOrder
	default:
		return wrongPile
	}
}
