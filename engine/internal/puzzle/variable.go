package puzzle

import "slices"

// A Variable is a part of a state, as a right program might hold it.
type Variable struct {
	Key  string
	Name Text
	Form Form
	// Values run row by row, Width to a row. Rows and columns of the board count from 0.
	Values []int
	Width  int
	// Single is set if a list or the pieces are always one.
	Single bool
}

// A Form says what a Variable's values mean.
type Form int

// The forms.
const (
	// ListForm is one row of numbers, or a single number.
	ListForm Form = iota
	// GridForm has a number for each cell of the board.
	GridForm
	// PiecesForm has a row for each piece: its row, its column, and then its other numbers.
	PiecesForm
)

// Observed is a State that can be read as data.
type Observed interface {
	// Variables are the same ones, in the same order, in every state of a case.
	Variables() []Variable
}

// BoardOf gives a state as the public API does: by key, a number, a row of numbers or a list of rows.
// It shares no memory with the state.
func BoardOf(state Observed) map[string]any {
	board := map[string]any{}
	for _, v := range state.Variables() {
		values := append([]int{}, v.Values...)
		switch {
		case v.Form == ListForm && v.Single:
			board[v.Key] = values[0]
		case v.Form == ListForm || v.Single:
			board[v.Key] = values
		default:
			board[v.Key] = slices.AppendSeq([][]int{}, slices.Chunk(values, v.Width))
		}
	}
	return board
}
