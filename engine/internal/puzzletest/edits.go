package puzzletest

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// AnyEdit makes one random change of those that an editor offers.
func AnyEdit(t *rapid.T, editor *puzzle.Editor, c puzzle.Case) (changed puzzle.Case, refusal puzzle.Text) {
	switch kind := rapid.IntRange(0, 11).Draw(t, "kind of edit"); {
	case kind == 11:
		return editor.Clear(c), refusal
	case kind >= 8 && len(editor.Dimensions) > 0:
		return rapid.SampledFrom(editor.Dimensions).Draw(t, "extent").Step(c, rapid.Bool().Draw(t, "larger"))
	}
	scene := c.Start().Scene()
	anywhere := rapid.Map(rapid.IntRange(0, scene.Rows*scene.Cols-1), func(i int) puzzle.Cell {
		return puzzle.Cell{Row: i / scene.Cols, Col: i % scene.Cols}
	})
	// Left to chance, few strokes would meet a piece.
	cells := []*rapid.Generator[puzzle.Cell]{anywhere}
	if len(scene.Pieces) > 0 {
		cells = append(cells, rapid.Map(rapid.SampledFrom(scene.Pieces), func(p puzzle.Piece) puzzle.Cell { return p.Cell }))
	}
	stroke := puzzle.Stroke{
		Cells: rapid.SliceOfN(rapid.OneOf(cells...), 1, 6).Draw(t, "cells"),
		Ended: rapid.Bool().Draw(t, "ended"),
	}
	return editor.Tools[rapid.IntRange(0, len(editor.Tools)-1).Draw(t, "tool")].Use(c, stroke)
}

// An EditTest is one edit and its outcome. A slash in a board stands for a line break.
type EditTest struct {
	// Edit is "clear", an extent's ID with + or -, or a tool's ID and the cells of
	// a whole stroke, as row and column from 1: "wall 22 23".
	Edit, Before string
	// After is empty if nothing changes. Refusal is part of the English sentence.
	After, Refusal string
}

// CheckEdits runs each edit under the family's usual problem.
func CheckEdits(t *testing.T, family *puzzle.Family, tests []EditTest) {
	t.Helper()
	for _, test := range tests {
		changed, refusal := edit(family.Editor(), Case(t, family, family.Problems[0], test.Before), test.Edit)
		want := test.After
		if want == "" {
			want = test.Before
		}
		got := strings.ReplaceAll(strings.TrimSpace(changed.String()), "\n", "/")
		if got != want || !strings.Contains(refusal.EN, test.Refusal) || test.Refusal == "" && refusal.EN != "" {
			t.Errorf("%s on %s:\n got %s %q\nwant %s %q", test.Edit, test.Before, got, refusal.EN, want, test.Refusal)
		}
	}
}

func edit(editor *puzzle.Editor, c puzzle.Case, command string) (puzzle.Case, puzzle.Text) {
	words := strings.Fields(command)
	if command == "clear" {
		return editor.Clear(c), puzzle.Text{}
	}
	if id := strings.TrimRight(command, "+-"); id != command {
		extent := editor.Dimensions[slices.IndexFunc(editor.Dimensions, func(e puzzle.Dimension) bool { return e.ID == id })]
		return extent.Step(c, command == id+"+")
	}
	stroke := puzzle.Stroke{Ended: true}
	for _, cell := range words[1:] {
		stroke.Cells = append(stroke.Cells, puzzle.Cell{Row: int(cell[0] - '1'), Col: int(cell[1] - '1')})
	}
	return editor.Tools[slices.IndexFunc(editor.Tools, func(t puzzle.Tool) bool { return t.ID == words[0] })].Use(c, stroke)
}
