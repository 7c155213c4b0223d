package main

import (
	"cmp"
	"strings"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// How many lines of each kind of output a report shows.
const shownInput, shownOutput, shownStderr, shownCompilerOutput = 6, 10, 16, 40

// A printout is a report being written for a person.
type printout struct {
	*terminal
	findings
}

func (f findings) writeText(t *terminal) {
	p := printout{t, f}
	p.summary()
	if f.compilerOutput != "" {
		p.heading(compilerHeading)
		p.quote(excerpt(f.compilerOutput, shownCompilerOutput))
	}
	for i, example := range f.Counterexamples {
		p.counterexample(i, example)
	}
	p.time()
	p.diagnosis()
	p.explanation()
	p.trace()
	p.links()
}

func (p printout) summary() {
	look := cmp.Or(map[judge.Verdict]style{judge.Accepted: green, judge.Unjudged: yellow}[p.Verdict], red)
	verdict := p.outScreen.paint(look, string(p.Verdict)+": "+p.Verdict.Name().In(p.lang))
	p.print(verdict + "  " + p.outScreen.paint(faint, "("+p.problem.ID+" "+p.problem.Title.In(p.lang)+")"))

	switch {
	case p.Suite.Run == 0:
	case p.Verdict == judge.Accepted:
		p.tried()
	case len(p.only) > 0:
		p.say(p.Suite.Of(judge.GivenCases))
	default:
		p.say(p.Summary())
	}
	if p.Flaky {
		p.say(judge.FlakyAdvice)
	}
	if p.Verdict == judge.TimeLimit {
		p.say(moreTime)
	}
}

func (p printout) tried() {
	if len(p.only) > 0 {
		p.say(givenPass.With(p.Suite.Run))
		return
	}
	p.say(p.Summary())
	p.print("")
	for _, kind := range p.Tried {
		p.print(kindCount.With(kind.Count, kind.Name).In(p.lang))
	}
	p.print("")
	p.say(judge.NoProof)
}

func (p printout) counterexample(i int, example judge.Counterexample) {
	title := inputHeading
	if len(p.Counterexamples) > 1 {
		title = numberedInput.With(i + 1)
	}
	p.heading(title)
	if len(example.Input) > longestInput {
		p.print(strings.Join(excerpt(example.Input, shownInput), "\n") + "\n")
		p.say(inputIsLong.With((len(example.Input) + 500) / 1000))
		p.print("")
	} else {
		// Not indented, so that it can be copied as it is.
		p.print(example.Input)
	}
	p.output(expectedLabel, green, example.Expected, example.DiffersAt)
	p.output(gotLabel, red, example.Stdout, example.DiffersAt)
	if why := reason(example, p.lang); why != "" {
		p.print(p.outScreen.wrap(p.label(cmp.Or(endingLabels[example.Ending], whyLabel)), why))
	}
	if stderr := p.withoutTrace(example.Stderr); strings.TrimSpace(stderr) != "" {
		p.field(stderrLabel, faint, excerpt(stderr, shownStderr)...)
	}
	p.board(example.Input)
}

// output shows a long output around the line that differs, if that is known.
func (p printout) output(label text, look style, output string, differsAt int) {
	if strings.TrimSpace(output) == "" {
		p.field(label, faint, nothing.In(p.lang))
		return
	}
	lines := strings.Split(strings.TrimSpace(output), "\n")
	if differsAt > 0 && len(lines) > shownOutput {
		if end := differsAt + shownOutput/4; end < len(lines) {
			lines = append(lines[:end], "…")
		}
		if start := min(differsAt, len(lines)) - shownOutput/2; start > 0 {
			lines = append([]string{"…"}, lines[start:]...)
		}
		output = strings.Join(lines, "\n")
	}
	p.field(label, look, excerpt(output, shownOutput)...)
}

// reason explains a failure beyond its expected and actual output.
func reason(example judge.Counterexample, lang puzzle.Lang) string {
	return cmp.Or(example.Detail, example.Why.In(lang))
}

func (p printout) diagnosis() {
	if m := p.Mistake; m != nil {
		p.heading(mistakeHeading)
		p.print(p.outScreen.paint(yellow, m.Name.In(p.lang)) + "  " + p.outScreen.paint(faint, "("+m.ID+")"))
		p.say(m.Explanation)
		p.print("")
		p.say(judge.LookFor(m))
	}
	if len(p.Hints) > 0 {
		p.heading(hintsHeading)
	}
	for _, hint := range p.Hints {
		p.print(p.outScreen.wrap("- ", hint.Message.In(p.lang)))
		if hint.Mistake != nil {
			p.print(p.outScreen.paint(faint, p.outScreen.wrap("  ", judge.LookFor(hint.Mistake).In(p.lang))))
		}
	}
}

func (p printout) links() {
	var links []string
	for _, example := range p.Counterexamples {
		if link := p.link(example); link != "" {
			links = append(links, link)
		}
	}
	if len(links) == 0 {
		return
	}
	p.heading(watchHeading)
	p.print(strings.Join(links, "\n"))
	if p.site == defaultSite {
		p.print("")
		p.say(startSite)
	}
}
