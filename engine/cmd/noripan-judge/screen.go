package main

import (
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
	"golang.org/x/text/width"
)

// A screen is what an output is shown on. A file or a pipe is not live.
type screen struct {
	live, colours bool
	columns       int
}

// widest keeps paragraphs easy to read on a wide terminal.
const widest = 80

func screenOf(w io.Writer) screen {
	file, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) || os.Getenv("TERM") == "dumb" || !enableEscapes(file) {
		return screen{columns: widest}
	}
	columns, _, err := term.GetSize(int(file.Fd()))
	if err != nil || columns == 0 {
		columns = widest
	}
	// Some terminals wrap as soon as the last column is written.
	return screen{live: true, colours: os.Getenv("NO_COLOR") == "", columns: min(columns-1, widest)}
}

// A style is the parameter of an escape sequence.
type style string

const (
	bold   style = "1"
	faint  style = "2"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
)

func (s screen) paint(look style, words string) string {
	if !s.colours {
		return words
	}
	return "\x1b[" + string(look) + "m" + words + "\x1b[0m"
}

// columnsOf counts Hangul double, as terminals show it.
func columnsOf(words string) (columns int) {
	for _, char := range words {
		columns++
		if kind := width.LookupRune(char).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			columns++
		}
	}
	return columns
}

// wrap breaks a paragraph at spaces. Later lines line up after the lead.
func (s screen) wrap(lead, paragraph string) string {
	lines, indent := []string{lead}, strings.Repeat(" ", columnsOf(lead))
	for i, word := range strings.Fields(paragraph) {
		switch last := &lines[len(lines)-1]; {
		case i == 0:
			*last += word
		case columnsOf(*last)+1+columnsOf(word) <= s.columns:
			*last += " " + word
		default:
			lines = append(lines, indent+word)
		}
	}
	return strings.Join(lines, "\n")
}

// excerpt makes a program's output fit to show: at most the given number of
// lines from its two ends, none very long, and nothing that steers a terminal.
func excerpt(output string, most int) []string {
	const longest = 200
	lines := strings.Split(strings.TrimRight(output, " \t\n"), "\n")
	if len(lines) > most {
		lines = append(append(lines[:most/2:most/2], "…"), lines[len(lines)-most/2:]...)
	}
	for i, line := range lines {
		chars := []rune(line[:min(len(line), 4*(longest+1))])
		if len(chars) > longest {
			chars = append(chars[:longest], '…')
		}
		lines[i] = strings.Map(visible, string(chars))
	}
	return lines
}

func visible(char rune) rune {
	switch {
	case char == '\t' || unicode.IsGraphic(char):
		return char
	case char < ' ':
		return '␀' + char
	}
	return unicode.ReplacementChar
}
