package runner

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// groupAttributes also end the program if we are killed with no time to do so.
func groupAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
}

// memory is the leader's resident size in bytes, or 0 if it has gone.
func (g group) memory() int64 {
	var total, resident int64
	statm, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", g.leader))
	_, _ = fmt.Sscan(string(statm), &total, &resident)
	return resident * int64(os.Getpagesize())
}

// processorTime is what the group's processes and their ended children have used.
func (g group) processorTime() (total time.Duration) {
	// The fields of proc_pid_stat(5), counted from the one after the command's name.
	const groupField, firstTime, lastTime, tick = 2, 11, 14, 10 * time.Millisecond
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, path := range paths {
		stat, _ := os.ReadFile(path)
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) <= lastTime || fields[groupField] != strconv.Itoa(g.leader) {
			continue
		}
		for _, field := range fields[firstTime : lastTime+1] {
			ticks, _ := strconv.Atoi(field)
			total += time.Duration(ticks) * tick
		}
	}
	return total
}

// endStrays ends the processes that have left their group. They are known by
// the temporary folder that they inherited, which is at or under temp.
func endStrays(temp string) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		environment, _ := os.ReadFile(fmt.Sprintf("/proc/%d/environ", pid))
		if bytes.Contains(environment, []byte("TMPDIR="+temp+"\x00")) || bytes.Contains(environment, []byte("TMPDIR="+temp+"/")) {
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
	}
}
