package stack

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
	Glance:   puzzle.Weight{Moves: 5 * 5, Cells: 4*4 + 5},
	Heading:  text{EN: "a piece heads %s", KO: "말이 %s으로 갈 때"},
	Mistakes: mistakes,
	Trace:    traceFormat,
}
