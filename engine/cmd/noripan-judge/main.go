// Command noripan-judge is Noripan on the command line.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"
	"github.com/jeandeaual/go-locale"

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

// An exitCode ends a command that has already printed its message.
type exitCode int

func (code exitCode) Error() string { return fmt.Sprintf("exit code %d", int(code)) }

func main() {
	systemLanguage, _ := locale.GetLanguage() // Without one, the messages are in English.
	os.Exit(run(os.Args[1:], systemLanguage, os.Stdin, os.Stdout, os.Stderr))
}

func run(args []string, systemLanguage string, in io.Reader, out, errOut io.Writer) int {
	t := &terminal{in: in, out: bufio.NewWriter(out), err: errOut, lang: language(args, systemLanguage)}
	t.outScreen, t.errScreen = screenOf(out), screenOf(errOut)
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
