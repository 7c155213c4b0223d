// Package dust is problem 17144, Goodbye, Fine Dust.
package dust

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
	Measure: (*state).total,
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "17144",
		Title:     text{EN: "Goodbye, Fine Dust", KO: "미세먼지 안녕!"},
		TimeLimit: time.Second,
		Goal: text{
			EN: "Dust spreads through a room while a purifier blows it round two loops; the answer is the dust left after T seconds.",
			KO: "미세먼지가 방에 퍼지는 동안 공기청정기가 두 갈래 바람으로 빨아들입니다. 답은 T초 뒤에 남은 양입니다.",
		},
		Rule: text{EN: "Print the total dust after T seconds. The purifier's two −1 are not part of it.", KO: "T초 뒤 미세먼지의 합을 출력합니다. 공기청정기의 −1은 더하지 않습니다."},
		WhenSlow: text{
			EN: "Up to 2.5 million cells spread. Divide once for each cell, and avoid deep copies and queues. In Python, submit with PyPy.",
			KO: "확산은 최대 250만 번 일어납니다. 나눗셈은 칸마다 한 번만 하고, 깊은 복사와 큐는 피하세요. 파이썬은 PyPy로 제출하세요.",
		},
	},
	Folder: "dust",
	Group:  puzzle.BoardsThatChange,
	Rules: []text{{
		EN: "Each second, the dust first spreads from all cells at once. A cell gives a fifth of its dust, rounded down, to each of its four neighbours, except through a wall or into the purifier. It keeps the rest.",
		KO: "매초 먼저 모든 칸의 미세먼지가 동시에 확산합니다. 벽과 공기청정기 쪽을 뺀 상하좌우 칸마다 5로 나눈 몫만큼 주고, 나머지는 그 칸에 남습니다.",
	}, {
		EN: "Then the wind moves the dust on two loops by one cell. Each leaves the purifier to the right and follows the walls back to it: the upper one anticlockwise, the lower one clockwise.",
		KO: "그다음 바람이 두 순환로의 미세먼지를 한 칸씩 밉니다. 바람은 공기청정기에서 오른쪽으로 나와 벽을 따라 돌아옵니다. 위쪽은 반시계 방향, 아래쪽은 시계 방향입니다.",
	}, {
		EN: "Dust that is blown into the purifier is gone, and the air that comes out is clean.",
		KO: "공기청정기로 들어간 미세먼지는 없어지고, 나오는 바람에는 먼지가 없습니다.",
	}},
	Format: text{
		EN: "The first line holds the rows R and the columns C (6 to 50), and the seconds T (1 to 1000). R rows of C amounts (0 to 1000) follow. The purifier is two cells of −1, one above the other in the first column, with at least two rows above and two below.",
		KO: "첫 줄에 행의 수 R과 열의 수 C(6~50), 시간 T(1~1000)를 적습니다. 이어서 미세먼지의 양(0~1000)을 C개씩 R줄 적습니다. 공기청정기는 첫 열에 위아래로 붙은 −1 두 칸이고, 그 위와 아래에 두 행 이상씩 있어야 합니다.",
	},
	Origin:  1,
	Turn:    text{EN: "Second", KO: "초"},
	Series:  totalName,
	Legend:  legend,
	Answers: kit.Between(0, (50*50-2)*1000),
	ToOrder: true,
	Small:   puzzle.Complexity{Moves: 6, Cells: 7*7 + 3},
	Profiles: []kit.Profile{kit.Tiny, kit.Small, kit.Medium, {
		ID: "low-purifier", Name: text{EN: "the purifier low in the room", KO: "아래쪽에 있는 공기청정기"}, Spread: 3, Choose: func(d *kit.Draft) {
			rows := d.Between(7, 10)
			d.Set("R", rows)
			fill(d, d.Between(3, rows-4), func() int { return d.Between(0, 1000) })
		},
	}, {
		ID: "full-lap", Name: text{EN: "specks that ride a full lap", KO: "한 바퀴 도는 적은 먼지"}, Spread: 1, Choose: func(d *kit.Draft) {
			d.Range(seconds.Key, 8, 20)
			fill(d, 2, func() int { return d.Pick(0, 0, 1, 2, 3, 4, 4, 5) })
		},
	}, {
		ID: "nearly-clean", Name: text{EN: "a nearly clean room", KO: "거의 깨끗한 방"}, Spread: 1, Choose: func(d *kit.Draft) {
			d.Range(seconds.Key, 1, 20)
			fill(d, 2, func() int { return max(0, d.Between(-150, 4)) })
		},
	}, {
		ID: "long", Name: text{EN: "many seconds", KO: "시간이 긴 입력"}, Spread: 1, Choose: func(d *kit.Draft) { d.Set(seconds.Key, d.Pick(50, 100, 1000)) },
	}},
	Slowest: []kit.Profile{{ID: "thick", Name: text{EN: "the most dust", KO: "먼지가 가장 많은 방"}, Spread: kit.Largest, Choose: func(d *kit.Draft) {
		fill(d, 46, func() int { return 1000 })
	}}},
	Examples: []puzzle.Example{
		{Name: text{EN: "Three clouds", KO: "먼지 구름 셋"}, Input: "8 8 12\n0 0 0 0 0 20 40 20\n0 60 30 0 0 40 150 40\n30 120 60 0 0 20 40 20\n-1 0 0 0 0 0 0 0\n-1 0 0 0 30 0 0 0\n0 0 0 50 100 50 0 0\n0 0 30 100 180 100 30 0\n20 0 0 50 100 50 0 0\n"},
		{Name: text{EN: "Walls and the purifier take no share", KO: "벽과 공기청정기로는 퍼지지 않는다"}, Input: "6 6 1\n0 0 0 0 0 50\n50 0 0 0 0 0\n-1 0 0 0 0 0\n-1 0 0 0 0 0\n0 0 0 50 0 0\n0 0 0 0 0 0\n"},
		{Name: text{EN: "Specks only ride the wind", KO: "적은 먼지는 바람만 탄다"}, Input: "7 6 9\n0 0 0 1 0 0\n0 0 4 0 0 2\n0 0 0 0 0 0\n-1 3 0 0 0 0\n-1 0 0 0 4 0\n0 0 0 0 0 0\n0 2 0 0 0 0\n"},
	},
	Files: files,
}

// fill decides the whole room, with the purifier's upper cell in the given row, counted from 0.
func fill(d *kit.Draft, upper int, amount func() int) {
	d.Each(room.Key, func(row, col int) int {
		if col == 0 && (row == upper || row == upper+1) {
			return purifier
		}
		return amount()
	})
}

var misplaced = text{
	EN: "the purifier cannot be here; put one -1 above the other in the first column, with at least two rows above and two below",
	KO: "공기청정기를 둘 수 없는 칸입니다. 첫 열에 -1 두 개를 위아래로 붙여 적고, 그 위와 아래에 두 행 이상씩 남겨 주세요",
}
