package teenshark

import (
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// shownForks is how many of the latest forks fit beside the board.
const shownForks = 4

// A fork is one level of the tree of choices.
type fork struct {
	// scores holds the running score after a jump of each length, or 0 where there is no fish.
	scores [side]int
	// taken is the length of the jump that was made, or 0.
	taken int
}

// rootJump puts the first meal, which is no jump, in the middle row.
const rootJump = 2

func (b *board) forkOf(jumps []int) (f fork) {
	for _, cells := range jumps {
		f.scores[cells] = b.score + *b.number(b.ahead(cells))
	}
	return f
}

// tree has a column for each fork, and a row for each length of jump.
func tree(forks []fork) *puzzle.Inset {
	scene := puzzle.Scene{Rows: side - 1, Cols: shownForks}
	scene.Tiles = slices.Repeat([]puzzle.Tile{{Shape: puzzle.Void}}, scene.Rows*scene.Cols)
	first := max(0, len(forks)-shownForks)
	for col, f := range forks[first:] {
		for cells, score := range f.scores {
			if score == 0 {
				continue
			}
			at, tone := puzzle.Cell{Row: cells - 1, Col: col}, puzzle.Grey
			if cells == f.taken {
				tone = puzzle.Blue
			}
			scene.Pieces = append(scene.Pieces, puzzle.Piece{ID: (first+col)*side + cells, Cell: at, Label: strconv.Itoa(score), Shape: puzzle.Square, Tone: tone, Size: 75})
			if col > 0 {
				scene.Marks = append(scene.Marks, kit.Mark(puzzle.Route, tone, puzzle.Cell{Row: forks[first+col-1].taken - 1, Col: col - 1}, at))
			}
		}
	}
	return &puzzle.Inset{Title: text{EN: "Score by choice", KO: "선택지별 점수"}, Scene: scene}
}
