package puzzle

// A Symmetry mirrors or rotates a board: it flips, and then transposes.
type Symmetry struct{ flipRows, flipCols, transpose bool }

// Symmetries lists all eight, starting with the one that changes nothing.
var Symmetries = [...]Symmetry{
	{false, false, false}, {false, true, false}, {true, false, false}, {true, true, false},
	{false, false, true}, {false, true, true}, {true, false, true}, {true, true, true},
}

// Sides returns the height and width of the image of a board.
func (s Symmetry) Sides(rows, cols int) (height, width int) {
	if s.transpose {
		return cols, rows
	}
	return rows, cols
}

// Cell returns the image of a cell on a board of the given size.
func (s Symmetry) Cell(c Cell, rows, cols int) Cell {
	if s.flipRows {
		c.Row = rows - 1 - c.Row
	}
	if s.flipCols {
		c.Col = cols - 1 - c.Col
	}
	c.Row, c.Col = s.Sides(c.Row, c.Col)
	return c
}

// Direction returns the image of a direction.
func (s Symmetry) Direction(d Direction) Direction {
	image, _ := DirectionOf(s.Cell(Cell{}.Toward(d), 1, 1))
	return image
}

// The symmetries that correspond to a wrong table of directions.
var (
	UpsideDown = Symmetry{flipRows: true}
	Transposed = Symmetry{transpose: true}
)
