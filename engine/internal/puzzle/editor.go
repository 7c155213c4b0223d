package puzzle

// An Editor changes the boards of a family. Its functions do not modify the case they are given. They
// return a valid case of the same problem, no further outside the judge's limits, and a message if
// part of the edit was refused.
type Editor struct {
	// Tools are offered in this order. The first is selected by default.
	Tools      []Tool
	Dimensions []Dimension
	// Blank is the starting input: an empty board with only the required pieces.
	Blank string
	// Clear returns the case with its walls or colours removed.
	Clear func(Case) Case
	// Describe says what is on a cell, for screen readers.
	Describe func(Case, Cell) Text
}

// A Tool edits the board. Its icon is its Tile or its Piece, or an eraser if it has neither.
type Tool struct {
	ID         string
	Name, Hint Text
	Tile       *Tile
	Piece      *Piece
	// Number is written on the Tile, which Heat colours.
	Number int
	Heat   Heat
	// Settings are the numbers that the user may choose for what the tool puts down.
	Settings []Setting
	// Use is called again as the stroke grows, each time with the case from before it.
	Use func(Case, Stroke) (changed Case, refusal Text)
}

// A Setting is a number from Least to Most, or one of Only.
type Setting struct {
	Name               Text
	Least, Most, Usual int
	Only               []int
}

// A Stroke is the path of a pointer over the board.
type Stroke struct {
	// Cells has at least one cell, and all are on the board.
	Cells []Cell
	// Ended is set once the pointer has been lifted.
	Ended bool
	// Values has the value of each of the tool's Settings.
	Values []int
}

// Value returns the value of a setting, or the usual one if none was given.
func (s Stroke) Value(setting, usual int) int {
	if setting < len(s.Values) {
		return s.Values[setting]
	}
	return usual
}

// IsTap reports whether the pointer was lifted without leaving its cell.
func (s Stroke) IsTap() bool { return s.Ended && len(s.Cells) == 1 }

// DropCell is where a dragged thing ends up: the last allowed cell of the stroke, or else where it
// was. The refusal is for the stroke's final cell.
func (s Stroke) DropCell(was Cell, refuse func(Cell) Text) (landing Cell, refusal Text) {
	landing = was
	for _, c := range s.Cells {
		if refusal = refuse(c); refusal == (Text{}) {
			landing = c
		}
	}
	return landing, refusal
}

// A Dimension is a size of the board that can be changed, such as its number of rows.
type Dimension struct {
	ID   string
	Name Text
	// Min and Max are the judge's limits.
	Min, Max int
	Of       func(Case) int
	// Set is only called with the current size plus or minus one.
	Set func(c Case, size int) (changed Case, refusal Text)
}

var extentLimit = Text{EN: "%s: the problem allows %d to %d.", KO: "%s: 문제의 제한은 %d~%d입니다."}

// Step makes the board one larger or one smaller, unless that leads away from the limits.
func (e Dimension) Step(c Case, larger bool) (changed Case, refusal Text) {
	switch size := e.Of(c); {
	case larger && size < e.Max:
		return e.Set(c, size+1)
	case !larger && size > e.Min:
		return e.Set(c, size-1)
	}
	return c, extentLimit.With(e.Name, e.Min, e.Max)
}
