// Package adultshark is problem 19237, Adult Shark.
package adultshark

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
	Measure: func(s *state) int { return len(s.sharks) },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "19237",
		Title:     text{EN: "Adult Shark", KO: "어른 상어"},
		TimeLimit: time.Second,
		Goal: text{
			EN: "Sharks avoid scents as they swim, and the lowest number drives out those it meets; the answer is when only shark 1 is left.",
			KO: "상어들이 냄새를 피해 움직이고, 만나면 번호가 가장 작은 상어만 남습니다. 답은 1번만 남는 시각입니다.",
		},
		Rule: text{
			EN: "Print the first second after which only shark 1 is left. Second 1000 counts; if it takes longer, print -1.",
			KO: "1번 상어만 남기까지 걸린 시간을 출력합니다. 1000초까지는 인정하고, 그보다 오래 걸리면 -1을 출력합니다.",
		},
		WhenSlow: text{
			EN: "Stop after second 1000, as some sharks never meet. Keep the scents in a grid, not in a list that is searched.",
			KO: "영원히 만나지 않는 상어도 있으니 1000초가 지나면 멈추세요. 냄새는 매번 뒤져야 하는 목록 말고 배열에 저장하세요.",
		},
	},
	Folder: "adultshark",
	Group:  puzzle.ThingsThatMove,
	Rules: []text{{
		EN: "Each shark leaves its scent on its cell, at the start and after every move. A scent counts for the next k moves, and then it is gone.",
		KO: "상어는 처음에, 그리고 이동할 때마다 자기 칸에 냄새를 남깁니다. 냄새는 그 뒤 k번의 이동 동안 남아 있다가 사라집니다.",
	}, {
		EN: "Every second, all sharks move one cell at once. Each has a list of directions for the way that it faces, and takes the first that leads to no scent. If there is none, it takes the first that leads to its own. It then faces the way that it moved.",
		KO: "1초마다 모든 상어가 동시에 한 칸씩 이동합니다. 지금 보는 방향의 우선순위에 따라 냄새가 없는 첫 칸으로 가고, 그런 칸이 없으면 자기 냄새가 있는 첫 칸으로 갑니다. 이동한 방향이 새로 보는 방향이 됩니다.",
	}, {
		EN: "Where several arrive on one cell, the lowest number stays and the others leave for good. Their old scents fade as usual.",
		KO: "한 칸에 여럿이 모이면 번호가 가장 작은 상어만 남고 나머지는 쫓겨납니다. 쫓겨난 상어의 냄새도 제 시간이 지나야 사라집니다.",
	}},
	Format: text{
		EN: "The first line holds the side N (2 to 20), the sharks M (2 to N²) and k (1 to 1000). N rows of N numbers follow: 0 is empty, and 1 to M are the sharks, each next to an empty cell. The next line holds their directions: 1 ↑, 2 ↓, 3 ←, 4 →. Then each shark has four lines: its order of the four directions when it faces ↑, ↓, ← and →.",
		KO: "첫 줄에 한 변의 길이 N(2~20), 상어의 수 M(2~N²), k(1~1000)를 적고, 이어서 수를 N개씩 N줄 적습니다. 0은 빈칸, 1~M은 상어이며 상어마다 옆에 빈칸이 있어야 합니다. 다음 줄에 상어들의 방향(1 ↑, 2 ↓, 3 ←, 4 →)을 적습니다. 끝으로 상어마다 ↑, ↓, ←, →를 볼 때의 방향 우선순위를 네 줄에 적습니다.",
	},
	Origin:  1,
	Turn:    text{EN: "Second", KO: "초"},
	Series:  leftName,
	Legend:  legend,
	Answers: kit.Between(-1, secondLimit),
	Small:   puzzle.Complexity{Moves: 12, Cells: 4*4 + 3 + 3*17},
	Profiles: []kit.Profile{
		kit.Tiny.With(meeting(2, 3, 3, 4)), kit.Small.With(meeting(3, 5, 4, 6)), kit.Medium.With(meeting(5, 8, 12, 30)).Times(20),
		{ID: "long-scents", Name: text{EN: "scents that last long", KO: "냄새가 오래 남는 입력"}, Cases: 10, Choose: meeting(3, 5, 4, 1000)},
		{ID: "any-cells", Name: text{EN: "sharks on any cells", KO: "상어가 아무 칸에나 있는 입력"}, Spread: 2, Cases: 5},
		{ID: "wide", Name: text{EN: "a wide sea", KO: "넓은 격자"}, Cases: 3, Choose: meeting(19, 20, 4, 30)},
	},
	Largest: packed,
	Examples: []puzzle.Example{
		{Name: text{EN: "Four sharks, one sea", KO: "네 마리의 영역 다툼"}, Input: "5 4 4\n0 2 0 1 0\n0 0 4 0 0\n0 0 0 0 0\n0 0 0 0 3\n0 0 0 0 0\n2 2 4 4\n3 2 4 1\n4 2 1 3\n2 3 4 1\n4 3 2 1\n1 4 3 2\n3 4 2 1\n3 4 2 1\n4 2 3 1\n2 1 3 4\n2 4 3 1\n1 4 2 3\n3 2 4 1\n3 4 1 2\n1 3 4 2\n3 4 1 2\n4 2 3 1\n"},
		{Name: text{EN: "Its own scent comes last", KO: "자기 냄새는 마지막에 고른다"}, Input: "3 2 3\n0 1 0\n0 0 2\n0 0 0\n1 3\n4 1 3 2\n2 1 3 4\n2 4 1 3\n3 2 4 1\n3 2 1 4\n3 1 4 2\n4 3 2 1\n3 2 1 4\n"},
		{Name: text{EN: "Neighbours never meet", KO: "이웃한 두 상어는 만나지 못한다"}, Input: "2 2 1\n1 2\n0 0\n2 2\n1 2 3 4\n2 4 3 1\n3 1 2 4\n4 1 3 2\n1 2 3 4\n2 4 3 1\n3 1 2 4\n4 1 3 2\n"},
		{Name: text{EN: "Just in time, at second 1000", KO: "딱 1000초에 끝난다"}, Input: "3 2 998\n0 0 0\n0 2 0\n1 0 0\n1 4\n1 4 3 2\n4 3 1 2\n4 3 1 2\n4 2 3 1\n2 4 3 1\n1 2 3 4\n4 2 3 1\n1 2 4 3\n"},
	},
	Files: files,
}

