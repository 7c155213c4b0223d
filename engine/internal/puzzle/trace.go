package puzzle

// A TraceFormat is the line that a program prints for each move, so that its
// moves can be compared with the right ones: a tag, then whole numbers.
type TraceFormat struct {
	Tag string
	// Fields names the numbers after the tag, and Help says when to print them.
	Fields, Help Text
	Statements   []Statement
	// Compare is given the numbers of one or more lines, and returns nil if it
	// finds no fault in them.
	Compare func(c Case, lines [][]int) *Difference
	// Replay plays the lines beside the right moves. It is given what Compare made
	// of them, unless that is a Difference without Moves.
	Replay func(c Case, lines [][]int, first *Difference) Comparison
}

// A Statement prints a trace line to standard error.
type Statement struct {
	// Language is "cpp", "python", "java" or "javascript".
	Language string
	Code     string
}

// A Difference is the first place at which a trace departs from the rules.
type Difference struct {
	// Line is an index into the lines that were compared.
	Line int
	// Moves lead from the start up to and including the move that went wrong.
	// There are none if the line cannot be read as a move of this case.
	Moves []Move
	// Want is the numbers that the line should have had, counted as the program
	// counts. It is nil where there should have been no such line.
	Want    []int
	Message Text
}
