package runner

import (
	"bytes"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// maxStderr holds the trace of the longest game several times over.
	maxStderr = 2 << 20
	// keptEnd is kept of a longer text as well, since a traceback comes last.
	keptEnd = 8 << 10
	// pipeGrace is how long a process that left its group may hold a pipe open.
	pipeGrace = time.Second
)

// A capture reads one of a process's outputs to the end, in bounded memory.
type capture struct {
	writer *os.File
	most   int
	size   atomic.Int64
	// full is closed when size passes most, and drained at the end of the pipe.
	full, drained chan struct{}

	mutex      sync.Mutex
	start, end []byte
}

// newBuffer is a capture that has no pipe, and is written to.
func newBuffer(most int) *capture { return &capture{most: most, full: make(chan struct{})} }

// newCapture makes its own pipe, because with any other writer exec.Cmd waits
// for every child that has inherited it.
func newCapture(most int) (*capture, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	c := newBuffer(most)
	c.writer, c.drained = writer, make(chan struct{})
	go func() {
		_, _ = io.Copy(c, reader)
		_ = reader.Close()
		close(c.drained)
	}()
	return c, nil
}

func (c *capture) Write(data []byte) (int, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.size.Add(int64(len(data)))
	fits := min(len(data), c.most-len(c.start))
	c.start = append(c.start, data[:fits]...)
	if fits < len(data) {
		if c.end == nil {
			close(c.full)
		}
		c.end = append(c.end, data[fits:]...)
		c.end = c.end[max(len(c.end)-keptEnd, 0):]
	}
	return len(data), nil
}

// close gives up our end of the pipe, so that the reading ends with the process.
func (c *capture) close() { _ = c.writer.Close() }

// finish waits for the rest of the output, and reports whether it came to an end.
func (c *capture) finish() bool {
	c.close()
	select {
	case <-c.drained:
		return true
	case <-time.After(pipeGrace):
		return false
	}
}

// String leaves out whole lines where the middle is missing.
func (c *capture) String() string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if int(c.size.Load()) == len(c.start)+len(c.end) {
		return string(c.start) + string(c.end)
	}
	start := c.start
	if last := bytes.LastIndexByte(start, '\n'); last >= 0 {
		start = start[:last]
	}
	return string(start) + "\n…\n" + string(c.end[bytes.IndexByte(c.end, '\n')+1:])
}