// meeting puts the sharks on one colour of a chessboard, as others never meet.
func meeting(leastSide, mostSide, mostSharks, longestScent int) func(*kit.Draft) {
	return func(d *kit.Draft) {
		n, colour := d.Between(leastSide, mostSide), d.Between(0, 1)
		d.Range(lifetime.Key, 1, longestScent)
		place(d, n, d.Between(2, mostSharks), func(c puzzle.Cell) bool { return (c.Row+c.Col)%2 == colour })
	}
}

// packed leaves a fifth of the cells empty, in a pattern that gives nearly every other cell an empty neighbour.
func packed(d *kit.Draft) {
	const n = 20
	pattern := kit.NewGrid(n, n)
	for c := range pattern.All() {
		pattern.Set(c, (c.Row+2*c.Col)%5)
	}
	d.Set(lifetime.Key, 1000)
	place(d, n, n*n, func(c puzzle.Cell) bool { return pattern.At(c) > 0 && hasRoom(pattern, c) })
}

// place puts up to so many sharks on random cells that suit.
func place(d *kit.Draft, n, most int, suits func(puzzle.Cell) bool) {
	sea, count := kit.NewGrid(n, n), 0
	for _, i := range d.Random.Perm(n * n) {
		if count < most && suits(sea.Cell(i)) {
			count++
			sea.Values[i] = count
		}
	}
	d.Set("N", n)
	d.Set(starters.Key, count)
	d.Each(seaField.Key, func(row, col int) int { return sea.Values[row*n+col] })
}
