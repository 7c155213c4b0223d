package puzzle

import (
	"io/fs"
	"iter"
	"math/rand/v2"
)

// TestKit is what a family offers for testing people's programs. Any part may be
// left out; with none, the judge still runs the family's examples.
//
// Functions that take a *rand.Rand use no other randomness and no clock, so a seed gives the same case
// on every machine. Every generated case is within the judge's limits.
type TestKit struct {
	// Profiles make random cases. The first makes the smallest.
	Profiles []Profile
	// Heaviest make the largest and the slowest legal cases.
	Heaviest []Profile
	// WithAnswer generates a case whose output starts with answer. The Note is an error if no such case
	// exists. Two nils mean that none was found.
	WithAnswer func(r *rand.Rand, p *Problem, answer int) (Case, *Note)
	// AtLimit makes the suite's cases around the limits of a problem's statement.
	AtLimit func(r *rand.Rand, p *Problem) []Case
	// Slowest makes the suite's cases that take a right program longest, in a family without Heaviest.
	Slowest func(r *rand.Rand, p *Problem) []Case
	// Suites holds the text of each problem's suite, which the makesuite command
	// writes to suite/ID.txt in the family's folder.
	Suites map[*Problem]string
	// GeneratesSuite is set if Suites holds only the cases that chance does not find. The rest is made
	// from the examples and the profiles when it is needed.
	GeneratesSuite bool
	// SmallLimit is the most that still counts as a small case, one that is easy to follow.
	SmallLimit Complexity
	// DirectionPhrase describes a move in a direction, as in "the board is tilted %s".
	DirectionPhrase Text
	Mistakes        []*Mistake
	Trace           *TraceFormat
	// Solutions holds the family's solutions folder: a program in each language for the first problem, and
	// for each other problem ID.fit, the lines to change for it.
	Solutions fs.FS
}

// A Profile is one kind of random case.
type Profile struct {
	// ID can be used in a file name.
	ID   string
	Name Text
	Make func(*rand.Rand, *Problem) Case
	// Cases is how many it adds to a generated suite. Profiles with 0 share the rest.
	Cases int
}

// Between draws a number from least to most, both included.
func Between(r *rand.Rand, least, most int) int { return least + r.IntN(most-least+1) }

// ImpossibleAnswer is the error of asking for an answer that no input has.
var ImpossibleAnswer = NoteKind{"bad-answer", Text{
	EN: "no input of problem %s has the answer %d; the answers are %s",
	KO: "%s번 문제에는 답이 %d인 입력이 없습니다. 가능한 답: %s",
}}

// A Complexity says how hard a case is to follow. Its fields are compared in order.
type Complexity struct {
	// Moves is the length of the game. It has a minimum, so that among short games the smaller board is
	// preferred.
	Moves int
	// Cells is the size of the board, with what stands on it.
	Cells int
	// Detail breaks ties, such as by the number of walls.
	Detail int
}

// Shrinkable is a Case that can be made easier to follow.
type Shrinkable interface {
	Complexity() Complexity
	// Smaller yields reduced cases, the biggest reduction first. A reduction may lengthen the game, so not
	// all of them are simpler.
	Smaller() iter.Seq[Case]
	// Nearby returns the case after a small random change to its board.
	Nearby(*rand.Rand) Case
}

// Costly is a Case whose answer may take more work than its Complexity shows, as that of a search does.
type Costly interface {
	// Work is about the number of cells and steps that solving it goes through.
	Work() int
}

// Symmetric is a Case whose rules are the same in every direction.
type Symmetric interface {
	Transformed(Symmetry) Case
	// UsedDirections lists the directions that matter to the answer.
	UsedDirections() []Direction
}

// OutputExplainer is a Case that can say why an output is wrong.
type OutputExplainer interface {
	// ExplainOutput is empty if there is nothing to add to the expected output.
	ExplainOutput(output string) Text
}
