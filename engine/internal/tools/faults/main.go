// Command faults measures how often check --explain leads to a program's fault. It checks right
// programs in students' styles, and copies of them with everyday bugs:
//
//	go run ./engine/internal/tools/faults [-plain] [-only REGEXP]
//
// The programs and their faults are model-written and model-labelled. The table goes to standard
// output, and a line for each program to standard error.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/noripan/noripan/engine/internal/problems"
)

const goalPercent = 80

var timeGoals = []struct {
	language string
	most     time.Duration
}{{"Python", 10 * time.Second}, {"JavaScript", 10 * time.Second}, {"C++", 30 * time.Second}, {"Java", 30 * time.Second}}

func main() {
	log.SetFlags(0)
	only := flag.String("only", "", `take the programs whose "FILE FAULT" matches this, such as '\.py' or '17837.*aliased'`)
	plain := flag.Bool("plain", false, "leave out --explain")
	flag.Parse()
	outcomes, err := run(*only, !*plain)
	if err != nil {
		log.Fatal("faults: ", err)
	}
	printTable(outcomes)
}

func run(only string, explains bool) (outcomes []outcome, err error) {
	filter, err := regexp.Compile(only)
	if err != nil {
		return nil, err
	}
	all, err := corpus()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "noripan-faults-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	c := checker{command: filepath.Join(dir, "noripan-judge.exe"), dir: dir, explains: explains}
	if output, err := exec.Command("go", "build", "-o", c.command, "github.com/noripan/noripan/engine/cmd/noripan-judge").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, output)
	}
	for _, s := range slices.DeleteFunc(all, func(s specimen) bool { return !filter.MatchString(s.String()) }) {
		if _, unknown := problems.Lookup(s.problem()); unknown != nil {
			log.Printf("%-48v left out: no such problem", s)
			continue
		}
		o, err := c.try(s)
		if err != nil {
			return nil, err
		}
		log.Printf("%-48v %-3s named=%-5t fixed=%-5t located=%-5t %4.1f s %q", s, o.verdict, o.named, o.fixed, o.located, o.extra.Seconds(), o.falseClaims)
		outcomes = append(outcomes, o)
	}
	return outcomes, nil
}

func printTable(outcomes []outcome) {
	count := func(has func(outcome) bool) (n int) {
		for _, o := range outcomes {
			if has(o) {
				n++
			}
		}
		return n
	}
	faulty, explained := count(func(o outcome) bool { return o.fault != "" }), count(outcome.explained)
	row("Faulty programs that get a named mistake, a fix, or a first difference that holds the fault",
		fmt.Sprintf("%d of %d (%d%%): %d named, %d fixed, %d located", explained, faulty, 100*explained/max(1, faulty),
			count(func(o outcome) bool { return o.named }), count(func(o outcome) bool { return o.fixed }), count(func(o outcome) bool { return o.located })),
		fmt.Sprintf("%d%%", goalPercent), 100*explained >= goalPercent*faulty)
	accused := count(func(o outcome) bool { return len(o.falseClaims) > 0 })
	row(fmt.Sprintf("False claims about those and %d right programs", len(outcomes)-faulty), fmt.Sprint(accused), "0", accused == 0)

	for _, goal := range timeGoals {
		var times []time.Duration
		for _, o := range outcomes {
			if o.fault != "" && o.language() == goal.language {
				times = append(times, o.extra)
			}
		}
		if slices.Sort(times); len(times) > 0 {
			median := times[len(times)/2]
			row("The time that `--explain` adds: "+goal.language, fmt.Sprintf("%.1f s", median.Seconds()), fmt.Sprintf("%g s", goal.most.Seconds()), median <= goal.most)
		}
	}
}

func row(what, measured, goal string, isMet bool) {
	verdict := "**missed**"
	if isMet {
		verdict = "met"
	}
	fmt.Printf("| %s | %s | %s: %s |\n", what, measured, goal, verdict)
}
