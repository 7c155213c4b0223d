package follow_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/follow"
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const dusty = "6 6 3\n0 0 0 0 0 90\n0 50 0 0 0 0\n-1 0 0 70 0 0\n-1 0 0 0 0 0\n0 0 99 0 0 0\n0 0 0 0 60 0\n"

func caseOf(id, input string) (*puzzle.Family, puzzle.Case) {
	problem, _ := problems.Lookup(id)
	return problems.FamilyOf(problem), paste.Read([]byte(input), problems.Families, paste.ProblemChoice{Problem: problem})[0].Case
}

// boardsOf returns the rows of the first variable after each step.
func boardsOf(c puzzle.Case) (boards [][][]int) {
	state := c.Start()
	for _, move := range c.Solution().Moves {
		state, _ = state.Apply(move)
		v := state.(puzzle.Observed).Variables()[0]
		boards = append(boards, slices.Collect(slices.Chunk(v.Values, v.Width)))
	}
	return boards
}

func TestPrintedBoardsInAnyFormat(t *testing.T) {
	eachRow := func(board [][]int, write func(string) string) (text string) {
		for _, row := range board {
			text += write(fmt.Sprint(row)) + "\n"
		}
		return text
	}
	plain := func(row string) string { return strings.Trim(row, "[]") }
	commas := strings.NewReplacer(" ", ", ").Replace
	for name, print := range map[string]func(step int, board [][]int) string{
		"blank lines":     func(_ int, b [][]int) string { return eachRow(b, plain) + "\n" },
		"nothing between": func(_ int, b [][]int) string { return eachRow(b, plain) },
		"headings":        func(step int, b [][]int) string { return fmt.Sprintf("--- %d초 후 ---\n", step) + eachRow(b, commas) },
		"one line":        func(_ int, b [][]int) string { return "room = " + commas(fmt.Sprint(b)) + "\n" },
		"each turn":       func(step int, b [][]int) string { return strings.Repeat(eachRow(b, plain)+"=====\n", 1-step%2) },
	} {
		_, c := caseOf("17144", dusty)
		for _, wrongAt := range []int{0, 4} {
			output := ""
			for i, board := range boardsOf(c) {
				if i+1 == wrongAt {
					board[1][2] += 7
				}
				output += print(i+1, board)
			}
			step := 0
			for _, f := range follow.Printed(c, output+"123\n").Findings {
				if f.Difference != nil {
					step = f.Difference.Step
				}
			}
			if step != wrongAt {
				t.Errorf("%s: a difference at step %d, not %d, in\n%s", name, step, wrongAt, output)
			}
		}
	}
}

func TestOtherTextFollowsNothing(t *testing.T) {
	_, c := caseOf("17144", dusty)
	for _, output := range []string{"", dusty, "1\n2\n3\n", "]]]][[[[((((", strings.Repeat("[", 5000), "- - -\n-\n"} {
		if report := follow.Printed(c, output); report.Findings != nil || report.Message.KO == "" {
			t.Errorf("%.20q: %+v", output, report)
		}
	}
}
