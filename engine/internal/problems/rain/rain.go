// Package rain is problem 21610, Wizard Shark and the Rain Spell.
package rain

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
	Measure: func(s *state) int { return s.water.Sum() },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "21610",
		Title:     text{EN: "Wizard Shark and the Rain Spell", KO: "마법사 상어와 비바라기"},
		TimeLimit: time.Second,
		Goal: text{
			EN: "Clouds drift round a board, rain, and rise again from other cells; the answer is the water after M commands.",
			KO: "구름이 격자를 떠돌며 비를 뿌리고, 다른 칸에서 다시 생깁니다. 답은 명령 M번 뒤에 남은 물의 합입니다.",
		},
		Rule: text{EN: "Print the total water after M commands. New clouds rise after the last one too, and count for nothing.", KO: "명령 M번이 끝난 뒤 물의 합을 출력합니다. 마지막 명령에서도 새 구름이 생기며, 구름은 합에 넣지 않습니다."},
		WhenSlow: text{
			EN: "Mark the rained-on cells in a grid or a set. Looking for every cell in a list of clouds takes far longer.",
			KO: "비가 내린 칸은 배열이나 집합에 표시하세요. 칸마다 구름 리스트를 뒤지면 훨씬 오래 걸립니다.",
		},
	},
	Folder: "rain",
	Group:  puzzle.BoardsThatChange,
	Rules: []text{{
		EN: "Four clouds start on the bottom left 2×2. On each command, all clouds move s cells in direction d, and come in again on the opposite side if they leave the board. Then each rains 1 on its cell and is gone.",
		KO: "처음에는 왼쪽 아래 2×2 칸에 구름이 있습니다. 명령마다 모든 구름이 d 방향으로 s칸 이동하고, 격자를 벗어나면 반대쪽으로 들어옵니다. 그다음 자기 칸에 물 1을 뿌리고 사라집니다.",
	}, {
		EN: "Each rained-on cell then gains 1 for every diagonal neighbour that holds water. Here the edges are not joined.",
		KO: "비가 내린 칸은 물이 있는 대각선 이웃의 수만큼 물이 늘어납니다. 이때는 격자의 끝과 끝이 이어지지 않습니다.",
	}, {
		EN: "Last, every other cell that holds 2 or more loses 2 and gets a cloud.",
		KO: "끝으로, 방금 비가 내린 칸을 빼고 물이 2 이상인 칸마다 물이 2 줄면서 구름이 생깁니다.",
	}},
	Format: text{
		EN: "The first line holds the side N (2 to 50) and the commands M (1 to 100). N rows of N amounts (0 to 100) follow. Each of M lines holds a direction d (1 ←, 2 ↖, 3 ↑, 4 ↗, 5 →, 6 ↘, 7 ↓, 8 ↙) and a distance s (1 to 50).",
		KO: "첫 줄에 한 변의 길이 N(2~50)과 명령 횟수 M(1~100)을 적습니다. 이어서 물의 양(0~100)을 N개씩 N줄 적고, M줄에 방향 d(1 ←, 2 ↖, 3 ↑, 4 ↗, 5 →, 6 ↘, 7 ↓, 8 ↙)와 거리 s(1~50)를 적습니다.",
	},
	Origin:  1,
	Turn:    text{EN: "Command", KO: "명령"},
	Series:  totalName,
	Legend:  legend,
	Answers: kit.Between(0, 50*50*(100+5*100)),
	ToOrder: true,
	Small:   puzzle.Complexity{Moves: 8, Cells: 4*4 + 2 + 2*3},
	Profiles: []kit.Profile{kit.Tiny, kit.Small, kit.Medium.Times(15), {
		ID: "shallow", Name: text{EN: "little water and short moves", KO: "물이 적고 이동이 짧은 입력"}, Spread: 3, Choose: func(d *kit.Draft) {
			d.Range(commands.Key, 1, 4)
			d.Range(water.Key, 0, 3)
			d.Range(distance.Key, 1, 3)
		},
	}, {
		ID: "dry", Name: text{EN: "a nearly dry board", KO: "거의 마른 격자"}, Spread: 3, Choose: func(d *kit.Draft) {
			d.Each(water.Key, func(int, int) int { return d.Pick(0, 0, 0, 0, 0, 1) })
		},
	}, {
		ID: "full-laps", Name: text{EN: "moves of many laps", KO: "여러 바퀴를 도는 이동"}, Spread: 3, Cases: 15, Choose: func(d *kit.Draft) {
			d.Range(water.Key, 0, 5)
			d.Range(distance.Key, 47, 50)
		},
	}, {
		ID: "long", Name: text{EN: "many commands", KO: "명령이 많은 입력"}, Spread: 8, Cases: 4, Choose: func(d *kit.Draft) { d.Set(commands.Key, 100) },
	}, {
		ID: "wide", Name: text{EN: "the largest board", KO: "가장 넓은 격자"}, Spread: 1, Cases: 2, Choose: func(d *kit.Draft) { d.Set("N", 50) },
	}},
	Examples: []puzzle.Example{
		{Name: text{EN: "Passing showers", KO: "지나가는 소나기"}, Input: "5 4\n0 1 0 4 1\n1 0 0 1 0\n0 6 1 0 3\n1 0 0 1 0\n0 1 5 0 1\n4 2\n5 2\n7 1\n2 3\n"},
		{Name: text{EN: "Clouds wrap, diagonals do not", KO: "구름은 넘어가도 대각선은 못 넘는다"}, Input: "4 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n8 1\n"},
		{Name: text{EN: "Fresh rain counts as water", KO: "방금 내린 비도 물이다"}, Input: "3 1\n0 0 0\n0 0 0\n2 0 0\n4 1\n"},
		{Name: text{EN: "A command without clouds", KO: "구름 없는 명령"}, Input: "2 3\n0 3\n0 0\n3 7\n6 2\n1 1\n"},
	},
	ListTools: []kit.ListTool{commandTool},
	Files:     files,
}
