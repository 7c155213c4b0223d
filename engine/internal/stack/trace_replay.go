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
		return puzzle.Comparison{Right: right, Wrong: right}
	}

	steps := len(first.Moves)
	wrong, rest := plain.track(steps-1), lines[first.Line:]
	before := wrong.End().(strayState)
	due, _ := before.Apply("")
	want := due.(strayState)
	mover := []puzzle.Cell{want.layout[before.mover()].cell}
	parting := &puzzle.Parting{Steps: steps, Why: first.Message, Right: mover, Wrong: mover}
	switch {
	case first.Want == nil:
		// The move itself is right, but should have been the last.
		wrong.Add(before.goTo(want.layout, false))
	case n.goOf(rest[0], len(g.pieces)) == steps-1:
		n.playOn(&wrong, g, rest[:1], len(rest) == 1)
		rest = rest[1:]
		if found := partingOf(want, wrong.End().(strayState)); found != nil {
			parting = found
		}
	default:
		wrong.Add(before.goTo(before.layout, false))
		parting.Wrong = []puzzle.Cell{before.layout[before.mover()].cell}
	}
	n.playOn(&wrong, g, rest, true)
	return puzzle.Comparison{Right: plain.track(max(len(wrong.Beats), whole)), Wrong: wrong, Parting: parting}
}

// playOn adds the goes that the lines tell of. On a go that they leave out, nothing moves.
// A stack of four in the very last line is taken for the program's end of the game.
func (n counting) playOn(track *puzzle.Track, g game, lines [][]int, areLast bool) {
	for i, line := range lines {
		claimed := n.goOf(line, len(g.pieces))
		if claimed < len(track.Beats) || claimed >= tracedGoes || n.impossibility(g, line) != (text{}) {
			return
		}
		for len(track.Beats) <= claimed {
			now := track.End().(strayState)
			if len(track.Beats) < claimed {
				track.Add(now.goTo(now.layout, false))
				continue
			}
			after := n.applied(now.layout, line)
			track.Add(now.goTo(after, areLast && i == len(lines)-1 && after.height(n.cellOf(line)) >= winningHeight))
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
