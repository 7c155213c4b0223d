package puzzle

// A TraceFormat is the line that a program prints for each move, so that its
// moves can be compared with the right ones: a tag, then whole numbers.
type TraceFormat struct {
	Tag string
	// Fields names the numbers after the tag, and Help says when to print them.
	Fields, Help Text
	Statements   []Statement
	// Compare is given the numbers of one or more lines, and returns nil if it
	// finds no error in them.
	Compare func(c Case, lines [][]int) *Difference
	// Replay plays the lines beside the right moves. first is the result of Compare. It is not called for
	// a Difference without Moves.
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
	Want []int
	// Message counts from 1, as the board does, unless it quotes a line that is no move.
	Message Text
}

// Unprinted is a Step of a program's replay that its trace leaves out, and that is
// therefore played by the rules.
type Unprinted struct{ Step }

// Sentence says so.
func (u Unprinted) Sentence() Text {
	return Text{
		EN: "%s (The program printed no line for this move, so it is played by the rules.)",
		KO: "%s (프로그램이 출력하지 않은 이동이라 규칙대로 재생합니다.)",
	}.With(u.Step.Sentence())
}

// CountsFromZero adds to a sentence that a trace counts some kinds of number from 0.
func CountsFromZero(sentence, kinds Text) Text {
	return Text{
		EN: "%s (Numbers here count from 1, as on the board. The trace's own lines count from 0: %s.)",
		KO: "%s (설명의 번호는 보드처럼 1부터 셉니다. 트레이스 줄에서 0부터 세는 것: %s)",
	}.With(sentence, kinds)
}
