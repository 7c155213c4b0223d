package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

const caseCount = 2000

// inputs are the cases of one race, drawn as the judge draws its largest boards.
type inputs struct {
	problem string
	file    string
	answers []string
}

func makeInputs(id, folder string) (inputs, error) {
	family, problem := lookup(id)
	profiles := family.TestKit.Profiles
	largest := profiles[slices.IndexFunc(profiles, func(p puzzle.Profile) bool { return p.ID == "largest" })]

	in := inputs{problem: id, file: filepath.Join(folder, id+".txt")}
	var text []byte
	for seed := range uint64(caseCount) {
		c := largest.Make(rand.New(rand.NewPCG(seed, 0)), problem)
		text, in.answers = append(text, c.String()...), append(in.answers, c.Answer())
	}
	return in, os.WriteFile(in.file, text, 0o600)
}

func (in inputs) summary() string {
	var numbers []int
	for _, answer := range in.answers {
		if n, _ := strconv.Atoi(answer); n > 0 {
			numbers = append(numbers, n)
		}
	}
	return fmt.Sprintf("%d cases (%d answer -1, the others %d at the median)", caseCount, caseCount-len(numbers), median(numbers))
}

// check compares a program's output with the answers.
func (in inputs) check(output string) error {
	got := strings.Fields(output)
	if len(got) != len(in.answers) {
		return fmt.Errorf("%d answers to %d cases", len(got), len(in.answers))
	}
	for seed, want := range in.answers {
		if got[seed] != want {
			return fmt.Errorf("the case of seed %d got %s, but the engine says %s", seed, got[seed], want)
		}
	}
	return nil
}
