//go:build unix

package runner

import (
	"os"
	"os/exec"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// A group is a process and all that it starts: here, a process group.
type group struct{ leader int }

// noCoreDumps is inherited. A program may crash on hundreds of inputs.
var noCoreDumps = sync.OnceFunc(func() { _ = unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{}) })

// stackSize raises the stack limit that programs inherit, as the judge's is large,
// and returns it in bytes.
var stackSize = sync.OnceValue(func() int {
	// Room for Node's 64 MB, and for its own calls below them.
	const wanted = 72 << 20
	var limit unix.Rlimit
	_ = unix.Getrlimit(unix.RLIMIT_STACK, &limit)
	if raised := (unix.Rlimit{Cur: min(limit.Max, wanted), Max: limit.Max}); unix.Setrlimit(unix.RLIMIT_STACK, &raised) == nil {
		limit = raised
	}
	return int(min(limit.Cur, wanted))
})

func startGroup(cmd *exec.Cmd) (group, error) {
	noCoreDumps()
	stackSize()
	cmd.SysProcAttr = groupAttributes()
	if err := cmd.Start(); err != nil {
		return group{}, err
	}
	return group{cmd.Process.Pid}, nil
}

func groupOf(leader int) group { return group{leader} }

// end fails only if nothing is left to end.
func (g group) end() { _ = unix.Kill(-g.leader, unix.SIGKILL) }

func causeOfCrash(state *os.ProcessState) text {
	status, ok := state.Sys().(syscall.WaitStatus)
	if !ok || !status.Signaled() {
		return exitedWith.With(state.ExitCode())
	}
	name := unix.SignalName(status.Signal())
	switch status.Signal() {
	case unix.SIGSEGV, unix.SIGBUS:
		return badAccess.With(name)
	case unix.SIGFPE:
		return badDivision.With(name)
	case unix.SIGABRT:
		return aborted.With(name)
	case unix.SIGILL, unix.SIGTRAP:
		return trapped.With(name)
	}
	return text{EN: name, KO: name}
}
