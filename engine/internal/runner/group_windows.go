package runner

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A group is a process and all that it starts: here, a job object. Windows ends
// it when its handle closes, even if we are killed.
type group struct {
	job    windows.Handle
	leader *os.Process
}

var (
	// resumeProcess needs no thread handle, which os/exec does not keep.
	resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	getMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")
	queryJob      = windows.NewLazySystemDLL("kernel32.dll").NewProc("QueryInformationJobObject")

	// jobLimits is global, so that it stays in place while Windows reads it.
	jobLimits = windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{BasicLimitInformation: windows.JOBOBJECT_BASIC_LIMIT_INFORMATION{
		LimitFlags: windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
	}}
)

func startGroup(cmd *exec.Cmd) (group, error) {
	// Inherited: a crash must not wait for a click in a dialog.
	windows.SetErrorMode(windows.SEM_FAILCRITICALERRORS | windows.SEM_NOGPFAULTERRORBOX)
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return group{}, err
	}
	g := group{job: job}
	// Suspended, it can start no child before it is in the job. In a process group
	// of its own, it does not take the user's Ctrl-C for a crash.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	if err = cmd.Start(); err == nil {
		g.leader = cmd.Process
		if err = g.adopt(); err != nil {
			_ = cmd.Process.Kill()
			_ = cmd.Wait()
		}
	}
	if err != nil {
		g.end()
	}
	return g, err
}

func (g group) adopt() (err error) {
	if _, err := windows.SetInformationJobObject(g.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&jobLimits)), uint32(unsafe.Sizeof(jobLimits))); err != nil {
		return err
	}
	if gone := g.leader.WithHandle(func(handle uintptr) {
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

// groupOf is for forks, which Windows does not have.
func groupOf(int) group { return group{} }

func (g group) end() {
	_ = windows.TerminateJobObject(g.job, 1)
	_ = windows.CloseHandle(g.job)
}

// memory is the leader's resident size in bytes, or 0 if it has gone.
func (g group) memory() int64 {
	// This is PROCESS_MEMORY_COUNTERS.
	var counters struct {
		_             [2]uint32
		_, workingSet uintptr
		_             [6]uintptr
	}
	_ = g.leader.WithHandle(func(handle uintptr) {
		_, _, _ = getMemoryInfo.Call(handle, uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	})
	return int64(counters.workingSet)
}

// processorTime is what all of the job's processes have used.
func (g group) processorTime() time.Duration {
	// This is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, in units of 100 ns.
	var used struct {
		user, kernel int64
		_            [4]int64
	}
	_, _, _ = queryJob.Call(uintptr(g.job), windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&used)), unsafe.Sizeof(used), 0)
	return time.Duration(used.user+used.kernel) * 100
}

// stackSize is what node.exe is linked with. A parent cannot change it.
func stackSize() int { return 8 << 20 }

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
