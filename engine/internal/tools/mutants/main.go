// Command mutants measures the suites on faults that nobody listed. It changes one token at a time in each
// textbook Python solution, and prints how many of the faulty programs the suite catches:
//
//	go run ./engine/internal/tools/mutants [-mutants N] [-inputs N] [ID...]
//
// Without ids it takes every problem whose suite is generated. The table goes to standard output, and
// the changes that the suite missed to standard error, each with an input that shows it.
package main

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

//go:embed mutants.py
var script string

const goalPercent = 95

// A job is what the script reads. A case is an input and its answer.
type job struct {
	Source  string      `json:"source"`
	Mutants int         `json:"mutants"`
	Suite   [][2]string `json:"suite"`
	Random  [][2]string `json:"random"`
}

type outcome struct {
	Mutants, Caught int
	Missed          []struct{ Change, Input string }
}

func main() {
	log.SetFlags(0)
	mutants := flag.Int("mutants", 120, "the most changes to try for a problem")
	inputs := flag.Uint64("inputs", 2000, "how many random inputs a change must survive to count as harmless")
	flag.Parse()
	for _, id := range flag.Args() {
		if _, unknown := problems.Lookup(id); unknown != nil {
			log.Fatal("mutants: ", unknown.Message.EN)
		}
	}
	for _, problem := range problems.All() {
		family := problems.FamilyOf(problem)
		if slices.Contains(flag.Args(), problem.ID) || flag.NArg() == 0 && family.TestKit.GeneratesSuite {
			found, err := newJob(family, problem, *mutants, *inputs).run()
			if err != nil {
				log.Fatalf("mutants: %s: %v", problem.ID, err)
			}
			found.print(problem.ID)
		}
	}
}

func newJob(family *puzzle.Family, problem *puzzle.Problem, mutants int, inputs uint64) job {
	j := job{Source: judge.ReferenceSolution(family, problem, "python"), Mutants: mutants, Random: [][2]string{}}
	for _, test := range judge.Suite(family, problem) {
		j.Suite = append(j.Suite, [2]string{test.Case.String(), test.Case.Answer()})
	}
	for seed := range inputs {
		if c, _ := judge.Generate(family, problem, seed, ""); c != nil {
			j.Random = append(j.Random, [2]string{c.String(), c.Answer()})
		}
	}
	return j
}

func (j job) run() (found outcome, err error) {
	request, err := json.Marshal(j)
	if err != nil {
		return found, err
	}
	python := exec.Command("python3", "-c", script)
	python.Stdin, python.Stderr = bytes.NewReader(request), os.Stderr
	reply, err := python.Output()
	if err != nil {
		return found, err
	}
	err = json.Unmarshal(reply, &found)
	return found, err
}

func (o outcome) print(id string) {
	faulty, verdict := o.Caught+len(o.Missed), "met"
	if 100*o.Caught < goalPercent*faulty {
		verdict = "**missed**"
	}
	fmt.Printf("| %s: faulty one-token changes that the suite catches | %d of %d (%d%%), from %d changes | %d%%: %s |\n",
		id, o.Caught, faulty, 100*o.Caught/max(1, faulty), o.Mutants, goalPercent, verdict)
	for _, missed := range o.Missed {
		log.Printf("%s: the suite misses %s\n%s", id, missed.Change, missed.Input)
	}
}
