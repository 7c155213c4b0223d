// Package tetromino is problem 14500, Tetromino.
package tetromino

import (
	"embed"
	"slices"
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
	Measure: func(s *state) int { return s.sum },
}.Family()

var about = kit.About{
	Problem: puzzle.Problem{
		ID:        "14500",
		Title:     text{EN: "Tetromino", KO: "테트로미노"},
		TimeLimit: 2 * time.Second,
		Goal: text{
			EN: "Lay one piece of four cells on the board, turned or flipped; the answer is the greatest sum that it can cover.",
			KO: "네 칸짜리 조각 하나를 돌리거나 뒤집어서 보드에 놓습니다. 답은 조각이 덮는 수의 합의 최댓값입니다.",
		},
		Rule: text{EN: "Print the greatest sum of the four covered numbers.", KO: "조각이 덮는 네 수의 합의 최댓값을 출력합니다."},
		WhenSlow: text{
			EN: "There are up to 250,000 cells. Making or clearing a whole visited array for each of them is far too slow: unmark only the cells of the walk.",
			KO: "칸이 25만 개까지 됩니다. 칸마다 방문 배열을 새로 만들거나 통째로 초기화하면 너무 느립니다. 지나온 칸의 표시만 지우세요.",
		},
	},
	Folder: "tetromino",
	Group:  puzzle.BestOfMany,
	Rules: []text{{
		EN: "A piece covers four cells that are joined by their sides, all on the board. Touching at a corner does not join.",
		KO: "조각은 변끼리 이어진 네 칸을 덮고, 보드 밖으로 나갈 수 없습니다. 꼭짓점만 닿은 칸은 이어진 것이 아닙니다.",
	}, {
		EN: "The five pieces may be turned and flipped, which gives 19 shapes. A walk of three steps can draw all but the four Ts.",
		KO: "다섯 가지 조각을 돌리고 뒤집으면 모양이 19가지입니다. ㅗ 모양 네 가지를 빼면 모두 한 칸에서 세 걸음을 걸어 그릴 수 있습니다.",
	}},
	Format: text{
		EN: "The first line holds the rows N and the columns M (4 to 500). N rows of M numbers follow, each from 1 to 1000.",
		KO: "첫 줄에 행의 수 N과 열의 수 M(4~500)을 적고, 이어서 수를 M개씩 N줄 적습니다. 수는 1 이상 1000 이하입니다.",
	},
	Origin:  1,
	Turn:    text{EN: "Cell", KO: "칸"},
	Series:  sumName,
	Legend:  legend,
	Answers: kit.Between(4, 4000),
	Small:   puzzle.Complexity{Moves: 19 * 5 * 5, Cells: 5*5 + 2},
	Profiles: []kit.Profile{
		kit.Tiny.With(func(d *kit.Draft) { d.Range(boardField.Key, 1, 9) }).Times(20),
		{ID: "one-best", Name: text{EN: "one placement far above the rest", KO: "한 자리만 합이 큰 보드"}, Choose: planted, Cases: 70},
		kit.Small.Times(20), kit.Medium.Times(8),
	},
	Slowest: []kit.Profile{
		{ID: "rising", Name: text{EN: "numbers that rise to the last corner", KO: "마지막 칸으로 갈수록 커지는 수"}, Spread: kit.Largest, Choose: func(d *kit.Draft) {
			d.Each(boardField.Key, func(row, col int) int { return row + col + d.Between(1, 2) })
		}},
	},
	Examples: []puzzle.Example{
		{Name: text{EN: "A walk cannot draw a T", KO: "걸어서는 못 그리는 ㅗ 모양"}, Input: "5 6\n3 1 4 2 1 5\n2 6 1 3 2 1\n1 2 8 9 7 2\n4 1 2 8 1 3\n2 5 1 3 4 1\n"},
		{Name: text{EN: "A flipped piece", KO: "뒤집은 조각"}, Input: "4 5\n1 2 1 3 1\n2 8 7 1 2\n1 1 9 6 1\n3 2 1 2 1\n"},
		{Name: text{EN: "Against the last row", KO: "마지막 행에 붙은 조각"}, Input: "4 5\n2 1 3 1 2\n1 2 1 2 1\n3 1 2 7 1\n1 2 8 6 9\n"},
		{Name: text{EN: "Away from the largest number", KO: "가장 큰 수를 덮지 않는 답"}, Input: "4 6\n20 1 2 1 1 2\n1 2 1 1 2 1\n2 1 1 2 9 8\n1 1 2 1 8 9\n"},
	},
	Files: files,
}

// planted makes one shape the only best, often against a border. It may put a larger number elsewhere.
func planted(d *kit.Draft) {
	rows, cols, shape := d.Between(4, 6), d.Between(4, 6), &shapes[d.Between(0, len(shapes)-1)]
	place := func(spare int) int { return d.Pick(0, spare, d.Between(0, spare)) }
	cells := shape.at(puzzle.Cell{Row: place(rows - shape.rows), Col: place(cols - shape.cols)})
	decoy := d.Between(0, 3*rows*cols)
	d.Set("N", rows)
	d.Set("M", cols)
	d.Each(boardField.Key, func(row, col int) int {
		switch {
		case slices.Contains(cells[:], puzzle.Cell{Row: row, Col: col}):
			return d.Between(6, 8)
		case row*cols+col == decoy:
			return 9
		}
		return d.Between(1, 2)
	})
}
