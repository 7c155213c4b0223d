//go:build !js

package follow_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/noripan/noripan/engine/internal/follow"
	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/runner"
	"github.com/noripan/noripan/engine/internal/source"
)

var tools = map[string]string{".py": "python3", ".cpp": "g++", ".java": "javac", ".js": "node"}

// A subject is a program with one change, which is a fault unless a test says otherwise.
type subject struct{ problem, file, from, to string }

// followed is a report, the case that it is about, and the line that was changed.
type followed struct {
	follow.Report
	family *puzzle.Family
	puzzle.Case
	line int
}

func must[T any](t *testing.T) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// follow takes the first case that fails as the counterexample, trying the given ones before the suite.
func (s subject) follow(t *testing.T, inputs ...string) followed {
	t.Helper()
	if _, err := exec.LookPath(tools[filepath.Ext(s.file)]); err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	code := string(must[[]byte](t)(os.ReadFile(s.file)))
	before, after, found := strings.Cut(code, s.from)
	if !found {
		t.Fatalf("%s has no %q", s.file, s.from)
	}
	path := filepath.Join(t.TempDir(), filepath.Base(s.file))
	if err := os.WriteFile(path, []byte(before+s.to+after), 0o600); err != nil {
		t.Fatal(err)
	}
	program := must[*runner.Program](t)(runner.Build(t.Context(), path))
	t.Cleanup(func() { _ = program.Close() })

	problem, _ := problems.Lookup(s.problem)
	f := followed{family: problems.FamilyOf(problem), line: 1 + strings.Count(before, "\n")}
	options := follow.Options{Source: program.Code(), Language: source.Language(program.Language()), Batch: 100}
	passes := func(c puzzle.Case) bool {
		result := run(t, program, c.String())
		isRight := judge.Judge(f.family, problem, c, result).Verdict == judge.Accepted
		if !isRight && f.Case == nil {
			f.Case, options.Failures = c, []follow.Failure{{Case: c, Result: result}}
		}
		return isRight
	}
	for _, input := range inputs {
		passes(paste.Read([]byte(input), problems.Families, paste.ProblemChoice{Problem: problem})[0].Case)
	}
	for i, test := range judge.Suite(f.family, problem) {
		// Only a warm program runs the whole suite quickly.
		if (f.Case == nil || program.IsWarm()) && passes(test.Case) {
			options.Passed = append(options.Passed, i)
		}
	}
	session := follow.New(f.family, problem, options)
	for order := session.Next(); order != nil; order = session.Next() {
		probed, err := program.Altered(t.Context(), string(order.Language), order.Source)
		if refused, ok := errors.AsType[*runner.CompileError](err); ok {
			t.Fatalf("the probes do not compile: %s", refused.Output)
		}
		var results []judge.Result
		for _, input := range order.Inputs {
			results = append(results, run(t, must[*runner.Program](t)(probed, err), input))
		}
		_ = probed.Close()
		session.Record(results)
	}
	f.Report = session.Finish()
	return f
}

func run(t *testing.T, program *runner.Program, input string) judge.Result {
	t.Helper()
	r := must[runner.Result](t)(program.Run(t.Context(), input, 20*time.Second))
	return judge.Result{Ending: r.Ending, Stdout: r.Stdout, Stderr: r.Stderr}
}
