package problems

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func TestMain(m *testing.M) { puzzletest.Main(m, 300) }

func withEditors() []*puzzle.Family {
	return slices.DeleteFunc(slices.Clone(Families), func(f *puzzle.Family) bool { return f.Editor == nil })
}

func TestEditorsAreWorded(t *testing.T) {
	for _, family := range withEditors() {
		for _, tool := range family.Editor.Tools {
			checkTexts(t, tool.Name, tool.Hint)
		}
		for _, extent := range family.Editor.Dimensions {
			checkTexts(t, extent.Name)
		}
		c := puzzletest.Case(t, family, family.Problems[0], family.Examples[0].Input)
		scene := c.Start().Scene()
		for i := range scene.Tiles {
			checkTexts(t, family.Editor.Describe(c, puzzle.Cell{Row: i / scene.Cols, Col: i % scene.Cols}))
		}
	}
}

func TestAnySequenceOfEditsGivesAValidCase(t *testing.T) {
	refusals := map[puzzle.Text]bool{}
	rapid.Check(t, func(t *rapid.T) {
		family := rapid.SampledFrom(withEditors()).Draw(t, "family")
		problem := rapid.SampledFrom(family.Problems).Draw(t, "problem")
		c := puzzletest.Case(t, family, problem, rapid.SampledFrom(family.Examples).Draw(t, "example").Input)
		for range 40 {
			before := c.String()
			changed, refusal := puzzletest.AnyEdit(t, family.Editor, c)
			if c.String() != before {
				t.Fatalf("the edit changed the case it was given from\n%sto\n%s", before, c)
			}
			// A case outside the judge's limits would have a note.
			entries := paste.Read([]byte(changed.String()), Families, paste.ProblemChoice{Problem: problem})
			if e := entries[0]; len(entries) != 1 || e.Error != nil || len(e.Notes) > 0 || e.Case.String() != changed.String() || e.Case.Answer() != changed.Answer() {
				t.Fatalf("%sbecame\n%swhich reads as %+v", before, changed, entries)
			}
			c, refusals[refusal] = changed, true
		}
	})
	delete(refusals, puzzle.Text{})
	if len(refusals) == 0 {
		t.Error("no edit was refused")
	}
	for refusal := range refusals {
		checkTexts(t, refusal)
	}
}
