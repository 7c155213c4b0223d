//go:build !linux && !js

package runner

import "os/exec"

// On Windows no child can leave its job, and on macOS none that left can be found.
var detachable []string

func detach(*exec.Cmd) {}
