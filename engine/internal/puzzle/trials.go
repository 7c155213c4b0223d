package puzzle

import (
	"io/fs"
	"iter"
	"math/rand/v2"
)

// TestKit is what a family offers for testing people's programs. Any part may be
// left out; with none, the judge still runs the family's examples.
//
// Whatever takes a *rand.Rand draws on nothing else and bounds its search by
// work, so that a seed gives the same case on every machine. Every case that is
// made is inside the judge's limits.
type TestKit struct {
	// Profiles make random cases. The first makes the smallest.
	Profiles []Profile
	// WithAnswer makes a case whose output starts with answer. Its Note is the
	// fault if there can be no such case; nil and nil mean that none was found.
	WithAnswer func(r *rand.Rand, p *Problem, answer int) (Case, *Note)
	// AtLimit makes the suite's cases around the limits of a problem's statement.
	AtLimit func(r *rand.Rand, p *Problem) []Case
	// Suites holds the text of each problem's suite, which the makesuite command
	// writes to suite/ID.txt in the family's folder.
	Suites map[*Problem]string
	// SmallLimit is the largest case that can be taken in at a glance.
	SmallLimit Complexity
	// DirectionPhrase words the use of a direction, as in "the board is tilted %s".
	DirectionPhrase Text
	Mistakes        []*Mistake
	Trace           *TraceFormat
	// Solutions holds the family's solutions folder: a program in each language for
	// the first problem, and for each sibling ID.fit, the lines to change for it.
	Solutions fs.FS
}

// A Profile is one kind of random case.
type Profile struct {
	// ID can stand in a file name.
	ID   string
	Name Text
	Make func(*rand.Rand, *Problem) Case
}

// Between draws a number from least to most, both included.
func Between(r *rand.Rand, least, most int) int { return least + r.IntN(most-least+1) }

// ImpossibleAnswer is the fault of asking for an answer that no input has.
var ImpossibleAnswer = NoteKind{"bad-answer", Text{
	EN: "no input of problem %s has the answer %d; the answers are %s",
	KO: "%s번 문제에는 답이 %d인 입력이 없습니다. 가능한 답: %s",
}}

// A Complexity says how hard a case is to follow. Its fields count in their order.
type Complexity struct {
	// Moves is how much there is to watch. It has a floor, below which a smaller
	// board is worth more than a shorter game.
	Moves int
	// Cells is the size of the board, with what stands on it.
	Cells int
	// Detail counts all else that draws the eye.
	Detail int
}

// Shrinkable is a Case that can be made easier to follow.
type Shrinkable interface {
	Complexity() Complexity
	// Smaller yields cut-down cases, boldest cut first. A cut may lengthen the
	// game, so they need not all be lighter.
	Smaller() iter.Seq[Case]
	// Nearby returns the case after a small random change to its board.
	Nearby(*rand.Rand) Case
}

// Symmetric is a Case whose rules are the same in every direction.
type Symmetric interface {
	Transformed(Symmetry) Case
	// UsedDirections lists the directions that matter to the answer.
	UsedDirections() []Direction
}

// OutputExplainer is a Case that can say more of a wrong output than that it is wrong.
type OutputExplainer interface {
	// ExplainOutput is empty where the right output says it all.
	ExplainOutput(output string) Text
}
