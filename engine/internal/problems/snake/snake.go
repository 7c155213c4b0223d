// Package snake is problem 3190, Snake.
package snake

import (
	"embed"
	"time"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

type text = puzzle.Text

//go:embed solutions suite
var files embed.FS

// Family is the problem.
var Family = kit.Simulation[state, rules]{
	About: about, Read: read, Run: run, Draw: draw, Observe: observe, Mistakes: mistakes,
	Measure: func(s *state) int { return len(s.snake) },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "3190",
		Title:     text{EN: "Snake", KO: "뱀"},
		TimeLimit: time.Second,
		Goal: text{
			EN: "The snake grows with each apple and turns at given times; the answer is the second in which it hits a wall or itself.",
			KO: "뱀은 사과를 먹으면 길어지고 정해진 시각에 방향을 바꿉니다. 답은 벽이나 자기 몸에 부딪히는 시각입니다.",
		},
		Rule: text{EN: "Print the second in which the game ends. The move that crashes counts.", KO: "게임이 몇 초에 끝나는지 출력합니다. 부딪히는 이동도 1초로 셉니다."},
		WhenDeep: text{
			EN: "A game can last 10,000 seconds, which is too many for one call each. Use a loop.",
			KO: "게임은 10,000초까지 이어질 수 있어 1초마다 재귀 호출을 하면 너무 깊어집니다. 반복문으로 바꾸세요.",
		},
	},
	Folder: "snake",
	Group:  puzzle.ThingsThatMove,
	Rules: []text{{
		EN: "The snake starts on (1, 1) with length 1, heading right. In each second, its head first moves one cell. If it leaves the board or meets the body, the game ends. The tail has not moved yet, so it counts as body.",
		KO: "뱀은 1행 1열에서 길이 1로 오른쪽을 보고 시작합니다. 매초 머리가 먼저 한 칸 나아가고, 보드를 벗어나거나 몸에 닿으면 게임이 끝납니다. 이때 꼬리는 아직 움직이기 전이라 꼬리에 닿아도 끝납니다.",
	}, {
		EN: "If the new cell has an apple, the snake eats it and the tail stays. Otherwise the tail moves up by one cell.",
		KO: "새 칸에 사과가 있으면 먹고 꼬리는 그대로 둡니다. 없으면 꼬리가 한 칸 따라옵니다.",
	}, {
		EN: "A turn at X is made at the end of second X. After its last turn, the snake goes straight on.",
		KO: "X초의 방향 전환은 X초의 이동을 마친 뒤에 합니다. 더 바꿀 방향이 없으면 계속 직진합니다.",
	}},
	Format: text{
		EN: "The first line holds the side N (2 to 100), and the second the number of apples K (0 to 100). Each of K lines holds a row and a column (from 1); they all differ, and none is (1, 1). Then comes the number of turns L (1 to 100). Each of L lines holds a second X (1 to 10,000, rising) and L for left or D for right.",
		KO: "첫 줄에 한 변의 길이 N(2~100), 둘째 줄에 사과의 개수 K(0~100)를 적고, K줄에 사과의 행과 열(1부터)을 적습니다. 사과의 위치는 모두 다르고 1행 1열에는 없습니다. 이어서 방향 전환 횟수 L(1~100)을 적고, L줄에 시각 X(1~10,000, 증가하는 순서)와 L(왼쪽) 또는 D(오른쪽)를 적습니다.",
	},
	Origin:    1,
	Turn:      secondName,
	Series:    lengthName,
	Legend:    legend,
	Answers:   kit.Between(2, lastSecond),
	Small:     puzzle.Complexity{Moves: 20, Cells: 5*5 + 3 + 2*12},
	Profiles:  profiles,
	Slowest:   []kit.Profile{longestGame},
	ListTools: []kit.ListTool{routeTool},
	Examples: []puzzle.Example{
		{Name: text{EN: "Too long for the last bend", KO: "길어진 몸에 막힌다"}, Input: "7\n9\n1 3\n1 5\n3 6\n5 6\n6 4\n5 2\n3 3\n4 7\n7 1\n7\n5 D\n10 D\n14 D\n17 D\n19 D\n20 D\n25 L\n"},
		{Name: text{EN: "The tail is still there", KO: "꼬리는 아직 그 자리에"}, Input: "4\n3\n1 2\n1 3\n2 3\n3\n2 D\n3 D\n4 D\n"},
		{Name: text{EN: "An apple is eaten only once", KO: "사과는 한 번만 먹는다"}, Input: "3\n2\n1 2\n2 2\n7\n1 D\n2 D\n3 D\n4 D\n5 D\n6 D\n7 D\n"},
		{Name: text{EN: "Straight on after the last turn", KO: "마지막 회전 뒤에는 직진"}, Input: "6\n2\n1 2\n4 3\n1\n2 D\n"},
	},
	Files: files,
}

var (
	appleAtHome = text{
		EN: "an apple is on (1, 1), where the snake starts; move it or leave it out",
		KO: "뱀이 시작하는 1행 1열에 사과가 있습니다. 다른 칸으로 옮기거나 빼 주세요",
	}
	outOfOrder = text{
		EN: "this turn is not later than the one before it; list the turns by rising time",
		KO: "방향 전환 시각이 바로 앞의 것보다 늦지 않습니다. 시각이 증가하는 순서로 적어 주세요",
	}
)
