package problems

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func TestMain(m *testing.M) { puzzletest.Main(m, 12) }

func TestEditor(t *testing.T) {
	for _, problem := range All() {
		t.Run(problem.ID, func(t *testing.T) {
			family := FamilyOf(problem)
			checkEditorTexts(t, family, problem)
			checkBlank(t, family, problem)
			checkEdits(t, family, problem)
		})
	}
}

func checkEditorTexts(t *testing.T, family *puzzle.Family, problem *puzzle.Problem) {
	editor, ids := family.Editor(), map[string]bool{}
	for _, tool := range editor.Tools {
		checkTexts(t, tool.Name, tool.Hint)
		ids[tool.ID] = true
	}
	if len(ids) == 0 || len(ids) != len(editor.Tools) {
		t.Errorf("%d tools have %d ids", len(editor.Tools), len(ids))
	}
	for _, dimension := range editor.Dimensions {
		checkTexts(t, dimension.Name)
	}
	c := puzzletest.Case(t, family, problem, family.Examples[0].Input)
	scene := c.Start().Scene()
	for i := range scene.Rows * scene.Cols {
		checkTexts(t, editor.Describe(c, puzzle.Cell{Row: i / scene.Cols, Col: i % scene.Cols}))
	}
}

// readEdited fails on a note too, which a case outside the judge's limits would have.
func readEdited(t rapid.TB, problem *puzzle.Problem, input string) puzzle.Case {
	t.Helper()
	entries := paste.Read([]byte(input), Families, paste.ProblemChoice{Problem: problem})
	if e := entries[0]; len(entries) != 1 || e.Error != nil || len(e.Notes) > 0 || e.Case.String() != input {
		t.Fatalf("%sreads as %+v", input, entries)
	}
	return entries[0].Case
}

func checkBlank(t *testing.T, family *puzzle.Family, problem *puzzle.Problem) {
	editor := family.Editor()
	if cleared := editor.Clear(readEdited(t, problem, editor.Blank)).String(); cleared != editor.Blank {
		t.Errorf("clearing\n%sgives\n%s", editor.Blank, cleared)
	}
}

// checkEdits shows that any sequence of edits gives a valid case, and that edits do change it.
func checkEdits(t *testing.T, family *puzzle.Family, problem *puzzle.Problem) {
	const editsInARow = 40
	refusals, edits, changes := map[puzzle.Text]bool{}, 0, 0
	rapid.Check(t, func(t *rapid.T) {
		c := puzzletest.Case(t, family, problem, rapid.SampledFrom(family.Examples).Draw(t, "example").Input)
		for range editsInARow {
			before := c.String()
			changed, refusal := puzzletest.AnyEdit(t, family.Editor(), c)
			if c.String() != before {
				t.Fatalf("the edit changed the case it was given from\n%sto\n%s", before, c)
			}
			if read := readEdited(t, problem, changed.String()); edits%10 == 0 && read.Answer() != changed.Answer() {
				t.Fatalf("%sanswers %q, but %q when read back", changed, changed.Answer(), read.Answer())
			}
			if edits++; changed.String() != before {
				changes++
			}
			c, refusals[refusal] = changed, true
		}
	})
	if changes < edits/5 {
		t.Errorf("only %d of %d edits changed anything", changes, edits)
	}
	delete(refusals, puzzle.Text{})
	for refusal := range refusals {
		checkTexts(t, refusal)
	}
}
