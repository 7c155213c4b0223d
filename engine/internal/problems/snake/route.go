package snake

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// route lists the head's cell now and after each second, up to the wall, as if the body were never in the way.
func (s *state) route() (cells []puzzle.Cell) {
	ghost := *s
	for at := s.head(); s.board.Has(at); at = at.Toward(ghost.facing) {
		cells = append(cells, at)
		ghost.turnIfDue()
		ghost.second++
	}
	return cells
}

var routeTool = kit.ListTool{
	List: turns, Icon: headPiece(home, puzzle.Right), Rewrite: redraw,
	Name: text{EN: "Route", KO: "경로"},
	Hint: text{
		EN: "Drag from the head, or from any cell of the grey line, to draw the route from there on.",
		KO: "머리나 회색 선 위의 칸에서 끌면 거기서부터 경로를 새로 그립니다.",
	},
}

var (
	offRoute    = text{EN: "Start on the head or on the grey line.", KO: "머리나 회색 선 위에서 시작해 주세요."}
	startsRight = text{EN: "The snake's first move is always to the right.", KO: "뱀은 처음에 항상 오른쪽으로 움직입니다."}
)

// redraw keeps the turns up to where a stroke starts, and replaces the others by those of the stroke.
func redraw(items [][]int, size kit.Grid, stroke puzzle.Stroke) (changed [][]int, refusal text) {
	s := newState(size.Rows)
	for _, item := range items {
		s.turns = append(s.turns, turn{item[0], item[1]})
	}
	route, at := s.route(), stroke.Cells[0]
	second := slices.Index(route, at)
	switch {
	case second < 0:
		return nil, offRoute
	case len(stroke.Cells) == 1:
		return items, text{}
	case second > 0:
		s.facing = route[second-1].Facing(at)
	}
	changed = slices.DeleteFunc(items, func(item []int) bool { return item[0] >= second })
	for _, to := range stroke.Cells {
		// The snake cannot go straight back, so such a part of the stroke is left out.
		for ; at != to && at.Facing(to) != s.facing.Opposite(); second++ {
			if side := slices.Index(s.sides(), at.Facing(to)); side >= 0 && second == 0 {
				return nil, startsRight
			} else if side >= 0 {
				changed = append(changed, []int{second, side})
			}
			s.facing = at.Facing(to)
			at = at.Toward(s.facing)
		}
	}
	if len(changed) == 0 {
		// The format needs a turn, and this one comes after the crash.
		changed = [][]int{{size.Cols + 1, right}}
	}
	return changed, text{}
}

// sides holds the direction after a turn to each side.
func (s *state) sides() []puzzle.Direction {
	return []puzzle.Direction{left: turn{side: left}.from(s.facing), right: turn{side: right}.from(s.facing)}
}
