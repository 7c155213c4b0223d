// Package lab3 is problem 17142, Laboratory 3.
package lab3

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
	About: about, Lowest: true, Read: read, Find: find, Play: play, Draw: draw, Observe: observe, Mistakes: mistakes,
	Cost:    func(s *state) int { return 4 * len(s.room.Values) },
	Measure: func(s *state) int { return s.left },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:          "17142",
		Title:       text{EN: "Laboratory 3", KO: "연구소 3"},
		TimeLimit:   250 * time.Millisecond,
		Unconfirmed: []string{"python", "java", "javascript"},
		Goal: text{
			EN: "Wake M of the viruses; the answer is the fewest seconds in which they fill every empty cell.",
			KO: "바이러스 M개를 골라 활성화합니다. 답은 모든 빈칸에 바이러스가 퍼지는 최소 시간입니다.",
		},
		Rule: text{
			EN: "Print the least time in seconds: 0 if there is no empty cell, and -1 if every choice leaves one unreached.",
			KO: "최소 시간(초)을 출력합니다. 빈칸이 처음부터 없으면 0, 어떻게 골라도 닿지 않는 빈칸이 남으면 -1입니다.",
		},
		WhenSlow: text{
			EN: "There are at most 252 sets of viruses. Trying them in every order, or scanning the whole room each second, is what costs time.",
			KO: "바이러스를 고르는 조합은 많아야 252가지입니다. 순서만 다른 경우까지 시도하거나 매초 연구소 전체를 훑으면 시간이 오래 걸립니다.",
		},
	},
	Folder: "lab3",
	Group:  puzzle.BestOfMany,
	Rules: []text{{
		EN: "All viruses start dormant. At second 0, exactly M of them wake.",
		KO: "처음에는 모든 바이러스가 비활성 상태입니다. 0초에 그중 정확히 M개를 활성화합니다.",
	}, {
		EN: "Each second, every awake virus spreads up, down, left and right, except into walls. A dormant virus that it reaches wakes, and spreads from the next second on.",
		KO: "활성 바이러스는 1초마다 벽이 아닌 상하좌우 칸으로 퍼집니다. 비활성 바이러스에 닿으면 그것도 활성화되어 다음 초부터 퍼집니다.",
	}, {
		EN: "The clock stops when the last empty cell is filled. A dormant virus need not be reached, and may be walled off for good.",
		KO: "마지막 빈칸이 채워지는 순간 끝납니다. 비활성 바이러스에는 닿지 않아도 되고, 벽에 갇혀 있어도 상관없습니다.",
	}},
	Format: text{
		EN: "The first line holds the side N (4 to 50) and the number of viruses to wake, M (1 to 10). N rows of N cells follow: 0 empty, 1 wall, 2 dormant virus. There are M to 10 viruses.",
		KO: "첫 줄에 한 변의 길이 N(4~50)과 활성화할 바이러스의 수 M(1~10)을 적고, 이어서 칸을 N개씩 N줄 적습니다. 0은 빈칸, 1은 벽, 2는 비활성 바이러스입니다. 바이러스는 M개 이상 10개 이하입니다.",
	},
	Origin:  1,
	Turn:    text{EN: "Second", KO: "초"},
	Series:  leftName,
	Legend:  legend,
	Answers: kit.Between(-1, 50*50),
	Small:   puzzle.Complexity{Moves: 20, Cells: 5*5 + 2},
	Profiles: []kit.Profile{
		kit.Tiny.With(room(4, 5, 5)), kit.Small.With(room(5, 8, 7)), kit.Medium.With(room(8, 14, 10)).Times(12),
		{ID: "full-room", Name: text{EN: "few or no empty cells", KO: "빈칸이 거의 없는 연구소"}, Choose: fullRoom, Cases: 20},
		{ID: "walled-virus", Name: text{EN: "a virus behind walls", KO: "벽에 갇힌 바이러스"}, Choose: walledVirus, Cases: 20},
		{ID: "corridor", Name: corridorName, Choose: corridor(15, 20, 2, 1), Cases: 4},
		{ID: "long-corridor", Name: text{EN: "a very long corridor", KO: "아주 긴 통로"}, Choose: corridor(47, 50, 2, 1), Cases: 5},
	},
	Slowest: []kit.Profile{
		{ID: "open-room", Name: text{EN: "five of ten viruses in an open room", KO: "벽 없는 연구소에서 10개 중 5개 고르기"}, Choose: func(d *kit.Draft) {
			d.Set("N", 50)
			d.Set("M", 5)
			d.Scatter(roomField.Key, 50, 50, 0, 10)
		}},
		{ID: "corridor", Name: corridorName, Choose: corridor(50, 50, 10, 5)},
	},
	Examples: []puzzle.Example{
		{Name: text{EN: "Two of four viruses", KO: "넷 중 둘 고르기"}, Input: "6 2\n2 0 0 1 0 0\n0 1 0 1 0 2\n0 1 0 0 0 0\n0 0 0 1 1 0\n1 2 1 0 0 0\n0 0 1 0 1 2\n"},
		{Name: text{EN: "The clock stops before all wake", KO: "다 깨우지 않아도 끝난다"}, Input: "5 1\n0 0 0 1 1\n0 2 0 1 1\n0 0 0 2 2\n1 1 1 1 2\n1 1 1 2 2\n"},
		{Name: text{EN: "A walled-off virus does no harm", KO: "갇힌 바이러스는 상관없다"}, Input: "4 1\n0 2 0 0\n0 0 0 0\n0 0 1 1\n0 0 1 2\n"},
		{Name: text{EN: "Crossing a virus takes a second", KO: "바이러스 칸을 지나는 데도 1초"}, Input: "5 1\n0 1 1 1 0\n0 1 1 1 0\n0 2 2 2 0\n0 1 1 1 0\n0 1 1 1 0\n"},
		{Name: text{EN: "One cell is out of reach", KO: "닿지 않는 빈칸 하나"}, Input: "4 2\n0 1 0 2\n1 0 0 0\n0 0 1 0\n2 0 0 2\n"},
	},
	Files: files,
}
