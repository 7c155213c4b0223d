package follow

import (
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	cellsHolding  = text{EN: "the cells that hold %d in %s", KO: "%[2]s에서 값이 %[1]d인 칸"}
	notMarked     = text{EN: "%s should be among %s, but the program does not have it there.", KO: "%[2]s에 %[1]s이 들어가야 하는데 프로그램에는 빠져 있습니다."}
	wronglyMarked = text{EN: "%s should not be among %s, but the program has it there.", KO: "%[2]s에 %[1]s은 들어가지 않아야 하는데 프로그램에는 들어 있습니다."}
)

// drawGrid redraws the cells that differ.
func (k *contrast) drawGrid() {
	v := k.variable
	isBoard := v.Width == k.scene.Cols && len(v.Values) == k.scene.Rows*k.scene.Cols
	redraw := func(c puzzle.Cell, n int, why text) {
		if k.Why == (text{}) {
			k.Why = why
		}
		if isBoard && k.isOnBoard(c) {
			k.flag(&k.Right, c)
			k.flag(&k.Wrong, c)
			k.drawCell(c, n)
		}
	}
	if k.part.form == wholeForm {
		for i, n := range k.got {
			if c := (puzzle.Cell{Row: i / v.Width, Col: i % v.Width}); n != k.want[i] {
				redraw(c, n, shouldBe.With(onCell.With(v.Name, k.cellName(c)), strconv.Itoa(v.Values[i]), strconv.Itoa(n)))
			}
		}
		return
	}
	missing, extra := unshared(rowsOf(k.want, 2), rowsOf(k.got, 2))
	name := cellsHolding.With(k.part.n, v.Name)
	k.replaceMark()
	for _, row := range extra {
		redraw(cellOf(row), k.part.n, wronglyMarked.With(k.cellName(cellOf(row)), name))
	}
	for _, row := range missing {
		redraw(cellOf(row), 0, notMarked.With(k.cellName(cellOf(row)), name))
	}
}

// drawCell draws a number as the problem draws it on some other cell.
func (k *contrast) drawCell(c puzzle.Cell, n int) {
	at := c.Row*k.scene.Cols + c.Col
	k.scene.Pieces = slices.DeleteFunc(k.scene.Pieces, func(p puzzle.Piece) bool { return p.Cell == c && !k.examples[0].isListed(p) })
	isShown := k.isNumbered()
	if isShown {
		k.scene.Numbers[at] = int32(n)
	}
	for _, e := range k.examples {
		values := k.part.variableIn(e.state).Values
		other := slices.Index(values, n)
		if other < 0 || len(values) != e.scene.Rows*e.scene.Cols {
			continue
		}
		if len(k.scene.Tiles) > 0 && len(e.scene.Tiles) > 0 {
			isShown = isShown || k.scene.Tiles[at] != e.scene.Tiles[other]
			k.scene.Tiles[at] = e.scene.Tiles[other]
		}
		for _, p := range e.scene.Pieces {
			if p.Row*e.scene.Cols+p.Col == other && !e.isListed(p) {
				p.ID, p.Cell, isShown = k.newID(), c, true
				k.scene.Pieces = append(k.scene.Pieces, p)
			}
		}
		break
	}
	if (!isShown || n < 0) && n != 0 && k.part.form == wholeForm {
		k.scene.Marks = append(k.scene.Marks, puzzle.Mark{Shape: puzzle.Tag, Tone: puzzle.Red, Cells: []puzzle.Cell{c}, Label: strconv.Itoa(n)})
	}
}

// isNumbered reports whether the board shows this grid's numbers.
func (k *contrast) isNumbered() bool {
	shown := k.examples[0].scene.Numbers
	return slices.EqualFunc(shown, k.variable.Values, func(a int32, b int) bool { return max(0, int(a)) == max(0, b) })
}

// isListed tells a piece that one of the rules' lists has from one that stands for a number of a grid.
func (e example) isListed(p puzzle.Piece) bool {
	return slices.ContainsFunc(e.state, func(v variable) bool {
		return v.Form == puzzle.PiecesForm && slices.ContainsFunc(rowsOf(v.Values, v.Width), func(row []int) bool { return cellOf(row) == p.Cell })
	})
}

func (k *contrast) newID() int {
	id := 0
	for _, p := range slices.Concat(k.scene.Pieces, k.examples[0].scene.Pieces) {
		id = max(id, p.ID)
	}
	return id + 1
}
