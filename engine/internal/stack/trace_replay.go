package stack

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// watchedGoes bounds the replay of a trace, whose lines may claim any turn.
const watchedGoes = (turnLimit + 1) * maxPieces

// replayTrace takes the right game as far as the lines agree with it. From the first
// that does not, the program's board follows its lines alone, while they make sense.
func (g game) replayTrace(lines [][]int, first *puzzle.Difference) puzzle.Comparison {
	n, plain := g.likeliestCounting(lines), g.unmistaken()
	plain.limit = horizon
	goOf := func(line []int) int { return n.goOf(line, len(g.pieces)) }
	if first == nil {
		right := plain.track(min(goOf(lines[len(lines)-1])+1, watchedGoes))
		return puzzle.Comparison{Right: right, Wrong: right}
	}

	steps, rest := len(first.Moves), lines[first.Line:]
	wrong := plain.track(steps - 1)
	before := wrong.End().(strayState)
	due, _ := before.Apply("")
	want := due.(strayState)
	mover := []puzzle.Cell{want.layout[before.mover()].cell}
	parting := &puzzle.Parting{Steps: steps, Why: first.Message, Right: mover, Wrong: mover}
	switch {
	case first.Want == nil:
		// The move itself is right, but should have been the last.
		wrong.Add(before.goTo(want.layout, false))
	case goOf(rest[0]) == steps-1:
		wrong.Add(before.goTo(n.applied(before.layout, rest[0]), false))
		rest = rest[1:]
		if found := partingOf(want, wrong.End().(strayState)); found != nil {
			parting = found
		}
	default:
		wrong.Add(before.goTo(before.layout, false))
		parting.Wrong = []puzzle.Cell{before.layout[before.mover()].cell}
	}

	for _, line := range rest {
		claimed := goOf(line)
		if claimed < len(wrong.Beats) || claimed >= watchedGoes || n.impossibility(g, line) != (text{}) {
			break
		}
		for len(wrong.Beats) <= claimed {
			now := wrong.End().(strayState)
			after := now.layout
			if len(wrong.Beats) == claimed {
				after = n.applied(after, line)
			}
			wrong.Add(now.goTo(after, false))
		}
	}
	return puzzle.Comparison{Right: plain.track(len(wrong.Beats)), Wrong: wrong, Parting: parting}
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
