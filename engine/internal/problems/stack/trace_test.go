package stack

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

func traceOf(lines string) (numbers [][]int) {
	for line := range strings.SplitSeq(lines, "/") {
		var read []int
		for word := range strings.FieldsSeq(line) {
			n, _ := strconv.Atoi(word)
			read = append(read, n)
		}
		numbers = append(numbers, read)
	}
	return numbers
}

// Piece 4 is stuck on turn 1, and piece 5 then ends the game.
const oneRow = "5 5/0 1 0 0 1/2 2 2 2 2/2 2 2 2 2/2 2 2 2 2/2 2 2 2 2/1 5 2/1 1 2/1 2 1/1 4 4/1 3 1"

func TestATraceShowsOnlyWhatWasPrinted(t *testing.T) {
	const threeMoves = "1 0 0 3 3 3 0 1/1 1 0 1 2 0 1 0/1 2 0 2 4 0 2 0 1 0"
	for _, test := range []struct {
		name, lines, why string
		// steps holds what the program's board says, by the number of the step.
		steps map[int]string
	}{
		{
			"the move that ends the game is skipped", threeMoves + "/2 0 0 2 4 0 2 0 1 0 0 1",
			"On turn 1, piece 5 should move next, but the program printed no line for it",
			map[int]string{
				4: "so it stays. (The program printed no line for this move",
				5: "Turn 1: the program printed no line for piece 5 here.",
				6: "Turn 2, piece 1: the program printed that (1, 3) holds 5→ 3→ 2→ 1←, from the bottom up.",
			},
		},
		{"a stuck piece is left out", threeMoves + "/1 4 0 3 3 2 0 1 4 0 2 0 1 0", "", map[int]string{4: "printed no line for this move"}},
		{
			"a carried piece is not in the line", "1 0 0 3 3 3 0 1/1 1 0 1 2 0 1 0/1 2 0 2 4 0 2 0",
			"piece 2 should be on (1, 3), but is missing from the line. (Numbers here count from 1, as on the board. " +
				"The trace's own lines count from 0: pieces, rows and columns.)",
			map[int]string{3: "holds 5→ 3→,"},
		},
		{
			"the old cell is printed", "1 0 0 3 3 3 0 1/1 1 0 0", "piece 2 should be on (1, 2), but the program printed (1, 1).",
			map[int]string{2: "the program printed that (1, 1) is empty."},
		},
	} {
		g, lines := gameOf(t, allMove, oneRow), traceOf(test.lines)
		c := g.replayTrace(lines, g.compare(lines))
		if (c.Divergence == nil) != (test.why == "") || c.Divergence != nil && !strings.Contains(c.Divergence.Why.EN, test.why) {
			t.Errorf("%s: the first difference is %+v", test.name, c.Divergence)
		}
		for step, want := range test.steps {
			if got := c.Wrong.Steps[step-1].Sentence(); !strings.Contains(got.EN, want) || strings.Contains(got.KO, "%!") {
				t.Errorf("%s: step %d says %q", test.name, step, got)
			}
		}
	}
}

func TestALineThatIsPrintedTwiceIsNotTakenForAMove(t *testing.T) {
	got := gameOf(t, allMove, oneRow).compare(traceOf("1 0 0 3 3 3 0 1/1 0 0 3 3 3 0 1"))
	if got == nil || got.Line != 1 || got.Message != outOfOrder || got.Moves != nil {
		t.Errorf("got %+v", got)
	}
}

// aliasedTrace is the trace of a program that removes a group from the cell it goes to,
// and not from the one it leaves. It ends where that program crashes or stops.
func aliasedTrace(g game, n numbering) (lines [][]int) {
	l, piles := slices.Clone(g.pieces), map[puzzle.Cell][]int{}
	for id, p := range l {
		piles[p.cell] = []int{id}
	}
	for moveCount := range 10 * len(l) {
		mover := moveCount % len(l)
		alone, e := g.move(layout{{cell: l[mover].cell, facing: l[mover].facing}}, 0)
		if l[mover].facing = alone[0].facing; e.stuck {
			continue
		}
		from, to := piles[l[mover].cell], alone[0].cell
		level := slices.Index(from, mover)
		if level < 0 {
			break
		}
		group := slices.Clone(from[level:])
		if e.reversed {
			slices.Reverse(group)
		}
		piles[to] = slices.Concat(piles[to][:min(level, len(piles[to]))], group)
		line := []int{moveCount/len(l) + n.turn, mover + n.piece, to.Row + n.cell, to.Col + n.cell}
		for _, id := range group {
			l[id].cell = to
		}
		for _, id := range piles[to] {
			line = append(line, id+n.piece, facingNumbers[l[id].facing]-1+n.direction)
		}
		if lines = append(lines, line); len(piles[to]) >= winningHeight {
			break
		}
	}
	return lines
}

func mistakenTrace(m mistakenCase, n numbering) (lines [][]int) {
	for moveCount, played := range m.track(3 * len(m.right.pieces)).Steps {
		lines = append(lines, n.line(played.After.(mistakenState).layout, moveCount))
	}
	return lines
}

func TestAFaultyTraceIsReadAsItCounts(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	// A program with a wrong table prints the input's directions, which its variant does not keep.
	all := slices.DeleteFunc(mistakes, func(m *puzzle.Mistake) bool { return m.ID == "direction-table" })
	for i := range 1000 {
		g := profiles[i%3].Make(r, allMove).(game)
		n := numbering{r.IntN(2), r.IntN(2), r.IntN(2), r.IntN(2)}
		mistaken := all[r.IntN(len(all))].Variants[0](g).(mistakenCase)
		for _, lines := range [][][]int{aliasedTrace(g, n), mistakenTrace(mistaken, n)} {
			if got := g.likeliestNumbering(lines); len(lines) > 0 && got != n {
				t.Errorf("read as %+v, not %+v: %v in\n%s", got, n, lines, g)
			}
		}
	}
}
