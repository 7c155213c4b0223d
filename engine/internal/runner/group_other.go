//go:build !unix && !windows

package runner

import (
	"errors"
	"os"
	"os/exec"
	"time"
)

// A group is never started on a system without processes, such as WebAssembly.
type group struct{}

func startGroup(*exec.Cmd) (group, error)      { return group{}, errors.ErrUnsupported }
func groupOf(int) group                        { return group{} }
func (group) end()                             {}
func (group) memory() int64                    { return 0 }
func (group) processorTime() time.Duration     { return 0 }
func stackSize() int                           { return 0 }
func endStrays(string)                         {}
func causeOfCrash(state *os.ProcessState) text { return exitedWith.With(state.ExitCode()) }
