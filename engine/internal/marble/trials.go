package marble

import (
	"embed"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

//go:embed suite
var suites embed.FS

var trials = puzzle.Trials{
	Profiles: profiles,
	ToOrder:  toOrder,
	AtLimit:  atLimit,
	Suites:   suites,
	Glance:   puzzle.Weight{Moves: 6, Cells: 5 * 6},
	Heading:  text{EN: "the board is tilted %s", KO: "%s으로 기울일 때"},
	Mistakes: mistakes,
	Trace:    traceFormat,
}
