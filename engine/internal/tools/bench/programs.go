package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// programs are what is timed, and the folder that they are built in.
type programs struct{ folder, native, wasm, wasmRunner, command string }

func build(folder string) (programs, error) {
	p, err := buildSolvers(folder)
	if err == nil {
		_, err = output(nil, "go", "build", "-o", p.command, "./engine/cmd/noripan-judge")
	}
	return p, err
}

func buildSolvers(folder string) (programs, error) {
	p := programs{folder: folder, wasm: filepath.Join(folder, "bench.wasm"), command: filepath.Join(folder, "noripan-judge.exe")}
	goRoot, err := output(nil, "go", "env", "GOROOT")
	if err != nil {
		return p, err
	}
	p.wasmRunner = filepath.Join(strings.TrimSpace(goRoot), "lib", "wasm", "wasm_exec_node.js")
	if p.native, err = os.Executable(); err != nil {
		return p, err
	}
	_, err = output([]string{"GOOS=js", "GOARCH=wasm"}, "go", "build", "-o", p.wasm, "./engine/internal/tools/bench")
	return p, err
}

// compile builds C++, in place of whatever it built before.
func (p programs) compile(args ...string) (program string, err error) {
	program = filepath.Join(p.folder, "textbook.exe")
	_, err = output(nil, "g++", append([]string{"-O2", "-o", program}, args...)...)
	return program, err
}

func output(env []string, name string, args ...string) (string, error) {
	command := exec.Command(name, args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := command.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w", filepath.Base(name), err)
	}
	return string(out), err
}

func lookup(id string) (*puzzle.Family, *puzzle.Problem) {
	problem, _ := problems.Lookup(id)
	return problems.FamilyOf(problem), problem
}

// fileOf finds a file in the folder of a problem's family.
func fileOf(id, name string) string {
	family, _ := lookup(id)
	return filepath.Join("engine", "internal", "problems", family.ID, name)
}
