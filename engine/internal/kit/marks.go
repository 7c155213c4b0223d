package kit

import "github.com/noripan/noripan/engine/internal/puzzle"

// Mark returns a mark on some cells.
func Mark(shape puzzle.Shape, tone puzzle.Tone, cells ...puzzle.Cell) puzzle.Mark {
	return puzzle.Mark{Shape: shape, Tone: tone, Cells: cells}
}

// Label writes something that is the same in every language, such as a number, on some cells.
func Label(label string, tone puzzle.Tone, cells ...puzzle.Cell) puzzle.Mark {
	return puzzle.Mark{Shape: puzzle.Tag, Tone: tone, Cells: cells, Label: label}
}

// Caption writes words on some cells.
func Caption(caption text, tone puzzle.Tone, cells ...puzzle.Cell) puzzle.Mark {
	return puzzle.Mark{Shape: puzzle.Tag, Tone: tone, Cells: cells, Caption: caption}
}

// Blocked shows that a piece cannot leave its cell in a direction.
func Blocked(at puzzle.Cell, way puzzle.Direction) puzzle.Mark {
	return puzzle.Mark{Shape: puzzle.Bar, Tone: puzzle.Red, Cells: []puzzle.Cell{at}, Facing: way}
}

// Tie marks the cells between which a rule must decide.
func Tie(cells []puzzle.Cell) puzzle.Mark {
	return Caption(text{EN: "tie", KO: "동률"}, puzzle.Orange, cells...)
}
