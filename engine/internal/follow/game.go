package follow

import (
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A game is a case played by the rules, as far as it is compared.
type game struct {
	puzzle.Case
	rows, cols int
	// states[i] is the state after i steps, and rules[i] the rule of the step that led to it.
	states [][]puzzle.Variable
	rules  []string
	// phases lists, by name, the steps that a program may show at one place in its code.
	phases map[string][]int
	// open is set if the game goes on past its last state here.
	open bool
}

// The phases other than those named for a rule or for a place in the turn.
const (
	everyStep = "*"
	everyTurn = "*turn"
)

// mostNumbers bounds the states that are kept of one game.
const mostNumbers = 400_000

// Offered reports whether a family's programs pass through one sequence of states. Those of a search do not.
func Offered(family *puzzle.Family) bool { return family.Attempts == nil && len(family.Searches) == 0 }

func play(c puzzle.Case, mostSteps int) *game {
	state, solution := c.Start(), c.Solution()
	scene := state.Scene()
	g := &game{Case: c, rows: scene.Rows, cols: scene.Cols, rules: []string{""}, phases: map[string][]int{}, open: solution.Repeat != nil}
	g.states = append(g.states, variablesOf(state))
	turn, place, numbers := 0, 0, 0
	for i, move := range solution.Moves {
		var step puzzle.Step
		state, step = state.Apply(move)
		if place++; step.Turn() != turn && i > 0 {
			place = 1
			g.phases[everyTurn] = append(g.phases[everyTurn], i)
		}
		if i == mostSteps || numbers > mostNumbers {
			g.open = true
			return g
		}
		turn, g.states, g.rules = step.Turn(), append(g.states, variablesOf(state)), append(g.rules, step.Rule())
		for _, phase := range []string{everyStep, step.Rule(), "*" + strconv.Itoa(place)} {
			g.phases[phase] = append(g.phases[phase], i+1)
		}
		for _, v := range g.states[i+1] {
			numbers += len(v.Values)
		}
	}
	if g.steps() > 0 {
		g.phases[everyTurn] = append(g.phases[everyTurn], g.steps())
	}
	return g
}

func variablesOf(state puzzle.State) []puzzle.Variable { return state.(puzzle.Observed).Variables() }

func (g *game) steps() int { return len(g.states) - 1 }

// longest is the length of the longest list that a program needs for the game.
func (g *game) longest() int {
	longest := max(g.rows, g.cols)
	for _, state := range g.states {
		for _, v := range state {
			longest = max(longest, v.Width, len(v.Values)/max(1, v.Width))
		}
	}
	return longest
}

// statements is about twice what a program runs for the game. One that plays on past the end is not
// recorded for much longer than that.
func (g *game) statements() int {
	const toStart, perCell, perStep = 3000, 50, 80
	return toStart + perCell*g.rows*g.cols*len(g.phases[everyTurn]) + perStep*g.steps()
}

// commonPhases lists the phases that nearly every turn has once, leaving out those that are the same steps.
func commonPhases(runs []*run) []string {
	counts := map[string]int{}
	var names []string
	for _, r := range runs {
		for name, steps := range r.phases {
			if counts[name] == 0 && name != everyStep && name != everyTurn {
				names = append(names, name)
			}
			counts[name] += len(steps)
		}
	}
	slices.Sort(names)
	// Where a turn has many steps, they are one loop's.
	const mostPhases = 5
	common, turns := []string{everyStep}, counts[everyTurn]
	for _, name := range append([]string{everyTurn}, names...) {
		isSame := func(other string) bool {
			return !slices.ContainsFunc(runs, func(r *run) bool { return !slices.Equal(r.phases[name], r.phases[other]) })
		}
		isOncePerTurn := 10*counts[name] >= 7*turns && counts[name] <= turns && counts[everyStep] <= mostPhases*turns
		if (name == everyTurn || isOncePerTurn) && !slices.ContainsFunc(common, isSame) {
			common = append(common, name)
		}
	}
	return common
}
