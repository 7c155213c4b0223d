package kit

import (
	"math"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A Search is a problem that asks for the best of many choices. A choice is a list of numbers whose
// meaning is the problem's own, such as the cells of three walls. S and R are as in a [Simulation].
//
// The answer runs only Find. The steps are those of Play on the best choice. In About.Small, Moves counts
// attempts: set it to as many as a small case takes.
type Search[S, R any] struct {
	About
	// Lowest is set if the lowest score wins, and not the highest.
	Lowest bool
	// Read gives the format, the limits and the guarantees, and returns the first state.
	Read func(*Input) *S
	// Find offers the choices with their scores, and must be fast. It may change the state, and leave out
	// choices that cannot win. With a mistake it may panic, which counts as a crash.
	Find func(*S, R, *Best)
	// Cost is about how many cells one attempt goes through, so that the judge can budget its time. Leave it
	// out if they are only a few.
	Cost func(*S) int
	// Play shows one choice from the first state, in one step or more, and returns its score or NoScore.
	// It prints nothing, and its Log.Because tells of this choice, which may not be the best.
	//
	// Side by side, a choice found under some rules is played under others. Where those forbid it, say why
	// in a [Refusal], and return NoScore or the score so far. Apply here every mistake that changes the score of
	// a single choice; one that only skips choices, or leaks between them, needs to be in Find alone.
	Play func(s *S, r R, choice []int, log *Log) (score int)
	// Draw, Observe and Measure are as in a Simulation. On a large board, give the last scene a Focus: the
	// small picture of an attempt shows the cells round it.
	Draw     func(*S) puzzle.Scene
	Observe  func(*S) []puzzle.Variable
	Measure  func(*S) int
	Mistakes []Mistake[R]
	// Game, if set, lets a person play.
	Game *Game
}

// A searcher is what a Search adds to a model.
type searcher struct {
	lowest bool
	find   func(state, rules any, best *Best)
	play   func(state, rules any, choice []int, log *Log) int
	cost   func(state any) int
	game   *Game
}

// Family derives everything else.
func (s Search[S, R]) Family() *puzzle.Family {
	m := Simulation[S, R]{About: s.About, Read: s.Read, Draw: s.Draw, Observe: s.Observe, Measure: s.Measure}.model()
	m.search = &searcher{
		lowest: s.Lowest,
		find:   func(state, rules any, best *Best) { s.Find(state.(*S), rules.(R), best) },
		play:   func(state, rules any, choice []int, log *Log) int { return s.Play(state.(*S), rules.(R), choice, log) },
		cost:   func(any) int { return 1 },
		game:   s.Game,
	}
	if s.Cost != nil {
		m.search.cost = func(state any) int { return max(1, s.Cost(state.(*S))) }
	}
	family := m.family(mistakesOf(s.Mistakes))
	family.Attempts = func(c puzzle.Case) puzzle.Attempts { return c.(*instance).attempts() }
	if s.Game != nil {
		family.MoveOptions = s.Game.Moves
	}
	return family
}

// spareWork is what a mistaken search may always spend, in cells.
const spareWork = 50_000_000

// find searches on from a state.
func (c *instance) find(state any) result {
	best := &Best{lowest: c.model.search.lowest, cost: c.model.search.cost(state), limit: math.MaxInt, leader: offer{score: NoScore}}
	if c.right != nil {
		// The right search may end at its first attempt, so the bound cannot be a multiple alone.
		best.limit = 20*c.right.result().steps + spareWork/max(10, best.cost)
	}
	r := result{best: best}
	r.ending = c.guard(func() { c.model.search.find(state, c.rules, best) })
	r.output, r.steps = []int{best.output()}, best.tried
	return r
}

// playing returns the Simulation that plays one choice and prints its score. The remark, if any, is
// added to its reason.
func (c *instance) playing(o offer, remark text) *instance {
	m, play := *c.model, c.model.search.play
	m.search = nil
	m.run = func(state, rules any, log *Log) {
		score := NoScore
		if o.number > 0 {
			score = play(state, rules, o.choice, log)
		}
		log.Print(score)
		log.reason = sentences(log.reason, remark)
	}
	played := &instance{model: &m, parts: c.parts, rules: c.rules}
	if c.right != nil {
		played.right = c.right.playing(o, remark)
	}
	return played
}

var (
	bestOfAll = text{EN: "This is the best of the search's %s.", KO: "탐색한 %s 가운데 가장 좋은 결과입니다."}
	onlyOne   = text{EN: "No other choice needs trying.", KO: "달리 시도해 볼 선택은 없습니다."}
	noneWorks = text{EN: "No choice works, so the answer is -1.", KO: "어떻게 골라도 되지 않으므로 답은 -1입니다."}
)

func attemptCount(n int) text { return puzzle.Count(n, "attempt", "가지") }

// playingBest is what a Search shows as its solution.
func (c *instance) playingBest() *instance {
	best := c.result().best
	if best.Score() == NoScore {
		return c.playing(best.leader, noneWorks)
	}
	if best.tried == 1 {
		return c.playing(best.leader, onlyOne)
	}
	return c.playing(best.leader, bestOfAll.With(attemptCount(best.tried)))
}

// sentences joins two sentences, of which either may be empty.
func sentences(first, second text) text {
	if first == (text{}) || second == (text{}) {
		return text{EN: first.EN + second.EN, KO: first.KO + second.KO}
	}
	return text{EN: first.EN + " " + second.EN, KO: first.KO + " " + second.KO}
}
