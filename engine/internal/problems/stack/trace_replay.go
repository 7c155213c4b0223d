package stack

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// replayTrace takes the right game as far as the lines agree with it. From the first
// that does not, the program's board follows its lines alone, while they make sense.
func (g game) replayTrace(lines [][]int, first *puzzle.Difference) puzzle.Comparison {
	n, plain := g.likeliestCounting(lines), g.unmistaken()
	whole := plain.length()
	plain.limit = horizon
	if first == nil {
		last := 0
		for _, line := range lines {
			last = max(last, n.goOf(line, len(g.pieces)))
		}
		right := plain.track(min(last+1, tracedGoes))
		return puzzle.Comparison{Right: right, Wrong: n.marked(g, right, lines)}
	}

	steps, line := len(first.Moves), lines[first.Line]
	wrong := n.marked(g, plain.track(steps-1), lines[:first.Line])
	before := wrong.End().(strayState)
	due, _ := before.Apply("")
	want := due.(strayState).layout
	cells := []puzzle.Cell{want[before.mover()].cell}
	parting := &puzzle.Divergence{Steps: steps, Why: first.Message, Right: cells, Wrong: cells}
	switch {
	case first.Want == nil:
		// The move itself is right, but should have been the last.
		wrong.Add(before.goTo(want, false))
	case n.goOf(line, len(g.pieces)) == steps-1:
		parting.Wrong = []puzzle.Cell{n.cellOf(line)}
		parting.Why = n.noted(text{EN: "After the move of piece %[2]s on turn %[1]d, %[3]s", KO: "%[1]d턴 %[2]s번 말의 차례가 끝나면 %[3]s"}.
			With(before.turn(), number(before.mover()), contrastPrinted(want, n.applied(before.layout, line), before.mover(), n.cellOf(line))))
	default:
		parting.Wrong = []puzzle.Cell{before.layout[before.mover()].cell}
	}
	n.playOn(&wrong, g, lines[first.Line:])
	return puzzle.Comparison{Right: plain.track(max(len(wrong.Steps), whole)), Wrong: wrong, Divergence: parting}
}

// marked returns a right track in which the goes that have no line say so.
func (n counting) marked(g game, right puzzle.Track, lines [][]int) puzzle.Track {
	printed := map[int]bool{}
	for _, line := range lines {
		printed[n.goOf(line, len(g.pieces))] = true
	}
	right.Steps = slices.Clone(right.Steps)
	for goes, beat := range right.Steps {
		if !printed[goes] {
			right.Steps[goes].Step = puzzle.Unprinted{Step: beat.Step}
		}
	}
	return right
}

// playOn adds the goes that the lines tell of. On a go that they leave out, nothing moves.
func (n counting) playOn(track *puzzle.Track, g game, lines [][]int) {
	for _, line := range lines {
		claimed := n.goOf(line, len(g.pieces))
		if claimed < len(track.Steps) || n.impossibility(g, line) != (text{}) {
			return
		}
		for len(track.Steps) <= min(claimed, tracedGoes-1) {
			before := track.End().(strayState)
			after, cell := before, nowhere
			if after.moves++; len(track.Steps) == claimed {
				after.layout, cell = n.applied(before.layout, line), n.cellOf(line)
			}
			track.Add(after, tracedStep{strayStep{before, after}, cell})
		}
	}
}

// applied returns a layout with the pile that a line tells of. The pieces that were on
// its cell and are not in the line have been lost.
func (n counting) applied(before layout, line []int) layout {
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
		after[id].noted = cell
	}
	after.place(append(others(nowhere), others(cell)...), nowhere, 0)
	after.place(pile, cell, 0)
	return after
}
