package kit

import "github.com/noripan/noripan/engine/internal/puzzle"

// A Simulation is a problem whose rules leave no choice. S is its state. R holds, as values, the
// points of the rules that people get wrong; its zero value is the right rules.
type Simulation[S, R any] struct {
	About
	// Read gives the format, the limits and the guarantees, and returns the first state.
	Read func(*Input) *S
	// Run plays the whole game in place. With a mistake it may panic, which counts as a crash.
	Run func(*S, R, *Log)
	// Draw returns a scene that shares no memory with the state.
	Draw func(*S) puzzle.Scene
	// Observe lists what a right program's variables would hold. It may share memory with the state.
	Observe func(*S) []puzzle.Variable
	// Measure is the number that About.Series names. It is called after every step.
	Measure func(*S) int
	// Clone, if set, makes going back quick in a long game. Under the right rules, Run must then carry on
	// from a clone of the state at any call of Log.Turn.
	Clone func(*S) *S
	// Excludes, if set, says why a game that ended in this state must not be used to judge a program.
	// It is for the guarantees that only a run can check.
	Excludes func(*S) puzzle.Text
	Mistakes []Mistake[R]
}

// Family derives everything else.
func (s Simulation[S, R]) Family() *puzzle.Family { return s.model().family(mistakesOf(s.Mistakes)) }

func (s Simulation[S, R]) model() *model {
	var right R
	m := &model{
		About:   s.About,
		right:   right,
		read:    func(in *Input) any { return s.Read(in) },
		run:     func(state, rules any, log *Log) { s.Run(state.(*S), rules.(R), log) },
		draw:    func(state any) puzzle.Scene { return s.Draw(state.(*S)) },
		observe: func(state any) []puzzle.Variable { return s.Observe(state.(*S)) },
		measure: func(state any) int { return s.Measure(state.(*S)) },
	}
	if s.Clone != nil {
		m.clone = func(state any) any { return s.Clone(state.(*S)) }
	}
	if s.Excludes != nil {
		m.excludes = func(state any) text { return s.Excludes(state.(*S)) }
	}
	return m
}
