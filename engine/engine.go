// Package engine solves grid problems from Korean coding tests, given the
// judge's input as people keep it.
package engine

import (
	"errors"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/wire"
)

// A Problem is one of the judge's problems.
type Problem struct {
	// ID is the judge's number, such as "13460".
	ID string
	// Title is in English.
	Title string
}

// Problems lists what Solve can answer.
func Problems() []Problem {
	var all []Problem
	for _, p := range problems.All() {
		all = append(all, Problem{ID: p.ID, Title: p.Title.EN})
	}
	return all
}

// A Case is one case of a text, solved.
type Case struct {
	Problem string
	// Input is the case as the judge would give it.
	Input string
	// Output is the judge's output, without a final newline.
	Output string
	// Expected is the answer that the text gives for the case, or "".
	Expected string
	// HasExpected tells an expected output that is empty from none.
	HasExpected bool
	// Notes describe repairs and guesses, in English, each with its line and column.
	Notes []string
}

// Solve answers every case in input. With an empty problem, each case is taken
// for the problem that the text names, or else for 13460 or 17837.
//
// If some cases are broken, Solve returns the valid ones together with an error
// that gives the line, column and cause of each error.
func Solve(problem, input string) ([]Case, error) {
	chosen, unknown := problems.Lookup(problem)
	if unknown != nil {
		return nil, errors.New(unknown.Message.EN)
	}
	var cases []Case
	var errs []error
	for _, entry := range paste.Read([]byte(input), problems.Families, paste.ProblemChoice{Problem: chosen}) {
		if entry.Error != nil {
			errs = append(errs, errors.New(entry.Error.In(puzzle.English)))
			continue
		}
		result := entry.Solve()
		c := Case{Problem: entry.Problem.ID, Input: entry.Case.String(), Output: result.Output, Expected: entry.Expected, HasExpected: entry.HasExpected}
		for _, note := range result.Notes {
			c.Notes = append(c.Notes, note.In(puzzle.English))
		}
		cases = append(cases, c)
	}
	return cases, errors.Join(errs...)
}

var server wire.Server

// Handle answers one request of the JavaScript client, however malformed. The
// bytes are opaque: their format may change in any release.
func Handle(request []byte) []byte { return server.Handle(request) }
