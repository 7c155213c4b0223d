package tetromino

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// bestPlacements tries every placement of an input, in the plainest way.
func bestPlacements(input string) (board kit.Grid, best []placement) {
	var numbers []int
	for word := range strings.FieldsSeq(input) {
		n, _ := strconv.Atoi(word)
		numbers = append(numbers, n)
	}
	board, top := kit.Grid{Rows: numbers[0], Cols: numbers[1], Values: numbers[2:]}, 0
	for corner := range board.All() {
		for _, shape := range shapes {
			if corner.Row+shape.rows > board.Rows || corner.Col+shape.cols > board.Cols {
				continue
			}
			p := shape.at(corner)
			if sum := board.At(p[0]) + board.At(p[1]) + board.At(p[2]) + board.At(p[3]); sum > top {
				top, best = sum, []placement{p}
			} else if sum == top {
				best = append(best, p)
			}
		}
	}
	return board, best
}

// A wrong bound for one shape shows only on such a case.
func TestTheSuiteHasEachShapeAsTheOnlyBestAgainstEachBorder(t *testing.T) {
	var seen [len(puzzle.Directions)]shapeSet
	for _, test := range judge.Suite(Family, Family.Problems[0]) {
		board, best := bestPlacements(test.Case.String())
		for side, d := range puzzle.Directions {
			if len(best) == 1 && slices.ContainsFunc(best[0][:], func(c puzzle.Cell) bool { return !board.Has(c.Toward(d)) }) {
				seen[side] |= 1 << best[0].shape()
			}
		}
	}
	for side, d := range puzzle.Directions {
		if seen[side] != 1<<19-1 {
			t.Errorf("going %s, only the shapes %019b meet the border", d.Name().EN, seen[side])
		}
	}
}
