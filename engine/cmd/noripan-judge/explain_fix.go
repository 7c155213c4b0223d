package main

import (
	"cmp"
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
	if !fix.Applies(f.Report) {
		return nil
	}
	language := source.Language(f.language)
	options := fix.Options{Language: language, Source: program.Code(), Limit: f.limitIn(judge.StageSuite, program), Budget: fixBudget(language)}
	for _, example := range f.Counterexamples {
		options.Counterexamples = append(options.Counterexamples, f.caseOf(example.Input))
	}
	session := fix.New(f.family, f.problem, options)
	copies := alteredCopies{original: program}
	defer func() { f.search, err = new(session.Finish()), errors.Join(err, copies.close()) }()
	for batch := session.Next(); batch != nil; batch = session.Next() {
		p := session.Progress()
		bar.show(judge.Progress{Name: p.Name(), Done: p.Done, Total: p.Total})
		results, err := copies.run(ctx, batch)
		if err != nil {
			return err
		}
		session.Record(results)
	}
	return nil
}

// alteredCopies runs batches, and keeps the last one's builds for the next.
type alteredCopies struct {
	original *runner.Program
	built    map[string]*runner.Program
}

func (c *alteredCopies) run(ctx context.Context, batch *fix.Batch) ([]judge.Result, error) {
	if c.built[batch.Runs[0].Source] == nil {
		if err := c.close(); err != nil {
			return nil, err
		}
	}
	programs := make([]*runner.Program, len(batch.Runs))
	for i, run := range batch.Runs {
		var err error
		programs[i], err = c.build(ctx, run.Source)
		if refused, ok := errors.AsType[*runner.CompileError](err); ok {
			return []judge.Result{{Ending: fix.Refused, Stderr: refused.Output}}, nil
		} else if err != nil {
			return nil, err
		}
	}
	results, errs := make([]judge.Result, len(programs)), make([]error, len(programs))
	inParallel(len(programs), func(i int) {
		run := programs[i].Run
		if batch.Fresh {
			run = programs[i].RunFresh
		}
		var r runner.Result
		r, errs[i] = run(ctx, batch.Runs[i].Input, batch.Limit)
		results[i] = judge.Result{Ending: r.Ending, Stdout: r.Stdout, Stderr: r.Stderr}
	})
	return results, cmp.Or(errs...)
}

func (c *alteredCopies) build(ctx context.Context, code string) (*runner.Program, error) {
	if code == c.original.Code() {
		return c.original, nil
	}
	if c.built[code] == nil {
		program, err := c.original.Altered(ctx, code)
		if err != nil {
			return nil, err
		}
		c.built[code] = program
	}
	return c.built[code], nil
}

func (c *alteredCopies) close() (err error) {
	for _, program := range c.built {
		err = errors.Join(err, program.Close())
	}
	c.built = map[string]*runner.Program{}
	return err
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
