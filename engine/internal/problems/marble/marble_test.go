package marble

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func TestMain(m *testing.M) { puzzletest.Main(m, 1000) }

func boardOf(t rapid.TB, input string) *board {
	t.Helper()
	return puzzletest.Case(t, Family, fewest, input).(marbleCase).board
}

const (
	elevenTilts = "9 10/##########/#...#....#/###..#...#/#........#/#..O...#.#/##....##R#/##..B...##/#....#...#/##########/"
	manyTilts   = "10 10/##########/#....##..#/#.#.#....#/#..#..#.##/##...#..##/#####..#O#/#.....#..#/#BR#.#..##/#.#....###/##########"
)

func TestTilt(t *testing.T) {
	for _, test := range []struct{ row, move, want, rule, sentence string }{
		{"#OR.B..#", "R", "#O...RB#", ruleCollide, "Tilt 1, right: blue rolls 2 cells to the wall; red rolls 3 cells and stops against blue."},
		{"#.R.B#O#", "L", "#RB..#O#", ruleCollide, "Tilt 1, left: red rolls 1 cell to the wall; blue rolls 2 cells and stops against red."},
		{"#R.#B.O#", "U", "#R.#B.O#", ruleStill, "Tilt 1, up: neither marble can move."},
		{"#R#.B#O#", "L", "#R#B.#O#", ruleRoll, "Tilt 1, left: red stays put; blue rolls 1 cell to the wall."},
		{"#R.O.B.#", "R", "#..O..B#", ruleRedFalls, "Tilt 1, right: red rolls 2 cells into the hole; blue rolls 1 cell to the wall. That wins."},
		{"#R.O.B.#", "L", "#R.O...#", ruleBlueFalls, "Tilt 1, left: red stays put; blue rolls 2 cells into the hole. Blue is out, so the game is lost."},
		{"#BRO...#", "R", "#..O...#", ruleBothFall, "Tilt 1, right: red rolls 1 cell into the hole; blue rolls 2 cells into the hole. Both are out, so the game is lost."},
	} {
		after, step := boardOf(t, "3 8/########/"+test.row+"/########").For(fewest).Start().Apply(puzzle.Move(test.move))
		got := strings.Split(after.String(), "\n")[1]
		if got != test.want || step.Rule() != test.rule || step.Sentence().EN != test.sentence {
			t.Errorf("%s tilted %s: got %s by rule %s: %s", test.row, test.move, got, step.Rule(), step.Sentence().EN)
		}
	}
}

func TestAnswersAndReasons(t *testing.T) {
	for _, test := range []struct {
		input          string
		problem        *puzzle.Problem
		answer, reason string
		steps          int
	}{
		{examples[1].Input, fewest, "3", "after 3 tilts (DRU)", 3},
		{examples[3].Input, fewest, "-1", "no way to win", 0},
		{examples[3].Input, yesOrNo, "0", "no way to win", 0},
		{examples[3].Input, withPath, "-1", "no way to win", 0},
		{examples[3].Input, unlimited, "-1", "no way to win", 0},
		{examples[4].Input, fewest, "10", "after 10 tilts", 10},
		{examples[4].Input, yesOrNo, "1", "after 10 tilts", 10},
		{examples[4].Input, withPath, "10\nDLDLULDRUL", "after 10 tilts", 10},
		{elevenTilts, fewest, "-1", "needs 11 tilts, and the limit is 10", 11},
		{elevenTilts, yesOrNo, "0", "needs 11 tilts", 11},
		{elevenTilts, withPath, "-1", "needs 11 tilts", 11},
		{examples[5].Input, fewest, "-1", "needs 12 tilts, and the limit is 10", 12},
		{examples[5].Input, unlimited, "12", "after 12 tilts", 12},
		{manyTilts, unlimited, "81", "after 81 tilts", 81},
	} {
		c := boardOf(t, test.input).For(test.problem)
		solution := c.Solution()
		if c.Answer() != test.answer || !strings.Contains(solution.Reason.EN, test.reason) || len(solution.Moves) != test.steps {
			t.Errorf("%s on\n%sgot %q in %d steps: %s", test.problem.ID, c, c.Answer(), len(solution.Moves), solution.Reason.EN)
		}
	}
}

func TestAnyShortestPathIsAccepted(t *testing.T) {
	c := boardOf(t, "5 7/#######/#R..#B#/#...###/#..O###/#######").For(withPath)
	for output, want := range map[string]bool{
		"2\nRD": true, "2 DR\n": true,
		"2": false, "2\nRU": false, "3\nLRD": false, "2\nLRD": false, "2\nrd": false, "2\nRD\nRD": false, "": false,
	} {
		if c.Accepts(output) != want {
			t.Errorf("Accepts(%q) is not %v", output, want)
		}
	}
	if c.Answer() != "2\nRD" {
		t.Errorf("got %q, not the first path in L, R, U, D order", c.Answer())
	}
}

func TestPortableSolversAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := boardOf(t, puzzletest.MarbleInput(puzzle.MaxSide).Draw(t, "input"))
		want := b.program(noLimit).breadthFirst().path
		if got := b.fastPath(noLimit); got != want || want != "" && !b.program(noLimit).wins(want) {
			t.Fatalf("tuned %q, breadth-first %q", got, want)
		}
		limit := rapid.IntRange(1, tiltLimit).Draw(t, "limit")
		if len(want) > limit {
			want = ""
		}
		if tuned, backtracked := b.fastPath(limit), b.program(limit).backtrack().path; tuned != want || backtracked != want {
			t.Fatalf("tuned %q, backtracking %q, breadth-first %q", tuned, backtracked, want)
		}
	})
}

func TestPortableBacktrackingAtTheLimit(t *testing.T) {
	for input, want := range map[string]string{examples[4].Input: "DLDLULDRUL", elevenTilts: ""} {
		if got := boardOf(t, input).program(tiltLimit).backtrack().path; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPortableTunedSolverAllocatesOnlyThePath(t *testing.T) {
	for _, input := range []string{examples[1].Input, elevenTilts} {
		b := boardOf(t, input)
		if got := testing.AllocsPerRun(10, func() { b.fastPath(noLimit) }); got > 1 {
			t.Errorf("%v allocations on\n%s", got, b)
		}
	}
}

func TestPortableTunedSolverOutgrowsItsQueue(t *testing.T) {
	b := boardOf(t, manyTilts)
	if got, want := b.fastPath(noLimit), b.program(noLimit).breadthFirst().path; got != want {
		t.Errorf("tuned %q, breadth-first %q", got, want)
	}
	if got := testing.AllocsPerRun(10, func() { b.fastPath(noLimit) }); got < 2 || got > 5 {
		t.Errorf("%v allocations for a queue that doubles a few times", got)
	}
}
