// Package tornado is problem 20057, Wizard Shark and the Tornado.
package tornado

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
	About: about, Read: read, Run: run, Draw: draw, Observe: observe, Clone: clone, Mistakes: mistakes,
	Measure: func(s *state) int { return s.lost },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:          "20057",
		Title:       text{EN: "Wizard Shark and the Tornado", KO: "마법사 상어와 토네이도"},
		TimeLimit:   time.Second,
		Unconfirmed: []string{"cpp", "python", "java", "javascript"},
		Goal: text{
			EN: "A tornado spirals out from the centre and scatters the sand in its way; the answer is how much sand leaves the grid.",
			KO: "토네이도가 가운데에서 나선을 그리며 모래를 흩날립니다. 답은 격자 밖으로 나간 모래의 양입니다.",
		},
		Rule: text{EN: "Print the total of the sand that lands outside the grid.", KO: "격자 밖에 떨어진 모래의 합을 출력합니다."},
		WhenSlow: text{
			EN: "There are up to 249,000 moves. Work out the four turned patterns once, and never copy or sum the grid in a move.",
			KO: "이동은 최대 249,000번입니다. 네 방향의 비율 표는 미리 만들어 두고, 이동할 때마다 격자를 복사하거나 합을 구하지 마세요.",
		},
	},
	Folder: "tornado",
	Group:  puzzle.BoardsThatChange,
	Rules: []text{{
		EN: "The tornado starts in the centre and moves one cell at a time: 1 left, 1 down, 2 right, 2 up, 3 left and so on, until it has entered (1, 1).",
		KO: "토네이도는 가운데에서 출발해 한 칸씩 움직입니다. 왼쪽 1칸, 아래 1칸, 오른쪽 2칸, 위 2칸, 왼쪽 3칸과 같이 돌다가 1행 1열에 들어가면 끝납니다.",
	}, {
		EN: "It blows all the sand out of each cell that it enters. On both sides of that cell, 7% lands one cell away and 2% two cells away. 10% lands on each diagonal ahead, 1% on each diagonal behind, and 5% two cells ahead. Each share is rounded down.",
		KO: "들어간 칸의 모래는 모두 날아갑니다. 그 칸의 양옆 한 칸에 7%씩, 두 칸 옆에 2%씩, 앞쪽 대각선에 10%씩, 뒤쪽 대각선에 1%씩, 두 칸 앞에 5%가 떨어집니다. 소수점은 칸마다 버립니다.",
	}, {
		EN: "Whatever is left lands on the cell straight ahead. Sand piles on what is there already.",
		KO: "남은 모래는 모두 바로 앞 칸에 떨어집니다. 떨어진 모래는 원래 있던 모래에 더해집니다.",
	}},
	Format: text{
		EN: "The first line holds N (odd, 3 to 499). N rows of N amounts of sand (0 to 1000) follow. The centre is 0.",
		KO: "첫 줄에 N(3~499의 홀수)을 적고, 이어서 모래의 양(0~1000)을 N개씩 N줄 적습니다. 가운데 칸은 0입니다.",
	},
	Origin:  1,
	Turn:    text{EN: "Move", KO: "이동"},
	Series:  lostName,
	Legend:  legend,
	Answers: kit.Between(0, 249_000_000),
	ToOrder: true,
	Small:   puzzle.Complexity{Moves: 24, Cells: 5*5 + 1},
	Profiles: []kit.Profile{kit.Tiny, kit.Small, kit.Medium, {
		ID: "one-heap", Name: text{EN: "one heap of sand", KO: "모래 더미 하나"}, Choose: func(d *kit.Draft) {
			n := d.Pick(3, 5, 7)
			heap := d.Pick(0, n-1, d.Between(0, n*n-1), d.Between(0, n*n-1))
			d.Set("N", n)
			d.Each(sand.Key, func(row, col int) int {
				if row*n+col != heap {
					return 0
				}
				return d.Pick(9, 10, 99, 100, 1000, d.Between(1, 1000))
			})
		},
	}, {
		ID: "deep", Name: text{EN: "deep sand", KO: "모래가 가득한 격자"}, Spread: 6, Choose: func(d *kit.Draft) { d.Range(sand.Key, 900, 1000) },
	}},
	Slowest: []kit.Profile{{ID: "full", Name: text{EN: "the most sand", KO: "모래가 가장 많은 입력"}, Spread: kit.Largest, Choose: func(d *kit.Draft) {
		d.Set(sand.Key, 1000)
	}}},
	Examples: []puzzle.Example{
		{Name: text{EN: "Through the dunes", KO: "모래 언덕을 지나서"}, Input: "7\n0 0 20 60 20 0 0\n0 40 150 300 150 40 0\n20 150 500 700 500 150 20\n60 300 900 0 700 300 60\n20 150 500 700 500 150 20\n0 40 150 300 150 40 0\n0 0 20 60 20 0 0\n"},
		{Name: text{EN: "100 shows the percentages", KO: "100으로 보는 비율"}, Input: "7\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 100 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n"},
		{Name: text{EN: "The rest is not 55%", KO: "나머지는 55%가 아니다"}, Input: "3\n0 0 0\n9 0 0\n0 19 0\n"},
		{Name: text{EN: "The last move counts", KO: "마지막 이동도 센다"}, Input: "3\n250 0 0\n0 0 0\n0 0 0\n"},
	},
	Files: files,
}

var sandAtCentre = text{
	EN: "the tornado starts in the centre, which has no sand; write 0 here",
	KO: "토네이도가 출발하는 가운데 칸에는 모래가 없어야 합니다. 여기에 0을 적어 주세요",
}
