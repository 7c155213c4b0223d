package stack

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func TestMain(m *testing.M) { puzzletest.Main(m, 300) }

func gameOf(t rapid.TB, problem *puzzle.Problem, input string) game {
	t.Helper()
	return puzzletest.Case(t, Family, problem, input).(game)
}

func TestSteps(t *testing.T) {
	for _, test := range []struct {
		example, step int
		problem       *puzzle.Problem
		rule          string
		motions       string
		sentence      string
	}{
		{1, 0, allMove, "white", "[hop]", "Turn 1: piece 1 moves right and lands on white: 2 1"},
		{1, 1, allMove, "red", "[hop swap]", "Turn 1: piece 2, carrying 1, moves right and lands on red, so the two swap: 3 1 2"},
		{1, 2, allMove, "red", "[hop swap]", "Turn 1: piece 3, carrying 1 and 2, moves up and lands on red, so the three reverse: 2 1 3"},
		{1, 3, allMove, "bounce-red", "[spin hop]", "Turn 1: piece 4 faces the edge, turns down and lands on red, with nothing to reverse."},
		{1, 4, bottomMoves, "wait", "[hold]", "Turn 2: piece 1 is not at the bottom of its stack, so it waits: 2 1 3"},
	} {
		_, steps := puzzletest.Play(gameOf(t, test.problem, examples[test.example].Input))
		step := steps[test.step]
		var motions []puzzle.Motion
		for _, keyframe := range step.Keyframes() {
			motions = append(motions, keyframe.Motion)
		}
		if step.Rule() != test.rule || fmt.Sprint(motions) != test.motions || step.Sentence().EN != test.sentence {
			t.Errorf("example %d, step %d: got %s %v: %s", test.example, test.step, step.Rule(), motions, step.Sentence().EN)
		}
	}
}

// Each game is one row long, with a pile of 1 under 2 on its second cell.
func TestMovingAPile(t *testing.T) {
	for _, test := range []struct {
		colours        []colour
		want, sentence string
	}{
		{
			[]colour{white, white, white},
			"1: (1, 3) 1→ [1 2]\n2: (1, 3) 3↑ [1 2]",
			"1턴: 1번 말이 2번을 업고 오른쪽으로 가서 흰 칸에 놓입니다. 아래부터 1 2",
		},
		{
			[]colour{red, white, blue},
			"1: (1, 1) 2← [2 1]\n2: (1, 1) 3↑ [2 1]",
			"1턴: 1번 말이 2번을 업고 파란 칸에 막혀 왼쪽으로 돌아 빨간 칸에 놓이므로 둘의 순서가 바뀝니다. 아래부터 2 1",
		},
		{
			[]colour{blue, red, blue},
			"1: (1, 2) 2← [1 2]\n2: (1, 2) 3↑ [1 2]",
			"1턴: 1번 말이 2번을 업고 파란 칸에 막혀 왼쪽으로 돌지만 그쪽도 파란 칸이라 제자리에 남습니다.",
		},
	} {
		cell := puzzle.Cell{Col: 1}
		b := &board{side: 3, colours: slices.Repeat(test.colours, 3), pieces: []piece{{cell: cell, facing: puzzle.Right}, {cell: cell, level: 1, facing: puzzle.Up}}}
		after, step := b.For(allMove).Start().Apply("1")
		if after.String() != test.want || step.Sentence().KO != test.sentence {
			t.Errorf("on %v got\n%s\n%s", test.colours, after, step.Sentence().KO)
		}
	}
}

// drifting has pieces that never meet, in lanes of 20, 18, 17, 14, 12 and 10
// cells, so that they all come back together only after millions of turns.
func drifting() string {
	lanes := []int{20, 18, 17, 14, 12, 10}
	input := fmt.Sprintf("20 %d/", len(lanes))
	for row := range 20 {
		length := lanes[row%len(lanes)]
		input += strings.Repeat("0 ", length) + strings.Repeat("2 ", 20-length) + "/"
	}
	for row := range lanes {
		input += fmt.Sprintf("%d 2 1/", row+1)
	}
	return input
}

func TestAnswersAndReasons(t *testing.T) {
	for _, test := range []struct {
		input, answer, reason string
		steps                 int
	}{
		{examples[4].Input, "2", "On turn 2, the move of piece 1", 6},
		{examples[5].Input, "-1", "never ends: after turn 11 the board is as it was after turn 5", 44},
		{examples[6].Input, "1000", "On turn 1000,", 3998},
		{"4 4/0 1 0 0/0 0 0 0/0 2 1 0/0 0 2 0/2 2 1/3 4 1/2 4 4/4 2 1", "-1", "would end on turn 1001, and the limit is 1000", 4003},
		{"4 4/2 2 2 2/2 2 2 2/2 2 2 2/2 2 2 2/1 1 1/1 2 1/1 3 1/1 4 1", "-1", "after turn 2 the board is as it was at the start", 8},
		{drifting(), "-1", "still undecided after 100000 turns", 6000},
	} {
		g := gameOf(t, allMove, test.input)
		solution := g.Solution()
		if g.Answer() != test.answer || !strings.Contains(solution.Reason.EN, test.reason) || len(solution.Moves) != test.steps {
			t.Errorf("on\n%sgot %s in %d steps: %s", g, g.Answer(), len(solution.Moves), solution.Reason.EN)
		}
	}
}

// readableFate plays by the readable rules, and remembers every layout.
func readableFate(g game, turns int) (f outcome, cycleStart int) {
	l, seen := layout(g.pieces), map[string]int{}
	for turn := 1; turn <= turns; turn++ {
		seen[fmt.Sprint(l)] = turn - 1
		for id := range l {
			if l, _ = g.move(l, id); l.ended() {
				return outcome{endTurn: turn, lastMover: id + 1}, 0
			}
		}
		if first, ok := seen[fmt.Sprint(l)]; ok {
			return outcome{period: turn - first}, first
		}
	}
	return outcome{}, 0
}

func TestPortableTunedSolverFollowsTheRules(t *testing.T) {
	const turns = 200
	rapid.Check(t, func(t *rapid.T) {
		input := rapid.OneOf(puzzletest.StackInput(6, 8), puzzletest.StackInput(puzzle.MaxSide, maxPieces)).Draw(t, "input")
		for _, problem := range Family.Problems {
			g := gameOf(t, problem, input)
			want, cycleStart := readableFate(g, turns)
			if got := g.outcome(turns); got.endTurn != want.endTurn || want == (outcome{}) && got != want {
				t.Fatalf("%s: tuned %+v, readable %+v", problem.ID, got, want)
			}
			if got := g.outcome(maxTurnsPlayed); want != (outcome{}) && got != want {
				t.Fatalf("%s: tuned %+v, readable %+v", problem.ID, got, want)
			}
			if want.period > 0 && g.cycleStart(want.period) != cycleStart {
				t.Fatalf("%s: the cycle starts after turn %d, not %d", problem.ID, cycleStart, g.cycleStart(want.period))
			}
		}
	})
}

func TestPortableTunedSolverAllocatesNothing(t *testing.T) {
	for _, input := range []string{examples[5].Input, examples[6].Input, drifting()} {
		g := gameOf(t, allMove, input)
		if got := testing.AllocsPerRun(10, func() { g.outcome(turnLimit) }); got > 0 {
			t.Errorf("%v allocations on\n%s", got, g)
		}
	}
}
