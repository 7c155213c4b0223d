package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A terminal is a command's connection to the outside.
type terminal struct {
	in   io.Reader
	out  *bufio.Writer
	err  io.Writer
	lang puzzle.Lang
	// outScreen and errScreen say what out and err are shown on.
	outScreen, errScreen screen
}

// print writes a result. A failed write shows when out is flushed.
func (t *terminal) print(line string) { _, _ = fmt.Fprintln(t.out, line) }

// warn keeps its place among the results where both go to one screen.
func (t *terminal) warn(line string) {
	_ = t.out.Flush()
	_, _ = fmt.Fprintln(t.err, line)
}

var noteLine = text{EN: "note: %s", KO: "참고: %s"}

// note prints a warning, with its line and column if it has them.
func (t *terminal) note(note paste.Note) {
	message := note.Message.In(t.lang)
	if note.Line > 0 {
		message = note.In(t.lang)
	}
	t.warn(noteLine.With(message).In(t.lang))
}

// fail makes the error that ends a command.
func (t *terminal) fail(message text) error { return errors.New(message.In(t.lang)) }
