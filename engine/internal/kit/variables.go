package kit

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// Number is a variable that holds one number.
func (f Field) Number(value int) puzzle.Variable {
	v := f.Numbers(value)
	v.Single = true
	return v
}

// Numbers is a variable that holds a list.
func (f Field) Numbers(values ...int) puzzle.Variable {
	return puzzle.Variable{Key: f.Key, Name: f.Name, Form: puzzle.ListForm, Values: values}
}

// Grid is a variable that holds a number for each cell.
func (f Field) Grid(g Grid) puzzle.Variable {
	return puzzle.Variable{Key: f.Key, Name: f.Name, Form: puzzle.GridForm, Values: g.Values, Width: g.Cols}
}

// Cell is a variable that holds one cell.
func (f Field) Cell(c puzzle.Cell) puzzle.Variable {
	v := f.Cells(c)
	v.Single = true
	return v
}

// Cells is a variable that holds a list of cells.
func (f Field) Cells(cells ...puzzle.Cell) puzzle.Variable {
	return f.Pieces(len(cells), func(i int) (puzzle.Cell, []int) { return cells[i], nil })
}

// Pieces is a variable that holds a list of things, each with a cell and as many numbers as the others.
// Their order counts, so sort them if the rules give them none.
func (f Field) Pieces(length int, piece func(i int) (puzzle.Cell, []int)) puzzle.Variable {
	v := puzzle.Variable{Key: f.Key, Name: f.Name, Form: puzzle.PiecesForm, Width: 2}
	for i := range length {
		c, numbers := piece(i)
		v.Values, v.Width = append(append(v.Values, c.Row, c.Col), numbers...), 2+len(numbers)
	}
	return v
}

var outputField = Field{"output", text{EN: "the output so far", KO: "지금까지의 출력"}}

// variables adds the output, where that is printed as the game goes.
func (m *model) variables(state any, output []int) []puzzle.Variable {
	variables := m.observe(state)
	if m.Lines == puzzle.AnyLines {
		variables = append(variables, outputField.Numbers(output...))
	}
	return variables
}

// describe writes a state as text, with cells numbered as the problem numbers them.
func (m *model) describe(variables []puzzle.Variable) string {
	var lines []string
	for _, v := range variables {
		if v.Form == puzzle.ListForm {
			lines = append(lines, strings.TrimSpace(v.Key+": "+join(v.Values, " ")))
			continue
		}
		lines = append(lines, v.Key+":")
		for row := range slices.Chunk(v.Values, v.Width) {
			if v.Form == puzzle.PiecesForm {
				row = append([]int{row[0] + m.Origin, row[1] + m.Origin}, row[2:]...)
			}
			if len(v.Values) == v.Width {
				lines[len(lines)-1] += " " + join(row, " ")
			} else {
				lines = append(lines, join(row, " "))
			}
		}
	}
	return strings.Join(lines, "\n")
}
