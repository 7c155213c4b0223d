package main

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"

	"github.com/noripan/noripan/engine/internal/fix"
	"github.com/noripan/noripan/engine/internal/follow"
	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/runner"
)

// These are variables so that tests get the same results on every machine.
var (
	budget  = judge.DefaultBudget
	workers = runtime.GOMAXPROCS(0)
)

// findings hold everything that a report shows.
type findings struct {
	job
	judge.Report
	language string
	slowest  *timing
	// The user's code, and what each method found in it, are set by --explain.
	code     string
	followed *follow.Report
	search   *fix.Report
	// compilerOutput goes with CE, and obstacle is why the check was cut short.
	compilerOutput string
	obstacle       text
	notes          []paste.Note
}

var (
	compiling   = text{EN: "compiling", KO: "컴파일 중"}
	interrupted = text{EN: "stopped before the end", KO: "끝까지 실행하기 전에 중단했습니다"}
	elsewhere   = text{
		EN: "every run failed. The command runs in a temporary folder: if it cannot find one of your files, give the full path",
		KO: "모든 실행이 실패했습니다. 명령은 임시 폴더에서 실행되니, 파일을 찾지 못하는 것이라면 전체 경로를 적어 주세요",
	}
	leftBehind = text{EN: "could not remove the temporary folder: %v", KO: "임시 폴더를 지우지 못했습니다: %v"}
)

// perform has cleaned up by the time it returns, after Ctrl-C too.
func (j job) perform(ctx context.Context, t *terminal) findings {
	bar := &progressBar{terminal: t}
	defer bar.clear()

	f := findings{job: j, Report: judge.Report{Verdict: judge.Unjudged}, notes: slices.Clone(j.flagNotes)}
	bar.draw(compiling.In(t.lang))
	program, err := j.build(ctx)
	if err == nil {
		f.language = program.Language()
		err = f.examine(ctx, program, bar)
		if err == nil && j.explains {
			err = f.explain(ctx, program, bar)
		}
		f.notes = append(f.notes, program.Notes()...)
		if f.Slow != nil && f.Verdict != judge.TimeLimit {
			f.notes = append(f.notes, paste.Note{Code: "slow", Message: judge.SlowWarning})
		}
		if j.command != nil && f.Verdict == judge.RuntimeError && f.Suite.Failed == f.Suite.Run {
			f.notes = append(f.notes, paste.Note{Code: "scratch-folder", Message: elsewhere})
		}
		if err := program.Close(); err != nil {
			f.notes = append(f.notes, paste.Note{Code: "left-behind", Message: leftBehind.With(err)})
		}
	}

	if ctx.Err() != nil {
		f.obstacle = interrupted
	} else if refused, ok := errors.AsType[*runner.CompileError](err); ok {
		f.Verdict, f.compilerOutput = judge.CompileError, refused.Output
	} else if known, ok := errors.AsType[*runner.Error](err); ok {
		f.obstacle = known.Message
	} else if err != nil {
		f.obstacle = text{EN: err.Error(), KO: err.Error()}
	}
	return f
}

func (j job) build(ctx context.Context) (*runner.Program, error) {
	if j.command != nil {
		return runner.Command(j.command)
	}
	return runner.Build(ctx, j.source)
}

func inParallel(count int, do func(i int)) {
	var group sync.WaitGroup
	slots := make(chan struct{}, workers)
	for i := range count {
		slots <- struct{}{}
		group.Go(func() {
			do(i)
			<-slots
		})
	}
	group.Wait()
}
