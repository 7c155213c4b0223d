package stack

import (
	"embed"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	//go:embed suite/17780.txt
	suite17780 string
	//go:embed suite/17837.txt
	suite17837 string

	//go:embed solutions
	solutions embed.FS
)

var testKit = puzzle.TestKit{
	Profiles:        profiles,
	WithAnswer:      withAnswer,
	AtLimit:         atLimit,
	Slowest:         slowest,
	Suites:          map[*puzzle.Problem]string{bottomMoves: suite17780, allMove: suite17837},
	SmallLimit:      puzzle.Complexity{Moves: 5 * 5, Cells: 4*4 + 5},
	DirectionPhrase: text{EN: "a piece heads %s", KO: "말이 %s으로 갈 때"},
	Mistakes:        mistakes,
	Trace:           traceFormat,
	Solutions:       solutions,
}
