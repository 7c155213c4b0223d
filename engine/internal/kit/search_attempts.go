package kit

import "github.com/noripan/noripan/engine/internal/puzzle"

var (
	someImproved = text{
		EN: "The search made %s, of which %d beat the best so far.",
		KO: "모두 %s를 시도했고, 그중 %d번은 그때까지의 최고 기록을 넘었습니다.",
	}
	onlySomeShown = text{EN: "The first of those and the last %d are shown.", KO: "맨 처음 것과 마지막 %d개만 보여 줍니다."}
	noneImproved  = text{EN: "The search made %s, and none works. Here is one.", KO: "모두 %s를 시도했지만 되는 것이 없습니다. 그중 하나를 보여 줍니다."}
)

func (c *instance) attempts() puzzle.Attempts {
	best := c.result().best
	shown, summary := best.records, someImproved.With(attemptCount(best.tried), best.improved)
	if best.improved == 0 {
		shown, summary = []offer{best.leader}, noneImproved.With(attemptCount(best.tried))
	} else if best.improved > len(shown) {
		summary = sentences(summary, onlySomeShown.With(len(shown)-1))
	}
	attempts := puzzle.Attempts{Summary: summary}
	for _, o := range shown {
		played := c.playing(o, text{})
		attempts.Shown = append(attempts.Shown, puzzle.Attempt{Number: o.number, Score: o.score, Case: played, End: func() puzzle.Scene {
			return c.model.scene(played.lastState())
		}})
	}
	return attempts
}

// lastState runs the rules without keeping any step.
func (c *instance) lastState() any {
	log := c.newLog(c.firstState())
	c.play(log)
	return log.state
}
