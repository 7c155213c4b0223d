package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// A variant is the textbook C++ solution with at most one change.
type variant struct{ problem, name, right, wrong string }

var variants = []variant{
	{"13460", "a right program", "", ""},
	{"13460", "one that allows 11 tilts", "now.tilts == LIMIT", "now.tilts > LIMIT"},
	{"17837", "a right program", "", ""},
	{"17837", "one that stops after turn 999", "turn <= LIMIT", "turn < LIMIT"},
}

func (p programs) timeChecks() error {
	for _, v := range variants {
		if err := p.timeCheck(v); err != nil {
			return fmt.Errorf("checking %s on %s: %w", v.name, v.problem, err)
		}
	}
	return nil
}

func (p programs) timeCheck(v variant) error {
	code, err := os.ReadFile(fileOf(v.problem, "solutions/main.cpp"))
	if err != nil {
		return err
	}
	source := filepath.Join(p.folder, "main.cpp")
	if err := os.WriteFile(source, []byte(strings.Replace(string(code), v.right, v.wrong, 1)), 0o600); err != nil {
		return err
	}
	program, err := p.compile(source)
	if err != nil {
		return err
	}

	start := time.Now()
	runs, err := p.check(v.problem, map[bool]string{true: "AC", false: "WA"}[v.right == v.wrong], "--", program)
	if err != nil {
		return err
	}
	printRow(fmt.Sprintf("%s: `noripan-judge check` of %s, compiled", v.problem, v.name), fmt.Sprintf("%s, %d runs", milliseconds(time.Since(start)), runs), "")
	return nil
}

// check returns the number of runs of a check that must have this verdict.
func (p programs) check(problem, verdict string, program ...string) (int, error) {
	// A wrong answer has an exit code of its own, so the report tells whether all went well.
	out, _ := exec.Command(p.command, append([]string{"check", "-p", problem, "--json"}, program...)...).Output()
	var report struct {
		Verdict string
		Runs    int
	}
	if err := json.Unmarshal(out, &report); err != nil {
		return 0, err
	}
	if report.Verdict != verdict {
		return 0, fmt.Errorf("the verdict is %s, not %s", report.Verdict, verdict)
	}
	return report.Runs, nil
}
