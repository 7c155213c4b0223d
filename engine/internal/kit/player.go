package kit

import (
	"iter"
	"slices"
)

// A player runs the rules as a coroutine, and pauses them at a step.
type player struct {
	game      *instance
	saved     *checkpoints
	wordsOnly bool
	log       *Log
	resume    func() (struct{}, bool)
	stop      func()
}

// seek pauses the game after so many steps. With drawing, the log describes the last of them.
func (p *player) seek(steps int, drawing bool) *Log {
	from := p.saved.before(steps)
	if p.log == nil || p.log.steps < from.steps || steps < p.log.steps || steps == p.log.steps && drawing && !p.log.drawing {
		p.restart(from)
	}
	if steps > p.log.steps {
		p.log.pauseAt, p.log.drawing, p.log.frames = steps, drawing, nil
		p.resume()
	}
	return p.log
}

func (p *player) restart(from checkpoint) {
	p.close()
	log := p.game.newLog(nil)
	if from.state == nil {
		log.state = p.game.firstState()
	} else {
		log.state = p.game.model.clone(from.state)
	}
	log.steps, log.turn, log.output, log.wordsOnly = from.steps, from.turn, from.output, p.wordsOnly
	p.log = log
	p.resume, p.stop = iter.Pull(func(yield func(struct{}) bool) {
		log.pause = func() bool { return yield(struct{}{}) }
		p.game.play(log)
	})
}

func (p *player) close() {
	if p.stop != nil {
		p.stop()
	}
}

// A checkpoint is a game at the start of a turn. The zero checkpoint is the start of the game.
type checkpoint struct {
	state       any
	steps, turn int
	output      []int
}

// mostCheckpoints bounds their memory, as no problem's state takes more than 3 MB.
const mostCheckpoints = 16

// checkpoints are evenly spread over a game.
type checkpoints struct {
	kept []checkpoint
	// apart is the least number of steps between two.
	apart, next int
}

func (c *checkpoints) offer(log *Log) {
	if log.steps >= c.next {
		c.kept = append(c.kept, checkpoint{log.model.clone(log.state), log.steps, log.turn, slices.Clip(log.output)})
		c.next = log.steps + c.apart
	}
}

// before returns the last one from which a step can still be played.
func (c *checkpoints) before(step int) (last checkpoint) {
	for _, k := range c.kept {
		if k.steps < step {
			last = k
		}
	}
	return last
}
