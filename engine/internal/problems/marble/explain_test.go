package marble

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func TestWhyAPathIsWrong(t *testing.T) {
	q := boardOf(t, examples[1].Input).For(withPath).(marbleCase)
	for output, want := range map[string]string{
		"3":               "missing",
		"-1\nL":           "Nothing may follow",
		"3\ndru":          `not "dru"`,
		"3\nD R U":        "without spaces",
		"3\nDR":           "count is 3, but the path has 2 tilts",
		"3\nURD":          "backwards",
		"4\nLDRU":         "shorter one",
		"11\nLLLLLLLLDRU": "longer than the limit",
		"4\nDRUL":         "Red drops on tilt 3",
		"3\nLRU":          "Tilt 2 of the path, right, drops blue",
		"3\nDRL":          "row 4, column 2",
	} {
		if got := q.ExplainOutput(output); q.Accepts(output) || !strings.Contains(got.EN, want) || strings.Contains(got.KO, "%!") {
			t.Errorf("%q: got %q", output, got)
		}
	}
	if got := q.ExplainOutput("-1"); got != (text{}) {
		t.Errorf("got %q where the right output says it all", got)
	}
}

// The mistakes are only as right as what they vary.
func TestAProgramWithoutAMutationIsRight(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		q := boardOf(t, puzzletest.MarbleInput(judgeSide).Draw(t, "input")).For(withPath).(marbleCase)
		for _, roll := range []rollStyle{inTurn, apart} {
			plain := mistakenCase{right: q, mutations: []mutation{func(p *program) {
				p.tilt = func(at position, d puzzle.Direction) position { return roll(boardViews{p.board, p.board}, at, d) }
			}}}
			if plain.Answer() != q.Answer() || !plain.Accepts(q.Answer()) {
				t.Fatalf("got %q, want %q", plain.Answer(), q.Answer())
			}
		}
	})
}

// The judge plays mistakes together, and two of them can push a marble into a wall.
func TestMistakesTogetherStayOnTheBoard(t *testing.T) {
	q := boardOf(t, "6 4/####/#B##/#..#/#R##/#.O#/####").For(fewest).(marbleCase)
	for _, pick := range []func(position, puzzle.Direction) colour{leader, lowerRight, upperLeft, alwaysRed} {
		for _, roll := range inEveryOrder(blueRollsOut(apart, false), blueRollsOut(apart, true)) {
			if both := (mistakenCase{right: q, mutations: []mutation{roll, stepsBack(pick)}}); !both.Accepts(both.Answer()) {
				t.Errorf("%q is refused", both.Answer())
			}
		}
	}
}
