package kit

import (
	"math"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// An instance is a valid input under some rules. It is the kit's puzzle.Case.
type instance struct {
	model *model
	parts []part
	rules any
	// right is the same input under the right rules. It is nil if these are they.
	right *instance

	formatOnce, solveOnce, recordOnce sync.Once
	formatted                         string
	solved                            result
	recorded                          *recording
}

func (m *model) newCase(parts []part) *instance {
	return &instance{model: m, parts: parts, rules: m.right}
}

func variantOf(change func(rules any) any) puzzle.Variant {
	return func(c puzzle.Case) puzzle.Case {
		base := c.(*instance)
		variant := &instance{model: base.model, parts: base.parts, rules: change(base.rules), right: base.right}
		if variant.right == nil {
			variant.right = base
		}
		return variant
	}
}

func (c *instance) For(*puzzle.Problem) puzzle.Case { return c }

// Unsolved is for benchmarks, as a case remembers its answer.
func (c *instance) Unsolved() puzzle.Case { return c.model.newCase(c.parts) }

func (c *instance) String() string {
	c.formatOnce.Do(func() { c.formatted = format(c.parts) })
	return c.formatted
}

// A result is how a run ended.
type result struct {
	output []int
	// steps counts the attempts of a search, and best is what it found.
	steps    int
	best     *Best
	ending   ending
	excluded text
}

// An ending other than finished needs a mistake.
type ending int

const (
	finished ending = iota
	crashed
	endless
)

func (c *instance) firstState() any {
	state, _ := c.model.readFrom(copier{c.parts})
	return state
}

func (c *instance) newLog(state any) *Log {
	log := &Log{model: c.model, state: state, limit: math.MaxInt}
	if c.right != nil {
		// A mistaken game that is this much longer than the right one is taken to be endless.
		log.limit = 10*c.right.result().steps + 5000
	}
	return log
}

// play runs the rules on the log's state.
func (c *instance) play(log *Log) (r result) {
	r.ending = c.guard(func() {
		c.model.run(log.state, c.rules, log)
		if c.model.excludes != nil {
			r.excluded = c.model.excludes(log.state)
		}
	})
	r.output, r.steps = log.output, log.steps
	return r
}

// guard runs a problem's code. Only a mistake may crash it.
func (c *instance) guard(run func()) (how ending) {
	defer func() {
		cause := recover()
		_, isFault := cause.(runtime.Error)
		switch {
		case cause == nil:
		case cause == stopped{}:
			how = endless
		case c.right != nil && (isFault || cause == crash{}):
			how = crashed
		default:
			panic(cause)
		}
	}()
	run()
	return finished
}

func (c *instance) result() *result {
	c.solveOnce.Do(func() {
		if state := c.firstState(); c.model.search != nil {
			c.solved = c.find(state)
		} else {
			c.solved = c.play(c.newLog(state))
		}
	})
	return &c.solved
}

// excluded says why the case must not be used to judge a program, if that is so.
func (c *instance) excluded() text {
	if c.model.excludes == nil {
		return text{}
	}
	return c.result().excluded
}

func (c *instance) Answer() string {
	if c.result().ending != finished {
		return puzzle.Crash
	}
	return join(c.result().output, "\n")
}

func (c *instance) Accepts(output string) bool {
	r := c.result()
	return r.ending == finished && slices.EqualFunc(strings.Fields(output), r.output, func(word string, n int) bool { return word == strconv.Itoa(n) })
}

func (c *instance) IsAnswer(n int) bool { return c.model.Answers.allows(n) }

func join(numbers []int, separator string) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return strings.Join(words, separator)
}
