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
	// A wrong answer has an exit code of its own, so the report tells whether all went well.
	out, _ := exec.Command(p.command, "check", "-p", v.problem, "--json", "--", program).Output()
	took := time.Since(start)
	var report struct {
		Verdict string
		Runs    int
	}
	if err := json.Unmarshal(out, &report); err != nil {
		return err
	}
	if want := map[bool]string{true: "AC", false: "WA"}[v.right == v.wrong]; report.Verdict != want {
		return fmt.Errorf("the verdict is %s, not %s", report.Verdict, want)
	}
	printRow(fmt.Sprintf("%s: `noripan-judge check` of %s, compiled", v.problem, v.name), fmt.Sprintf("%s, %d runs", milliseconds(took), report.Runs), "")
	return nil
}
