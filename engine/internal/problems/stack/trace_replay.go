package stack

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// replayTrace takes the right game as far as the lines agree with it. From the first
// that does not, the program's board follows its lines alone, while they make sense.
func (g game) replayTrace(lines [][]int, first *puzzle.Difference) puzzle.Comparison {
	n, plain := g.likeliestNumbering(lines), g.withoutMistake()
	whole := plain.length()
	plain.limit = maxTurnsPlayed
	if first == nil {
		last := 0
		for _, line := range lines {
			last = max(last, n.moveIndex(line, len(g.pieces)))
		}
		right := plain.track(min(last+1, maxTracedMoves))
		return puzzle.Comparison{Right: right, Wrong: n.marked(g, right, lines)}
	}

	steps, line := len(first.Moves), lines[first.Line]
	wrong := n.marked(g, plain.track(steps-1), lines[:first.Line])
	before := wrong.End().(mistakenState)
	due, _ := before.Apply("")
	want := due.(mistakenState).layout
	cells := []puzzle.Cell{want[before.mover()].cell}
	divergence := &puzzle.Divergence{Steps: steps, Why: first.Message, Right: cells, Wrong: cells}
	switch {
	case first.Want == nil:
		// The move itself is right, but should have been the last.
		wrong.Add(before.moveTo(want, false))
	case n.moveIndex(line, len(g.pieces)) == steps-1:
		divergence.Wrong = []puzzle.Cell{n.cellOf(line)}
		divergence.Why = n.withNumberingNote(text{EN: "After the move of piece %[2]s on turn %[1]d, %[3]s", KO: "%[1]d턴 %[2]s번 말의 차례가 끝나면 %[3]s"}.
			With(before.turn(), number(before.mover()), describePrintedDifference(want, n.applied(before.layout, line), before.mover(), n.cellOf(line))))
	default:
		divergence.Wrong = []puzzle.Cell{before.layout[before.mover()].cell}
	}
	n.playOn(&wrong, g, lines[first.Line:])
	return puzzle.Comparison{Right: plain.track(max(len(wrong.Steps), whole)), Wrong: wrong, Divergence: divergence}
}

// marked returns a right track in which the moves that have no line say so.
func (n numbering) marked(g game, right puzzle.Track, lines [][]int) puzzle.Track {
	printed := map[int]bool{}
	for _, line := range lines {
		printed[n.moveIndex(line, len(g.pieces))] = true
	}
	right.Steps = slices.Clone(right.Steps)
	for moveCount, played := range right.Steps {
		if !printed[moveCount] {
			right.Steps[moveCount].Step = puzzle.Unprinted{Step: played.Step}
		}
	}
	return right
}

// playOn adds the moves that the lines describe. On a move that they leave out, nothing moves.
func (n numbering) playOn(track *puzzle.Track, g game, lines [][]int) {
	for _, line := range lines {
		claimed := n.moveIndex(line, len(g.pieces))
		if claimed < len(track.Steps) || n.whyImpossible(g, line) != (text{}) {
			return
		}
		for len(track.Steps) <= min(claimed, maxTracedMoves-1) {
			before := track.End().(mistakenState)
			after, cell := before, nowhere
			if after.moves++; len(track.Steps) == claimed {
				after.layout, cell = n.applied(before.layout, line), n.cellOf(line)
			}
			track.Add(after, tracedStep{mistakenStep{before, after}, cell})
		}
	}
}

// applied returns a layout with the pile that a line describes. The pieces that were on
// its cell and are not in the line have been lost.
func (n numbering) applied(before layout, line []int) layout {
	after, cell := slices.Clone(before), n.cellOf(line)
	var pile []int
	for i := pileField; i < len(line); i += 2 {
		id := line[i] - n.piece
		pile, after[id].facing = append(pile, id), facings[line[i+1]-n.direction]
	}
	others := func(c puzzle.Cell) []int {
		return slices.DeleteFunc(before.pile(c), func(id int) bool { return slices.Contains(pile, id) })
	}
	for _, id := range pile {
		after.place(others(before[id].cell), before[id].cell, 0)
	}
	for _, id := range others(cell) {
		after[id].believed = cell
	}
	after.place(append(others(nowhere), others(cell)...), nowhere, 0)
	after.place(pile, cell, 0)
	return after
}
