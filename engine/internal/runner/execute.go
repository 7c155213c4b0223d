package runner

import (
	"context"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
)

const (
	// maxOutput leaves room for a board printed after each of 10,000 moves.
	maxOutput = 8 << 20
	// floodWhenLate is far more than any answer. Printing can be too slow to reach
	// maxOutput in time, but the online judge would have stopped it long before.
	floodWhenLate = 64 << 10
	// maxMemory is twice the problems' limit: it protects the machine, and is no verdict of its own.
	maxMemory = 1 << 30
	// Printing to standard error is slow and must not cause a time-out, so each byte adds to the time
	// limit, up to a maximum.
	stderrCredit, maxStderrCredit = 5 * time.Microsecond, 5 * time.Second

	watchEvery = 50 * time.Millisecond
)

var (
	tookTooLong  = text{EN: "still running after %g s", KO: "%g초가 지나도 끝나지 않음"}
	tooMuchText  = text{EN: "printed more than %d MB", KO: "출력이 %d MB를 넘음"}
	keptPrinting = text{EN: "printed more than %d kB and did not finish in time", KO: "출력이 %d kB를 넘었고 제한 시간 안에 끝나지 않음"}
	tooMuchSpace = text{EN: "used more than %d MB of memory", KO: "메모리를 %d MB 넘게 사용함"}
	exitedWith   = text{EN: "exit code %d", KO: "종료 코드 %d"}
)

// A launch is one process to start.
type launch struct {
	argv []string
	// dir is the working folder, and temp the one for temporary files.
	dir, temp string
	env       []string
	stdin     *os.File
	// limit is processor time, which a busy machine does not use up. wallLimit is
	// elapsed time, and ends a process that sleeps or waits.
	limit, wallLimit time.Duration
	// guarded holds the process to maxMemory.
	guarded bool
	// outputs are files that count as standard output.
	outputs []string
	// shared is set if the process has used time on earlier runs.
	shared bool
}

func (l launch) command() *exec.Cmd {
	cmd := exec.Command(l.argv[0], l.argv[1:]...)
	cmd.Dir = l.dir
	cmd.Env = slices.Concat(cmd.Environ(), l.env, []string{
		"TMPDIR=" + l.temp, "TMP=" + l.temp, "TEMP=" + l.temp,
		"PYTHONUTF8=1", "PYTHONIOENCODING=utf-8", "PYTHONDONTWRITEBYTECODE=1",
		// Node would colour the numbers that it prints, and spend most of a short
		// run loading certificates that no solution needs.
		"FORCE_COLOR=0", "NODE_EXTRA_CA_CERTS=",
	})
	if l.stdin != nil {
		cmd.Stdin = l.stdin
	}
	return cmd
}

// execute runs a process to its end, and then ends whatever it has started.
func execute(ctx context.Context, l launch) (Result, error) {
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	stdout, err := newCapture(maxOutput)
	if err != nil {
		return Result{}, &Error{noCommand.With(err)}
	}
	defer stdout.close()
	stderr, err := newCapture(maxStderr)
	if err != nil {
		return Result{}, &Error{noCommand.With(err)}
	}
	defer stderr.close()

	cmd := l.command()
	cmd.Stdout, cmd.Stderr = stdout.writer, stderr.writer
	start := time.Now()
	group, err := startGroup(cmd)
	if err != nil {
		return Result{}, &Error{noCommand.With(err)}
	}
	exited := make(chan struct{})
	go func() {
		// How it ended is read from ProcessState.
		_ = cmd.Wait()
		close(exited)
	}()
	result := l.watch(ctx, start, exited, group, stdout, stderr)
	elapsed := time.Since(start)
	group.end()
	<-exited
	if outEnded, errEnded := stdout.finish(), stderr.finish(); !outEnded || !errEnded {
		endStrays(l.temp)
	}

	used := min(elapsed, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime())
	switch {
	case result.Ending != judge.Exited:
	case l.flooded(stdout):
		result = floodResult()
	case !cmd.ProcessState.Success():
		result = Result{Ending: judge.Crashed, Cause: causeOfCrash(cmd.ProcessState)}
	case used > l.allowed(stderr.size.Load()):
		result = timeOutResult(l.limit, stdout)
	}
	result.Stdout, result.Stderr, result.Time = plainLines(stdout.String()), plainLines(stderr.String()), used
	return result, ctx.Err()
}

// watch returns when the process has exited, or has to be stopped.
func (l launch) watch(ctx context.Context, start time.Time, exited <-chan struct{}, g group, stdout, stderr *capture) Result {
	ticker := time.NewTicker(watchEvery)
	defer ticker.Stop()
	var earlier time.Duration
	for isFirst := true; ; isFirst = false {
		select {
		case <-exited:
			return Result{Ending: judge.Exited}
		case <-ctx.Done():
			return Result{Ending: judge.NotRun}
		case <-stdout.full:
			return floodResult()
		case <-ticker.C:
		}
		if isFirst && l.shared {
			// Asking at the start would cost more than most runs do.
			earlier = g.processorTime()
		}
		elapsed, allowed := time.Since(start), l.allowed(stderr.size.Load())
		switch {
		case l.flooded(stdout):
			return floodResult()
		case l.guarded && g.memory() > maxMemory:
			return Result{Ending: judge.Crashed, Cause: tooMuchSpace.With(maxMemory >> 20)}
		// Both must be over, so that a runtime's helper threads cost the program nothing.
		case elapsed > allowed && g.processorTime()-earlier > allowed:
			return timeOutResult(l.limit, stdout)
		case elapsed > l.wallLimit+allowed-l.limit:
			return timeOutResult(l.wallLimit, stdout)
		}
	}
}

func (l launch) allowed(stderrBytes int64) time.Duration {
	return l.limit + min(time.Duration(stderrBytes)*stderrCredit, maxStderrCredit)
}

func (l launch) flooded(stdout *capture) bool {
	return stdout.size.Load() > maxOutput || slices.ContainsFunc(l.outputs, func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && info.Size() > maxOutput
	})
}

func timeOutResult(limit time.Duration, stdout *capture) Result {
	if stdout.size.Load() > floodWhenLate {
		return Result{Ending: judge.Flooded, Cause: keptPrinting.With(floodWhenLate >> 10)}
	}
	return Result{Ending: judge.TimedOut, Cause: tookTooLong.With(limit.Seconds())}
}

func floodResult() Result {
	return Result{Ending: judge.Flooded, Cause: tooMuchText.With(maxOutput >> 20)}
}
