package judge

import (
	"testing"

	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

func TestEndlessRecursionIsARuntimeError(t *testing.T) {
	for _, problem := range problems.All() {
		report := judgedWith(problem.ID, Options{Batch: 4}, func(puzzle.Case) Result { return Result{Ending: TooDeep} })
		if report.Verdict != RuntimeError || len(report.Counterexamples) != 1 || report.FirstNotRun != nil || blamed(report) != nil {
			t.Errorf("%s: got %+v", problem.ID, report)
		}
	}
}

// depthOfSearch is how deep a depth-first search with a visited set recurses.
func depthOfSearch(family *puzzle.Family, game puzzle.Game, at puzzle.State, visited map[string]bool) (depth int) {
	if visited[at.String()] || game.Over(at) {
		return 0
	}
	visited[at.String()] = true
	for _, choice := range family.MoveOptions {
		next, _ := at.Apply(choice.Move)
		depth = max(depth, 1+depthOfSearch(family, game, next, visited))
	}
	return depth
}

func TestRightRecursionIsNeverAccused(t *testing.T) {
	marbles, _ := lookup("15653")
	for id, depthOn := range map[string]func(puzzle.Case) int{
		"15653": func(c puzzle.Case) int { return depthOfSearch(marbles, c.(puzzle.Game), c.Start(), map[string]bool{}) },
		// One call a move, to turn 1000 if the game does not end.
		"17837": func(c puzzle.Case) int {
			if number(c) < 0 {
				return 4000
			}
			return len(c.Solution().Moves)
		},
	} {
		report := judged(id, func(c puzzle.Case) Result {
			if depthOn(c) >= shortGame {
				return Result{Ending: TooDeep}
			}
			return right(c)
		})
		if report.NotRun == 0 || report.Counterexamples != nil {
			t.Errorf("%s: got %+v", id, report)
		}
	}
}
