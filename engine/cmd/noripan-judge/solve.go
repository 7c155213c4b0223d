package main

import (
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

type solveCommand struct{ input }

// Run prints just what the judge expects for one case. Between several, an empty line shows where an
// output of any length ends, and so that one is empty.
func (c solveCommand) Run(t *terminal) error {
	var previous *puzzle.Problem
	return c.eachCase(t, func(entry paste.Entry, result paste.Result) {
		if previous != nil && (previous.Lines == puzzle.AnyLines || entry.Problem.Lines == puzzle.AnyLines) {
			t.print("")
		}
		if previous = entry.Problem; result.Output != "" {
			t.print(result.Output)
		}
	})
}
