package judge

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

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
	// Passed has the places in the suite of the cases that passed.
	Passed []int
	// Heavy counts the heaviest cases, if the check got as far as those.
	Heavy Tally
	// Slow is a heavy case on which a program timed out that never failed in another way. It is also the
	// counterexample, unless Options.SlowIsWarning is set.
	Slow *Counterexample
	// First has a verdict for each case of Options.First.
	First []Verdict
	// NotRun counts the runs that ended as NotRun, and FirstUnrun is one of them.
	NotRun      int
	FirstNotRun *Counterexample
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
	// If none does, it is about the first counterexample that has one.
	Trace *Trace

	// passed counts the inputs that a slow program got right. passedLarger is set if one is larger than Slow.
	passed       int
	passedLarger bool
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
		if verdict.fails() {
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
	// DiffersAt is the first line of an answer of many lines that the output gets wrong, or 0.
	DiffersAt int
	// Variant names the variant of the mistake, or of each in a combination, that
	// gives this result. It is empty if there is none to watch. See Match.
	Variant string
}

// IsExplainable reports whether a failure can be repeated cheaply, as a search for its cause needs.
func (r Report) IsExplainable() bool { return len(r.Counterexamples) > 0 && !r.Flaky && r.Slow == nil }

func (c *check) report() Report {
	allRun := c.suite.Total > 0 && c.suite.Run == c.suite.Total
	report := Report{
		Verdict: Unjudged, Runs: c.progress.Runs, Complete: allRun && len(c.Only) == 0,
		Flaky: c.flaky, Suite: c.suite, Passed: c.passed, Heavy: c.heavy, Trace: c.sampledTrace, NotRun: c.notRun,
		First: append(c.first, slices.Repeat([]Verdict{Unjudged}, len(c.First)-len(c.first))...),
	}
	if c.firstNotRun != nil {
		report.FirstNotRun = new(c.firstNotRun.counterexample(c.problem))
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
		if c.slow != nil {
			c.reportSlow(&report)
		} else if c.firstNotRun != nil {
			report.Hints = c.causeHints(c.firstNotRun)
		}
		return report
	}

	if report.Mistake = c.diagnosis(); report.Mistake == nil {
		report.Hints = c.hints()
	}
	shown := c.shown
	if len(shown) == 0 {
		shown = []*run{c.simplest(c.likeFirst)}
	}
	for _, r := range shown {
		example := r.counterexample(c.problem)
		example.Variant = c.variantOf(r, report).name()
		report.Counterexamples = append(report.Counterexamples, example)
	}
	report.Verdict, report.Hints = shown[0].verdict, append(c.causeHints(shown[0]), report.Hints...)
	if shown[0].Ending == TooDeep {
		// The overflows on longer games are the same endless recursion, so they are not reported as not run.
		report.NotRun, report.FirstNotRun = 0, nil
	}
	report.Trace = c.bestTrace(shown)
	return report
}

// Judge gives the verdict on a single run, which may as well be a pass. A time-out on a heavy case
// gets none.
func Judge(family *puzzle.Family, problem *puzzle.Problem, c puzzle.Case, result Result) Counterexample {
	r := newRun(c, classifyOverflow(family, c, result))
	if r.verdict == TimeLimit && newCheck(family, problem, Options{}).isHeavy(c) {
		r.verdict = Unjudged
	}
	return r.counterexample(problem)
}

func (r *run) counterexample(problem *puzzle.Problem) Counterexample {
	example := Counterexample{Verdict: r.verdict, Input: r.String(), Expected: r.Answer(), Result: r.Result}
	if r.verdict != WrongAnswer {
		return example
	}
	if explainer, ok := r.Case.(puzzle.OutputExplainer); ok && !slices.Contains(r.containsAnswer[:], true) {
		example.Why = explainer.ExplainOutput(r.Stdout)
	}
	if problem.Lines != 0 && problem.Lines != 1 {
		example.DiffersAt, example.Why = r.difference.line, r.difference.why
	}
	if strings.TrimSpace(r.Stdout) == "" && !r.isCut {
		example.Why = text{EN: "The program printed nothing.", KO: "프로그램이 아무것도 출력하지 않았습니다."}
	}
	return example
}

// Truncate keeps so many bytes of a long output, from both ends: an answer or a
// traceback comes last.
func Truncate(output string, most int) string {
	if len(output) <= most {
		return output
	}
	return output[:most/2] + "\n…\n" + output[len(output)-most/2:]
}
