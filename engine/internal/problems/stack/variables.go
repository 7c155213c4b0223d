package stack

import "github.com/noripan/noripan/engine/internal/puzzle"

var piecesName = text{EN: "the pieces", KO: "말"}

// Variables has a row for each piece: its cell, its direction as in the input, and how many are below it.
func (s state) Variables() []puzzle.Variable {
	v := puzzle.Variable{Key: "pieces", Name: piecesName, Form: puzzle.PiecesForm, Width: 4}
	for _, p := range s.layout {
		v.Values = append(v.Values, p.cell.Row, p.cell.Col, facingNumbers[p.facing], p.level)
	}
	return []puzzle.Variable{v}
}
