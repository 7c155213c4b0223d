// Package lab is problem 14502, Laboratory.
package lab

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
	Cost:    func(s *state) int { return len(s.room.Values) },
	Measure: func(s *state) int { return s.left },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "14502",
		Title:     text{EN: "Laboratory", KO: "연구소"},
		TimeLimit: 2 * time.Second,
		Goal: text{
			EN: "Build exactly three walls before the virus spreads; the answer is the most empty cells that can be kept safe.",
			KO: "바이러스가 퍼지기 전에 벽을 정확히 세 개 세웁니다. 답은 지킬 수 있는 빈칸의 최대 개수입니다.",
		},
		Rule: text{
			EN: "Print the most empty cells that the virus never reaches. They need not be connected, and no wall counts, old or new.",
			KO: "바이러스가 닿지 않는 빈칸의 최대 개수를 출력합니다. 서로 떨어져 있어도 모두 세고, 벽은 새로 세운 것도 세지 않습니다.",
		},
		WhenSlow: text{
			EN: "An open room has 37,820 sets of three walls. Trying the walls in every order is six times the work, and a deep copy for each set is slow too.",
			KO: "빈 방에서 벽 세 개를 고르는 조합은 37,820가지입니다. 순서만 다른 경우까지 시도하면 일이 여섯 배가 되고, 매번 깊은 복사를 해도 느립니다.",
		},
	},
	Folder: "lab",
	Group:  puzzle.BestOfMany,
	Rules: []text{{
		EN: "First, three different empty cells become walls. All three must be built, even if fewer would do.",
		KO: "먼저 서로 다른 빈칸 세 곳에 벽을 세웁니다. 더 적게 세워도 충분하더라도 반드시 세 개를 세워야 합니다.",
	}, {
		EN: "Then every virus spreads up, down, left and right through empty cells, as far as it can. It never passes diagonally.",
		KO: "그다음 모든 바이러스가 상하좌우의 빈칸으로 끝까지 퍼집니다. 대각선으로는 퍼지지 않습니다.",
	}},
	Format: text{
		EN: "The first line holds the rows N and the columns M (3 to 8). N rows of M cells follow: 0 empty, 1 wall, 2 virus. There are 2 to 10 viruses and at least 3 empty cells.",
		KO: "첫 줄에 행의 수 N과 열의 수 M(3~8)을 적고, 이어서 칸을 M개씩 N줄 적습니다. 0은 빈칸, 1은 벽, 2는 바이러스입니다. 바이러스는 2~10개, 빈칸은 3개 이상이어야 합니다.",
	},
	Origin:  1,
	Turn:    text{EN: "Stage", KO: "과정"},
	Series:  leftName,
	Legend:  legend,
	Answers: kit.Between(0, 8*8-2-newWalls),
	ToOrder: true,
	Small:   puzzle.Complexity{Moves: 455, Cells: 4*5 + 2},
	Profiles: []kit.Profile{
		kit.Tiny.With(room(3, 4, 4, 12)), kit.Small.With(room(3, 6, 8, 15)),
		{ID: "many-walls", Name: text{EN: "a large room with many walls", KO: "벽이 많은 큰 방"}, Choose: room(6, 8, 14, 21), Cases: 14},
		kit.Medium.With(room(5, 8, 24, 28)).Times(3),
	},
	Slowest: []kit.Profile{{ID: "open-room", Name: text{EN: "an open room", KO: "벽이 없는 방"}, Spread: kit.Largest, Choose: func(d *kit.Draft) {
		d.Scatter(roomField.Key, 8, 8, 0, 2)
	}}},
	Examples: []puzzle.Example{
		{Name: text{EN: "Three gaps to close", KO: "막아야 할 틈 세 곳"}, Input: "6 7\n2 0 0 0 1 0 0\n0 0 1 0 0 0 0\n0 0 0 0 1 0 0\n0 2 0 1 0 0 0\n0 0 0 0 0 1 0\n1 0 1 0 0 0 0\n"},
		{Name: text{EN: "A diagonal wall holds", KO: "대각선 벽도 막는다"}, Input: "5 5\n2 0 0 0 0\n0 2 0 0 0\n0 0 0 0 0\n1 0 0 0 0\n0 0 0 0 0\n"},
		{Name: text{EN: "All three must be built", KO: "필요 없어도 세 개를 세운다"}, Input: "3 5\n0 0 0 1 2\n0 0 0 1 0\n0 0 0 1 2\n"},
		{Name: text{EN: "Safe cells may lie apart", KO: "안전한 칸은 떨어져 있어도 된다"}, Input: "4 7\n0 0 1 2 1 0 0\n0 0 0 0 0 0 0\n0 0 1 0 1 0 0\n0 0 1 2 0 0 0\n"},
	},
	Files: files,
}

// room bounds the empty cells, as a program's work grows with their fourth power. Walls fill the rest.
func room(leastSide, mostSide, leastEmpty, mostEmpty int) func(*kit.Draft) {
	return func(d *kit.Draft) {
		rows, cols, viruses := d.Between(leastSide, mostSide), d.Between(leastSide, mostSide), d.Pick(2, 2, 2, 3, 4)
		if rows*cols > 30 {
			viruses = d.Between(2, 10)
		}
		d.Set("N", rows)
		d.Set("M", cols)
		d.Scatter(roomField.Key, rows, cols, rows*cols-viruses-d.Between(leastEmpty, mostEmpty), viruses)
	}
}
