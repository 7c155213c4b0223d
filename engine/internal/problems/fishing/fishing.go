// Package fishing is problem 17143, Fishing King.
package fishing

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
	Measure: func(s *state) int { return s.total },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "17143",
		Title:     text{EN: "Fishing King", KO: "낚시왕"},
		TimeLimit: time.Second,
		Goal: text{
			EN: "An angler takes the top shark of each column while the sharks swim to and fro; the answer is the total size caught.",
			KO: "상어들이 왕복하는 동안 낚시왕이 열마다 맨 위의 상어를 잡습니다. 답은 잡은 크기의 합입니다.",
		},
		Rule: text{EN: "Print the total size of the sharks caught, or 0 if there was none.", KO: "잡은 상어의 크기를 모두 더해 출력합니다. 한 마리도 못 잡았으면 0입니다."},
		WhenSlow: text{
			EN: "Moving each shark cell by cell takes up to a billion steps. Its course repeats every 2(R-1) or 2(C-1) cells, so work out where it ends with a remainder.",
			KO: "상어를 한 칸씩 옮기면 최대 10억 번이 걸립니다. 2(R-1)칸 또는 2(C-1)칸마다 제자리로 돌아오므로, 나머지로 도착 칸을 바로 구하세요.",
		},
	},
	Folder: "fishing",
	Group:  puzzle.ThingsThatMove,
	Rules: []text{{
		EN: "The angler visits each column in turn, from the left, and catches the shark nearest the top of it. The first catch comes before any shark has moved.",
		KO: "낚시왕은 왼쪽부터 한 열씩 옮겨 가며 그 열에서 가장 위에 있는 상어를 잡습니다. 첫 열에서는 상어가 움직이기 전에 잡습니다.",
	}, {
		EN: "Then all sharks swim at once, as many cells as their speed, and pass through each other. At an edge a shark turns round, which costs no distance.",
		KO: "그다음 모든 상어가 동시에 자기 속력만큼 이동하며, 도중에 스치는 것은 상관없습니다. 끝에 닿으면 방향을 뒤집고, 도는 데에는 거리가 들지 않습니다.",
	}, {
		EN: "Once all have moved, the largest shark on each cell eats the others. Its size, speed and direction stay the same.",
		KO: "모두 이동한 뒤 한 칸에 여럿이 있으면 가장 큰 상어가 나머지를 먹습니다. 먹어도 크기, 속력, 방향은 그대로입니다.",
	}},
	Format: text{
		EN: "The first line holds the rows R and columns C (2 to 100), and the sharks M (0 to R×C). Each of M lines holds a row and a column (from 1), a speed (0 to 1000), a direction (1 ↑, 2 ↓, 3 →, 4 ←) and a size (1 to 10,000). No two sharks share a cell or a size.",
		KO: "첫 줄에 행의 수 R과 열의 수 C(2~100), 상어의 수 M(0~R×C)을 적습니다. 이어서 M줄에 행과 열(1부터), 속력(0~1000), 방향(1 ↑, 2 ↓, 3 →, 4 ←), 크기(1~10,000)를 적습니다. 위치와 크기는 상어마다 다릅니다.",
	},
	Origin:  1,
	Turn:    text{EN: "Second", KO: "초"},
	Series:  totalName,
	Legend:  legend,
	Answers: kit.Between(0, 100*10_000),
	ToOrder: true,
	Small:   puzzle.Complexity{Moves: 2 * 5, Cells: 4*5 + 3 + 4*5},
	Profiles: []kit.Profile{
		kit.Tiny.With(slow), kit.Small, kit.Medium.Times(20),
		{ID: "crowded", Name: text{EN: "a crowded sea", KO: "상어가 빽빽한 입력"}, Spread: 4, Choose: func(d *kit.Draft) {
			d.Range(starters.Key, 6, 30)
			d.Range(speed.Key, 0, d.Pick(3, 12, 1000))
		}},
		{ID: "full-laps", Name: text{EN: "speeds near a full lap", KO: "한 번 왕복에 가까운 속력"}, Spread: 3, Choose: func(d *kit.Draft) {
			rows, cols := d.Between(2, 6), d.Between(3, 7)
			d.Set("R", rows)
			d.Set("C", cols)
			d.Range(starters.Key, 3, 9)
			d.Each(speed.Key, func(int, int) int { return (d.Pick(rows, cols)-1)*d.Pick(1, 2, 3, 4, 100) + d.Between(-1, 1) })
		}},
		{ID: "wide", Name: text{EN: "a wide sea", KO: "넓은 격자"}, Spread: 98, Cases: 6, Choose: func(d *kit.Draft) { d.Range(starters.Key, 40, 120) }},
	},
	Slowest: []kit.Profile{{ID: "shoal", Name: text{EN: "a full sea of fast sharks", KO: "빠른 상어로 가득 찬 격자"}, Spread: kit.Largest, Choose: func(d *kit.Draft) {
		// Four and a half laps take each shark to the mirror image of its cell, so none meet.
		d.Each(place.Key, func(item, axis int) int { return 1 + [2]int{item / 100, item % 100}[axis] })
		d.Set(speed.Key, 891)
		d.Range(direction.Key, 3, 4)
	}}},
	Examples: []puzzle.Example{
		{Name: text{EN: "A day's fishing", KO: "낚시왕의 하루"}, Input: "4 6 8\n2 1 2 3 4\n4 1 3 3 8\n1 3 1 2 2\n3 2 2 1 6\n2 5 2 4 9\n3 6 5 4 3\n1 5 4 2 7\n4 6 1 4 5\n"},
		{Name: text{EN: "Turning costs no distance", KO: "돌아설 때는 거리가 들지 않는다"}, Input: "3 4 3\n1 4 2 3 5\n2 2 7 3 3\n3 3 5 2 8\n"},
		{Name: text{EN: "Only where they land do they eat", KO: "도착한 칸에서만 잡아먹는다"}, Input: "2 4 3\n1 2 1 3 9\n1 3 1 4 4\n2 4 0 1 1\n"},
		{Name: text{EN: "Three meet", KO: "셋이 한 칸에서 만나면"}, Input: "3 4 3\n1 3 1 2 2\n2 2 1 3 8\n3 3 1 1 5\n"},
	},
	Files: files,
}

// slow keeps the speeds easy to follow by eye.
func slow(d *kit.Draft) { d.Range(speed.Key, 0, 7) }
