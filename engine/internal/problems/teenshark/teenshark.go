// Package teenshark is problem 19236, Teenage Shark.
package teenshark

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
var Family = kit.Search[state, rules]{
	About: about, Read: read, Find: find, Play: play, Draw: draw, Observe: observe, Mistakes: mistakes,
	Cost:    func(*state) int { return fishCount * fishCount },
	Measure: func(s *state) int { return s.score },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "19236",
		Title:     text{EN: "Teenage Shark", KO: "청소년 상어"},
		TimeLimit: time.Second,
		Goal: text{
			EN: "The fish move in turn, then the shark picks one ahead of it; the answer is the highest sum of numbers that it can eat.",
			KO: "물고기가 차례로 움직인 뒤 상어가 앞에 있는 하나를 골라 먹습니다. 답은 먹은 번호의 합의 최댓값입니다.",
		},
		Rule: text{
			EN: "Print the highest sum of the numbers eaten, the first fish included, over all the shark's choices.",
			KO: "상어가 고를 수 있는 모든 경우 가운데, 첫 물고기를 포함해 먹은 번호의 합이 가장 큰 값을 출력합니다.",
		},
		WhenSlow: text{
			EN: "The search is small, so look for a loop that does not end: a fish must stop turning after eight tries.",
			KO: "탐색할 경우는 많지 않으니 끝나지 않는 반복문을 찾아보세요. 물고기는 여덟 방향을 다 보면 회전을 멈춰야 합니다.",
		},
		WhenDeep: text{
			EN: "A hunt has at most 16 meals. Remove the fish that is eaten, and do not let the shark land on an empty cell.",
			KO: "상어는 많아야 16번 먹습니다. 먹은 물고기는 지우고, 상어가 빈칸으로는 가지 않게 하세요.",
		},
	},
	Folder: "teenshark",
	Group:  puzzle.BestOfMany,
	Rules: []text{{
		EN: "The shark starts by eating the fish at (0, 0). Whenever it eats, it scores the fish's number and takes its direction.",
		KO: "상어는 0행 0열의 물고기를 먹으며 시작합니다. 먹을 때마다 그 번호만큼 점수를 얻고, 그 물고기의 방향을 이어받습니다.",
	}, {
		EN: "Then the fish move one cell each, lowest number first. One that faces the edge or the shark turns 45° anticlockwise until it can move, and keeps that direction. It swaps places with a fish that is in its way.",
		KO: "그다음 물고기가 번호가 작은 것부터 한 칸씩 움직입니다. 앞이 경계나 상어이면 갈 수 있을 때까지 반시계 방향으로 45°씩 돌고, 바뀐 방향을 유지합니다. 갈 칸에 다른 물고기가 있으면 자리를 맞바꿉니다.",
	}, {
		EN: "Then the shark jumps to any fish straight ahead, over empty cells and other fish. If there is none, the hunt is over.",
		KO: "이어서 상어가 자기 방향에 있는 물고기 하나를 골라 그 칸으로 갑니다. 빈칸과 다른 물고기는 건너뛸 수 있습니다. 앞에 물고기가 없으면 끝납니다.",
	}},
	Format: text{
		EN: "Four lines hold four pairs each, one for each cell: a fish's number (1 to 16, each once) and its direction: 1 ↑, 2 ↖, 3 ←, 4 ↙, 5 ↓, 6 ↘, 7 →, 8 ↗.",
		KO: "네 줄에 걸쳐 칸마다 물고기의 번호(1~16, 한 번씩)와 방향(1 ↑, 2 ↖, 3 ←, 4 ↙, 5 ↓, 6 ↘, 7 →, 8 ↗)을 한 줄에 네 쌍씩 적습니다.",
	},
	Turn:    text{EN: "Meal", KO: "사냥"},
	Series:  scoreName,
	Legend:  legend,
	Answers: kit.Between(1, fishCount*(fishCount+1)/2),
	ToOrder: true,
	Small:   puzzle.Complexity{Moves: 3, Cells: 2 * fishCount},
	Profiles: []kit.Profile{
		{ID: "facing-in", Name: text{EN: "a shark that starts facing the fish", KO: "상어가 안쪽을 보며 시작하는 입력"}, Choose: facing(1, 2, 3, 4, 5, 6, 7, 8)},
		{ID: "straight", Name: text{EN: "no diagonal fish", KO: "대각선 방향이 없는 입력"}, Cases: 25, Choose: facing(1, 3, 5, 7)},
		{ID: "any-directions", Name: text{EN: "any directions", KO: "아무 방향이나 있는 입력"}, Cases: 15},
	},
	Examples: []puzzle.Example{
		{Name: text{EN: "The highest number is not the best", KO: "큰 번호가 최선은 아니다"}, Input: "6 5 11 1 1 5 16 7\n14 2 9 5 15 1 3 1\n4 7 13 4 8 5 12 3\n10 6 2 5 7 8 5 7\n"},
		{Name: text{EN: "Over an empty cell", KO: "빈칸을 건너뛴다"}, Input: "1 7 10 8 16 3 3 7\n5 3 2 6 11 4 14 5\n15 2 4 3 7 1 8 7\n12 2 13 2 9 3 6 7\n"},
		{Name: text{EN: "A jump of three cells", KO: "세 칸을 한 번에"}, Input: "8 5 9 4 13 5 1 8\n5 1 6 2 12 4 2 2\n4 8 14 7 10 4 7 7\n16 3 11 8 15 1 3 1\n"},
		{Name: text{EN: "All sixteen", KO: "열여섯 마리를 모두"}, Input: "11 6 4 8 5 8 1 3\n10 1 9 1 16 2 14 3\n7 6 6 3 12 3 2 6\n3 1 13 6 15 7 8 8\n"},
	},
	Files: files,
}

// facing points the first fish into the board, as the hunt would otherwise end at once.
func facing(codes ...int) func(*kit.Draft) {
	return func(d *kit.Draft) {
		order := d.Random.Perm(fishCount)
		d.Each(numberField.Key, func(item, _ int) int { return 1 + order[item] })
		d.Each(directionField.Key, func(item, _ int) int {
			if item == 0 {
				return d.Between(5, 7)
			}
			return d.Pick(codes...)
		})
	}
}
