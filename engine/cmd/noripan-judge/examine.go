package main

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/runner"
)

// An examination runs one check's inputs.
type examination struct {
	job
	program *runner.Program
	bar     *progressBar
	// isWarm is set if runs may share a process.
	isWarm bool
	runs   map[string]*timedRun
}

// A timedRun is how the latest run on an input went.
type timedRun struct {
	input       string
	used, limit time.Duration
	isWarm      bool
}

// examine sets what was found so far even if it ends with an error.
func (f *findings) examine(ctx context.Context, program *runner.Program, bar *progressBar) (err error) {
	if f.before != nil {
		f.before(ctx, examination{job: f.job, program: program, bar: bar})
	}
	for _, isWarm := range []bool{program.IsWarm(), false} {
		e := examination{f.job, program, bar, isWarm, map[string]*timedRun{}}
		f.Report, err = e.check(ctx)
		stands := e.confirm(ctx, &f.Report)
		if stands && f.Verdict == judge.Accepted && f.Slow == nil {
			f.slowest, stands = e.slowest(ctx)
		}
		if stands {
			break
		}
		// Sharing a process changed a result, so none of them can be trusted.
		f.Report = judge.Report{Verdict: judge.Unjudged}
	}
	return err
}

func (e examination) check(ctx context.Context) (judge.Report, error) {
	session := judge.New(e.family, e.problem, judge.Options{
		Only: e.only, First: e.first, Batch: 2 * workers, Budget: budget, SlowIsWarning: e.limit == 0 && judge.LimitIsEstimate(e.problem, e.program.Language()),
	})
	for inputs := session.Next(); inputs != nil; inputs = session.Next() {
		e.bar.show(session.Progress())
		stage := session.Progress().Stage
		runs, results, errs := make([]timedRun, len(inputs)), make([]judge.Result, len(inputs)), make([]error, len(inputs))
		inParallel(len(inputs), func(i int) {
			// The heaviest inputs test speed, of which starting is a part.
			runs[i] = timedRun{input: inputs[i], limit: e.limitIn(stage, e.program), isWarm: e.isWarm && stage != judge.StageHeavy}
			results[i], errs[i] = e.run(ctx, &runs[i])
		})
		if err := cmp.Or(errs...); err != nil {
			return session.Finish(), err
		}
		for i, input := range inputs {
			e.runs[input] = &runs[i]
		}
		session.Record(results)
	}
	return session.Finish(), nil
}

func (j job) limitIn(stage judge.Stage, program *runner.Program) time.Duration {
	limit := j.problem.TimeLimit
	if len(j.only) == 0 {
		limit = judge.LimitIn(stage, j.family, j.problem)
	}
	return cmp.Or(j.limit, program.Allowed(limit))
}

func (e examination) run(ctx context.Context, r *timedRun) (judge.Result, error) {
	run := e.program.RunFresh
	if r.isWarm {
		run = e.program.Run
	}
	result, err := run(ctx, r.input, r.limit)
	r.used = result.Time
	return judge.Result{Ending: result.Ending, Stdout: result.Stdout, Stderr: result.Stderr, Detail: result.Cause.In(e.bar.lang)}, err
}

// confirm reports whether each failure of a report also happens in a fresh process.
func (e examination) confirm(ctx context.Context, report *judge.Report) bool {
	if e.isWarm && report.Flaky {
		return false
	}
	examples := report.Counterexamples
	if report.Slow != nil {
		examples = append(slices.Clip(examples), *report.Slow)
	}
	return !slices.ContainsFunc(examples, func(example judge.Counterexample) bool {
		r := e.runs[example.Input]
		if !r.isWarm {
			return false
		}
		r.isWarm = false
		again := ctx
		if ctx.Err() != nil && example.Ending != judge.TimedOut {
			// What was found before Ctrl-C is worth one short run more.
			again = context.WithoutCancel(ctx)
		}
		result, err := e.run(again, r)
		return err != nil || !result.Repeats(example.Result)
	})
}
