package marble

import (
	"embed"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	//go:embed suite/13459.txt
	suite13459 string
	//go:embed suite/13460.txt
	suite13460 string
	//go:embed suite/15644.txt
	suite15644 string
	//go:embed suite/15653.txt
	suite15653 string

	//go:embed solutions
	solutions embed.FS
)

var testKit = puzzle.TestKit{
	Profiles:        profiles,
	WithAnswer:      withAnswer,
	AtLimit:         atLimit,
	Slowest:         slowest,
	Suites:          map[*puzzle.Problem]string{yesOrNo: suite13459, fewest: suite13460, withPath: suite15644, unlimited: suite15653},
	SmallLimit:      puzzle.Complexity{Moves: 6, Cells: 5 * 6},
	DirectionPhrase: text{EN: "the board is tilted %s", KO: "%s으로 기울일 때"},
	Mistakes:        mistakes,
	Trace:           traceFormat,
	Solutions:       solutions,
}
