package main

import (
	"io"
	"os"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
)

// An input is the flags of a command that reads cases.
type input struct {
	Problem string `short:"p" placeholder:"ID" help:"${problem}"`
	File    string `arg:"" optional:"" help:"${file}"`
}

var unreadable = text{EN: "cannot read the input: %v", KO: "입력을 읽을 수 없습니다: %v"}

// eachCase shows the valid cases in order, and reports the notes and errors.
func (flags input) eachCase(t *terminal, show func(paste.Entry, paste.Result)) error {
	problem, unknown := problems.Lookup(flags.Problem)
	if unknown != nil {
		return t.fail(unknown.Message)
	}
	raw, err := readInput(flags.File, t.in)
	if err != nil {
		return t.fail(unreadable.With(err))
	}
	for _, entry := range paste.Read(raw, problems.Families, paste.ProblemChoice{Problem: problem, File: flags.File}) {
		if entry.Error != nil {
			t.warn(entry.Error.In(t.lang))
			err = exitCode(exitBadInput)
			continue
		}
		result := entry.Solve()
		show(entry, result)
		for _, note := range result.Notes {
			t.note(note)
		}
	}
	return err
}

// readInput stops one byte past the limit, so that endless input is refused too.
func readInput(name string, stdin io.Reader) ([]byte, error) {
	if name != "" && name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		stdin = file
	}
	return io.ReadAll(io.LimitReader(stdin, paste.MaxRawBytes+1))
}
