package runner

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// errNotWarm means that only a fresh process can give a run's result.
var errNotWarm = errors.New("the run needs a fresh process")

// A warmPool holds interpreters or JVMs that run input after input, since starting one takes far
// longer than most runs. It grows to the number of runs at once.
//
// Such a server prints readyMark, the exit code of the last run (-1 for a signal) and the id of the
// process that will do the next (0 for itself) to both outputs. It then waits for a line with the
// most seconds that the run can take, and runs the program on the files in its folder. It may also
// end with the program, as after System.exit.
type warmPool struct {
	argv    []string
	scratch string

	mutex sync.Mutex
	idle  []*server
	// unfit is set once a server has failed to start, as Python's does where there is no fork.
	unfit bool
}

// runWarm is RunFresh in a server of the pool.
func (p *Program) runWarm(ctx context.Context, input string, limit time.Duration) (Result, error) {
	s, err := p.warm.take(ctx)
	if err != nil {
		return Result{}, err
	}
	defer p.warm.release(s)
	return p.runIn(s.dir, input, limit, func(l launch) (Result, error) { return s.run(ctx, l) })
}

func (w *warmPool) take(ctx context.Context) (*server, error) {
	w.mutex.Lock()
	var s *server
	if last := len(w.idle) - 1; last >= 0 {
		s, w.idle = w.idle[last], w.idle[:last]
	}
	unfit := w.unfit
	w.mutex.Unlock()
	switch {
	case s != nil:
		return s, nil
	case unfit:
		return nil, errNotWarm
	}
	s, err := startServer(ctx, w.argv, w.scratch)
	if err != nil {
		w.mutex.Lock()
		defer w.mutex.Unlock()
		w.unfit = w.unfit || ctx.Err() == nil
		return nil, errNotWarm
	}
	return s, nil
}

// release keeps a server only if it can start the next run clean.
func (w *warmPool) release(s *server) {
	if !s.ready || empty(s.dir) != nil {
		s.stop()
		return
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.idle = append(w.idle, s)
}

func (w *warmPool) close() {
	for _, s := range w.idle {
		s.stop()
	}
	w.idle = nil
}

func empty(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
	}
	return err
}
