package stack

import (
	"regexp"
	"testing"

	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/replay"
)

func TestFiltersKeepTheStepsWhoseSentenceSaysSo(t *testing.T) {
	says := map[string]*regexp.Regexp{
		"Piece 3":       regexp.MustCompile(`: piece 3\b`),
		"Reversal":      regexp.MustCompile(`two swap|three reverse`),
		"Turning back":  regexp.MustCompile(`faces`),
		"Blocked twice": regexp.MustCompile(`blocked again`),
		"Carrying":      regexp.MustCompile(`carrying .* lands`),
		"Piling up":     regexp.MustCompile(`piece \d+ .* lands.*: \d+ \d+|carrying \d+, .* lands.*:( \d+){3}|carrying \d+ and .* lands.*:( \d+){4}`),
		"Waiting":       regexp.MustCompile(`waits`),
	}
	kept := map[string]int{}
	forEachExample(t, func(game *replay.Replay) {
		for p := range game.Steps(0, 200) {
			sentence := p.Sentence().In(puzzle.English)
			for _, facet := range game.FilterGroups {
				for _, f := range facet.Filters {
					name := f.Name.In(puzzle.English)
					if says[name] != nil && f.Keeps(p.Step) != says[name].MatchString(sentence) {
						t.Fatalf("%s is wrong about %q", name, sentence)
					}
					if says[name] != nil && f.Keeps(p.Step) {
						kept[name]++
					}
				}
			}
		}
	})
	if len(kept) != len(says) {
		t.Errorf("only these kept a step: %v", kept)
	}
}

func TestTheRepeatEndsAsItBegins(t *testing.T) {
	repeats := 0
	forEachExample(t, func(game *replay.Replay) {
		if r := game.Repeat; r != nil {
			repeats++
			if r.From >= r.To || game.StateAt(r.From).String() != game.StateAt(r.To).String() {
				t.Errorf("steps %d to %d are no repeat", r.From, r.To)
			}
		}
	})
	if repeats == 0 {
		t.Error("no example repeats")
	}
}

func forEachExample(t *testing.T, check func(*replay.Replay)) {
	t.Helper()
	for _, example := range examples {
		for _, problem := range Family.Problems {
			check(replay.New(gameOf(t, problem, example.Input)))
		}
	}
}
