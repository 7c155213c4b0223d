package kit

import (
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

func TestGoingBackStartsFromACheckpoint(t *testing.T) {
	const turns = 1000
	type count struct{ turn int }
	played, tick := 0, &Rule{ID: "tick"}
	m := Simulation[count, struct{}]{
		Read: func(*Input) *count { return &count{} },
		Run: func(s *count, _ struct{}, log *Log) {
			for s.turn < turns {
				log.Turn()
				s.turn, played = s.turn+1, played+1
				log.Print(s.turn)
				log.Step(tick)
			}
		},
		Draw:    func(s *count) puzzle.Scene { return puzzle.Scene{Rows: s.turn} },
		Measure: func(s *count) int { return s.turn },
		Clone:   func(s *count) *count { return new(*s) },
	}.model()
	r := m.newCase(nil).recording()
	if kept := len(r.shown.saved.kept); kept < mostCheckpoints/2 || kept >= mostCheckpoints {
		t.Errorf("%d checkpoints are kept", kept)
	}
	for _, step := range []int{turns, 883, 882, 881, 1, 0, 700, 63, 64} {
		played = 0
		shown := r.positions[step].Scene().Rows
		if log := r.shown.log; shown != step || log.turn != step || len(log.output) != step || played > 2*turns/mostCheckpoints {
			t.Errorf("step %d shows %d, in turn %d with %d outputs, after playing %d steps", step, shown, log.turn, len(log.output), played)
		}
	}
}
