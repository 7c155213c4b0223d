package kit

import (
	"cmp"
	"iter"
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A Grid holds a number for each cell. Copies share their numbers. Each method call copies the
// struct, so a loop that runs millions of times should index Values itself.
type Grid struct {
	Rows, Cols int
	// Values run row by row.
	Values []int
}

// NewGrid returns a grid of zeros.
func NewGrid(rows, cols int) Grid { return Grid{rows, cols, make([]int, rows*cols)} }

// Clone returns a grid that shares nothing.
func (g Grid) Clone() Grid { return Grid{g.Rows, g.Cols, slices.Clone(g.Values)} }

// Has reports whether a cell is on the grid.
func (g Grid) Has(c puzzle.Cell) bool {
	return uint(c.Row) < uint(g.Rows) && uint(c.Col) < uint(g.Cols)
}

// OnEdge reports whether a cell is in the first or last row or column.
func (g Grid) OnEdge(c puzzle.Cell) bool {
	return c.Row == 0 || c.Col == 0 || c.Row == g.Rows-1 || c.Col == g.Cols-1
}

// Index is a cell's place in Values.
func (g Grid) Index(c puzzle.Cell) int { return c.Row*g.Cols + c.Col }

// Cell is the reverse of Index.
func (g Grid) Cell(index int) puzzle.Cell {
	return puzzle.Cell{Row: index / g.Cols, Col: index % g.Cols}
}

// At returns a cell's number.
func (g Grid) At(c puzzle.Cell) int { return g.Values[c.Row*g.Cols+c.Col] }

// Set changes a cell's number.
func (g Grid) Set(c puzzle.Cell, n int) { g.Values[c.Row*g.Cols+c.Col] = n }

// Add adds to a cell's number.
func (g Grid) Add(c puzzle.Cell, n int) { g.Values[c.Row*g.Cols+c.Col] += n }

// Wrap returns the cell that c is when opposite edges are joined.
func (g Grid) Wrap(c puzzle.Cell) puzzle.Cell {
	return puzzle.Cell{Row: Mod(c.Row, g.Rows), Col: Mod(c.Col, g.Cols)}
}

// Mod is a remainder that is never negative.
func Mod(n, by int) int {
	if n %= by; n < 0 {
		return n + by
	}
	return n
}

// All yields each cell and its number, row by row.
func (g Grid) All() iter.Seq2[puzzle.Cell, int] {
	return func(yield func(puzzle.Cell, int) bool) {
		for row := range g.Rows {
			for col := range g.Cols {
				if !yield(puzzle.Cell{Row: row, Col: col}, g.Values[row*g.Cols+col]) {
					return
				}
			}
		}
	}
}

// Where lists the cells whose numbers fit, row by row.
func (g Grid) Where(fits func(int) bool) (cells []puzzle.Cell) {
	for c, n := range g.All() {
		if fits(n) {
			cells = append(cells, c)
		}
	}
	return cells
}

// Sum adds up the numbers.
func (g Grid) Sum() (sum int) {
	for _, n := range g.Values {
		sum += n
	}
	return sum
}

// Tiled returns a scene in which each number is an index into tiles.
func (g Grid) Tiled(tiles ...puzzle.Tile) puzzle.Scene {
	scene := puzzle.Scene{Rows: g.Rows, Cols: g.Cols, Tiles: make([]puzzle.Tile, len(g.Values))}
	for i, n := range g.Values {
		scene.Tiles[i] = tiles[n]
	}
	return scene
}

// Numbered returns a scene that shows the numbers, coloured by a scale.
func (g Grid) Numbered(tone puzzle.Tone, most int) puzzle.Scene {
	scene := puzzle.Scene{Rows: g.Rows, Cols: g.Cols, Numbers: make([]int32, len(g.Values)), Heat: puzzle.Heat{Tone: tone, Most: max(1, most)}}
	for i, n := range g.Values {
		scene.Numbers[i] = int32(n)
	}
	return scene
}

// ReadingOrder compares cells by row, and then by column.
func ReadingOrder(a, b puzzle.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }
