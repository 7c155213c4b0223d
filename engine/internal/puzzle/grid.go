package puzzle

// A Cell is a place on a board. Rows and columns count from 0.
type Cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// A Direction is one of the four ways along the grid.
type Direction uint8

// The zero Direction is none.
const (
	Left Direction = iota + 1
	Right
	Up
	Down
)

// Directions lists the four in the order in which searches try them.
var Directions = [...]Direction{Left, Right, Up, Down}

var compass = [...]struct {
	offset   Cell
	opposite Direction
	name     Text
}{
	Left:  {Cell{0, -1}, Right, Text{"left", "왼쪽"}},
	Right: {Cell{0, 1}, Left, Text{"right", "오른쪽"}},
	Up:    {Cell{-1, 0}, Down, Text{"up", "위쪽"}},
	Down:  {Cell{1, 0}, Up, Text{"down", "아래쪽"}},
}

// Toward returns the neighbouring cell, which may be off the board.
func (c Cell) Toward(d Direction) Cell {
	offset := compass[d].offset
	return Cell{c.Row + offset.Row, c.Col + offset.Col}
}

// Opposite returns the direction after turning around.
func (d Direction) Opposite() Direction { return compass[d].opposite }

// Name is the direction as a word in a sentence.
func (d Direction) Name() Text { return compass[d].name }

// MarshalText writes the direction as the canvas knows it.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.Name().EN), nil }

// Name is a cell in a sentence, numbered as on the board.
func (c Cell) Name() Text {
	return Text{EN: "(%d, %d)", KO: "%d행 %d열"}.With(c.Row+1, c.Col+1)
}

// Nearest returns the closest cell for which suits is true.
func (c Cell) Nearest(rows, cols int, suits func(Cell) bool) (nearest Cell, found bool) {
	distance := func(to Cell) int { return max(to.Row-c.Row, c.Row-to.Row) + max(to.Col-c.Col, c.Col-to.Col) }
	for i := range rows * cols {
		if other := (Cell{i / cols, i % cols}); suits(other) && (!found || distance(other) < distance(nearest)) {
			nearest, found = other, true
		}
	}
	return nearest, found
}

// DirectionOf returns the direction in which one step changes a cell by offset.
func DirectionOf(offset Cell) (Direction, bool) {
	for _, d := range Directions {
		if (Cell{}).Toward(d) == offset {
			return d, true
		}
	}
	return 0, false
}
