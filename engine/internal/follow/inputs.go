package follow

import (
	"math/rand/v2"
	"slices"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// How many games of each kind a program is watched on, and how many steps of one are compared.
const (
	fromSuite, smaller, nearby        = 18, 4, 8
	mostLearningSteps, mostShownSteps = 120, 4000
)

// learningGames are short games on small boards. Some are like the counterexample, so that what fails and
// what passes differ in little else.
func learningGames(family *puzzle.Family, problem *puzzle.Problem, failing puzzle.Case) []*game {
	var suite, alike []*game
	for _, test := range judge.Suite(family, problem) {
		if len(test.Case.String()) < 1000 {
			suite = append(suite, play(test.Case, mostLearningSteps))
		}
	}
	suite = slices.DeleteFunc(suite, func(g *game) bool { return g.steps() == 0 })
	puzzle.Sort(suite, func(a, b *game) int { return a.cost() - b.cost() })
	// The very smallest show too little, so every other one is taken.
	suite = everyOther(suite[:min(len(suite), 2*fromSuite)])

	if shrinkable, ok := failing.(puzzle.Shrinkable); ok {
		for c := range shrinkable.Smaller() {
			if alike = append(alike, play(c, mostLearningSteps)); len(alike) == smaller {
				break
			}
		}
		random := rand.New(rand.NewPCG(1, 2))
		for range nearby {
			c := shrinkable.Nearby(random).(puzzle.Shrinkable).Nearby(random)
			alike = append(alike, play(c, mostLearningSteps))
		}
	}
	// The kinds are mixed, as the time may run out.
	var games []*game
	for i := range max(len(suite), len(alike)) {
		games = slices.Concat(games, suite[min(i, len(suite)):min(i+1, len(suite))], alike[min(i, len(alike)):min(i+1, len(alike))])
	}
	return games
}

func everyOther(games []*game) (taken []*game) {
	for i := len(games) - 1; i >= 0; i -= 2 {
		taken = append(taken, games[i])
	}
	return taken
}

// cost is low for a game of a few turns on a small board.
func (g *game) cost() int {
	const enoughSteps = 6
	cost := (g.rows*g.cols + 4*g.longest()) * max(g.steps(), enoughSteps+2*(enoughSteps-g.steps()))
	if g.open {
		cost *= 20
	}
	return cost
}
