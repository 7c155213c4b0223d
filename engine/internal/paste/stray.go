package paste

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file reports text that no family can parse but that is clearly not prose, so that it is not
// skipped silently.

func (d *document) stray(words []puzzle.Word, families []*puzzle.Family) *found {
	if !words[0].StartsLine {
		return nil
	}
	errNote, last := d.strayNumbers(words)
	if last == nil {
		errNote, last = strayPicture, pictureEnd(words, families)
	}
	if last == nil {
		return nil
	}
	return &found{start: words[0].At, ParseResult: puzzle.ParseResult{End: last.End(), Error: errNote.At(words[0].At)}}
}

// strayNumbers finds a size without its board, a block of numbers, or a long run
// of digits, and returns its last word.
func (d *document) strayNumbers(words []puzzle.Word) (puzzle.NoteKind, *puzzle.Word) {
	first := d.numberLine(words)
	if len(first) == 1 && len(first[0].Text) > puzzle.MaxSide {
		return strayBlock, &first[0]
	}
	if len(first) < 2 {
		return puzzle.NoteKind{}, nil
	}
	count := len(first)
	for next := d.numberLine(words[count:]); len(next) > 2; next = d.numberLine(words[count:]) {
		count += len(next)
	}
	if count > len(first) {
		return strayBlock, &words[count-1]
	}
	if size, _ := puzzle.ReadSize(first); count == 2 && min(size.First, size.Second) >= 3 && max(size.First, size.Second) <= puzzle.MaxSide {
		return loneSize, &words[1]
	}
	return puzzle.NoteKind{}, nil
}

// numberLine returns the line that starts at words[0], if it is all numbers.
func (d *document) numberLine(words []puzzle.Word) []puzzle.Word {
	if len(words) == 0 || !words[0].StartsLine {
		return nil
	}
	line := puzzle.Line(words, 2*puzzle.MaxSide)
	for _, word := range line {
		if !word.IsNumber() {
			return nil
		}
	}
	before := strings.TrimRight(d.text[:line[0].At], " ")
	after := strings.TrimLeft(d.text[line[len(line)-1].End():], " ")
	if before != "" && !strings.HasSuffix(before, "\n") || after != "" && after[0] != '\n' {
		return nil
	}
	return line
}

// pictureEnd finds three or more short lines that end in words of one length,
// made of signs and a few capitals, and returns the last such word.
func pictureEnd(words []puzzle.Word, families []*puzzle.Family) *puzzle.Word {
	var last *puzzle.Word
	starts := make([][]puzzle.Word, 0, puzzle.MaxSide+1)
	capitals, dots := false, false
	for len(starts) <= puzzle.MaxSide {
		line := puzzle.Line(words, 2)
		if len(line) == 0 || !puzzle.EndsLine(words, len(line)) {
			break
		}
		row := &line[len(line)-1]
		if !isPictureRow(row.Text) || last != nil && utf8.RuneCountInString(row.Text) != utf8.RuneCountInString(last.Text) {
			break
		}
		capitals, dots = capitals || strings.ContainsFunc(row.Text, unicode.IsUpper), dots || strings.Contains(row.Text, "..")
		// Three lines with neither are dividers.
		if len(starts) == 2 && !capitals && !dots {
			break
		}
		starts = append(starts, words)
		last, words = row, words[len(line):]
	}
	// A valid board may be as wide as the heading above it.
	isRead := func(from []puzzle.Word) bool { return readAt(from, families) != nil }
	if len(starts) < 3 || !capitals || !dots || slices.ContainsFunc(starts[1:], isRead) {
		return nil
	}
	return last
}

func isPictureRow(word string) bool {
	return len(word) >= 4 && len(word) <= utf8.UTFMax*puzzle.MaxSide && !strings.ContainsFunc(word, isProse) && strings.Trim(word, "-=_*~") != ""
}

func isProse(char rune) bool { return unicode.IsLetter(char) && !unicode.IsUpper(char) }
