package marble

import (
	"strings"
	"testing"
)

func TestAWrongTiltIsWordedInTheBoardsNumbers(t *testing.T) {
	q := marbleCase{boardOf(t, "4 6/######/#RB..#/###O##/######"), fewest}
	for base, line := range [][]int{{0, 1, 1, 1, 1, 2, 1, 4, 1, 4}, {0, 1, 2, 2, 2, 3, 2, 5, 2, 5}} {
		first := q.compare([][]int{line})
		c := q.replayTrace([][]int{line}, first)
		for want, got := range map[string]text{
			"should give red (2, 4), blue (2, 5); the program has red (2, 5), blue (2, 5).": first.Message,
			"should leave red on (2, 4). Instead it leaves red on (2, 5).":                  c.Divergence.Why,
		} {
			if !strings.Contains(got.EN, want) || strings.Contains(got.EN, "count from 0") != (base == 0) {
				t.Errorf("counting from %d: got %q", base, got.EN)
			}
		}
	}
}

func TestATraceShowsOnlyWhatWasPrinted(t *testing.T) {
	q := marbleCase{boardOf(t, "4 6/######/#RB..#/###O##/######"), fewest}
	// The tilt to the right has no line, and the last line drops blue instead of red.
	lines := [][]int{{0, -1, 1, 1, 1, 2, 1, 1, 1, 2}, {1, 0, 1, 3, 1, 4, 1, 3, -1, -1}}
	beats := q.replayTrace(lines, q.compare(lines)).Wrong.Steps
	if got := beats[0].Sentence().EN; !strings.Contains(got, "printed no line for this move") {
		t.Errorf("the first tilt says %q", got)
	}
	if got := beats[1].Sentence().EN; got != "Tilt 2, down: the program printed red on (2, 4) and blue in the hole." {
		t.Errorf("the second tilt says %q", got)
	}
}
