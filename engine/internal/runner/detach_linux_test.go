package runner

import (
	"os/exec"
	"syscall"
)

var detachable = []string{"detach"}

func detach(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }
