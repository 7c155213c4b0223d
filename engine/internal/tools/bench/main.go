// Command bench measures the engine and the command line, and prints the top of
// the table in docs/performance.md. Run it at the root of the repository:
//
//	go run ./engine/internal/tools/bench
//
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
	if len(os.Args) == 3 {
		run = func() error { return serveSolver(os.Args[1], os.Args[2]) }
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
	for _, part := range []func() error{built.raceAll, built.timeChecks, timeReading, timeOrders} {
		if err := part(); err != nil {
			return err
		}
	}
	return nil
}
