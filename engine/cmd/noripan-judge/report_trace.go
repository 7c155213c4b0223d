package main

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

func (p printout) trace() {
	trace := p.Trace
	if trace == nil {
		p.offerTrace()
		return
	}
	p.heading(traceHeadingOfCheck)
	switch shown := slices.IndexFunc(p.Counterexamples, func(c judge.Counterexample) bool { return c.Input == trace.Input }); {
	case shown < 0 && trace.Differs:
		p.say(onOtherInput)
		p.print(trace.Input)
	case shown >= 0 && len(p.Counterexamples) > 1:
		p.say(onInput.With(shown + 1))
	}
	p.say(trace.Message)
	if !trace.Differs {
		return
	}
	p.print("")
	if trace.Want != "" {
		p.field(expectedLabel, green, trace.Want)
	}
	if trace.Got != "" {
		p.field(gotLabel, red, excerpt(trace.Got, shownOutput)...)
	}
	if trace.Rule != "" {
		p.print(p.outScreen.wrap(p.label(ruleLabel), trace.Sentence.In(p.lang)+" ("+trace.Rule+")"))
	}
}

// offerTrace shows the print statement if the failure was not explained.
func (p printout) offerTrace() {
	format := p.family.TestKit.Trace
	if format == nil || p.Explained() || p.firstDifference() != nil || p.Verdict != judge.WrongAnswer {
		return
	}
	p.heading(offerHeading)
	p.say(offer.With(format.Help))
	p.print("")
	p.print(p.outScreen.wrap("  "+format.Tag+" ", format.Fields.In(p.lang)))
	// In any other language, the first statement serves as a model.
	own := max(slices.IndexFunc(format.Statements, func(s puzzle.Statement) bool { return s.Language == p.language }), 0)
	p.print("")
	p.say(forExample)
	p.quote(strings.Split(format.Statements[own].Code, "\n"))
}

// withoutTrace leaves out the lines that have a section of their own.
func (p printout) withoutTrace(stderr string) string {
	if p.Trace == nil {
		return stderr
	}
	return strings.Join(slices.DeleteFunc(strings.Split(stderr, "\n"), func(line string) bool {
		return strings.HasPrefix(line, p.family.TestKit.Trace.Tag)
	}), "\n")
}
