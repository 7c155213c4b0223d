package marble

import (
	"time"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

const timeLimit = 2 * time.Second

// Family is Marble Escape and its three siblings.
var Family = &puzzle.Family{
	ID:       "marble",
	Name:     text{EN: "Marble Escape", KO: "구슬 탈출"},
	Group:    puzzle.BestOfMany,
	Problems: []*puzzle.Problem{fewest, yesOrNo, withPath, unlimited},
	Rules: []text{{
		EN: "A walled board holds a red marble, a blue marble and one hole. You never touch the marbles: you tilt the whole board left, right, up or down.",
		KO: "벽으로 둘러싸인 보드에 빨간 구슬과 파란 구슬, 그리고 구멍이 하나 있습니다. 구슬에는 손을 댈 수 없고, 보드 전체를 왼쪽·오른쪽·위쪽·아래쪽으로 기울일 수만 있습니다.",
	}, {
		EN: "On a tilt both marbles roll at once, until neither can go on. A marble stops at a wall or at the other marble; the two never share a cell.",
		KO: "한 번 기울이면 두 구슬이 함께 구르기 시작해 둘 다 멈출 때까지 굴러갑니다. 벽이나 다른 구슬에 닿으면 멈추며, 두 구슬이 한 칸에 겹치는 일은 없습니다.",
	}, {
		EN: "A marble that reaches the hole drops out of the board, and no longer stops the one behind it.",
		KO: "구멍에 닿은 구슬은 보드에서 사라지므로 뒤따라오는 구슬을 막아 주지 못합니다.",
	}, {
		EN: "You win when red drops and blue does not. If blue drops you lose, even when red went in first on the same tilt.",
		KO: "빨간 구슬만 빠지면 성공입니다. 파란 구슬이 빠지면 실패이고, 같은 기울이기에서 빨간 구슬이 먼저 빠졌더라도 마찬가지입니다.",
	}},
	Format: text{
		EN: "The first line holds the height N and the width M, 3 to 10 each. N rows of M characters follow: . floor, # wall, O hole, R red, B blue. The border is all wall, and O, R and B appear once each.",
		KO: "첫 줄에 세로 N과 가로 M(각각 3~10)을 적고, 이어서 M글자짜리 행을 N개 적습니다. .은 빈칸, #은 벽, O는 구멍, R은 빨간 구슬, B는 파란 구슬입니다. 테두리는 모두 벽이고 O, R, B는 하나씩입니다.",
	},
	Legend: []puzzle.LegendEntry{
		{Piece: new(ball(red, marble{})), Meaning: text{EN: "must drop", KO: "빼낼 구슬"}},
		{Piece: new(ball(blue, marble{})), Meaning: text{EN: "must stay", KO: "빠지면 실패"}},
		{Tile: new(tiles[hole]), Meaning: text{EN: "hole", KO: "구멍"}},
		{Tile: new(tiles[wall]), Meaning: text{EN: "wall", KO: "벽"}},
	},
	Examples:    examples,
	TestKit:     testKit,
	MoveOptions: moveOptions,
	Searches:    searches,
	Editor:      func() *puzzle.Editor { return editor },
	Parse:       parse,
	IsRow:       isRow,
}

var (
	yesOrNo = &puzzle.Problem{
		ID:        "13459",
		Title:     text{EN: "Marble Escape", KO: "구슬 탈출"},
		TimeLimit: timeLimit,
		Goal: text{
			EN: "Tilt the board so that only the red marble drops; the answer is 1 if 10 tilts are enough, and 0 if not.",
			KO: "보드를 기울여 빨간 구슬만 빼내세요. 10번 안에 할 수 있으면 답은 1, 없으면 0입니다.",
		},
		Rule: text{
			EN: "Print 1 if the game can be won in at most 10 tilts, and 0 otherwise.",
			KO: "10번 이내로 기울여 성공할 수 있으면 1을, 그렇지 않으면 0을 출력합니다.",
		},
	}
	fewest = &puzzle.Problem{
		ID:        "13460",
		Title:     text{EN: "Marble Escape 2", KO: "구슬 탈출 2"},
		TimeLimit: timeLimit,
		Goal: text{
			EN: "Tilt the board so that only the red marble drops; the answer is the fewest tilts, or -1 if 10 are not enough.",
			KO: "보드를 기울여 빨간 구슬만 빼내세요. 답은 기울이는 최소 횟수이고, 10번으로 안 되면 -1입니다.",
		},
		Rule: text{
			EN: "Print the fewest tilts that win. Exactly 10 still counts; if it takes more, or there is no way, print -1.",
			KO: "성공하는 데 필요한 최소 횟수를 출력합니다. 딱 10번까지는 인정되며, 더 필요하거나 방법이 없으면 -1을 출력합니다.",
		},
	}
	withPath = &puzzle.Problem{
		ID:        "15644",
		Title:     text{EN: "Marble Escape 3", KO: "구슬 탈출 3"},
		TimeLimit: timeLimit,
		Goal: text{
			EN: "Tilt the board so that only the red marble drops; the answer is the fewest tilts and their order, or -1 if 10 are not enough.",
			KO: "보드를 기울여 빨간 구슬만 빼내세요. 답은 최소 횟수와 기울인 순서이고, 10번으로 안 되면 -1입니다.",
		},
		Rule: text{
			EN: "Print the fewest tilts that win, and on the next line those tilts as L, R, U and D without spaces. Any shortest path is right. If it takes more than 10, or there is no way, print only -1.",
			KO: "최소 횟수를 출력하고, 다음 줄에 기울인 방향을 L, R, U, D로 붙여서 출력합니다. 최단 경로라면 어느 것이든 정답입니다. 10번을 넘거나 방법이 없으면 -1만 출력합니다.",
		},
		Continues: isPath,
	}
	unlimited = &puzzle.Problem{
		ID:        "15653",
		Title:     text{EN: "Marble Escape 4", KO: "구슬 탈출 4"},
		TimeLimit: timeLimit,
		Goal: text{
			EN: "Tilt the board so that only the red marble drops; the answer is the fewest tilts, or -1 if there is no way.",
			KO: "보드를 기울여 빨간 구슬만 빼내세요. 답은 기울이는 최소 횟수이고, 방법이 없으면 -1입니다.",
		},
		Rule: text{
			EN: "Print the fewest tilts that win, however many that is. If there is no way, print -1.",
			KO: "횟수 제한 없이, 성공하는 데 필요한 최소 횟수를 출력합니다. 방법이 없으면 -1을 출력합니다.",
		},
	}
)
