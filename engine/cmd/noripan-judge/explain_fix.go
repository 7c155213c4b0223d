package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/noripan/noripan/engine/internal/fix"
	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/runner"
	"github.com/noripan/noripan/engine/internal/source"
)

// fixBudget is a variable so that tests get the same results on every machine.
var fixBudget = fix.BudgetFor

var fixHeading = text{EN: "One-edit fix", KO: "한 군데 고치기"}

type jsonFix struct {
	Line   int    `json:"line"`
	Before string `json:"before"`
	After  string `json:"after"`
}

func (f *findings) findFix(ctx context.Context, program *runner.Program, bar *progressBar) (err error) {
	if !f.hasSource() {
		return nil
	}
	language := source.Language(f.language)
	options := fix.Options{Language: language, Source: f.code, Limit: f.limitIn(judge.StageSuite, program), Budget: fixBudget(language)}
	if found := f.firstDifference(); found != nil {
		options.Lines = found.Lines
	}
	for _, example := range f.Counterexamples {
		options.Counterexamples = append(options.Counterexamples, f.caseOf(example.Input))
	}
	session := fix.New(f.family, f.problem, options)
	copies := alteredCopies{original: program}
	defer func() { f.search, err = new(session.Finish()), errors.Join(err, copies.close()) }()
	for batch := session.Next(); batch != nil; batch = session.Next() {
		p := session.Progress()
		bar.show(judge.Progress{Name: p.Name(), Done: p.Done, Total: p.Total})
		altered := alteredBatch{language: language, limit: batch.Limit, isFresh: batch.Fresh}
		for _, run := range batch.Runs {
			altered.sources, altered.inputs = append(altered.sources, run.Source), append(altered.inputs, run.Input)
		}
		results, err := copies.run(ctx, altered)
		if refused, ok := errors.AsType[*runner.CompileError](err); ok {
			results = []judge.Result{{Ending: fix.Refused, Stderr: refused.Output}}
		} else if err != nil {
			return err
		}
		session.Record(results)
	}
	return nil
}

func (f findings) fixesJSON() []jsonFix {
	if f.search == nil || f.search.Fix == nil {
		return []jsonFix{}
	}
	return []jsonFix{{f.search.Fix.Line, f.search.Fix.Before, f.search.Fix.After}}
}

func (p printout) fix() {
	if p.search == nil {
		return
	}
	p.heading(fixHeading)
	p.say(p.search.Summary())
	if p.search.Fix == nil {
		return
	}
	p.print("")
	for _, line := range p.search.Fix.Diff {
		look, lead := red, fmt.Sprintf("%5d - ", line.Number)
		if line.Added {
			look, lead = green, "      + "
		}
		p.print(p.outScreen.paint(look, lead+strings.Map(visible, line.Text)))
	}
	p.print("")
	p.say(fix.Caveat)
}
