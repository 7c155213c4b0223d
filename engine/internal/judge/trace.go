package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A Trace is the comparison of a program's trace lines with the rules.
type Trace struct {
	Input string
	// Differs is set if a line departs from the rules. Message says how, or else
	// that all of them agree.
	Differs bool
	Message puzzle.Text
	// Got is the first wrong line, and Want what it should have been, if anything.
	Got, Want string
	// Line is where Got stands in the text that was compared, from 1.
	Line int
	// Moves lead from the start up to and including the wrong one. Rule is the id
	// of the rule that applied there, and Sentence tells the move as it should go.
	// All three are empty if the line is not a move of this case.
	Moves    []puzzle.Move
	Rule     string
	Sentence puzzle.Text
}

// sampledRuns is how many of the first runs have their trace compared, for a
// program that passes, or that prints none on its counterexample.
const sampledRuns = 60

var traceAgrees = text{
	EN: "The trace follows the rules (%s). If there is a bug, it is in which moves you try, when you stop, or what you print.",
	KO: "트레이스(%s)는 모두 규칙대로입니다. 틀린 곳이 있다면 이동 자체가 아니라 어떤 이동을 시도하는지, 언제 멈추는지, 무엇을 출력하는지에 있습니다.",
}

var traceCutShort = text{
	EN: "The run failed before the program could finish. The trace lines that it printed until then follow the rules, but the next move may be the one that failed.",
	KO: "프로그램이 정상적으로 끝나지 못했습니다. 그때까지 출력한 트레이스는 규칙대로지만, 바로 다음 이동에서 문제가 생겼을 수 있습니다.",
}

// CompareTrace finds the first trace line in a text that departs from the rules. The
// Trace is nil if the text has no trace line, or the family none to offer.
//
// The function plays the program's moves beside the right ones. It is nil if the
// first wrong line is no move of the case.
func CompareTrace(family *puzzle.Family, c puzzle.Case, printed string) (*Trace, func() puzzle.Comparison) {
	format := family.TestKit.Trace
	if format == nil {
		return nil, nil
	}
	lines, numbers := traceLines(format.Tag, printed)
	if len(lines) == 0 {
		return nil, nil
	}
	trace := &Trace{Input: c.String(), Message: traceAgrees.With(puzzle.Count(len(lines), "line", "줄"))}
	difference := format.Compare(c, numbers)
	replay := func() puzzle.Comparison { return format.Replay(c, numbers, difference) }
	if difference == nil {
		return trace, replay
	}
	wrong := lines[difference.Line]
	trace.Differs, trace.Message, trace.Moves = true, difference.Message, difference.Moves
	trace.Got, trace.Line = wrong.text, wrong.number
	if difference.Want != nil {
		trace.Want = format.Tag + " " + strings.Trim(fmt.Sprint(difference.Want), "[]")
	}
	state := c.Start()
	var step puzzle.Step
	for _, move := range trace.Moves {
		state, step = state.Apply(move)
	}
	if step == nil {
		return trace, nil
	}
	trace.Rule, trace.Sentence = step.Rule(), step.Sentence()
	return trace, replay
}

type traceLine struct {
	text   string
	number int
}

// traceLines returns the lines that start with the tag, and the numbers of each.
// Brackets and commas count as spaces; a line with any other word has no numbers.
func traceLines(tag, printed string) (lines []traceLine, numbers [][]int) {
	isGap := func(char rune) bool { return unicode.IsSpace(char) || strings.ContainsRune(",()[]", char) }
	count := 0
	for line := range strings.Lines(printed) {
		count++
		line = strings.TrimSpace(line)
		rest, tagged := strings.CutPrefix(line, tag)
		if !tagged {
			continue
		}
		var read []int
		for word := range strings.FieldsFuncSeq(rest, isGap) {
			n, ok := puzzle.Word{Text: word}.Number()
			if read = append(read, n); !ok {
				read = nil
				break
			}
		}
		lines, numbers = append(lines, traceLine{line, count}), append(numbers, read)
	}
	return lines, numbers
}

// traceOf also looks at standard output, where the line is easily printed by
// mistake. A last line without its end may have been cut off, so it is left out.
func (c *check) traceOf(r *run) *Trace {
	for _, stream := range []string{r.Stderr, r.Stdout} {
		if trace, _ := CompareTrace(c.family, r.Case, stream[:strings.LastIndexByte(stream, '\n')+1]); trace != nil {
			if !trace.Differs && r.Ending != Exited {
				trace.Message = traceCutShort
			}
			return trace
		}
	}
	return nil
}

func (c *check) sampleTrace(r *run) {
	if len(c.runs) > sampledRuns || c.sampledTrace != nil && c.sampledTrace.Differs {
		return
	}
	if trace := c.traceOf(r); trace != nil {
		c.sampledTrace = trace
	}
}

// bestTrace prefers a trace that shows a wrong move, even on another input: a program with several
// bugs may make none on its first counterexample. A right trace on another input is not shown.
func (c *check) bestTrace(shown []*run) *Trace {
	var traces []*Trace
	for _, r := range shown {
		traces = append(traces, c.traceOf(r))
	}
	if c.sampledTrace != nil && c.sampledTrace.Differs {
		traces = append(traces, c.sampledTrace)
	}
	if i := slices.IndexFunc(traces, func(t *Trace) bool { return t != nil && t.Differs }); i >= 0 {
		return traces[i]
	}
	return cmp.Or(traces...)
}
