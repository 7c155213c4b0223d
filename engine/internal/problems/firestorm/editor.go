package firestorm

import (
	"math/bits"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var castTool = kit.ListTool{
	List: casts, Name: text{EN: "Add a cast", KO: "시전 추가"}, Icon: puzzle.Piece{ID: 1, Shape: puzzle.Swirl, Tone: puzzle.Orange},
	Hint: text{EN: "Drag as far as a block should be wide. A tap adds level 0.", KO: "구역의 한 변만큼 끄세요. 그냥 누르면 L은 0입니다."},
	Rewrite: func(items [][]int, _ kit.Grid, s puzzle.Stroke) ([][]int, text) {
		from, to := s.Cells[0], s.Cells[len(s.Cells)-1]
		down, right := to.Row-from.Row, to.Col-from.Col
		return append(items, []int{bits.Len(uint(max(down, -down, right, -right)))}), text{}
	},
}
