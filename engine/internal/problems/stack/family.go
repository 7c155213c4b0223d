package stack

import (
	"time"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

const timeLimit = 500 * time.Millisecond

// Family is New Game 2 and its older sibling.
var Family = &puzzle.Family{
	ID:       "stack",
	Name:     text{EN: "New Game", KO: "새로운 게임"},
	Group:    puzzle.ThingsThatMove,
	Problems: []*puzzle.Problem{allMove, bottomMoves},
	Rules: []text{{
		EN: "Numbered pieces stand on a square board of white, red and blue cells, each facing one way. In each turn the pieces move in order, starting with piece 1. A piece moves one cell ahead and carries every piece above it; those below stay.",
		KO: "흰 칸, 빨간 칸, 파란 칸으로 된 정사각형 보드에 번호와 방향이 있는 말들이 놓여 있습니다. 한 턴 동안 1번 말부터 차례로 바라보는 쪽으로 한 칸씩 갑니다. 위에 얹힌 말은 함께 가고, 아래에 깔린 말은 남습니다.",
	}, {
		EN: "Onto white: the group lands on top of whatever is there.",
		KO: "흰 칸으로 갈 때: 그 칸에 있던 말들 위에 그대로 올라갑니다.",
	}, {
		EN: "Onto red: the arriving group is turned upside down, then lands on top. The pieces already there keep their order.",
		KO: "빨간 칸으로 갈 때: 들어가는 말들의 위아래 순서를 뒤집어서 올립니다. 원래 있던 말들의 순서는 바뀌지 않습니다.",
	}, {
		EN: "Towards blue, or off the board: the mover turns around, while the pieces that it carries keep their directions, and tries once more; red still reverses. If that way is blocked too it stays, facing the new way, and nothing is reversed.",
		KO: "파란 칸이나 보드 밖으로 갈 때: 움직이는 말만 반대로 돌아서 한 번 더 시도합니다. 그 칸이 빨간 칸이면 역시 뒤집습니다. 반대쪽도 막혀 있으면 방향만 바뀐 채 제자리에 남고, 순서는 그대로입니다.",
	}, {
		EN: "The game ends the moment one cell holds four or more pieces, even in the middle of a turn. Print that turn's number. Turn 1000 still counts; if the game ends later, or never, print -1.",
		KO: "한 칸에 말이 4개 이상 모이는 순간, 턴 도중이라도 게임이 끝납니다. 그 턴의 번호를 출력합니다. 1000턴까지는 인정되며, 그보다 늦게 끝나거나 끝나지 않으면 -1을 출력합니다.",
	}},
	Format: text{
		EN: "The first line holds the side N (4 to 12) and the number of pieces K (4 to 10). N rows of N colours follow: 0 white, 1 red, 2 blue. Then each piece has a line with its row, its column (both from 1) and its direction: 1 →, 2 ←, 3 ↑, 4 ↓. No two pieces start on one cell; any colour will do.",
		KO: "첫 줄에 한 변의 길이 N(4~12)과 말의 수 K(4~10)를 적고, 이어서 칸의 색을 N개씩 N줄 적습니다. 0은 흰색, 1은 빨간색, 2는 파란색입니다. 그다음 말마다 한 줄에 행과 열(1부터), 방향(1 →, 2 ←, 3 ↑, 4 ↓)을 적습니다. 말은 어느 색 칸에서든 시작할 수 있지만 한 칸에 둘을 놓을 수는 없습니다.",
	},
	Legend: []puzzle.LegendEntry{
		{Piece: new(chip(0, piece{facing: puzzle.Right})), Meaning: text{EN: "piece", KO: "말"}},
		{Tile: &tiles[white], Meaning: text{EN: "piles up", KO: "그대로 쌓기"}},
		{Tile: &tiles[red], Meaning: text{EN: "reverses", KO: "뒤집기"}},
		{Tile: &tiles[blue], Meaning: text{EN: "turns back", KO: "돌아서기"}},
	},
	Examples: examples,
	TestKit:  testKit,
	Editor:   func() *puzzle.Editor { return editor },
	Series:   text{EN: "Tallest stack", KO: "가장 높은 더미"},
	Parse:    parse,
	IsRow:    isRow,
}

var (
	allMove = &puzzle.Problem{
		ID:        "17837",
		Title:     text{EN: "New Game 2", KO: "새로운 게임 2"},
		TimeLimit: timeLimit,
		Goal: text{
			EN: "Pieces move in order and pile up; the answer is the turn on which four or more share a cell, or -1 if 1000 turns are not enough.",
			KO: "말이 차례로 움직이며 쌓입니다. 답은 한 칸에 4개 이상 모이는 턴이고, 1000턴으로 안 되면 -1입니다.",
		},
		Rule: text{
			EN: "Every piece moves once a turn, wherever it is in its stack.",
			KO: "더미의 어느 높이에 있든 자기 차례가 된 말은 움직입니다.",
		},
	}
	bottomMoves = &puzzle.Problem{
		ID:        "17780",
		Title:     text{EN: "New Game", KO: "새로운 게임"},
		TimeLimit: timeLimit,
		Goal: text{
			EN: "Only the bottom piece of a stack moves; the answer is the turn on which four or more share a cell, or -1 if 1000 turns are not enough.",
			KO: "맨 아래 말만 움직입니다. 답은 한 칸에 4개 이상 모이는 턴이고, 1000턴으로 안 되면 -1입니다.",
		},
		Rule: text{
			EN: "A piece moves only if it is at the bottom of its stack when it is next to move. Otherwise it waits.",
			KO: "자기 차례에 더미의 맨 아래에 있는 말만 움직입니다. 나머지 말은 차례를 넘깁니다.",
		},
	}
)
