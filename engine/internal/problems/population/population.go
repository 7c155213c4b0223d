// Package population is problem 16234, Population Movement.
package population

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
	About: about, Read: read, Run: run, Draw: draw, Observe: observe, Clone: clone, Mistakes: mistakes, Excludes: excludes,
	Measure: func(s *state) int { return s.united },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "16234",
		Title:     text{EN: "Population Movement", KO: "인구 이동"},
		TimeLimit: 2 * time.Second,
		Goal: text{
			EN: "Neighbouring countries open their borders and even out their populations; the answer is how many days that goes on.",
			KO: "이웃한 나라끼리 국경을 열고 인구를 똑같이 나눕니다. 답은 인구 이동이 일어나는 날의 수입니다.",
		},
		Rule: text{EN: "Print the number of days on which a border opens. The first day without one ends it all, and does not count.", KO: "국경이 열린 날의 수를 출력합니다. 국경이 하나도 열리지 않는 날이 오면 끝나고, 그날은 세지 않습니다."},
		WhenSlow: text{
			EN: "Make one visited grid a day, not one a union. After the first day, search only from the cells that were in a union the day before.",
			KO: "방문 배열은 연합마다가 아니라 하루에 한 번만 만드세요. 둘째 날부터는 전날 연합에 속했던 칸에서만 탐색하면 됩니다.",
		},
		WhenDeep: text{EN: "One union can have 2,500 cells. Use a queue, or raise the recursion limit.", KO: "연합 하나가 2,500칸까지 커집니다. 큐를 쓰거나 재귀 한도를 늘리세요."},
	},
	Folder: "population",
	Group:  puzzle.BoardsThatChange,
	Rules: []text{{
		EN: "Each cell is a country. Every morning, the border between two side neighbours opens if their populations differ by L to R, both included.",
		KO: "칸 하나가 나라 하나입니다. 매일 아침, 상하좌우로 맞닿은 두 나라의 인구 차이가 L 이상 R 이하이면 그 국경이 열립니다.",
	}, {
		EN: "Countries that are connected through open borders form a union. Each gets the union's total divided by its number of countries, rounded down. Then all borders close.",
		KO: "열린 국경으로 이어진 나라들이 연합을 이룹니다. 각 나라의 인구는 연합의 총인구를 나라 수로 나눈 몫이 되고, 국경은 다시 닫힙니다.",
	}},
	Format: text{
		EN: "The first line holds the side N (1 to 50) and the differences L and R (1 ≤ L ≤ R ≤ 100). N rows of N populations (0 to 100) follow. The answer must be at most 2000.",
		KO: "첫 줄에 한 변의 길이 N(1~50)과 인구 차이의 범위 L, R(1 ≤ L ≤ R ≤ 100)을 적습니다. 이어서 인구(0~100)를 N개씩 N줄 적습니다. 답은 2000 이하여야 합니다.",
	},
	Turn:    text{EN: "Day", KO: "날"},
	Origin:  1,
	Series:  unitedName,
	Legend:  legend,
	Answers: kit.Between(0, mostDays),
	ToOrder: true,
	Small:   puzzle.Complexity{Moves: 4, Cells: 4*4 + 3},
	Profiles: []kit.Profile{kit.Tiny.With(lively), kit.Small.With(lively), kit.Medium.With(lively).Times(12), {
		ID: "exact-gaps", Name: text{EN: "differences of exactly L and R", KO: "차이가 정확히 L 또는 R인 입력"}, Spread: 3, Choose: func(d *kit.Draft) {
			unit, low := d.Pick(1, 1, 2, 10, 20), d.Between(1, 3)
			d.Range("N", 2, 4)
			d.Set(least.Key, unit*low)
			d.Set(most.Key, unit*(low+d.Between(0, 2)))
			d.Each(people.Key, func(int, int) int { return unit * d.Between(0, 5) })
		},
	}, {
		ID: "any-gaps", Name: text{EN: "any L and R", KO: "L과 R이 제각각인 입력"}, Spread: 4, Cases: 15,
	}, {
		ID: "winding", Name: text{EN: "a change that travels for many days", KO: "여러 날에 걸쳐 번지는 변화"}, Spread: 15, Cases: 6, Choose: func(d *kit.Draft) {
			winding(d, d.Between(3, 16))
		},
	}},
	Slowest: []kit.Profile{
		{ID: "many-days", Name: text{EN: "over a thousand days", KO: "천 일 넘게 이어지는 이동"}, Spread: kit.Largest, Choose: func(d *kit.Draft) { winding(d, 50) }},
		{ID: "many-unions", Name: text{EN: "many small unions", KO: "작은 연합이 많은 입력"}, Spread: kit.Largest, Choose: func(d *kit.Draft) {
			d.Set(least.Key, 1)
			d.Set(most.Key, 13)
		}},
		{ID: "one-union", Name: text{EN: "one union of all cells", KO: "모든 칸이 한 연합"}, Spread: kit.Largest, Choose: func(d *kit.Draft) {
			d.Set(least.Key, 1)
			d.Set(most.Key, 100)
		}},
	},
	Examples: []puzzle.Example{
		{Name: text{EN: "Unions come and go", KO: "생겼다 흩어지는 연합"}, Input: "5 10 25\n25 50 5 75 35\n10 80 40 60 100\n85 55 55 100 90\n55 70 20 60 50\n70 75 40 35 15\n"},
		{Name: text{EN: "Unions that touch stay apart", KO: "맞닿아도 서로 다른 연합"}, Input: "3 5 10\n45 35 25\n50 20 5\n60 25 45\n"},
		{Name: text{EN: "Exactly L and exactly R", KO: "차이가 정확히 L과 R"}, Input: "2 10 20\n50 60\n20 40\n"},
		{Name: text{EN: "A shut border, and a way round it", KO: "닫힌 국경을 돌아 이어진다"}, Input: "3 10 20\n70 30 80\n30 40 30\n20 40 70\n"},
		{Name: text{EN: "One cell a day", KO: "하루에 한 칸씩"}, Input: "5 1 1\n20 21 21 21 21\n90 90 90 90 21\n21 21 21 21 21\n21 90 90 90 90\n21 21 21 21 21\n"},
	},
	Files: files,
}

// lively picks a range that opens some borders and not others.
func lively(d *kit.Draft) {
	top := d.Pick(9, 30, 100, 100)
	low := d.Between(1, top/4)
	d.Set(least.Key, low)
	d.Set(most.Key, low+d.Between(top/9, top/2))
	d.Range(people.Key, 0, top)
}

// winding lays a path to and fro between walls. Rounding down passes a loss of 1 along it, a cell a day.
func winding(d *kit.Draft, side int) {
	level := d.Between(1, 50)
	d.Set("N", side)
	d.Set(least.Key, 1)
	d.Set(most.Key, 1)
	d.Each(people.Key, func(row, col int) int {
		switch {
		case row+col == 0:
			return level - 1
		case row%2 == 0, row%4 == 1 && col == side-1, row%4 == 3 && col == 0:
			return level
		}
		return 100
	})
}
