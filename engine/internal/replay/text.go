package replay

import "github.com/noripan/noripan/engine/internal/puzzle"

// MaxTextBytes is the most text that one window of steps may have.
const MaxTextBytes = 32 << 20

// A Written is one step as text.
type Written struct {
	Index int         `json:"index"`
	Turn  int         `json:"turn"`
	Move  puzzle.Move `json:"move"`
	Text  string      `json:"text"`
	State string      `json:"state"`
	// Board is the state as data, if that was asked for.
	Board map[string]any `json:"board,omitempty"`
}

// Write returns up to count steps, starting with the one at index from. If their text would pass
// MaxTextBytes, it returns only those that fit.
func (r *Replay) Write(from, count int, lang puzzle.Lang, withBoards bool) (steps []Written, all bool) {
	steps, size := []Written{}, 0
	for p := range r.Steps(from, count) {
		step := Written{p.Index, p.Turn(), p.Move, p.Sentence().In(lang), p.After.String(), nil}
		if state, ok := p.After.(puzzle.Observed); ok && withBoards {
			step.Board = puzzle.BoardOf(state)
			// It is about as long as the state's text.
			size += len(step.State)
		}
		if size += len(step.Text) + len(step.State); size > MaxTextBytes {
			return steps, false
		}
		steps = append(steps, step)
	}
	return steps, true
}
