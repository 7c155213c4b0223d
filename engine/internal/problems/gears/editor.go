package gears

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// toothAt gives a hub the column -1, which is off the grid.
func toothAt(shown puzzle.Cell, _ kit.Grid) puzzle.Cell {
	g := shown.Col / span
	return puzzle.Cell{Row: g, Col: slices.IndexFunc(puzzle.Clockwise[:], func(d puzzle.Direction) bool { return hubOf(g).Toward(d) == shown })}
}

var commandTool = kit.ListTool{
	List: commands, Name: text{EN: "Add a command", KO: "명령 추가"}, Icon: puzzle.Piece{ID: 1, Shape: puzzle.Wheel},
	Hint: text{EN: "Tap a gear to turn it clockwise, or its left side for anticlockwise.", KO: "톱니바퀴를 누르면 시계 방향, 왼쪽 부분을 누르면 반시계 방향 명령이 붙습니다."},
	Rewrite: func(items [][]int, _ kit.Grid, s puzzle.Stroke) ([][]int, text) {
		col, turn := s.Cells[0].Col, clockwise
		if col%span == 0 {
			turn = -clockwise
		}
		return append(items, []int{col/span + 1, turn}), text{}
	},
}
