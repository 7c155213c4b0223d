// Package puzzle holds the types that the families share with the parser, the player and the command
// line. It holds no rule of any game.
package puzzle

import "time"

// A Family is a set of problems with one input format and one kind of board.
type Family struct {
	ID   string
	Name Text
	// Group is the heading under which the page lists it.
	Group Text
	// NeedsNaming is set where other families have the same format. Such a family's cases are read only
	// if the user or the text names its problem.
	NeedsNaming bool
	// Problems lists the family's problems. The first is the default.
	Problems []*Problem
	// Rules are the paragraphs that apply to all of the problems.
	Rules    []Text
	Format   Text
	Legend   []LegendEntry
	Examples []Example
	// Series labels the number that a Measured state reports. It is empty if there is none.
	Series Text
	// Turn is what the problem calls a turn, such as a second. It is empty for "turn".
	Turn    Text
	TestKit TestKit

	// The page has a view for each of these that is offered.
	MoveOptions []MoveOption
	Searches    []Search
	Attempts    func(Case) Attempts

	// Editor is a function so that nothing is built for it at start-up.
	Editor func() *Editor

	// Parse parses the case that starts at words[0], if there is one. It is called at every word of a
	// text, so it must reject other words in bounded time.
	Parse func(words []Word) ParseResult
	// IsRow reports whether a line looks like a row of this family's board. It
	// keeps a row from being taken for a comment.
	IsRow func(line string) bool
}

// A Problem is one question that the judge asks about a family's input.
type Problem struct {
	ID    string
	Title Text
	// Goal is one sentence: what to achieve, and what the answer counts.
	Goal Text
	// Rule is the paragraph that applies to this problem only.
	Rule Text
	// TimeLimit is the judge's, before any language's allowance.
	TimeLimit time.Duration
	// Unconfirmed lists the languages whose time limit is an estimate.
	Unconfirmed []string
	// WhenSlow and WhenDeep name the usual cause of a time-out and of a stack overflow, if there is one.
	WhenSlow, WhenDeep Text
	// Lines is how many numbers the output has, each on its own line. 0 stands for 1.
	Lines int
	// Continues reports whether a word may follow the number that an output
	// starts with. It is nil where the output is that number alone.
	Continues func(word string) bool
}

// AnyLines is the Lines of an output that may have any length, and may be empty.
const AnyLines = -1

// The groups of families. The page lists them in the order of their first families.
var (
	ThingsThatMove   = Text{EN: "Things that move", KO: "움직이는 것들"}
	BoardsThatChange = Text{EN: "Boards that change", KO: "바뀌는 보드"}
	BestOfMany       = Text{EN: "The best of many choices", KO: "최선의 선택 찾기"}
)

// An Example is an input, named for what it teaches.
type Example struct {
	Name  Text
	Input string
}

// A LegendEntry explains one tile or one piece.
type LegendEntry struct {
	Tile    *Tile
	Piece   *Piece
	Meaning Text
}

// An Input is a valid board, not yet tied to a problem.
type Input interface {
	// String is the judge's input, clean, with a final newline.
	String() string
	For(*Problem) Case
}

// A Case is an Input under one problem.
type Case interface {
	String() string
	// Answer is the judge's output without a final newline. It builds no steps.
	Answer() string
	// Accepts reports whether the judge would take this output.
	Accepts(output string) bool
	Start() State
	Solution() Solution
}

// A Solution is why the answer is what it is, and the moves that show it.
type Solution struct {
	Reason Text
	Moves  []Move
	// Repeat is the range of steps that would repeat forever, if there is one.
	Repeat *StepRange
	// FilterGroups are offered where the steps are too many to read through.
	FilterGroups []FilterGroup
}

// A StepRange runs from the state after From steps to the state after To steps.
type StepRange struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// A FilterGroup is a set of filters of one kind, such as one for each piece.
type FilterGroup struct {
	// Name labels the group, and Any labels the choice of no filter.
	Name, Any Text
	Filters   []Filter
}

// A Filter keeps some of a Solution's steps.
type Filter struct {
	Name  Text
	Keeps func(Step) bool
}

// A Move is a string, so that it can be used in a link.
type Move string

// A State is a value: Apply leaves its receiver as it was.
type State interface {
	// String is the state as text, to compare with a program's debug prints.
	String() string
	Scene() Scene
	Apply(Move) (State, Step)
}

// Measured is a State that has a number worth plotting along the timeline.
type Measured interface {
	Measure() int
}

// A Step is what one move did. Its methods do their work when called, because
// most steps of a long game are passed without being shown.
type Step interface {
	// Turn counts from 1. Several steps may share a turn.
	Turn() int
	// Rule is the id of the rule that decided the move.
	Rule() string
	Sentence() Text
	// Keyframes are the stages of the move in order. There is at least one.
	Keyframes() []Keyframe
}
