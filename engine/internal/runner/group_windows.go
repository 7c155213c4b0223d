package runner

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A group is a process and all that it starts: here, a job object. Windows ends
// it when its handle closes, even if we are killed.
type group struct{ job windows.Handle }

// pinnedLimits stay in place while Windows has their address as a plain number.
func pinnedLimits() (*windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION, *runtime.Pinner) {
	limits, pinner := new(windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION), new(runtime.Pinner)
	pinner.Pin(limits)
	return limits, pinner
}

// resumeProcess needs no thread handle, which os/exec does not keep.
var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

func startGroup(cmd *exec.Cmd) (group, error) {
	// Inherited: a crash must not wait for a click in a dialog.
	windows.SetErrorMode(windows.SEM_FAILCRITICALERRORS | windows.SEM_NOGPFAULTERRORBOX)
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return group{}, err
	}
	g := group{job}
	// Suspended, it can start no child before it is in the job. In a process group
	// of its own, it does not take the user's Ctrl-C for a crash.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err = cmd.Start(); err == nil {
		if err = g.adopt(cmd.Process); err != nil {
			_ = cmd.Process.Kill()
			_ = cmd.Wait()
		}
	}
	if err != nil {
		g.end()
	}
	return g, err
}

func (g group) adopt(process *os.Process) (err error) {
	limits, pinner := pinnedLimits()
	defer pinner.Unpin()
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if _, err := windows.SetInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(limits)), uint32(unsafe.Sizeof(*limits))); err != nil {
		return err
	}
	if gone := process.WithHandle(func(handle uintptr) {
		if err = windows.AssignProcessToJobObject(g.job, windows.Handle(handle)); err != nil {
			return
		}
		if status, _, _ := resumeProcess.Call(handle); status != 0 {
			err = windows.NTStatus(status)
		}
	}); gone != nil {
		return gone
	}
	return err
}

func (g group) end() {
	_ = windows.TerminateJobObject(g.job, 1)
	_ = windows.CloseHandle(g.job)
}

// memory is the most that the job has held so far, in bytes.
func (g group) memory() int64 {
	limits, pinner := pinnedLimits()
	defer pinner.Unpin()
	_ = windows.QueryInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(limits)), uint32(unsafe.Sizeof(*limits)), nil)
	return int64(limits.PeakJobMemoryUsed)
}

// endStrays has nothing to do: no process can leave a job.
func endStrays(string) {}

func causeOfCrash(state *os.ProcessState) text {
	status := windows.NTStatus(state.ExitCode())
	name := fmt.Sprintf("0x%X", uint32(status))
	switch status {
	case windows.STATUS_ACCESS_VIOLATION, windows.STATUS_STACK_OVERFLOW:
		return badAccess.With(name)
	case windows.STATUS_INTEGER_DIVIDE_BY_ZERO:
		return badDivision.With(name)
	case windows.STATUS_STACK_BUFFER_OVERRUN, windows.STATUS_HEAP_CORRUPTION:
		return aborted.With(name)
	case windows.STATUS_ILLEGAL_INSTRUCTION:
		return trapped.With(name)
	}
	return exitedWith.With(state.ExitCode())
}
