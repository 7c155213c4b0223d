package stack

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A trace line describes one cell, so these sentences say nothing about the program's other cells.

// A tracedStep is a move as a program printed it.
type tracedStep struct {
	mistakenStep
	// cell is the line's, or nowhere if the move has no line.
	cell puzzle.Cell
}

func (s tracedStep) Sentence() text {
	mover := number(s.before.mover())
	if s.cell == nowhere {
		return text{
			EN: "Turn %d: the program printed no line for piece %s here.",
			KO: "%d턴: 프로그램이 여기서 %s번 말의 줄을 출력하지 않았습니다.",
		}.With(s.Turn(), mover)
	}
	var pile []string
	for _, id := range s.after.layout.pile(s.cell) {
		pile = append(pile, number(id)+string(arrows[s.after.layout[id].facing]))
	}
	if pile == nil {
		return text{
			EN: "Turn %d, piece %s: the program printed that %s is empty.",
			KO: "%d턴 %s번 말: 프로그램은 %s이 비어 있다고 출력했습니다.",
		}.With(s.Turn(), mover, s.cell.Name())
	}
	return text{
		EN: "Turn %d, piece %s: the program printed that %s holds %s, from the bottom up.",
		KO: "%d턴 %s번 말: 프로그램이 출력한 %s의 말은 아래부터 %s입니다.",
	}.With(s.Turn(), mover, s.cell.Name(), strings.Join(pile, " "))
}

// describePrintedDifference says how the cell in a wrong line differs from the right layout.
func describePrintedDifference(want, got layout, mover int, cell puzzle.Cell) text {
	if due := want[mover].cell; cell != due {
		return text{EN: "piece %s should be on %s, but the program printed %s.", KO: "%s번 말은 %s에 있어야 하는데 프로그램은 %s을 출력했습니다."}.
			With(number(mover), due.Name(), cell.Name())
	}
	wantPile, gotPile := want.pile(cell), got.pile(cell)
	if i := slices.IndexFunc(wantPile, func(id int) bool { return got[id].cell != cell }); i >= 0 {
		return text{EN: "piece %s should be on %s, but is missing from the line.", KO: "%s번 말은 %s에 있어야 하는데 출력한 줄에 없습니다."}.
			With(number(wantPile[i]), cell.Name())
	}
	if !slices.Equal(wantPile, gotPile) {
		return otherPile.With(cell.Name(), numbers(wantPile, " "), numbers(gotPile, " "))
	}
	id := wantPile[slices.IndexFunc(wantPile, func(id int) bool { return want[id].facing != got[id].facing })]
	return otherFacing.With(number(id), want[id].facing.Name(), got[id].facing.Name())
}
