package paste

import (
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file reads lines in other notations. Sizes and arrays stay unchanged in the text, so that prose
// which looks like one is not reported as an error.

// addNamedSize reads "N=4, K=6" as its two numbers.
func (s *stripper) addNamedSize(line span) bool {
	if s.source[line.from]|0x20 != 'n' {
		return false
	}
	var numbers [2]span
	rest := s.at(line)
	for i := range numbers {
		if rest == "" || !isLetter(rest[0]) {
			return false
		}
		value := strings.TrimLeft(rest[1:], " =:")
		digits, from := puzzle.Word{Text: value}.Digits(), line.to-len(value)
		if digits == 0 || !strings.ContainsAny(s.source[line.to-len(rest):from], "=:") {
			return false
		}
		numbers[i], rest = span{from, from + digits}, strings.TrimLeft(value[digits:], " ,;")
	}
	if rest == "" {
		s.addRow(numbers[:])
	}
	return rest == ""
}

func (s *stripper) addRow(cells []span) {
	for i, cell := range cells {
		s.addWord(cell, i == 0)
	}
}

// addArrays reads each innermost array of "board = [[0, 1, …], [2, 0, …], …]" as a line.
// Programs hold other tables too, so the arrays must start with a row of a board, or
// come right after a line that did.
func (s *stripper) addArrays(line span) bool {
	if !strings.ContainsAny(s.at(line), "[{") || isNumberList(s.at(line)) {
		return false
	}
	var rows [][]span
	for at := line.from; at < line.to; at++ {
		if s.source[at] == '[' || s.source[at] == '{' {
			if cells := s.cellsFrom(span{at + 1, line.to}); len(cells) >= shortestArray {
				rows = append(rows, cells)
			}
		}
	}
	if len(rows) == 0 {
		return false
	}
	var first strings.Builder
	for _, cell := range rows[0] {
		first.WriteString(s.at(cell))
	}
	isAlone := strings.Trim(s.source[line.from:rows[0][0].from], glue) == ""
	startsBoard := s.isRow(first.String()) && (isAlone || len(rows) >= shortestArray)
	if !startsBoard && (len(rows) < shortestArray || s.arraysEnd == 0 || s.arraysEnd != len(s.doc.words)) {
		return false
	}
	for _, cells := range rows {
		s.addRow(cells)
	}
	if startsBoard {
		s.arraysEnd = len(s.doc.words)
	}
	return true
}

const shortestArray = 3

// cellsFrom returns the numbers and quoted characters up to a closing bracket, or
// nothing if anything else comes first.
func (s *stripper) cellsFrom(rest span) (cells []span) {
	for at := rest.from; at < rest.to; at++ {
		switch char := s.source[at]; {
		case char == ']' || char == '}':
			return cells
		case isDigit(char):
			digits := puzzle.Word{Text: s.source[at:rest.to]}.Digits()
			cells = append(cells, span{at, at + digits})
			at += digits - 1
		case strings.IndexByte(quotes, char) >= 0 && at+2 < rest.to && s.source[at+2] == char && s.source[at+1] != ' ':
			cells = append(cells, span{at + 1, at + 2})
			at += 2
		case char != ' ' && char != ',':
			return nil
		}
	}
	return nil
}

// addNumberedAnswer reads "#1 4", as some judges print the answer of case 1. Only by
// counting up from 1 does it differ from a size behind a comment's #.
func (s *stripper) addNumberedAnswer(line span) bool {
	label, answer, spaced := strings.Cut(s.at(line), " ")
	if !spaced || s.hashPrefix == "#" || label != "#1" && label != "#"+strconv.Itoa(s.numbered+1) {
		return false
	}
	if !(puzzle.Word{Text: strings.TrimSpace(answer)}).IsNumber() {
		return false
	}
	s.numbered, _ = strconv.Atoi(label[1:])
	// An arrow is what marks it as an output, and as no number of the next case.
	s.blank(span{line.from, line.from + len(label)})
	copy(s.blanked[line.from:], "=>")
	s.addWord(line, true)
	return true
}
