package runner

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
)

// readyMark follows a zero byte, and ends a run's output.
const readyMark = "noripan-ready "

// A server is one process of a warmPool.
type server struct {
	dir      string
	cmd      *exec.Cmd
	group    group
	requests io.Writer
	// pipes are our ends of standard output and standard error, and outputs read from them.
	pipes   [2]*os.File
	outputs [2]*bufio.Reader
	// exited is closed when the process and its group have ended, which end brings about.
	exited chan struct{}
	end    func()

	// ready is set while it waits for a request. status and fork are from its last readyMark.
	ready        bool
	status, fork int
}

func startServer(ctx context.Context, argv []string, scratch string) (*server, error) {
	dir, err := os.MkdirTemp(scratch, "warm")
	if err != nil {
		return nil, err
	}
	s := &server{dir: dir, cmd: launch{argv: argv, dir: dir, temp: dir}.command(), exited: make(chan struct{})}
	if err := s.start(); err != nil {
		return nil, err
	}
	starting, cancel := context.WithTimeout(ctx, toolLimit)
	defer cancel()
	defer context.AfterFunc(starting, s.end)()
	if <-s.relay(newBuffer(0), newBuffer(0)); !s.ready {
		s.stop()
		return nil, errNotWarm
	}
	return s, nil
}

func (s *server) start() (err error) {
	var theirs [2]*os.File
	for i := range theirs {
		if s.pipes[i], theirs[i], err = os.Pipe(); err != nil {
			return err
		}
		defer func() { _ = theirs[i].Close() }()
		s.outputs[i] = bufio.NewReader(s.pipes[i])
	}
	s.cmd.Stdout, s.cmd.Stderr = theirs[0], theirs[1]
	if s.requests, err = s.cmd.StdinPipe(); err != nil {
		return err
	}
	if s.group, err = startGroup(s.cmd); err != nil {
		return err
	}
	s.end = sync.OnceFunc(s.group.end)
	go func() {
		// How it ended is read from ProcessState.
		_ = s.cmd.Wait()
		s.end()
		close(s.exited)
	}()
	return nil
}

func (s *server) stop() {
	if s.ready && s.fork != 0 {
		groupOf(s.fork).end()
	}
	s.end()
	<-s.exited
	for _, pipe := range s.pipes {
		_ = pipe.Close()
	}
	// Files that are still locked are removed later, with the scratch folder.
	_ = os.RemoveAll(s.dir)
}

// run is execute for a server. The result's Time is elapsed time.
func (s *server) run(ctx context.Context, l launch) (Result, error) {
	running, end := s.group, s.end
	if l.shared = s.fork == 0; !l.shared {
		running = groupOf(s.fork)
		end = running.end
	}
	stdout, stderr, start := newBuffer(maxOutput), newBuffer(maxStderr), time.Now()
	if _, err := fmt.Fprintln(s.requests, int(min(l.wallLimit, time.Hour)/time.Second+2*maxStderrCredit/time.Second)); err != nil {
		s.ready = false
		return Result{}, errNotWarm
	}
	relayed := s.relay(stdout, stderr)
	result := l.watch(ctx, start, relayed, running, stdout, stderr)
	elapsed := time.Since(start)
	if result.Ending != judge.Exited {
		end()
	}
	select {
	case <-relayed:
	case <-time.After(pipeGrace):
		s.end()
		endStrays(s.dir)
		for _, pipe := range s.pipes {
			_ = pipe.Close()
		}
		<-relayed
	}
	if result.Ending == judge.Exited && !s.ready {
		<-s.exited
		s.status = s.cmd.ProcessState.ExitCode()
	}

	switch {
	case result.Ending != judge.Exited:
	case l.flooded(stdout):
		result = floodResult()
	case s.status < 0:
		return Result{}, errNotWarm
	case s.status > 0:
		result = Result{Ending: judge.Crashed, Cause: exitedWith.With(s.status)}
	}
	result.Stdout, result.Stderr, result.Time = plainLines(stdout.String()), plainLines(stderr.String()), elapsed
	return result, ctx.Err()
}

// relay copies both outputs up to their next readyMark, or to their end. The server's fields are up
// to date once the channel is closed.
func (s *server) relay(stdout, stderr *capture) <-chan struct{} {
	done := make(chan struct{})
	go func() {
		var other sync.WaitGroup
		var otherErr error
		other.Go(func() { _, otherErr = copyToMark(stderr, s.outputs[1]) })
		line, err := copyToMark(stdout, s.outputs[0])
		other.Wait()
		_, malformed := fmt.Sscanf(line, readyMark+"%d %d", &s.status, &s.fork)
		s.ready = errors.Join(err, otherErr, malformed) == nil
		close(done)
	}()
	return done
}

// copyToMark returns the line that starts with readyMark.
func copyToMark(to *capture, from *bufio.Reader) (string, error) {
	for {
		data, err := from.ReadSlice(0)
		if err != nil {
			if _, _ = to.Write(data); errors.Is(err, bufio.ErrBufferFull) {
				continue
			}
			return "", err
		}
		_, _ = to.Write(data[:len(data)-1])
		if next, _ := from.Peek(len(readyMark)); string(next) == readyMark {
			return from.ReadString('\n')
		}
		_, _ = to.Write([]byte{0})
	}
}
