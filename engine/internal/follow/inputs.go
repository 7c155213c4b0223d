package follow

import (
	"math/rand/v2"
	"slices"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// How many games of each kind a program is watched on, and how many steps of one are compared.
const (
	fromSuite, fromPassed, smaller, nearby = 18, 8, 4, 8
	mostLearningSteps, mostShownSteps      = 120, 4000
)

// learningGames are short games on small boards. Some are like the counterexample, so that what fails and
// what passes differ in little else.
func learningGames(family *puzzle.Family, problem *puzzle.Problem, failing puzzle.Case, passed []int) []*game {
	var suite, right, alike []*game
	for i, test := range judge.Suite(family, problem) {
		if len(test.Case.String()) >= 1000 {
			continue
		}
		if g := play(test.Case, mostLearningSteps); g.steps() > 0 {
			if suite = append(suite, g); slices.Contains(passed, i) && !g.isStill() {
				right = append(right, g)
			}
		}
	}
	byCost := func(a, b *game) int { return a.cost() - b.cost() }
	puzzle.Sort(suite, byCost)
	// The very smallest show too little, so every other one is taken.
	suite = everyOther(suite[:min(len(suite), 2*fromSuite)])
	// A program that fails most games shows its variables only on those that it passes.
	right = puzzle.Sort(slices.DeleteFunc(right, func(g *game) bool { return slices.Contains(suite, g) }), byCost)
	right = right[:min(len(right), fromPassed)]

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
	for i := range max(len(suite), len(right), len(alike)) {
		for _, kind := range [][]*game{suite, right, alike} {
			if i < len(kind) {
				games = append(games, kind[i])
			}
		}
	}
	return games
}

func everyOther(games []*game) (taken []*game) {
	for i := len(games) - 1; i >= 0; i -= 2 {
		taken = append(taken, games[i])
	}
	return taken
}

// isStill is true of a game in which nothing changes. Any variable would seem to follow it.
func (g *game) isStill() bool {
	isSame := func(a, b variable) bool { return slices.Equal(a.Values, b.Values) }
	return !slices.ContainsFunc(g.states, func(state []variable) bool { return !slices.EqualFunc(state, g.states[0], isSame) })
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
