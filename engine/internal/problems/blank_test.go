package problems

import (
	"testing"

	"github.com/noripan/noripan/engine/internal/paste"
)

func TestABlankBoardIsAValidCaseWithNothingToClear(t *testing.T) {
	for _, family := range withEditors() {
		blank := family.Editor.Blank
		entries := paste.Read([]byte(blank), Families, paste.ProblemChoice{Problem: family.Problems[0]})
		if len(entries) != 1 || entries[0].Error != nil || len(entries[0].Notes) > 0 || entries[0].Family != family {
			t.Fatalf("%s: %q reads as %+v", family.ID, blank, entries)
		}
		if cleared := family.Editor.Clear(entries[0].Case).String(); cleared != blank {
			t.Errorf("%s: clearing\n%sgives\n%s", family.ID, blank, cleared)
		}
	}
}
