package judge

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

func replayOf(id, input, lines string) (*Trace, puzzle.Comparison) {
	family, _ := lookup(id)
	tag := "\n" + family.TestKit.Trace.Tag + " "
	trace, replay := CompareTrace(family, caseOf(id, input), "hello"+tag+strings.ReplaceAll(lines, "/", tag))
	if replay == nil {
		return trace, puzzle.Comparison{}
	}
	return trace, replay()
}

const (
	tracedMarbles = "4 6/######/#RB..#/###O##/######"
	tracedStacks  = "4 4/0 0 1 0/0 0 0 0/0 0 0 0/0 0 0 0/1 1 1/1 2 1/1 3 1/1 4 4"
	marbleLines   = "0 -1 1 1 1 2 1 1 1 2/0 1 1 1 1 2 1 3 1 4/0 -1 1 3 1 4 1 1 1 2/1 0 1 3 1 4 2 3 1 4"
	stackLines    = "1 1 1 2 2 1 1 1/1 2 1 3 3 1 1 1 2 1/1 3 1 4 4 4 3 1 1 1 2 1"
)

func TestATraceIsPlayedUpToItsFirstWrongMove(t *testing.T) {
	for _, test := range []struct {
		id, input, lines    string
		line, parting, goes int
		why                 string
	}{
		{"13460", tracedMarbles, "0 1 1 1 1 2 1 3 1 4/1 0 1 3 1 4 1 3 1 4", 3, 2, 2, "should leave red in the hole. Instead it leaves red on (2, 4)."},
		{"13460", tracedMarbles, "0 1 2 2 2 3 2 4 2 6", 2, 1, 1, "should leave blue on (2, 5). Instead it leaves blue on (2, 6)."},
		{"17837", tracedStacks, "1 1 1 2 2 1 1 1/1 2 1 3 3 1 2 1 1 1/1 3 1 4 4 4 3 1 2 1 1 1", 3, 2, 3, "should be 3 1 2 from the bottom up, but is 3 2 1"},
		{"17837", tracedStacks, "1 1 1 2 1 1", 2, 1, 1, "piece 2 should be on (1, 2), but is missing"},
		{"17837", tracedStacks, "1 1 1 2 2 1 1 2", 2, 1, 1, "piece 1 should face right, but faces left"},
		{"17837", tracedStacks, "1 1 1 2 2 1 1 1/1 3 1 4 4 4 3 1", 3, 2, 3, "piece 2 should move next"},
		{"17837", tracedStacks, stackLines + "/1 4 2 4 4 4", 5, 3, 4, "plays on"},
	} {
		trace, c := replayOf(test.id, test.input, test.lines)
		if p := c.Divergence; trace.Line != test.line || p == nil || p.Steps != test.parting || len(c.Wrong.Steps) != test.goes || !strings.Contains(p.Why.EN, test.why) {
			t.Errorf("%s: line %d, %d steps, parting %+v", test.lines, trace.Line, len(c.Wrong.Steps), p)
		}
	}
}

func TestARightTraceIsPlayedToItsEnd(t *testing.T) {
	for _, test := range [][3]string{{"13460", tracedMarbles, marbleLines}, {"17837", tracedStacks, stackLines}} {
		_, c := replayOf(test[0], test[1], test[2])
		if c.Divergence != nil || len(c.Wrong.Steps) != len(caseOf(test[0], test[1]).Solution().Moves) {
			t.Errorf("%s: %d steps, parting %+v", test[0], len(c.Wrong.Steps), c.Divergence)
		}
	}
}

func TestAnyTraceIsRefusedOrDrawnOnTheBoard(t *testing.T) {
	r := seeded(7)
	for _, test := range [][3]string{{"13460", tracedMarbles, marbleLines}, {"17837", tracedStacks, stackLines}, {"17780", tracedStacks, stackLines}} {
		parted := 0
		for range 1500 {
			lines := strings.Split(test[2], "/")
			for range 1 + r.IntN(3) {
				i := r.IntN(len(lines))
				words := strings.Fields(lines[i])
				words[r.IntN(len(words))] = fmt.Sprint(r.IntN(8) - 1)
				if r.IntN(4) == 0 && len(words) > 2 {
					words = words[:len(words)-2]
				}
				lines[i] = strings.Join(words, " ")
			}
			trace, c := replayOf(test[0], test[1], strings.Join(lines, "/"))
			if c.Wrong.Start != nil && trace.Differs != (c.Divergence != nil) {
				t.Fatalf("%q: the divergence is %+v", lines, c.Divergence)
			}
			if c.Divergence != nil {
				parted++
				checkDrawable(t, lines, c)
			}
		}
		if parted < 100 {
			t.Errorf("%s: only %d traces parted", test[0], parted)
		}
	}
}

func checkDrawable(t *testing.T, lines []string, c puzzle.Comparison) {
	t.Helper()
	said := c.Divergence.Why.EN + c.Divergence.Why.KO
	for _, beat := range c.Wrong.Steps {
		said += beat.Sentence().EN + beat.Sentence().KO
		for _, frame := range beat.Keyframes() {
			scene := frame.Scene
			if slices.ContainsFunc(scene.Pieces, func(p puzzle.Piece) bool {
				return p.Row < 0 || p.Col < 0 || p.Row >= scene.Rows || p.Col >= scene.Cols
			}) {
				t.Fatalf("%q: a piece is off the board: %+v", lines, scene.Pieces)
			}
		}
	}
	if strings.Contains(said, "%!") || c.Divergence.Steps > min(len(c.Right.Steps), len(c.Wrong.Steps)) {
		t.Fatalf("%q: %+v, and %s", lines, c.Divergence, said)
	}
}

// Where no piece can move, one line may leave out two million goes.
func TestATraceIsNotFollowedFarPastTheLimit(t *testing.T) {
	frozen := "4 4/2 2 2 2/2 2 2 2/2 2 2 2/2 2 2 2/1 1 1/1 2 1/1 3 1/1 4 1"
	if trace, _ := replayOf("17837", frozen, "1 1 1 1 1 2/1001 1 2 2 1 2"); !trace.Differs {
		t.Errorf("a wrong move on turn 1001: got %q", trace.Message.EN)
	}
	for _, lines := range []string{"1 1 1 1 1 2/99999 1 2 2 1 2", "1 1 1 1 1 2/99999 1 2 2 1 2/junk"} {
		if trace, c := replayOf("17837", frozen, lines); trace.Differs || len(c.Right.Steps) < 4*1001 {
			t.Errorf("%s: compared %d moves, and played %d", lines, len(trace.Moves), len(c.Right.Steps))
		}
	}
}
