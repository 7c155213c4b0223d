//go:build unix && !linux

package runner

import (
	"fmt"
	"os/exec"
	"strconv"
	"syscall"
)

func groupAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// memory is the leader's resident size in bytes, or 0 if it has gone.
func (g group) memory() int64 {
	var kilobytes int64
	output, _ := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(g.leader)).Output()
	_, _ = fmt.Sscan(string(output), &kilobytes)
	return kilobytes << 10
}

// endStrays has no way here to find a process that has left its group.
func endStrays(string) {}
