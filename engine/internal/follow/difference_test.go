package follow_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/follow"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const fourPieces = "4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n4 3 4\n4 2 4\n3 3 2\n3 2 2\n"

// Links keep working, so this one may never change.
func TestALinkDrawsTheProgramsPieces(t *testing.T) {
	family, c := caseOf("17837", fourPieces)
	comparison := follow.ReadDifference(family, c, "1*wp*pieces*0.-1*2.1.3.2.2.0.3.1.1.3.2.0").Compare(c)
	var shown []string
	for _, p := range comparison.Wrong.End().Scene().Pieces {
		shown = append(shown, p.Label+p.Name().EN)
	}
	if slices.Sort(shown); strings.Join(shown, " ") != "1(3, 3) 1(4, 3) 2(4, 2) 4(3, 2)" || comparison.Divergence.Steps != 1 {
		t.Errorf("got %q at step %d", shown, comparison.Divergence.Steps)
	}
}

func TestOnlyTheVariablesOwnPiecesAreRedrawn(t *testing.T) {
	for _, test := range []struct {
		problem, input, difference string
		shape                      puzzle.Shape
		want                       string
	}{
		// The taxi shares a cell with the passenger whom the program lacks.
		{"19238", "3 2 3\n0 0 0\n0 0 0\n0 0 0\n1 2\n1 3 3 3\n1 1 1 3\n", "2*wp*waiting*0*0.0", puzzle.Car, "(1, 3)"},
		{"19238", "3 2 3\n0 0 0\n0 0 0\n0 0 0\n1 2\n1 3 3 3\n1 1 1 3\n", "2*wp*waiting*0*0.0", puzzle.Person, "1(1, 1)"},
		{"20055", "2 1\n1 2 3 4\n", "1*ww*belt*0*2.3.4.1", puzzle.Square, "2(2, 1) 3(2, 2) 4(3, 2) 1(3, 1)"},
	} {
		family, c := caseOf(test.problem, test.input)
		comparison := follow.ReadDifference(family, c, test.difference).Compare(c)
		var shown []string
		for _, p := range comparison.Wrong.End().Scene().Pieces {
			if p.Shape == test.shape {
				shown = append(shown, p.Label+p.Name().EN)
			}
		}
		if got := strings.Join(shown, " "); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

func TestALinkThatIsNoDifferenceIsRefused(t *testing.T) {
	family, c := caseOf("17837", fourPieces)
	for _, written := range []string{
		"", "1", "x*wp*pieces*0*1.1", "-1*wp*pieces*0*1.1", "9999*wp*pieces*0*1.1", "1*gp*pieces*0*1.1", "1*?p*pieces*0*1.1", "1*wm*pieces*0*1.1",
		"1*wp*other*0*1.1", "1*wp*pieces*0.9*1.1.1", "1*wp*pieces*0*1", "0*cp*pieces*0*", "1*wp*pieces*0*2.2.3.1.2.2.2.1",
	} {
		if d := follow.ReadDifference(family, c, written); d != nil {
			t.Errorf("%q is read as %v", written, d)
		}
	}
}

func TestAnyLinkThatIsReadCanBeDrawn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	numbers := func(count, most int) string {
		words := make([]string, count)
		for i := range words {
			words[i] = strconv.Itoa(random.IntN(most+2) - 1)
		}
		return strings.Join(words, ".")
	}
	for _, family := range problems.Families {
		if !follow.Offered(family) {
			continue
		}
		_, c := caseOf(family.Problems[0].ID, family.Examples[0].Input)
		variables, drawn := c.Start().(puzzle.Observed).Variables(), 0
		for tries := 0; drawn < 25 && tries < 3000; tries++ {
			v := variables[random.IntN(len(variables))]
			length := []int{1, 2, 6, len(v.Values), len(v.Values) / max(1, v.Width)}[random.IntN(5)]
			codes := string([]byte{"wwwwwwsgct"[random.IntN(10)], "wicpm"[random.IntN(5)]})
			written := strings.Join([]string{numbers(1, 3), codes, v.Key, numbers(1+random.IntN(2), 3), numbers(length, 8)}, "*")
			if d := follow.ReadDifference(family, c, written); d != nil {
				drawn++
				checkComparison(t, family.ID+" "+written, d.Compare(c))
			}
		}
		if drawn == 0 {
			t.Errorf("%s: no link was read", family.ID)
		}
	}
}

func checkComparison(t *testing.T, name string, c puzzle.Comparison) {
	t.Helper()
	d, scene := c.Divergence, c.Wrong.End().Scene()
	if len(c.Right.Steps) != d.Steps || len(c.Wrong.Steps) != d.Steps || d.Why.KO == "" || strings.Contains(d.Why.EN+d.Why.KO, "%!") {
		t.Errorf("%s: %+v", name, d)
	}
	ids, cells := map[int]bool{}, slices.Concat(d.Right, d.Wrong)
	for _, p := range scene.Pieces {
		if cells = append(cells, p.Cell); ids[p.ID] {
			t.Errorf("%s: two pieces have the id %d", name, p.ID)
		}
		ids[p.ID] = true
	}
	for _, c := range cells {
		if min(c.Row, c.Col) < -scene.Margin || c.Row >= scene.Rows+scene.Margin || c.Col >= scene.Cols+scene.Margin {
			t.Errorf("%s: %v is off the board", name, c)
		}
	}
}
