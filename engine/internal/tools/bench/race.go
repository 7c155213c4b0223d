package main

import (
	"cmp"
	"fmt"
	"strconv"
	"time"
)

const (
	rounds = 31
	// warmUps give Node's optimising compiler its time. Every racer has them.
	warmUps = 5
	// The command may take so many times the solving alone, and the allowance on top.
	commandFactor    = 3
	commandAllowance = 50 * time.Millisecond
)

// A goal says how many times faster than the textbook the engine is to be.
type goal struct {
	problem      string
	native, wasm float64
}

var goals = []goal{{"13460", 3, 1.3}, {"17837", 7, 3}}

func (p programs) raceAll() error {
	for _, g := range goals {
		in, err := makeInputs(g.problem, p.folder)
		if err != nil {
			return err
		}
		times, err := p.race(in)
		if err != nil {
			return fmt.Errorf("%s: %w", g.problem, err)
		}
		printRow(fmt.Sprintf("%s, %s: textbook C++", g.problem, in.summary()), milliseconds(times.textbook), "")
		g.report(times)
	}
	return nil
}

func (g goal) report(t medians) {
	against := func(name string, took time.Duration, wanted float64) {
		ratio := float64(t.textbook) / float64(took)
		printRow(g.problem+": the engine, "+name,
			fmt.Sprintf("%s, %.2f× faster", milliseconds(took), ratio), judged(fmt.Sprintf("%g×", wanted), ratio >= wanted))
	}
	against("native", t.native, g.native)
	against("WebAssembly", t.wasm, g.wasm)
	allowed := commandFactor*t.native + commandAllowance
	wanted := fmt.Sprintf("%d× native + %s = %s", commandFactor, milliseconds(commandAllowance), milliseconds(allowed))
	printRow(g.problem+": `noripan-judge solve`, the whole process", milliseconds(t.command), judged(wanted, t.command <= allowed))
}

type medians struct{ textbook, native, wasm, command time.Duration }

// A racer solves all the cases once on each lap.
type racer struct {
	name   string
	lap    func() (took time.Duration, output string, err error)
	median *time.Duration
}

func (p programs) race(in inputs) (medians, error) {
	var m medians
	textbook, err := p.compile("-include", fileOf(in.problem, "testdata/timed.cpp"), "engine/internal/tools/bench/testdata/solver.cpp")
	if err != nil {
		return m, err
	}

	racers := []racer{{"noripan-judge solve", func() (time.Duration, string, error) {
		start := time.Now()
		out, err := output(nil, p.command, "solve", "-p", in.problem, in.file)
		return time.Since(start), out, err
	}, &m.command}}
	for _, entry := range []struct {
		name        string
		commandLine []string
		median      *time.Duration
	}{
		{"the textbook", []string{textbook, in.file, strconv.Itoa(caseCount)}, &m.textbook},
		{"the native engine", []string{p.native, in.problem, in.file}, &m.native},
		{"the WebAssembly engine", []string{"node", p.wasmRunner, p.wasm, in.problem, in.file}, &m.wasm},
	} {
		s, err := startSolver(entry.commandLine)
		if err != nil {
			return m, err
		}
		defer s.stop()
		racers = append(racers, racer{entry.name, s.lap, entry.median})
	}
	err = takeTurns(racers, in)
	return m, err
}

// takeTurns interleaves the laps, so that a change in the machine's load hits all alike.
func takeTurns(racers []racer, in inputs) error {
	times := make([][]time.Duration, len(racers))
	for range warmUps + rounds {
		for i, r := range racers {
			took, out, err := r.lap()
			if err = cmp.Or(err, in.check(out)); err != nil {
				return fmt.Errorf("%s: %w", r.name, err)
			}
			times[i] = append(times[i], took)
		}
	}
	for i, r := range racers {
		*r.median = median(times[i][warmUps:])
	}
	return nil
}
