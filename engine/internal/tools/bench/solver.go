package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
)

// A solver is a process that has the cases. For each line that it is sent, it
// solves them all and prints one line: the nanoseconds taken, then the answers.
type solver struct {
	command *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Reader
}

func startSolver(commandLine []string) (*solver, error) {
	command := exec.Command(commandLine[0], commandLine[1:]...)
	// Go's WebAssembly runner fails on a large environment.
	command.Env, command.Stderr = []string{"PATH=" + os.Getenv("PATH")}, os.Stderr
	in, inErr := command.StdinPipe()
	out, outErr := command.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	return &solver{command, in, bufio.NewReader(out)}, command.Start()
}

func (s *solver) lap() (took time.Duration, output string, err error) {
	if _, err = io.WriteString(s.in, "\n"); err != nil {
		return 0, "", err
	}
	if _, err = fmt.Fscan(s.out, &took); err != nil {
		return 0, "", err
	}
	output, err = s.out.ReadString('\n')
	return took, output, err
}

func (s *solver) stop() {
	_ = s.in.Close()
	_ = s.command.Wait()
}

// serveSolver makes this program the engine's solver.
func serveSolver(id, file string) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	_, problem := lookup(id)
	entries := paste.Read(text, problems.Families, paste.ProblemChoice{Problem: problem})
	answers := make([]string, len(entries))
	for requests := bufio.NewScanner(os.Stdin); requests.Scan(); {
		start := time.Now()
		for i := range entries {
			answers[i] = entries[i].Case.Answer()
		}
		fmt.Println(time.Since(start).Nanoseconds(), strings.Join(answers, " "))
	}
	return nil
}
