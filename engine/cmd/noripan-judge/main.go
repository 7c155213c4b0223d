// Command noripan-judge is Noripan on the command line.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

type text = puzzle.Text

type commandLine struct {
	Lang  string       `help:"${lang}" placeholder:"ko|en" enum:"ko,en," default:""`
	Solve solveCommand `cmd:"" help:"${solve}"`
	Trace traceCommand `cmd:"" help:"${trace}"`
	Gen   genCommand   `cmd:"" help:"${gen}"`
	Check checkCommand `cmd:"" help:"${check}"`
	Pack  packCommand  `cmd:"" help:"${pack}"`
}

// exitBadInput is also for bad flags and files that cannot be read.
const exitBadInput = 2

// An exitCode ends a command that has already said what there is to say.
type exitCode int

func (code exitCode) Error() string { return fmt.Sprintf("exit code %d", int(code)) }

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

// note warns of something that is no fault. It need not have a place.
func (t *terminal) note(note paste.Note) {
	message := note.Message.In(t.lang)
	if note.Line > 0 {
		message = note.In(t.lang)
	}
	t.warn(noteLine.With(message).In(t.lang))
}

// fail makes the error that ends a command.
func (t *terminal) fail(message text) error { return errors.New(message.In(t.lang)) }

func main() { os.Exit(run(os.Args[1:], os.Getenv, os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, getenv func(string) string, in io.Reader, out, errOut io.Writer) int {
	t := &terminal{in: in, out: bufio.NewWriter(out), err: errOut, lang: language(args, getenv)}
	t.outScreen, t.errScreen = screenOf(out, getenv), screenOf(errOut, getenv)
	err := execute(args, t)
	if flushed := t.out.Flush(); err == nil {
		err = flushed
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	if err != nil {
		t.warn("noripan-judge: " + err.Error())
		return exitBadInput
	}
	return 0
}

func execute(args []string, t *terminal) error {
	if len(args) == 0 {
		args = []string{"--help"}
	}
	helped := false
	parser := kong.Must(&commandLine{},
		kong.Name("noripan-judge"), kong.Description(description.In(t.lang)), helpIn(t.lang),
		kong.Writers(t.out, t.err), kong.Exit(func(int) { helped = true }),
		// For --answer -1.
		kong.WithHyphenPrefixedParameters(true))
	command, err := parser.Parse(args)
	switch {
	case helped:
		return nil
	case err != nil:
		return t.fail(badUsage.With(err))
	}
	return command.Run(t)
}
