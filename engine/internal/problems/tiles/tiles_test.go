package tiles

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

func TestOneLine(t *testing.T) {
	for _, test := range []struct {
		rules      rules
		move       int
		line, want []int
	}{
		{rules{}, left, []int{2, 2, 4, 0}, []int{4, 4, 0, 0}},
		{rules{}, right, []int{2, 2, 0, 2}, []int{0, 0, 2, 4}},
		{rules{sumFuses: true}, left, []int{2, 2, 4, 0}, []int{8, 0, 0, 0}},
		{rules{sumFuses: true}, left, []int{4, 2, 2, 0}, []int{4, 4, 0, 0}},
		{rules{sumFuses: true, sumFusesOn: true}, right, []int{2, 2, 4, 16}, []int{0, 0, 8, 16}},
		{rules{gapStops: true}, left, []int{2, 0, 2, 2}, []int{2, 4, 0, 0}},
		{rules{passesTiles: true}, left, []int{2, 4, 2, 4}, []int{4, 8, 0, 0}},
		{rules{fromFarEnd: [4]bool{right: true}}, right, []int{2, 2, 2, 0}, []int{0, 0, 4, 2}},
	} {
		s, after := &state{board: newBoard(4)}, newBoard(4)
		copy(s.Values, test.line)
		if newMover(s, test.rules).move(&s.board, &after, test.move); !slices.Equal(after.Values[:4], test.want) {
			t.Errorf("%+v gives %v", test, after.Values[:4])
		}
	}
}

func readCase(input string) puzzle.Case {
	return paste.Read([]byte(input), []*puzzle.Family{Family}, paste.ProblemChoice{Problem: Family.Problems[0]})[0].Case
}

func TestGame(t *testing.T) {
	game := readCase("4\n2 2 4 8\n0 0 0 0\n0 0 0 0\n0 0 0 0\n").(puzzle.Game)
	for moves, want := range map[string]string{
		"":      "|L|best 16 in 3 moves, best 16 in 3 moves, idle nothing moves, open 16 in 4 moves",
		"DUD":   "||doomed 8 at best, doomed 8 at best, doomed 8 at best, idle nothing moves",
		"LRL":   "won||idle nothing moves, open 16 at best, idle nothing moves, open 16 at best",
		"DDLLR": "won||",
		"DUDLL": "lost||",
	} {
		state := game.Start()
		for _, move := range moves {
			state, _ = state.Apply(puzzle.Move(move))
		}
		var previews []string
		if !game.Over(state) {
			for _, p := range game.Previews(state) {
				previews = append(previews, fmt.Sprint(p.Rating, " ", p.Label.EN))
			}
		}
		status := game.Status(state)
		if got := fmt.Sprintf("%s|%s|%s", status.Outcome, status.Hint, strings.Join(previews, ", ")); got != want {
			t.Errorf("after %q: %s", moves, got)
		}
	}
}
