package puzzle

// A Cell is a place on a board. Rows and columns count from 0.
type Cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// A Direction is one of the eight ways from a cell to its neighbours.
type Direction uint8

// The zero Direction is none.
const (
	Left Direction = iota + 1
	Right
	Up
	Down
	UpLeft
	UpRight
	DownLeft
	DownRight
)

// Directions lists the four ways along the grid, in the order in which searches try them.
var Directions = [...]Direction{Left, Right, Up, Down}

// Clockwise lists all eight, starting with Up.
var Clockwise = [...]Direction{Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft}

var compass = [...]struct {
	offset Cell
	// eighths is its index in Clockwise.
	eighths int
	name    Text
}{
	Left:      {Cell{0, -1}, 6, Text{"left", "왼쪽"}},
	Right:     {Cell{0, 1}, 2, Text{"right", "오른쪽"}},
	Up:        {Cell{-1, 0}, 0, Text{"up", "위쪽"}},
	Down:      {Cell{1, 0}, 4, Text{"down", "아래쪽"}},
	UpLeft:    {Cell{-1, -1}, 7, Text{"up-left", "왼쪽 위"}},
	UpRight:   {Cell{-1, 1}, 1, Text{"up-right", "오른쪽 위"}},
	DownLeft:  {Cell{1, -1}, 5, Text{"down-left", "왼쪽 아래"}},
	DownRight: {Cell{1, 1}, 3, Text{"down-right", "오른쪽 아래"}},
}

// Toward returns the neighbouring cell, which may be off the board.
func (c Cell) Toward(d Direction) Cell { return c.Ahead(d, 1) }

// Ahead returns the cell so many steps away, which may be off the board.
func (c Cell) Ahead(d Direction, steps int) Cell {
	offset := compass[d].offset
	return Cell{c.Row + steps*offset.Row, c.Col + steps*offset.Col}
}

// Distance counts the steps along rows and columns.
func (c Cell) Distance(to Cell) int {
	return max(to.Row-c.Row, c.Row-to.Row) + max(to.Col-c.Col, c.Col-to.Col)
}

// Facing is the one of the four directions that leads most towards another cell. It is Right for the same cell.
func (c Cell) Facing(to Cell) Direction {
	down, right := to.Row-c.Row, to.Col-c.Col
	switch across := max(right, -right); {
	case down > across:
		return Down
	case -down > across:
		return Up
	case right < 0:
		return Left
	}
	return Right
}

// Turned returns the direction after so many eighths of a turn clockwise. A left turn is -2.
func (d Direction) Turned(eighths int) Direction { return Clockwise[(compass[d].eighths+eighths)&7] }

// Opposite returns the direction after turning around.
func (d Direction) Opposite() Direction { return d.Turned(4) }

// Name is the direction as a word in a sentence.
func (d Direction) Name() Text { return compass[d].name }

var arrows = [...]string{Left: "←", Right: "→", Up: "↑", Down: "↓", UpLeft: "↖", UpRight: "↗", DownLeft: "↙", DownRight: "↘"}

// Arrow is empty for no direction.
func (d Direction) Arrow() string { return arrows[d] }

// MarshalText writes the direction as the canvas knows it.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.Name().EN), nil }

// Name is a cell in a sentence, numbered as on the board.
func (c Cell) Name() Text {
	return Text{EN: "(%d, %d)", KO: "%d행 %d열"}.With(c.Row+1, c.Col+1)
}

// Nearest returns the closest cell for which suits is true.
func (c Cell) Nearest(rows, cols int, suits func(Cell) bool) (nearest Cell, found bool) {
	for i := range rows * cols {
		if other := (Cell{i / cols, i % cols}); suits(other) && (!found || c.Distance(other) < c.Distance(nearest)) {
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
