// Package babyshark is problem 16236, Baby Shark.
package babyshark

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
	Measure: func(s *state) int { return s.size },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "16236",
		Title:     text{EN: "Baby Shark", KO: "아기 상어"},
		TimeLimit: 2 * time.Second,
		Goal: text{
			EN: "The shark keeps eating the nearest smaller fish, and grows; the answer is the time of its last meal.",
			KO: "상어가 자기보다 작은 물고기를 가까운 것부터 먹으며 자랍니다. 답은 마지막으로 먹은 시각입니다.",
		},
		Rule: text{
			EN: "The hunt ends when no food can be reached. Print the seconds until the last meal, or 0 if there was none.",
			KO: "갈 수 있는 곳에 먹이가 없으면 끝납니다. 마지막 먹이를 먹기까지 걸린 시간을 출력하고, 하나도 못 먹었으면 0을 출력합니다.",
		},
		WhenSlow: text{
			EN: "Search once for each meal, not once for each fish, and mark a cell as visited when it enters the queue. Check that the loop ends when food is walled off, and when the shark has grown past 9.",
			KO: "탐색은 물고기마다가 아니라 먹을 때마다 한 번만 하고, 방문 표시는 큐에 넣을 때 하세요. 먹이가 막혀 있을 때와 상어가 9보다 커졌을 때도 반복문이 끝나는지 확인하세요.",
		},
	},
	Folder: "babyshark",
	Group:  puzzle.ThingsThatMove,
	Rules: []text{{
		EN: "The shark starts with size 2, and swims one cell a second: up, down, left or right. A smaller fish is food, an equal one can only be crossed, and a bigger one blocks the way.",
		KO: "상어는 크기 2로 시작해 1초에 한 칸씩 상하좌우로 헤엄칩니다. 더 작은 물고기는 먹이이고, 크기가 같으면 지나갈 수만 있으며, 더 크면 지나가지 못합니다.",
	}, {
		EN: "It eats the food that takes the shortest swim. In a tie it takes the topmost, and of those the leftmost.",
		KO: "헤엄쳐 가는 거리가 가장 짧은 먹이를 먹습니다. 거리가 같으면 가장 위쪽, 그중에서도 가장 왼쪽 것을 고릅니다.",
	}, {
		EN: "When it has eaten as many fish as its size, it grows by 1 and counts from 0 again. There is no largest size.",
		KO: "자기 크기와 같은 마릿수를 먹으면 크기가 1 커지고, 먹은 수는 0부터 다시 셉니다. 크기에 상한은 없습니다.",
	}},
	Format: text{
		EN: "The first line holds the side N (2 to 20). N rows of N numbers follow: 0 is empty, 1 to 6 is a fish of that size, and 9 is the shark. There is exactly one shark.",
		KO: "첫 줄에 한 변의 길이 N(2~20)을 적고, 이어서 수를 N개씩 N줄 적습니다. 0은 빈칸, 1~6은 그 크기의 물고기, 9는 상어입니다. 상어는 딱 한 마리입니다.",
	},
	Origin:  1,
	Turn:    text{EN: "Search", KO: "탐색"},
	Series:  sizeName,
	Legend:  legend,
	Answers: kit.Between(0, 400*400),
	ToOrder: true,
	Small:   puzzle.Complexity{Moves: 8, Cells: 5*5 + 1},
	Profiles: []kit.Profile{
		kit.Tiny.With(stocked(2, 4, anyMix...)), kit.Small.With(stocked(4, 6, anyMix...)), kit.Medium.With(stocked(7, 12, anyMix...)).Times(15),
		{ID: "any-fish", Name: text{EN: "fish of any size", KO: "여러 크기의 물고기"}, Spread: 4, Cases: 10},
		{ID: "ties", Name: text{EN: "many ties", KO: "거리가 같은 먹이가 많은 입력"}, Choose: stocked(3, 7, "00001", "0000000011", "0000112")},
		{ID: "walls", Name: text{EN: "big fish as walls", KO: "큰 물고기가 벽이 되는 입력"}, Choose: stocked(3, 7, "00166", "000011236", "0011233")},
		{ID: "grows-large", Name: text{EN: "a shark that grows past 9", KO: "상어가 9보다 커지는 입력"}, Cases: 14, Choose: stocked(7, 9, "1", "1112233456", "011112223456")},
		{ID: "wide", Name: text{EN: "a wide sea with few fish", KO: "넓고 물고기가 드문 입력"}, Cases: 4, Choose: stocked(19, 20, "000000000000000000000000000000112236")},
	},
	Slowest: []kit.Profile{{ID: "feast", Name: text{EN: "a full sea that is all eaten", KO: "가득 찬 물고기를 모두 먹는 입력"}, Choose: stocked(20, 20, "1112233456")}},
	Examples: []puzzle.Example{
		{Name: text{EN: "Growing opens the way", KO: "자라면 길이 열린다"}, Input: "6\n2 0 4 0 0 3\n0 0 3 0 1 0\n1 0 5 0 0 0\n4 0 6 9 0 0\n0 1 2 0 0 1\n3 5 0 0 0 2\n"},
		{Name: text{EN: "The first one found is not the topmost", KO: "먼저 찾은 먹이가 가장 위는 아니다"}, Input: "4\n0 0 0 0\n0 9 0 1\n1 0 0 0\n1 0 0 0\n"},
		{Name: text{EN: "Close by, but a long swim", KO: "가까워 보여도 돌아가야 한다"}, Input: "5\n0 0 2 0 0\n0 4 4 4 0\n0 9 5 1 0\n0 0 6 3 3\n0 0 0 1 0\n"},
		{Name: text{EN: "Food behind a wall", KO: "막혀서 먹지 못하는 먹이"}, Input: "4\n9 0 0 1\n0 2 0 0\n1 0 4 4\n0 0 4 1\n"},
	},
	Files: files,
}

// anyMix has more small fish than big ones, without which most hunts end at once.
var anyMix = []string{"0011", "00112", "0011223", "011122334", "000111223456", "1112223346"}

// stocked draws each cell from the digits of one of the mixes.
func stocked(leastSide, mostSide int, mixes ...string) func(*kit.Draft) {
	return func(d *kit.Draft) {
		n, mix := d.Between(leastSide, mostSide), mixes[d.Random.IntN(len(mixes))]
		start := d.Random.IntN(n * n)
		d.Set("N", n)
		d.Each(seaField.Key, func(row, col int) int {
			if row*n+col == start {
				return sharkCode
			}
			return int(mix[d.Random.IntN(len(mix))] - '0')
		})
	}
}
