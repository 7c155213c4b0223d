package judge

import "github.com/noripan/noripan/engine/internal/puzzle"

// shortGame is the number of steps below which no right program fills a browser's stack.
const shortGame = 100

// classifyOverflow turns a stack overflow into NotRun, unless the recursion must be endless.
func classifyOverflow(family *puzzle.Family, c puzzle.Case, result Result) Result {
	if result.Ending == TooDeep && !isShort(family, c) {
		result.Ending = NotRun
	}
	return result
}

// isShort reports whether a right program has fewer than shortGame steps to recurse over.
func isShort(family *puzzle.Family, c puzzle.Case) bool {
	// A flood fill or a search makes a call for each cell, however few steps are shown.
	if complexityOf(c).Cells >= shortGame {
		return false
	}
	// A game that repeats is shown for one round, but a program plays on to the limit.
	if solution := c.Solution(); solution.Repeat != nil || len(solution.Moves) >= shortGame {
		return false
	}
	game, ok := c.(puzzle.Game)
	if !ok || len(family.MoveOptions) == 0 {
		return true
	}
	// A depth-first search may pass through every state, however short the best path is.
	states := []puzzle.State{c.Start()}
	seen := map[string]bool{states[0].String(): true}
	for i := 0; i < len(states) && len(states) < shortGame; i++ {
		if game.Over(states[i]) {
			continue
		}
		for _, choice := range family.MoveOptions {
			if next, _ := states[i].Apply(choice.Move); !seen[next.String()] {
				states, seen[next.String()] = append(states, next), true
			}
		}
	}
	return len(states) < shortGame
}
