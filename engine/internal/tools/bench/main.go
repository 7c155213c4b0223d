// Command bench measures the engine and the command line, and prints the top of
// the table in docs/performance.md. Run it at the root of the repository:
//
//	go run ./engine/internal/tools/bench
//
// With the arguments “heaviest FOLDER ID”, it does its part of web/tests/heaviest.bench.js.
// It fails on a missing tool or on answers that differ, but not on a missed goal.
package main

import (
	"fmt"
	"log"
	"os"
)

func main() {
	log.SetFlags(0)
	run := measure
	switch args := os.Args[1:]; {
	case len(args) == 3 && args[0] == "heaviest":
		run = func() error { return describeHeaviest(args[1], args[2]) }
	case len(args) == 3 && args[0] == "answer":
		run = func() error { return timeAnswer(args[1], args[2]) }
	case len(args) == 2:
		run = func() error { return serveSolver(args[0], args[1]) }
	}
	if err := run(); err != nil {
		log.Fatal("bench: ", err)
	}
}

func measure() error {
	folder, err := os.MkdirTemp("", "noripan-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	built, err := build(folder)
	if err != nil {
		return err
	}
	fmt.Print("| What | Measured | Goal |\n|---|---|---|\n")
	for _, part := range []func() error{built.raceAll, built.timeChecks, built.timeWarmChecks, built.timeWatch, timeReading, timeOrders} {
		if err := part(); err != nil {
			return err
		}
	}
	return nil
}
