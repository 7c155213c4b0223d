//go:build !unix && !windows

package main

import "os"

var hangUps []os.Signal

func enableEscapes(*os.File) bool { return false }
