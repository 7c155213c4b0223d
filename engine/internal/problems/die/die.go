// Package die is problem 14499, Rolling the Die.
package die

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
	Measure: func(s *state) int { return s.numbers[top] },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "14499",
		Title:     text{EN: "Rolling the Die", KO: "주사위 굴리기"},
		TimeLimit: 2 * time.Second,
		Lines:     puzzle.AnyLines,
		Goal: text{
			EN: "A die rolls over a map, picking up numbers and stamping them down; the answer is its top face after each roll.",
			KO: "주사위가 지도 위를 구르며 수를 묻히고 찍습니다. 답은 구를 때마다 윗면에 보이는 수입니다.",
		},
		Rule: text{
			EN: "After each roll, print the top face on a line of its own. A refused command prints nothing, so the output may be empty.",
			KO: "구를 때마다 윗면의 수를 한 줄씩 출력합니다. 무시된 명령에서는 출력하지 않으므로 출력이 비어 있을 수도 있습니다.",
		},
	},
	Folder: "die",
	Group:  puzzle.ThingsThatMove,
	Rules: []text{{
		EN: "All six faces start at 0. Each command tips the die onto the next cell, but is refused if that cell is off the map.",
		KO: "처음에는 여섯 면이 모두 0입니다. 명령마다 주사위를 옆 칸으로 굴리되, 지도를 벗어나는 명령은 무시합니다.",
	}, {
		EN: "If the new cell holds 0, it gets a copy of the bottom face. Otherwise its number replaces the bottom face, and the cell becomes 0.",
		KO: "도착한 칸이 0이면 바닥면의 수가 칸에 복사됩니다. 0이 아니면 칸의 수가 바닥면으로 옮겨 가고 칸은 0이 됩니다.",
	}},
	Format: text{
		EN: "The first line holds the rows N and the columns M (1 to 20), the die's row x and column y (from 0), and the number of commands K (1 to 1000). N rows of M numbers (0 to 9) follow, with 0 under the die. The last line holds the commands: 1 →, 2 ←, 3 ↑, 4 ↓.",
		KO: "첫 줄에 행의 수 N과 열의 수 M(1~20), 주사위의 행 x와 열 y(0부터), 명령의 수 K(1~1000)를 적습니다. 이어서 수(0~9)를 M개씩 N줄 적습니다. 주사위가 놓인 칸은 0입니다. 마지막 줄에는 명령(1 →, 2 ←, 3 ↑, 4 ↓)을 적습니다.",
	},
	Turn:    text{EN: "Command", KO: "명령"},
	Series:  topName,
	Legend:  legend,
	Answers: kit.Between(0, 9),
	Small:   puzzle.Complexity{Moves: 10, Cells: 4*4 + 5 + 12},
	Profiles: []kit.Profile{
		kit.Tiny.With(func(d *kit.Draft) { d.Range(commands.Key, 1, 12) }),
		kit.Small.With(func(d *kit.Draft) { d.Range(commands.Key, 10, 40) }),
		kit.Medium.With(func(d *kit.Draft) { d.Range(commands.Key, 30, 120) }), {
			ID: "full", Name: text{EN: "a number on every cell", KO: "수로 가득 찬 지도"}, Choose: func(d *kit.Draft) {
				d.Range("N", 2, 4)
				d.Range("M", 2, 4)
				d.Range(commands.Key, 15, 40)
				d.Range(board.Key, 1, 9)
			},
		}, {
			ID: "one-line", Name: text{EN: "one row or column", KO: "한 줄짜리 지도"}, Spread: 19, Choose: func(d *kit.Draft) {
				d.Set([]string{"N", "M"}[d.Between(0, 1)], 1)
			},
		},
	},
	Examples: []puzzle.Example{
		{Name: text{EN: "A tour of the map", KO: "지도 한 바퀴"}, Input: "4 5 1 1 16\n3 0 8 0 6\n0 0 4 7 2\n9 5 0 1 0\n0 2 6 0 8\n1 1 1 1 4 4 2 2 2 3 2 3 3 1 1 4\n"},
		{Name: text{EN: "A number comes up two rolls later", KO: "두 번 더 구르면 위로 온다"}, Input: "1 7 0 0 6\n0 7 0 0 0 0 0\n1 1 1 1 1 1\n"},
		{Name: text{EN: "x is the row", KO: "x가 행이다"}, Input: "3 3 0 2 6\n1 2 0\n3 4 5\n6 7 8\n3 4 4 2 2 3\n"},
		{Name: text{EN: "No roll, no output", KO: "구르지 않으면 출력도 없다"}, Input: "2 2 0 0 3\n0 4\n6 9\n2 3 2\n"},
	},
	Files: files,
}

var startsOnNumber = text{
	EN: "the die's start cell must hold 0; write 0 here, or check x (the row) and y (the column), which count from 0",
	KO: "주사위의 시작 칸은 0이어야 합니다. 여기에 0을 적거나, x(행)와 y(열)를 확인해 주세요(0부터 셉니다)",
}
