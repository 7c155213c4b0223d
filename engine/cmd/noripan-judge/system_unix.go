//go:build unix

package main

import (
	"os"
	"syscall"
)

// hangUps end a check as Ctrl-C does.
var hangUps = []os.Signal{syscall.SIGHUP, syscall.SIGQUIT}

func enableEscapes(*os.File) bool { return true }
