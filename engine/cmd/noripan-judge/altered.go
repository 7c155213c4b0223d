package main

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/runner"
	"github.com/noripan/noripan/engine/internal/source"
)

// An alteredBatch has a source for each input. An empty one stands for the user's own program.
type alteredBatch struct {
	language        source.Language
	sources, inputs []string
	limit           time.Duration
	isFresh         bool
}

// alteredCopies runs batches, and keeps the last one's builds for the next.
type alteredCopies struct {
	original *runner.Program
	built    map[string]*runner.Program
}

// run returns a runner.CompileError, and no results, if any source does not compile.
func (c *alteredCopies) run(ctx context.Context, batch alteredBatch) ([]judge.Result, error) {
	if c.built[batch.sources[0]] == nil {
		if err := c.close(); err != nil {
			return nil, err
		}
	}
	programs := make([]*runner.Program, len(batch.sources))
	for i, code := range batch.sources {
		var err error
		if programs[i], err = c.build(ctx, batch.language, code); err != nil {
			return nil, err
		}
	}
	results, errs := make([]judge.Result, len(programs)), make([]error, len(programs))
	inParallel(len(programs), func(i int) {
		run := programs[i].Run
		if batch.isFresh {
			run = programs[i].RunFresh
		}
		var r runner.Result
		r, errs[i] = run(ctx, batch.inputs[i], batch.limit)
		results[i] = judge.Result{Ending: r.Ending, Stdout: r.Stdout, Stderr: r.Stderr}
	})
	return results, cmp.Or(errs...)
}

func (c *alteredCopies) build(ctx context.Context, language source.Language, code string) (*runner.Program, error) {
	if code == "" || code == c.original.Code() {
		return c.original, nil
	}
	if c.built[code] == nil {
		program, err := c.original.Altered(ctx, string(language), code)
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
