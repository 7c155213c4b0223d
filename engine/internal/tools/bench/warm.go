package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const warmProblem = "17837"

// timeWarmChecks compares a check of a source with one of a command, which gets a process for each input.
func (p programs) timeWarmChecks() error {
	python, err := output(nil, "python3", "-c", "import sys; print(sys.executable, end='')")
	if err != nil {
		return err
	}
	java, script := fileOf(warmProblem, "solutions/Main.java"), fileOf(warmProblem, "solutions/main.py")
	// The flags are those that speed up check's own JVMs.
	const gc, compiler, counters = "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"
	for _, language := range []struct {
		name, source     string
		compile, command []string
		goal             float64
	}{
		{"Java", java, []string{"javac", "-J" + gc, "-J" + compiler, "-encoding", "UTF-8", "-d", p.folder, java}, []string{"java", gc, compiler, counters, "-cp", p.folder, "Main"}, 5},
		{"Python", script, []string{python, "-c", "pass"}, []string{python, script}, 2},
	} {
		var rates [2]float64
		for i, program := range [][]string{{language.source}, append([]string{"--"}, language.command...)} {
			start := time.Now()
			if i > 0 {
				_, err = output(nil, language.compile[0], language.compile[1:]...)
			}
			runs, refused := p.check(warmProblem, "AC", program...)
			if err := errors.Join(err, refused); err != nil {
				return err
			}
			rates[i] = float64(runs) / time.Since(start).Seconds()
		}
		printRow(warmProblem+": a whole check in "+language.name+", against a process for each input",
			fmt.Sprintf("%.0f inputs a second, %.1f× %.0f", rates[0], rates[0]/rates[1], rates[1]),
			judged(fmt.Sprintf("%g×", language.goal), rates[0] >= language.goal*rates[1]))
	}
	return nil
}

// timeWatch saves a faulty Java file again and again.
func (p programs) timeWatch() error {
	const saves, goal = 3, 3 * time.Second
	right, err := os.ReadFile(fileOf(warmProblem, "solutions/Main.java"))
	if err != nil {
		return err
	}
	source := filepath.Join(p.folder, "Main.java")
	save := func() error {
		return os.WriteFile(source, []byte(strings.Replace(string(right), ">= 4", "== 4", 1)), 0o600)
	}
	watch := exec.Command(p.command, "check", "--lang=en", "--watch", "-p", warmProblem, source)
	messages, err := watch.StderrPipe()
	if err := errors.Join(err, save(), watch.Start()); err != nil {
		return err
	}
	defer func() {
		if watch.Process.Signal(os.Interrupt) != nil {
			_ = watch.Process.Kill()
		}
		_ = watch.Wait()
	}()
	var saved time.Time
	var waits []time.Duration
	for lines, checks := bufio.NewScanner(messages), 0; len(waits) < saves; {
		switch isOpen := lines.Scan(); {
		case !isOpen || checks > len(waits)+1:
			return errors.New("--watch did not say that the counterexample still fails")
		case strings.Contains(lines.Text(), "still fails"):
			waits = append(waits, time.Since(saved))
		case strings.HasPrefix(lines.Text(), "Save "):
			if saved, checks = time.Now(), checks+1; save() != nil {
				return errors.New("cannot save " + source)
			}
		}
	}
	printRow("`--watch`: from saving Java to hearing that the last counterexample still fails", milliseconds(median(waits)), judged("under 3 s", median(waits) < goal))
	return nil
}
