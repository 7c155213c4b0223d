// Package firestorm is problem 20058, Wizard Shark and the Firestorm.
package firestorm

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
	About: about, Read: read, Run: run, Draw: draw, Observe: observe, Mistakes: mistakes, Excludes: excludes,
	Measure: func(s *state) int { return s.total },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "20058",
		Title:     text{EN: "Wizard Shark and the Firestorm", KO: "마법사 상어와 파이어스톰"},
		TimeLimit: time.Second,
		Lines:     2,
		Goal: text{
			EN: "Blocks of ice turn, and exposed ice melts; the answers are the ice that is left and its largest lump.",
			KO: "얼음판이 구역마다 회전하고, 드러난 얼음이 녹습니다. 답은 남은 얼음의 합과 가장 큰 덩어리의 칸 수입니다.",
		},
		Rule: text{
			EN: "Print the total ice after the last cast, and on a second line the cells of the largest lump, or 0 if no ice is left. A lump is cells with ice that are connected through their sides.",
			KO: "마지막 시전 뒤 얼음의 합을 출력하고, 둘째 줄에 가장 큰 덩어리의 칸 수를 출력합니다. 얼음이 없으면 0입니다. 덩어리는 상하좌우로 이어진 얼음 칸들입니다.",
		},
		WhenSlow: text{
			EN: "Up to 4 million cells turn and melt. Avoid deep copies, and measure the lumps only once, at the end. In Python, submit with PyPy.",
			KO: "회전과 녹이기를 최대 400만 칸에 합니다. 깊은 복사를 피하고, 덩어리는 마지막에 한 번만 재세요. 파이썬은 PyPy로 제출하세요.",
		},
		WhenDeep: text{EN: "One lump can have 4,096 cells. Use a queue, or raise the recursion limit.", KO: "덩어리 하나가 4,096칸까지 커집니다. 큐를 쓰거나 재귀 한도를 늘리세요."},
	},
	Folder: "firestorm",
	Group:  puzzle.BoardsThatChange,
	Rules: []text{{
		EN: "A cast of level L cuts the board into blocks of side 2^L, and turns each a quarter clockwise where it stands. Level 0 moves nothing.",
		KO: "단계 L로 시전하면 격자를 한 변이 2^L인 구역으로 나누고, 구역마다 제자리에서 시계 방향으로 90도 돌립니다. L이 0이면 아무것도 움직이지 않습니다.",
	}, {
		EN: "Then every cell with ice loses 1 if fewer than three of its four neighbours have ice. All melt at once, at level 0 too. Off the board there is no ice.",
		KO: "그다음, 상하좌우 중 얼음이 있는 칸이 3개 미만인 얼음 칸은 1씩 녹습니다. 모든 칸이 동시에 녹고, L이 0이어도 녹습니다. 격자 밖에는 얼음이 없습니다.",
	}},
	Format: text{
		EN: "The first line holds N (2 to 6) and the casts Q (1 to 1000). 2^N rows of 2^N amounts (0 to 100) follow. The last line holds Q levels (0 to N).",
		KO: "첫 줄에 N(2~6)과 시전 횟수 Q(1~1000)를 적습니다. 이어서 얼음의 양(0~100)을 2^N개씩 2^N줄 적고, 마지막 줄에 단계(0~N)를 Q개 적습니다.",
	},
	Origin:  1,
	Turn:    text{EN: "Cast", KO: "시전"},
	Series:  totalName,
	Legend:  legend,
	Answers: kit.Between(0, 64*64*100),
	ToOrder: true,
	Small:   puzzle.Complexity{Moves: 7, Cells: 8*8 + 2 + 3},
	Profiles: []kit.Profile{
		kit.Tiny.With(board(2, 2, 3)), kit.Small.With(board(3, 3, 5)), kit.Medium.With(board(4, 5, 6)).Times(10),
		{ID: "deep", Name: text{EN: "thick ice with holes", KO: "구멍 난 두꺼운 얼음"}, Spread: 3, Choose: board(2, 3, 100)},
		{ID: "all-melts", Name: text{EN: "ice that nearly all melts", KO: "거의 다 녹는 얼음"}, Spread: 2, Cases: 16, Choose: board(2, 3, 1)},
		{ID: "long", Name: text{EN: "many casts", KO: "시전이 많은 입력"}, Spread: 1, Cases: 3, Choose: func(d *kit.Draft) {
			board(2, 3, 100)(d)
			d.Set(casts.Key, d.Pick(60, 150, 1000))
		}},
		{ID: "wide", Name: text{EN: "the largest board", KO: "가장 넓은 격자"}, Spread: 1, Cases: 3, Choose: func(d *kit.Draft) {
			board(6, 6, 3)(d)
			d.Each(level.Key, func(item, _ int) int { return 6 - item })
		}},
	},
	Slowest: []kit.Profile{{ID: "solid", Name: text{EN: "one lump of thousands of cells", KO: "수천 칸짜리 덩어리"}, Spread: kit.Largest, Choose: func(d *kit.Draft) {
		d.Set(ice.Key, 100)
		d.Range(level.Key, 1, 6)
	}}},
	Examples: []puzzle.Example{
		{Name: text{EN: "Three sizes of block", KO: "세 가지 크기의 구역"}, Input: "3 3\n9 8 7 6 0 0 2 3\n8 7 5 0 0 1 4 5\n7 5 3 1 0 2 6 8\n6 0 1 0 0 0 7 9\n0 0 0 0 2 3 0 0\n4 5 0 1 4 6 5 0\n6 7 2 3 5 9 8 4\n8 9 4 0 0 7 6 5\n2 1 3\n"},
		{Name: text{EN: "Every cell turns, not just the quarters", KO: "네 조각이 아니라 모든 칸이 돈다"}, Input: "2 2\n5 4 0 0\n3 1 0 2\n6 2 1 7\n0 9 8 3\n2 1\n"},
		{Name: text{EN: "All melt at once, at level 0 too", KO: "L이 0이어도 동시에 녹는다"}, Input: "2 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n0\n"},
		{Name: text{EN: "No ice is left", KO: "얼음이 남지 않는다"}, Input: "2 2\n0 2 0 0\n1 2 1 0\n0 1 0 0\n0 0 0 2\n1 2\n"},
	},
	ListTools: []kit.ListTool{castTool},
	Files:     files,
}

// board draws N from a range, and ice up to a thickness, with few or many holes.
func board(least, most, thickest int) func(*kit.Draft) {
	return func(d *kit.Draft) {
		holes := d.Pick(0, 5, 15, 30, 50)
		d.Range(power.Key, least, most)
		d.Each(ice.Key, func(int, int) int {
			if d.Between(1, 100) <= holes {
				return 0
			}
			return d.Between(1, thickest)
		})
	}
}
