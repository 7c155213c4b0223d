package kit

import (
	"runtime"
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A recording is a whole game, with only a few numbers kept for each step. A state is reached by running
// the rules in place and pausing them there. Going back starts them again, from a checkpoint if the
// problem can clone its state. It is not safe for concurrent use.
type recording struct {
	// positions[i] is the game after i steps.
	positions []position
	reason    text
	rules     []*Rule
	// shown is paused where the board is. told is for sentences alone: it draws nothing, and a list of steps
	// that lags behind the board does not make shown start again.
	shown, told *player
}

// A position is both a puzzle.State and the puzzle.Step that led to it.
type position struct {
	recording   *recording
	rule        *Rule
	index, turn int32
	measure     int
}

func (c *instance) recording() *recording {
	c.recordOnce.Do(func() {
		if c.model.search != nil {
			c.recorded = c.playingBest().recording()
			return
		}
		log := c.newLog(c.firstState())
		// The players have their own copy of the case, so that they do not keep the recording alive.
		game := &instance{model: c.model, parts: c.parts, rules: c.rules}
		saved := &checkpoints{}
		r := &recording{shown: &player{game: game, saved: saved}, told: &player{game: game, saved: saved, wordsOnly: true}}
		if c.model.clone != nil && c.right == nil {
			steps := c.result().steps
			saved.apart = steps/mostCheckpoints + 1
			saved.next, log.saved, r.positions = saved.apart, saved, make([]position, 0, steps+1)
		}
		add := func(rule *Rule) {
			if len(r.positions) == cap(r.positions) {
				// Doubling leaves far less garbage than append does, and WebAssembly never gives memory back.
				r.positions = slices.Grow(r.positions, len(r.positions))
			}
			r.positions = append(r.positions, position{r, rule, int32(log.steps), int32(log.turn), c.model.measure(log.state)})
		}
		add(nil)
		log.record = func(rule *Rule) {
			if add(rule); !slices.Contains(r.rules, rule) {
				r.rules = append(r.rules, rule)
			}
		}
		result := c.play(log)
		c.solveOnce.Do(func() { c.solved = result })
		r.reason, c.recorded = log.reason, r
		runtime.AddCleanup(r, (*player).close, r.shown)
		runtime.AddCleanup(r, (*player).close, r.told)
	})
	return c.recorded
}

func (c *instance) Start() puzzle.State { return c.first(start{c}) }

func (c *instance) Solution() puzzle.Solution {
	r := c.recording()
	solution := puzzle.Solution{Reason: r.reason, Moves: make([]puzzle.Move, len(r.positions)-1)}
	for i := range solution.Moves {
		solution.Moves[i] = puzzle.Move(r.positions[i+1].rule.ID)
	}
	group := puzzle.FilterGroup{Name: text{EN: "Rule", KO: "규칙"}, Any: text{EN: "Any rule", KO: "모든 규칙"}}
	for i, rule := range r.rules {
		// Rules with one id differ only in their sentences.
		if !slices.ContainsFunc(r.rules[:i], func(earlier *Rule) bool { return earlier.ID == rule.ID }) {
			group.Filters = append(group.Filters, puzzle.Filter{Name: rule.Name, Keeps: func(s puzzle.Step) bool { return s.Rule() == rule.ID }})
		}
	}
	if len(group.Filters) > 1 {
		solution.FilterGroups = []puzzle.FilterGroup{group}
	}
	return solution
}

// start is the first state. Looking at it plays nothing.
type start struct{ c *instance }

func (s start) String() string               { return s.c.model.describe(s.Variables()) }
func (s start) Scene() puzzle.Scene          { return s.c.model.scene(s.c.firstState()) }
func (s start) Measure() int                 { return s.c.model.measure(s.c.firstState()) }
func (s start) Variables() []puzzle.Variable { return s.c.model.variables(s.c.firstState(), nil) }

func (s start) Apply(move puzzle.Move) (puzzle.State, puzzle.Step) {
	return s.c.recording().positions[0].Apply(move)
}

// Apply takes the next step, as the rules leave no choice.
func (p *position) Apply(puzzle.Move) (puzzle.State, puzzle.Step) {
	next := &p.recording.positions[p.index+1]
	return next, next
}

func (p *position) Turn() int                    { return int(p.turn) }
func (p *position) Rule() string                 { return p.rule.ID }
func (p *position) Measure() int                 { return p.measure }
func (p *position) Keyframes() []puzzle.Keyframe { return p.seek(p.recording.shown, true).frames }
func (p *position) String() string               { return p.recording.shown.game.model.describe(p.shared()) }

func (p *position) Scene() puzzle.Scene {
	log := p.seek(p.recording.shown, false)
	return log.model.scene(log.state)
}

func (p *position) Sentence() text {
	if log := p.recording.shown.log; log != nil && log.drawing && log.steps == int(p.index) {
		return log.sentence
	}
	return p.seek(p.recording.told, true).sentence
}

func (p *position) Variables() []puzzle.Variable {
	variables := p.shared()
	for i := range variables {
		variables[i].Values = slices.Clone(variables[i].Values)
	}
	return variables
}

// shared returns variables that hold only until the recording is moved.
func (p *position) shared() []puzzle.Variable {
	log := p.seek(p.recording.shown, false)
	return log.model.variables(log.state, log.output)
}

func (p *position) seek(with *player, drawing bool) *Log {
	defer runtime.KeepAlive(p.recording)
	return with.seek(int(p.index), drawing)
}
