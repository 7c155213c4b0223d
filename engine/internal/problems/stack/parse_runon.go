package stack

import "github.com/noripan/noripan/engine/internal/puzzle"

// This file reads a case whose line breaks were lost, by counting.

const smallestGrid = judgeMinSide * judgeMinSide

// countColours counts the colours that the words start with, up to most.
func countColours(words []puzzle.Word, most int) int {
	count := 0
	for _, word := range words {
		for _, char := range word.Text {
			if count == most || !(cell{char: char}).isColour() {
				return count
			}
			count++
		}
	}
	return count
}

// looksRunOn reports whether a grid follows a size on the same line. A typo may
// be among its first cells, but not the very first: that is how "2 4 5 0 0" is
// known to start at the 4.
func looksRunOn(body []puzzle.Word) bool {
	const sample = 8
	if countColours(body, 1) == 0 {
		return false
	}
	colours, all := 0, 0
	for _, word := range body[:min(sample, len(body))] {
		if t := tallyOf([]puzzle.Word{word}); all < sample {
			colours, all = colours+t.colours, all+t.all
		}
	}
	return all >= sample && colours*8 >= all*7 && !body[0].StartsLine
}

func parseSizedRunOn(size puzzle.Size, words []puzzle.Word) puzzle.ParseResult {
	var plain puzzle.ParseResult
	// "3 1 1" above a grid is a stray piece, not a size and a first cell.
	if body := words[2:]; looksRunOn(body) && (len(body[0].Text) > 1 || !puzzle.EndsLine(body, 1)) {
		if plain.Error = checkSize(size); plain.Error != nil {
			plain.End = skipNumbers(body)
		} else {
			d := draft{start: words[0].At, side: size.First, count: size.Second}
			plain = d.fillRunOn(body, false)
		}
	}
	if plain.Input == nil {
		if glued := parseGlued(size, words); glued.Input != nil {
			return glued
		}
	}
	return plain
}

// parseGlued reads lines that were joined without a space, as in "4 50 0 0 10 0".
func parseGlued(size puzzle.Size, words []puzzle.Word) puzzle.ParseResult {
	for digits := 1; digits <= 2 && digits < len(words[1].Text); digits++ {
		size.Second, _ = words[1].To(digits).Number()
		if size.First > puzzle.MaxSide || size.Second < 1 || size.Second > maxPieces {
			continue
		}
		d := draft{start: words[0].At, side: size.First, count: size.Second}
		if _, errNote := d.scan(scanner{words[1].From(digits), words[2:]}, true); errNote != nil {
			continue
		}
		if parsed := d.build(); parsed.Input != nil {
			parsed.Notes = append(parsed.Notes, *unglued.At(d.start, d.side, d.count))
			return parsed
		}
	}
	return puzzle.ParseResult{}
}

func (d *draft) fillRunOn(body []puzzle.Word, quiet bool) puzzle.ParseResult {
	rest, errNote := d.scan(scanner{rest: body}, false)
	if errNote == nil && leavesNumbers(rest) {
		errNote = extraPiece.At(rest[0].At, puzzle.Count(d.count, "piece", "개"))
	}
	switch {
	case errNote == nil:
		return d.build()
	case quiet:
		return puzzle.ParseResult{}
	default:
		return puzzle.ParseResult{End: skipNumbers(body), Error: errNote}
	}
}

// leavesNumbers reports whether more follows a case than an answer or the next case.
func leavesNumbers(rest []puzzle.Word) bool {
	if len(rest) < 2 || !rest[0].IsNumber() || !rest[1].IsNumber() || rest[1].StartsLine {
		return false
	}
	if rest[0].StartsLine && !isPiece(lineAt(rest)) {
		return false
	}
	return !startsCase(rest) && !startsCase(rest[1:])
}

// A scanner hands out characters and words. Its word is what is left of the current one.
type scanner struct {
	word puzzle.Word
	rest []puzzle.Word
}

// take returns the next n bytes, or the rest of the word if it is shorter.
func (s *scanner) take(n int) (puzzle.Word, bool) {
	if s.word.Text == "" {
		if len(s.rest) == 0 {
			return puzzle.Word{}, false
		}
		s.word, s.rest = s.rest[0], s.rest[1:]
	}
	n = min(n, len(s.word.Text))
	taken := s.word.To(n)
	s.word = s.word.From(n)
	return taken, true
}

const wholeWord = 1 << 30

// scan fills the draft, and returns the words after the case.
func (d *draft) scan(s scanner, glued bool) ([]puzzle.Word, *puzzle.Note) {
	for len(d.cells) < d.side*d.side {
		before := s
		word, ok := s.take(1)
		if !ok {
			return nil, puzzle.MissingRows.At(d.start, puzzle.Count(d.side, "row", "행"), len(d.cells)/d.side)
		}
		c := cell{rune(word.Text[0]), word.At}
		if !c.isColour() {
			word, _ = before.take(wholeWord)
			return nil, checkColours(cellsOf([]puzzle.Word{word}))
		}
		d.cells = append(d.cells, c)
	}
	if s.word.Text != "" && !glued {
		return nil, puzzle.ExtraRow.At(s.word.At, puzzle.Count(d.side, "row", "행"))
	}

	lengths := [3]int{wholeWord, wholeWord, wholeWord}
	if glued {
		lengths[2] = 1
	}
	for len(d.pieces) < d.count {
		numbers := make([]puzzle.Word, 3)
		for i, length := range lengths {
			if numbers[i], _ = s.take(length); !numbers[i].IsNumber() {
				return nil, missingPieces.At(d.start, puzzle.Count(d.count, "piece", "개"), len(d.pieces))
			}
		}
		d.pieces = append(d.pieces, numbers)
	}
	return s.rest, nil
}

// parseUnsizedRunOn tries every side, and accepts only if just one makes a case.
func parseUnsizedRunOn(words []puzzle.Word) puzzle.ParseResult {
	if len(words) < 2 || words[1].StartsLine || countColours(words, smallestGrid) < smallestGrid {
		return puzzle.ParseResult{}
	}
	end := skipNumbers(words)
	numbers := 0
	for numbers < len(words) && words[numbers].At < end {
		numbers++
	}

	var fits []puzzle.ParseResult
	for side, cells, used := judgeMinSide, 0, 0; side <= puzzle.MaxSide; side++ {
		for ; cells < side*side && used < numbers; used++ {
			cells += len(words[used].Text)
		}
		d := draft{start: words[0].At, side: side, count: (numbers - used) / 3}
		if d.count < 1 || d.count > maxPieces || (numbers-used)%3 != 0 {
			continue
		}
		if parsed := d.fillRunOn(words, true); parsed.Input != nil {
			fits = append(fits, noteInferred(parsed, d))
		}
	}
	if len(fits) != 1 {
		return puzzle.ParseResult{End: end, Error: partialBoard.At(words[0].At)}
	}
	return fits[0]
}
