package runner

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
)

// A Result is what one run did.
type Result struct {
	Stdout, Stderr string
	Ending         judge.Ending
	// Cause says more about any ending but Exited.
	Cause text
	// Time is processor time, in which parallel threads count once. In a warm process it is elapsed time.
	Time time.Duration
}

// wallLimit leaves a program time to finish with a small share of a processor.
func wallLimit(limit time.Duration) time.Duration { return 4*limit + 5*time.Second }

// Run gives the program one input and a limit of processor time. An error means
// that the run says nothing about the program: it was cancelled, or could not start.
// Java, Python and JavaScript run in a warm process, so confirm with RunFresh whatever is reported.
func (p *Program) Run(ctx context.Context, input string, limit time.Duration) (Result, error) {
	if p.IsWarm() && ctx.Err() == nil {
		if result, err := p.runWarm(ctx, input, limit); !errors.Is(err, errNotWarm) {
			return result, err
		}
	}
	return p.RunFresh(ctx, input, limit)
}

// IsWarm reports whether Run may differ from RunFresh.
func (p *Program) IsWarm() bool { return p.warm != nil }

// RunFresh is Run in a new process, as on the online judge.
func (p *Program) RunFresh(ctx context.Context, input string, limit time.Duration) (Result, error) {
	dir, err := os.MkdirTemp(p.scratch, "run")
	if err != nil {
		return Result{}, &Error{noScratch.With(err)}
	}
	// Files that are still locked are removed later, with the scratch folder.
	defer func() { _ = os.RemoveAll(dir) }()
	return p.runIn(dir, input, limit, func(l launch) (Result, error) {
		// A file, not a pipe: programs ask for its size, and open it again by name.
		if l.stdin, err = os.Open(filepath.Join(dir, inputName)); err != nil {
			return Result{}, &Error{noScratch.With(err)}
		}
		defer func() { _ = l.stdin.Close() }()
		return execute(ctx, l)
	})
}

// runIn fills an empty folder for a run, and reads the result as the user would.
func (p *Program) runIn(dir, input string, limit time.Duration, run func(launch) (Result, error)) (Result, error) {
	if err := writeFiles(dir, p.filesFor(input)...); err != nil {
		return Result{}, err
	}
	l := launch{argv: p.argv, dir: dir, temp: dir, limit: limit, wallLimit: wallLimit(limit), guarded: true}
	for _, named := range p.named {
		if named.written {
			l.outputs = append(l.outputs, filepath.Join(dir, named.name))
		}
	}
	result, err := run(l)
	if result.Stdout == "" {
		result.Stdout = p.answerFromFile(dir)
	}
	result.Stderr = p.withOriginalNames(result.Stderr, dir)
	return result, err
}

// answerFromFile is what the program wrote to a file in place of standard output.
func (p *Program) answerFromFile(dir string) string {
	for _, named := range p.named {
		if !named.written {
			continue
		}
		if answer := readStart(filepath.Join(dir, named.name)); answer != "" {
			p.answerFile.Store(&named)
			return answer
		}
	}
	return ""
}

func readStart(path string) string {
	f, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = f.Close() }()
	start, _ := io.ReadAll(io.LimitReader(f, maxOutput))
	return plainLines(string(start))
}
