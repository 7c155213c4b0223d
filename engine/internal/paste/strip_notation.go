package paste

import (
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file reads lines in other notations. Sizes and arrays stay unchanged in the text, so that prose
// which looks like one is not reported as an error.

// addNamedSize reads "N=4, K=6" as its numbers.
func (s *stripper) addNamedSize(line span) bool {
	startsWithN := s.source[line.from]|0x20 == 'n'
	if !startsWithN && !s.anyNumbers {
		return false
	}
	var numbers []span
	for rest := s.at(line); rest != ""; {
		if !isLetter(rest[0]) {
			return false
		}
		value := strings.TrimLeft(rest[1:], " =:")
		digits, from := puzzle.Word{Text: value}.Digits(), line.to-len(value)
		if digits == 0 || !strings.ContainsAny(s.source[line.to-len(rest):from], "=:") {
			return false
		}
		numbers, rest = append(numbers, span{from, from + digits}), strings.TrimLeft(value[digits:], " ,;")
	}
	isSize := len(numbers) == 2 || s.anyNumbers && (len(numbers) > 2 || startsWithN && s.at(numbers[0]) != "0")
	if isSize {
		s.addRow(numbers)
		if s.anyNumbers && len(numbers) > 1 {
			s.arraysEnd = len(s.doc.words)
		}
	}
	return isSize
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
	if !strings.ContainsAny(s.at(line), "[{") || s.isNumberList(s.at(line)) {
		return false
	}
	shortest := shortestArray
	if s.anyNumbers {
		shortest = 1
	}
	var rows [][]span
	for at := line.from; at < line.to; at++ {
		if s.source[at] == '[' || s.source[at] == '{' {
			if cells := s.cellsFrom(span{at + 1, line.to}); len(cells) >= shortest && (len(cells) >= shortestArray || !isIndex(s.source[line.from:at])) {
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
	followsBoard := s.arraysEnd > 0 && s.arraysEnd == len(s.doc.words)
	startsBoard := s.isRow(first.String()) && (isAlone || len(rows) >= shortestArray)
	if s.anyNumbers && (puzzle.Word{Text: s.at(rows[0][0])}).IsNumber() {
		// Any table could be a board, so it must be right below a size.
		last := len(s.doc.words) - 1
		isBelowSize := last >= 0 && s.doc.words[last].IsNumber() && (s.doc.words[last].StartsLine || s.doc.words[last-1].IsNumber())
		startsBoard = followsBoard || isAlone && len(rows[0]) > 1 || isBelowSize && (len(rows) > 1 || strings.Contains(s.at(line), "[[") || endsInAny(s.at(line), ",")) ||
			len(rows) >= shortestArray && slices.ContainsFunc(s.families, func(f *puzzle.Family) bool { return !f.NeedsNaming && f.IsRow(first.String()) })
	}
	if !startsBoard && (len(rows) < shortestArray || !followsBoard) {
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

// opensArray recognises "int[][] map = {", which may stand between a size and its board.
func (s *stripper) opensArray(line span) bool {
	return s.anyNumbers && endsInAny(s.at(line), "[{") && endsInAny(strings.TrimRight(s.at(line), " [{"), "=]")
}

const shortestArray = 3

// isIndex reports whether a bracket after this text is that of "dx[4]" or "map[0][1]".
func isIndex(before string) bool {
	return before != "" && (isLetter(before[len(before)-1]) || endsInAny(before, "]_0123456789"))
}

// cellsFrom returns the numbers and quoted characters up to a closing bracket, or
// nothing if anything else comes first.
func (s *stripper) cellsFrom(rest span) (cells []span) {
	for at := rest.from; at < rest.to; at++ {
		switch char := s.source[at]; {
		case char == ']' || char == '}':
			return cells
		case isDigit(char) || s.anyNumbers && numberLength(s.source[at:rest.to]) > 0:
			digits := numberLength(s.source[at:rest.to])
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
