//go:build unix && !linux

package runner

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// memory is the leader's resident size in bytes, or 0 if it has gone.
func (g group) memory() int64 {
	var kilobytes int64
	output, _ := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(g.leader)).Output()
	_, _ = fmt.Sscan(string(output), &kilobytes)
	return kilobytes << 10
}

// processorTime is what the group's running processes have used.
func (g group) processorTime() (total time.Duration) {
	output, _ := exec.Command("ps", "-A", "-o", "pgid=", "-o", "time=").Output()
	for line := range strings.Lines(string(output)) {
		var leader, minutes int
		var seconds float64
		if _, err := fmt.Sscanf(line, "%d %d:%f", &leader, &minutes, &seconds); err == nil && leader == g.leader {
			total += time.Duration(minutes)*time.Minute + time.Duration(seconds*float64(time.Second))
		}
	}
	return total
}

// endStrays has no way here to find a process that has left its group.
func endStrays(string) {}
