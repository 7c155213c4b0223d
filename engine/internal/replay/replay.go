// Package replay walks through a case's solution, from any step on.
package replay

import (
	"iter"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A game may have a million steps, and few are looked at. States are kept at least leastSpacing steps
// apart, and further where there would be more than mostKept.
const (
	leastSpacing = 64
	mostKept     = 1024
)

// A Replay is not safe for concurrent use.
type Replay struct {
	puzzle.Solution
	// kept[i] is the state after i*spacing steps, as far as anyone has asked.
	kept    []puzzle.State
	spacing int
}

// New solves the case, but plays none of its moves yet.
func New(c puzzle.Case) *Replay { return FromMoves(c.Start(), c.Solution()) }

// FromMoves replays any moves, such as a player's.
func FromMoves(start puzzle.State, solution puzzle.Solution) *Replay {
	return &Replay{Solution: solution, kept: []puzzle.State{start}, spacing: max(leastSpacing, len(solution.Moves)/mostKept+1)}
}

// Total is the number of steps.
func (r *Replay) Total() int { return len(r.Moves) }

// StateAt returns the state after so many steps, from 0 to Total.
func (r *Replay) StateAt(applied int) puzzle.State {
	nearest := min(applied/r.spacing, len(r.kept)-1)
	state := r.kept[nearest]
	for i := nearest * r.spacing; i < applied; i++ {
		state, _ = r.apply(state, i)
	}
	return state
}

func (r *Replay) apply(state puzzle.State, index int) (puzzle.State, puzzle.Step) {
	after, step := state.Apply(r.Moves[index])
	if index+1 == len(r.kept)*r.spacing {
		r.kept = append(r.kept, after)
	}
	return after, step
}

// A Played is one step of the solution, and the state after it.
type Played struct {
	puzzle.Step
	// Index counts from 0.
	Index int
	Move  puzzle.Move
	After puzzle.State
}

// Steps yields up to count steps, starting with the one at index from.
func (r *Replay) Steps(from, count int) iter.Seq[Played] {
	return func(yield func(Played) bool) {
		from = min(from, r.Total())
		state := r.StateAt(from)
		for index := from; index < r.Total() && index-from < count; index++ {
			var step puzzle.Step
			if state, step = r.apply(state, index); !yield(Played{step, index, r.Moves[index], state}) {
				return
			}
		}
	}
}
