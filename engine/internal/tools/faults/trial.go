package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/problems"
)

const (
	// mostLines is how many lines a first difference may point to and still count.
	mostLines = 25
	// A fix is tried on freshInputs inputs from seeds that no check uses.
	freshInputs, firstFreshSeed = 300, 1 << 40
)

// A report is the part of the output of check --json that is scored.
type report struct {
	Verdict    judge.Verdict
	Mistakes   []string
	Fixes      []fix
	Divergence *struct{ Lines []int }
}

type fix struct {
	Line          int
	Before, After string
}

// An outcome is what the checks of one specimen came to.
type outcome struct {
	specimen
	verdict               judge.Verdict
	named, fixed, located bool
	falseClaims           []string
	// extra is how much longer the check took with --explain.
	extra time.Duration
}

func (o outcome) explained() bool { return o.named || o.fixed || o.located }

// A checker runs noripan-judge on files in dir.
type checker struct {
	command, dir string
	explains     bool
}

func (c checker) try(s specimen) (outcome, error) {
	start := time.Now()
	found, err := c.check(s, "")
	plain := time.Since(start)
	if err == nil && c.explains && found.Verdict != judge.Accepted {
		found, err = c.check(s, "", "--explain")
	}
	if err != nil {
		return outcome{}, err
	}
	extra := max(0, time.Since(start)-2*plain)
	o, err := score(s, found, c.passesFreshInputs)
	o.extra = extra
	return o, err
}

func (c checker) check(s specimen, stdin string, flags ...string) (found report, err error) {
	source := filepath.Join(c.dir, s.file)
	if err := os.WriteFile(source, []byte(s.code), 0o600); err != nil {
		return found, err
	}
	command := exec.Command(c.command, append([]string{"check", "--json", "-p", s.problem(), source}, flags...)...)
	command.Stdin = strings.NewReader(stdin)
	// Every verdict but AC is a failing exit code.
	output, exit := command.Output()
	if json.Unmarshal(output, &found) != nil || found.Verdict == judge.Unjudged {
		return found, fmt.Errorf("%v got no verdict: %w\n%s", s, exit, output)
	}
	return found, nil
}

func (c checker) passesFreshInputs(s specimen) (bool, error) {
	problem, _ := problems.Lookup(s.problem())
	var inputs []string
	for seed := range uint64(freshInputs) {
		if one, _ := judge.Generate(problems.FamilyOf(problem), problem, firstFreshSeed+seed, ""); one != nil {
			inputs = append(inputs, one.String())
		}
	}
	found, err := c.check(s, strings.Join(inputs, "\n"), "--input", "-")
	return found.Verdict == judge.Accepted, err
}

// score compares a report with the specimen's labels.
func score(s specimen, found report, passes func(specimen) (bool, error)) (outcome, error) {
	o := outcome{specimen: s, verdict: found.Verdict}
	claim := func(format string, args ...any) { o.falseClaims = append(o.falseClaims, fmt.Sprintf(format, args...)) }
	if s.fault == "" {
		if found.Verdict != judge.Accepted || len(found.Mistakes)+len(found.Fixes) > 0 || found.Divergence != nil {
			claim("a right program got %+v", found)
		}
		return o, nil
	}
	for _, id := range found.Mistakes {
		if o.named = slices.Contains(s.mistakes, id); !o.named {
			claim("the mistake %s does not fit", id)
		}
	}
	for _, f := range found.Fixes {
		edited, works := f.apply(s)
		if works {
			var err error
			if works, err = passes(edited); err != nil {
				return o, err
			}
		}
		if o.fixed = o.fixed || works; !works {
			claim("the fix %+v fails", f)
		}
	}
	if d := found.Divergence; d != nil && len(d.Lines) <= mostLines {
		o.located = slices.ContainsFunc(s.lines, func(line int) bool { return slices.Contains(d.Lines, line) })
	}
	return o, nil
}

// apply reports whether the text to replace starts on the fix's line.
func (f fix) apply(s specimen) (specimen, bool) {
	lines := strings.SplitAfter(s.code, "\n")
	if f.Line < 1 || f.Line > len(lines) {
		return s, false
	}
	rest := strings.Join(lines[f.Line-1:], "")
	at := strings.Index(rest, f.Before)
	s.code = strings.Join(lines[:f.Line-1], "") + strings.Replace(rest, f.Before, f.After, 1)
	return s, at >= 0 && at < len(lines[f.Line-1])
}
