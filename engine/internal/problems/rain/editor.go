package rain

import (
	"cmp"
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var commandTool = kit.ListTool{
	List: commands, Name: text{EN: "Add a command", KO: "명령 추가"}, Icon: puzzle.Piece{ID: 1, Shape: puzzle.Cloud},
	Hint: text{EN: "Drag the way, and as far, as the clouds should move.", KO: "구름을 옮길 방향으로, 옮길 거리만큼 끄세요."},
	Rewrite: func(items [][]int, _ kit.Grid, s puzzle.Stroke) ([][]int, text) {
		from, to := s.Cells[0], s.Cells[len(s.Cells)-1]
		if from == to {
			return items, text{}
		}
		down, right := to.Row-from.Row, to.Col-from.Col
		step := puzzle.Cell{Row: cmp.Compare(down, 0), Col: cmp.Compare(right, 0)}
		index := slices.IndexFunc(directions, func(d puzzle.Direction) bool { return puzzle.Cell{}.Toward(d) == step })
		return append(items, []int{index + 1, max(down, -down, right, -right)}), text{}
	},
}
