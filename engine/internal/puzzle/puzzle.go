// Package puzzle is the vocabulary that the families share with the reader,
// the player and the command line. It holds no rule of any game.
package puzzle

import "time"

// A Family is a set of problems with one input format and one kind of board.
type Family struct {
	ID   string
	Name Text
	// Problems lists the siblings. The first is taken when none is named.
	Problems []*Problem
	// Rules are the paragraphs that hold for every sibling.
	Rules    []Text
	Format   Text
	Legend   []LegendEntry
	Examples []Example
	// Series names what a Measured state reports. It is empty without one.
	Series  Text
	TestKit TestKit

	// The page has a view for each of these that is offered.
	MoveOptions []MoveOption
	Searches    []Search
	Editor      *Editor

	// Parse reads the case that starts at words[0], if one does. It is called
	// at every word of a text, so it must turn down other words in bounded time.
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
	// Rule is the paragraph that sets this problem apart from its siblings.
	Rule Text
	// TimeLimit is the judge's, before any language's allowance.
	TimeLimit time.Duration
	// Continues reports whether a word may follow the number that an output
	// starts with. It is nil where the output is that number alone.
	Continues func(word string) bool
}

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

// An Input is a valid board, not yet tied to one of the siblings.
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
	// Repeat is the stretch of steps that would come round for ever, if one does.
	Repeat *StepRange
	// FilterGroups are offered where the steps are too many to read through.
	FilterGroups []FilterGroup
}

// A StepRange lies between two counts of steps applied.
type StepRange struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// A FilterGroup is one way to pick steps out, such as by piece.
type FilterGroup struct {
	// Name says what it goes by, and Any stands for choosing no filter.
	Name, Any Text
	Filters   []Filter
}

// A Filter keeps some of a Solution's steps.
type Filter struct {
	Name  Text
	Keeps func(Step) bool
}

// A Move is a string, so that it can stand in a link.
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
