package judge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

const maxCounterexamples = 3

func (c *check) findCounterexamples() {
	share := c.Budget.Shrink.Runs / (maxCounterexamples + 1)
	first := c.shrink(goal{c.likeFirst, c.predictedToFail}, 2*share)
	if c.diagnosis() != nil {
		first = c.unambiguous(first, 2*share)
	}
	shown := []*run{first}
	for c.diagnosis() == nil && len(shown) < maxCounterexamples {
		other := c.unlike(shown)
		if other == nil {
			break
		}
		shown = append(shown, c.shrink(c.sameWay(other), share))
	}
	c.shown = shown
	for _, r := range shown {
		c.repeat(r)
	}
}

// unambiguous looks for a counterexample on which no other mistake gives the same output. It keeps
// plain if the new one would be much harder to follow.
func (c *check) unambiguous(plain *run, runs int) *run {
	s, all := c.suspects[0], suspectsFor(c.family, c.problem)
	if s.variant == nil || !s.hasRival(plain.Case, all) {
		return plain
	}
	smallLimit := c.family.TestKit.SmallLimit
	alone := func(one puzzle.Case) bool {
		// Where there is no solution, the mistaken one is what will be watched.
		return s.failsOn(one) && !s.hasRival(one, all) &&
			(len(one.Solution().Moves) > 0 || len(s.variant(one).Solution().Moves) <= smallLimit.Moves)
	}
	best := c.shrink(goal{func(r *run) bool { return alone(r.Case) }, alone}, runs)
	most := puzzle.Complexity{Moves: max(smallLimit.Moves, plain.complexity.Moves*5/4), Cells: max(smallLimit.Cells, plain.complexity.Cells*5/4)}
	if best == nil || !fitsIn(best.complexity, most) {
		return plain
	}
	return best
}

// A cause is as much as is known of why a run failed.
type cause struct {
	verdict Verdict
	// member is the index of the first mistake in the combination that the result needs, or -1.
	member int
}

func (c *check) causeOf(r *run) cause {
	for i := range c.combined {
		if !c.combined.without(i).suspect().explains(r) {
			return cause{r.verdict, i}
		}
	}
	return cause{r.verdict, -1}
}

// A symptom is how a wrong output relates to the right one.
type symptom struct {
	isNumber, gaveUp, unsolvable bool
	order                        int
}

func symptomOf(r *run) symptom {
	leading := func(output string) (int, error) {
		first, _, _ := strings.Cut(strings.TrimSpace(output), "\n")
		return strconv.Atoi(strings.TrimSpace(first))
	}
	got, err := leading(r.Stdout)
	want, _ := leading(r.Answer())
	if err != nil || r.verdict != WrongAnswer {
		return symptom{}
	}
	return symptom{true, got < 1, want < 1, cmp.Compare(got, want)}
}

// unlike returns the simplest failure with a new cause, or else with a new symptom.
func (c *check) unlike(shown []*run) *run {
	var causes []cause
	var symptoms []symptom
	for _, r := range shown {
		causes, symptoms = append(causes, c.causeOf(r)), append(symptoms, symptomOf(r))
	}
	if r := c.simplest(func(r *run) bool { return !slices.Contains(causes, c.causeOf(r)) }); r != nil {
		return r
	}
	return c.simplest(func(r *run) bool { return !slices.Contains(symptoms, symptomOf(r)) })
}

func (c *check) sameWay(like *run) goal {
	why, how := c.causeOf(like), symptomOf(like)
	g := goal{
		holds:   func(r *run) bool { return symptomOf(r) == how && c.causeOf(r) == why },
		mayHold: func(puzzle.Case) bool { return true },
	}
	if c.combined != nil {
		all := c.combined.suspect()
		g.mayHold = func(one puzzle.Case) bool { return g.holds(newRun(one, all.predict(one).Result)) }
	}
	return g
}
