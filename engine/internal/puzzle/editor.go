package puzzle

// An Editor changes the boards of a family. Its functions leave the case they are
// given as it was, and return a sound one of the same problem, no further outside
// the judge's limits. With it comes a sentence if part of the wish was refused.
type Editor struct {
	// Tools are offered in this order, with the first in hand.
	Tools      []Tool
	Dimensions []Dimension
	// Blank is the input that an empty text starts from: plain ground, and what every case must have.
	Blank string
	// Clear returns the case on plain ground.
	Clear func(Case) Case
	// Describe names what is on a cell, for those who cannot see it.
	Describe func(Case, Cell) Text
}

// A Tool is what a stroke is made with. It looks like its Tile or its Piece, or
// with neither, like an eraser.
type Tool struct {
	ID         string
	Name, Hint Text
	Tile       *Tile
	Piece      *Piece
	// Use is called again as the stroke grows, each time with the case from before it.
	Use func(Case, Stroke) (changed Case, refusal Text)
}

// A Stroke is the way of a pointer over the board.
type Stroke struct {
	// Cells are on the board, and at least one.
	Cells []Cell
	// Ended is set once the pointer has been lifted.
	Ended bool
}

// IsTap reports whether the pointer was lifted without leaving its cell.
func (s Stroke) IsTap() bool { return s.Ended && len(s.Cells) == 1 }

// DropCell is where a thing that is dragged along the stroke comes to rest: on the
// last cell that is not refused, or else where it was. The refusal is the final cell's.
func (s Stroke) DropCell(was Cell, refuse func(Cell) Text) (landing Cell, refusal Text) {
	landing = was
	for _, c := range s.Cells {
		if refusal = refuse(c); refusal == (Text{}) {
			landing = c
		}
	}
	return landing, refusal
}

// An Dimension is a measure of the board that can be changed.
type Dimension struct {
	ID   string
	Name Text
	// Min and Max are the judge's limits.
	Min, Max int
	Of       func(Case) int
	// Set is asked only for one more or one less.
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
