package judge

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A Verdict is public, as the online judge words it.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "AC"
	WrongAnswer  Verdict = "WA"
	RuntimeError Verdict = "RE"
	TimeLimit    Verdict = "TLE"
	OutputLimit  Verdict = "OLE"
	// CompileError is for whoever compiles the program; a Session never gives it.
	CompileError Verdict = "CE"
	// Unjudged means that nothing failed, but not everything could be run.
	Unjudged Verdict = "UNJUDGED"
)

// Fails reports whether a verdict goes against the program.
func (v Verdict) Fails() bool { return v != Accepted && v != Unjudged }

// A Report is the outcome of a check.
type Report struct {
	// Verdict is that of the first counterexample, if there is one.
	Verdict Verdict
	// Runs counts every run of the program.
	Runs int
	// Complete is set if the whole suite was run; so never with Options.Only.
	Complete bool
	// Flaky is set if a failure did not come again on the same input.
	Flaky bool
	// Suite counts the cases of the suite, or of Options.Only.
	Suite Tally
	// First has a verdict for each case of Options.First.
	First []Verdict
	// Unrun counts the runs that ended as NotRun, and FirstUnrun is one of them.
	Unrun      int
	FirstUnrun *Counterexample
	// Tried counts the suite's and the random cases by kind.
	Tried []KindCount
	// Counterexamples holds up to three different ones, the best first. There is
	// only one if a mistake is named.
	Counterexamples []Counterexample
	// Mistake is set only if it, and no other, explains every run.
	Mistake *puzzle.Mistake
	// Hints help where no mistake is named.
	Hints []Hint
	// Trace is set if the program printed trace lines. It is about the first
	// counterexample whose trace differs, or else about some other case whose does.
	// If none does, it is about the first counterexample.
	Trace *Trace
}

// A Tally counts cases.
type Tally struct{ Total, Run, Failed int }

// TallyOf counts the verdicts that some of so many cases got.
func TallyOf(verdicts []Verdict, total int) Tally {
	tally := Tally{Total: total}
	for _, verdict := range verdicts {
		if verdict != Unjudged {
			tally.Run++
		}
		if verdict.Fails() {
			tally.Failed++
		}
	}
	return tally
}

// A KindCount is how many cases of one kind were run.
type KindCount struct {
	Kind
	Count int
}

// A Counterexample is an input on which the program fails.
type Counterexample struct {
	Verdict Verdict
	// Input has a final newline, and Expected has none.
	Input, Expected string
	Result
	// Why says what is wrong with the output, such as a path that does not win.
	// It is empty where Expected says it all.
	Why puzzle.Text
	// Reading names the variant of the mistake, or of each in a combination, that
	// gives this result. It is empty if there is none to watch. See Match.
	Reading string
}

// A Hint is something that the runs show, short of a diagnosis.
type Hint struct {
	// Code is one of the Hint constants.
	Code    string
	Message puzzle.Text
	// Mistake is set for HintPartial and HintCandidate. It gives the program's
	// output on Explained of the Failures.
	Mistake             *puzzle.Mistake
	Explained, Failures int
}

// The codes of hints.
const (
	// HintPartial is a mistake that explains some of the runs, but not all.
	HintPartial = "partial-match"
	// HintCombination tells that several mistakes explain the runs together.
	HintCombination = "combination"
	// HintCandidate is a mistake that explains every run, on too little evidence.
	HintCandidate = "candidate"
	// HintDirection tells that a mirrored or rotated copy of a failing board passes.
	HintDirection = "direction"
	// HintLimit tells that only long games fail, and HintSize only large boards.
	HintLimit = "limit"
	HintSize  = "size"
	// HintConstant tells that the output is the same whatever the input.
	HintConstant = "constant"
)

// A Trace is the comparison of a program's trace lines with the rules.
type Trace struct {
	Input string
	// Lines counts the trace lines that were read.
	Lines int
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

func (c *check) report() Report {
	allRun := c.suite.Total > 0 && c.suite.Run == c.suite.Total
	report := Report{
		Verdict: Unjudged, Runs: c.progress.Runs, Complete: allRun && len(c.Only) == 0,
		Flaky: c.flaky, Suite: c.suite, Trace: c.sampledTrace, Unrun: c.unrun,
		First: append(c.first, slices.Repeat([]Verdict{Unjudged}, len(c.First)-len(c.first))...),
	}
	if c.firstUnrun != nil {
		report.FirstUnrun = new(c.firstUnrun.counterexample())
	}
	for _, kind := range kinds(c.family) {
		if count := c.tried[kind.ID]; count > 0 {
			report.Tried = append(report.Tried, KindCount{kind, count})
		}
	}
	if len(c.failures) == 0 {
		if allRun {
			report.Verdict = Accepted
		}
		return report
	}

	if report.Mistake = c.diagnosis(); report.Mistake == nil {
		report.Hints = c.hints()
	}
	shown := c.shown
	if len(shown) == 0 {
		shown = []*run{c.lightest(c.likeFirst)}
	}
	for _, r := range shown {
		example := r.counterexample()
		example.Reading = c.readingOf(r, report.Mistake).name()
		report.Counterexamples = append(report.Counterexamples, example)
	}
	report.Verdict = shown[0].verdict
	report.Trace = c.tellingTrace(shown)
	return report
}

// Judge gives the verdict on a single run, which may as well be a pass.
func Judge(c puzzle.Case, result Result) Counterexample { return newRun(c, result).counterexample() }

func (r *run) counterexample() Counterexample {
	example := Counterexample{Verdict: r.verdict, Input: r.String(), Expected: r.Answer(), Result: r.Result}
	if r.verdict != WrongAnswer {
		return example
	}
	if faulting, ok := r.Case.(puzzle.Faulting); ok && !slices.Contains(r.buried[:], true) {
		example.Why = faulting.Fault(r.Stdout)
	}
	if strings.TrimSpace(r.Stdout) == "" {
		example.Why = text{EN: "The program printed nothing.", KO: "프로그램이 아무것도 출력하지 않았습니다."}
	}
	return example
}
