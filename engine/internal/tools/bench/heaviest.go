package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const (
	answerLaps = 3
	// An answer may take answerAllowance, or so many times as long as in C++.
	answerAllowance = 100 * time.Millisecond
	answerFactor    = 3
)

// A kitCase can be solved again.
type kitCase interface{ Unsolved() puzzle.Case }

// A heavyCase is one of a problem's largest or slowest. Times are in nanoseconds.
type heavyCase struct {
	Problem string        `json:"problem"`
	File    string        `json:"file"`
	Answer  time.Duration `json:"answer"`
	Allowed time.Duration `json:"allowed"`
}

// describeHeaviest writes the heaviest cases of the kit's problems to a folder, and lists them as JSON.
// If only is not empty, it names the problems, with commas between them.
func describeHeaviest(folder, only string) error {
	p, err := buildSolvers(folder)
	if err != nil {
		return err
	}
	cases := []heavyCase{}
	for _, problem := range problems.All() {
		if only != "" && !slices.Contains(strings.Split(only, ","), problem.ID) {
			continue
		}
		for _, profile := range problems.FamilyOf(problem).TestKit.Heaviest {
			c := profile.Make(rand.New(rand.NewPCG(1, 0)), problem)
			if _, ok := c.(kitCase); !ok {
				continue
			}
			heavy := heavyCase{Problem: problem.ID, File: filepath.Join(folder, problem.ID+"-"+profile.ID+".txt")}
			if err := p.timeHeavy(&heavy, c); err != nil {
				return fmt.Errorf("%s: %w", filepath.Base(heavy.File), err)
			}
			cases = append(cases, heavy)
		}
	}
	return json.NewEncoder(os.Stdout).Encode(cases)
}

func (p programs) timeHeavy(heavy *heavyCase, c puzzle.Case) error {
	if err := os.WriteFile(heavy.File, []byte(c.String()), 0o600); err != nil {
		return err
	}
	s, err := startSolver([]string{"node", p.wasmRunner, p.wasm, "answer", heavy.Problem, heavy.File})
	if err != nil {
		return err
	}
	defer s.stop()
	if _, err = fmt.Fscan(s.out, &heavy.Answer); err != nil {
		return err
	}
	heavy.Allowed = answerAllowance
	source := fileOf(heavy.Problem, "solutions/main.cpp")
	if found, _ := filepath.Glob(source); found == nil || heavy.Answer <= answerAllowance {
		return nil
	}
	took, err := p.timeTextbook(source, c)
	heavy.Allowed = max(answerAllowance, answerFactor*took)
	return err
}

// timeTextbook times the whole process, as a plain solution cannot be timed from within.
func (p programs) timeTextbook(source string, c puzzle.Case) (time.Duration, error) {
	program, err := p.compile(source)
	if err != nil {
		return 0, err
	}
	times := make([]time.Duration, answerLaps)
	for lap := range times {
		command := exec.Command(program)
		command.Stdin = strings.NewReader(c.String())
		start := time.Now()
		out, err := command.Output()
		if times[lap] = time.Since(start); err != nil || !c.Accepts(string(out)) {
			return 0, cmp.Or(err, fmt.Errorf("%s gives another answer", source))
		}
	}
	return median(times), nil
}

// timeAnswer prints the nanoseconds that the case in a file takes to answer.
func timeAnswer(id, file string) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	_, problem := lookup(id)
	parsed := paste.Read(text, problems.Families, paste.ProblemChoice{Problem: problem})[0].Case.(kitCase)
	times := make([]time.Duration, answerLaps)
	for lap := range times {
		start := time.Now()
		parsed.Unsolved().Answer()
		times[lap] = time.Since(start)
	}
	fmt.Println(median(times).Nanoseconds())
	return nil
}
