// Package vacuum is problem 14503, Robot Vacuum.
package vacuum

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
	Measure: func(s *state) int { return s.cleaned },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "14503",
		Title:     text{EN: "Robot Vacuum", KO: "로봇 청소기"},
		TimeLimit: 2 * time.Second,
		Goal: text{
			EN: "The robot turns left until it faces dirt, and backs up when there is none; the answer is the number of cells that it cleans.",
			KO: "로봇은 더러운 칸이 보일 때까지 왼쪽으로 돌고, 없으면 후진합니다. 답은 청소한 칸의 수입니다.",
		},
		Rule: text{
			EN: "Print the number of cells cleaned, counting the start. The robot never looks for dirt further away, so some may be left.",
			KO: "시작 칸을 포함해 청소한 칸의 수를 출력합니다. 멀리 있는 칸은 찾아가지 않으므로 더러운 칸이 남을 수 있습니다.",
		},
		WhenDeep: text{
			EN: "A recursive solution makes one call for each move, and a large open room takes thousands. Use a loop, or raise the recursion limit.",
			KO: "재귀로 풀면 이동할 때마다 호출이 쌓이는데, 넓고 빈 방에서는 수천 번이 됩니다. 반복문으로 바꾸거나 재귀 한도를 늘리세요.",
		},
	},
	Folder: "vacuum",
	Group:  puzzle.ThingsThatMove,
	Rules: []text{{
		EN: "All the floor starts dirty. The robot cleans every cell that it stands on.",
		KO: "처음에는 바닥이 모두 더럽습니다. 로봇은 자기가 선 칸을 청소합니다.",
	}, {
		EN: "If one of its four neighbours is dirty, it first turns 90° to the left. It then moves one cell forward, but only if that cell is dirty.",
		KO: "상하좌우에 더러운 칸이 하나라도 있으면 먼저 왼쪽으로 90도 돕니다. 그다음 앞 칸이 더러울 때만 한 칸 전진합니다.",
	}, {
		EN: "If none is dirty, it backs up one cell without turning. With a wall behind it, it stops for good.",
		KO: "더러운 칸이 없으면 방향을 바꾸지 않고 한 칸 후진합니다. 뒤가 벽이면 완전히 멈춥니다.",
	}},
	Format: text{
		EN: "The first line holds the rows N and the columns M (3 to 50). The second holds the robot's row and column (from 0) and its direction: 0 ↑, 1 →, 2 ↓, 3 ←. N rows of M cells follow: 0 floor, 1 wall. The border is all wall, and the robot starts on floor.",
		KO: "첫 줄에 행의 수 N과 열의 수 M(3~50)을, 둘째 줄에 로봇의 행과 열(0부터), 방향(0 ↑, 1 →, 2 ↓, 3 ←)을 적습니다. 이어서 칸을 M개씩 N줄 적습니다. 0은 바닥, 1은 벽입니다. 테두리는 모두 벽이고 로봇은 바닥에서 시작합니다.",
	},
	Turn:    text{EN: "Move", KO: "동작"},
	Series:  cleanedName,
	Legend:  legend,
	Answers: kit.Between(1, 48*48),
	ToOrder: true,
	Small:   puzzle.Complexity{Moves: 30, Cells: 6*6 + 5},
	Profiles: []kit.Profile{
		kit.Tiny.With(func(d *kit.Draft) { d.Range("N", 3, 6); d.Range("M", 4, 6) }), kit.Small, kit.Medium,
	},
	Slowest: []kit.Profile{{ID: "open-room", Name: text{EN: "an open room", KO: "벽이 없는 방"}, Spread: kit.Largest, Choose: func(d *kit.Draft) {
		d.Set(room.Key, dirty)
	}}},
	Examples: []puzzle.Example{
		{Name: text{EN: "Round a pillar", KO: "기둥을 돌아서"}, Input: "7 8\n3 2 0\n1 1 1 1 1 1 1 1\n1 0 0 0 0 0 0 1\n1 0 0 0 1 0 0 1\n1 0 0 0 1 0 0 1\n1 0 0 0 0 0 0 1\n1 0 1 0 0 0 0 1\n1 1 1 1 1 1 1 1\n"},
		{Name: text{EN: "It turns before it looks", KO: "보기 전에 먼저 돈다"}, Input: "5 5\n2 2 1\n1 1 1 1 1\n1 1 0 1 1\n1 1 0 0 1\n1 1 1 0 1\n1 1 1 1 1\n"},
		{Name: text{EN: "It stops with dirt left", KO: "더러운 칸을 남기고 멈춘다"}, Input: "4 7\n1 3 0\n1 1 1 1 1 1 1\n1 0 0 0 0 0 1\n1 0 1 1 1 0 1\n1 1 1 1 1 1 1\n"},
	},
	Files: files,
}

var (
	openBorder = text{
		EN: "the border of the room must be all wall; write 1 here",
		KO: "방의 테두리는 모두 벽이어야 합니다. 여기에 1을 적어 주세요",
	}
	startsOnWall = text{
		EN: "the robot starts on a wall; check its row and column, which count from 0",
		KO: "로봇의 시작 칸이 벽입니다. 로봇의 행과 열(0부터 셉니다)을 확인해 주세요",
	}
)
