package stack

import (
	"strings"
	"unicode/utf8"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file tells rows, pieces and prose apart.

// lineAt returns enough of a line to hold every piece, or two rows.
func lineAt(words []puzzle.Word) []puzzle.Word { return puzzle.Line(words, 3*maxPieces+1) }

// A cell is one character of the grid. Spaces between cells do not matter.
type cell struct {
	char rune
	at   int32
}

func (c cell) isColour() bool { return '0' <= c.char && c.char <= '2' }

// cellsOf is small enough to be inlined, so that a row's cells stay off the heap.
func cellsOf(words []puzzle.Word) []cell { return appendCells(make([]cell, 0, puzzle.MaxSide), words) }

// appendCells stops soon after the largest grid would be full.
func appendCells(cells []cell, words []puzzle.Word) []cell {
	for _, word := range words {
		for i, char := range word.Text {
			if len(cells) > puzzle.MaxSide*puzzle.MaxSide {
				return cells
			}
			cells = append(cells, cell{char, word.At + puzzle.Offset(i)})
		}
	}
	return cells
}

// A tally counts the characters at the start of a line.
type tally struct{ all, digits, colours int }

func tallyOf(line []puzzle.Word) (t tally) {
	for _, word := range line {
		for _, char := range word.Text {
			if t.all > 2*puzzle.MaxSide {
				return t
			}
			t.all++
			if '0' <= char && char <= '9' {
				t.digits++
			}
			if (cell{char: char}).isColour() {
				t.colours++
			}
		}
	}
	return t
}

// isNumeric reports whether a line is a row or a piece, perhaps with a typo.
// A size or an answer is not, and neither is a date or a sentence.
func isNumeric(line []puzzle.Word) bool {
	if len(line) < 3 {
		return len(line) > 0 && isColours(line[:1], judgeMinSide) && !isAnswer(line)
	}
	numbers := 0
	for _, word := range line {
		if word.IsNumber() {
			numbers++
		} else if utf8.RuneCountInString(word.Text) > 2 {
			return numbers >= 3
		}
	}
	return numbers*3 >= len(line)*2
}

// isColours reports whether a line is a row of at least so many cells, of which
// one in four may be wrong.
func isColours(line []puzzle.Word, least int) bool {
	t := tallyOf(line)
	return t.all >= least && t.colours*4 >= t.all*3 && t.all-t.digits <= 1
}

// isAnswer reports whether a lone number may be a turn, though it looks like a row.
func isAnswer(line []puzzle.Word) bool {
	return len(line) == 1 && len(line[0].Text) <= 4 && line[0].Text[0] != '0'
}

// isPiece reports whether a line is three numbers, none of them 0.
func isPiece(line []puzzle.Word) bool {
	for _, word := range line {
		if n, ok := word.Number(); !ok || n < 1 {
			return false
		}
	}
	return len(line) == 3
}

// startsGrid reports whether the words after a size line begin with a row.
func startsGrid(words []puzzle.Word, side int) bool {
	line := lineAt(words)
	t := tallyOf(line)
	return isNumeric(line) || t.digits >= max(minSide, min(side, judgeMinSide)-1) && t.digits*2 >= t.all && t.colours*2 >= t.digits &&
		(len(line) != 2 || side == minSide)
}

// startsUnsizedGrid requires several rows, since there is no size line to confirm the board.
func startsUnsizedGrid(words []puzzle.Word) bool {
	if first := lineAt(words); isAnswer(first) && (len(words) < 2 || len(words[1].Text) != len(first[0].Text)) {
		return false
	}
	needed := 3
	if len(lineAt(words)) >= judgeMinSide {
		needed = 2
	}
	for range needed {
		line := lineAt(words)
		// A line wider than any row is more likely a whole case, pieces and all.
		t := tallyOf(line)
		runOn := t.all > puzzle.MaxSide && (t.colours < t.all || len(line) > 1 && t.all > puzzle.MaxSide+judgeMinSide)
		if !isColours(line, 3) || len(line) == 2 || isPiece(line) || runOn {
			return false
		}
		words = words[len(line):]
	}
	return true
}

func isRow(line string) bool {
	line = strings.TrimSpace(line)
	return len(line) >= judgeMinSide && strings.Trim(line, "012 ") == ""
}
