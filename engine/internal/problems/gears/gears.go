// Package gears is problem 14891, Gears.
package gears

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
	Measure: (*state).score,
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "14891",
		Title:     text{EN: "Gears", KO: "톱니바퀴"},
		TimeLimit: 2 * time.Second,
		Goal: text{
			EN: "A gear turns its neighbour if their touching teeth differ; the answer is a score for the teeth that end on top.",
			KO: "맞닿은 톱니의 극이 다르면 옆 톱니바퀴도 따라 돕니다. 답은 마지막에 12시 방향에 온 톱니로 매긴 점수입니다.",
		},
		Rule: text{EN: "Gears 1 to 4 score 1, 2, 4 and 8 if their top tooth ends as an S pole. Print the sum.", KO: "마지막에 12시 방향이 S극이면 1~4번 톱니바퀴가 각각 1, 2, 4, 8점을 얻습니다. 그 합을 출력합니다."},
	},
	Folder: "gears",
	Group:  puzzle.BoardsThatChange,
	Rules: []text{{
		EN: "Four gears stand in a row, each with eight teeth that are N or S poles. A command turns one gear by one tooth.",
		KO: "톱니바퀴 4개가 한 줄로 놓여 있고, 저마다 N극이나 S극인 톱니가 8개 있습니다. 명령은 톱니바퀴 하나를 한 칸 돌립니다.",
	}, {
		EN: "A gear that turns makes its neighbour turn the other way if their touching teeth differ, and so on outwards. Equal teeth stop it on that side. All this is decided before anything turns.",
		KO: "도는 톱니바퀴와 맞닿은 극이 다르면 옆 톱니바퀴는 반대 방향으로 돌고, 이것이 바깥쪽으로 이어집니다. 극이 같으면 그쪽은 거기서 멈춥니다. 극은 모두 돌기 전의 상태로 비교합니다.",
	}},
	Format: text{
		EN: "Four lines hold the gears from left to right: eight digits each, clockwise from the top, with 0 for N and 1 for S. The next holds the commands K (1 to 100). Each of K lines holds a gear (1 to 4) and a direction: 1 clockwise, -1 anticlockwise.",
		KO: "처음 네 줄에 왼쪽 톱니바퀴부터 톱니 8개를 12시 방향에서 시계 방향 순서로 붙여 적습니다(N극 0, S극 1). 다음 줄에 명령 횟수 K(1~100)를 적고, K줄에 톱니바퀴 번호(1~4)와 방향(시계 1, 반시계 -1)을 적습니다.",
	},
	Origin:  1,
	Turn:    text{EN: "Command", KO: "명령"},
	Series:  scoreName,
	Legend:  legend,
	Answers: kit.Between(0, 15),
	ToOrder: true,
	Small:   puzzle.Complexity{Moves: 3, Cells: gearCount*toothCount + 1 + 2*3},
	Profiles: []kit.Profile{kit.Tiny.With(mixed(1, 2)), kit.Small.With(mixed(3, 10)), {
		ID: "chains", Name: text{EN: "contacts that mostly differ", KO: "맞닿은 극이 대부분 다른 입력"}, Choose: func(d *kit.Draft) {
			d.Range(commands.Key, 1, 3)
			d.Each(teeth.Key, func(_, tooth int) int {
				if tooth == rightTooth || tooth == leftTooth {
					return tooth/leftTooth ^ d.Pick(0, 0, 0, 0, 0, 0, 0, 1)
				}
				return d.Between(0, 1)
			})
		},
	}, {
		ID: "long", Name: text{EN: "many commands", KO: "명령이 많은 입력"}, Cases: 15, Choose: mixed(98, 100),
	}},
	Examples: []puzzle.Example{
		{Name: text{EN: "Six commands", KO: "명령 여섯 번"}, Input: "10110010\n01001100\n11100110\n00011101\n6\n2 1\n4 -1\n1 1\n3 -1\n2 -1\n4 1\n"},
		{Name: text{EN: "All four turn", KO: "넷이 모두 돈다"}, Input: "00100001\n01100000\n00100001\n01100000\n1\n1 1\n"},
		{Name: text{EN: "Equal poles stop the chain", KO: "극이 같으면 거기서 멈춘다"}, Input: "00000001\n01100001\n01100001\n01000001\n1\n1 1\n"},
		{Name: text{EN: "Compare before turning", KO: "돌리기 전에 비교한다"}, Input: "00100000\n01000000\n00000000\n00000000\n1\n1 1\n"},
	},
	GridCell:  toothAt,
	ListTools: []kit.ListTool{commandTool},
	Files:     files,
}

// mixed has as many S poles as N poles, where chance would often make nearly all alike.
func mixed(fewest, most int) func(*kit.Draft) {
	return func(d *kit.Draft) {
		d.Range(commands.Key, fewest, most)
		d.Range(teeth.Key, 0, 1)
	}
}
