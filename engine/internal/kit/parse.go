package kit

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file decides where a case starts and ends in a text, and whether broken text is a case at all.

// A reading is one try at parsing. It has either parts or an error.
type reading struct {
	*parser
	parts []part
	err   *puzzle.Note
}

func (m *model) readWords(words []puzzle.Word, anyLayout bool) reading {
	r := reading{parser: &parser{words: words, anyLayout: anyLayout}}
	r.err = attempt(func() { _, r.parts = m.readFrom(r.parser) })
	return r
}

// readCase expects the judge's lines. It also takes a case that is all on one line, or has a line for
// each number. Any other layout could hide a missing number.
func (m *model) readCase(words []puzzle.Word) reading {
	r := m.readWords(words, false)
	if r.err == nil || r.lines > 2 || r.next == len(words) {
		return r
	}
	loose := m.readWords(words, true)
	breaks := 0
	for _, word := range words[1:max(1, loose.next)] {
		if word.StartsLine {
			breaks++
		}
	}
	isWhole := loose.err == nil && (puzzle.EndsLine(words, loose.next) || !words[loose.next].IsNumber())
	switch {
	case isWhole && (breaks == 0 || breaks == loose.next-1):
		return loose
	case loose.err != nil && breaks == 0 && loose.next > 2*r.next+2:
		return loose
	}
	return r
}

func (m *model) startsCase(words []puzzle.Word) bool {
	return len(words) > 0 && words[0].IsNumber() && m.readCase(words).err == nil
}

func (m *model) parse(words []puzzle.Word) puzzle.ParseResult {
	if !words[0].IsNumber() {
		return puzzle.ParseResult{}
	}
	r := m.readCase(words)
	if r.err == nil {
		r.err = m.extraLine(r)
	}
	if r.err == nil {
		c := m.newCase(r.parts)
		if why := c.excluded(); why != (text{}) {
			r.notes = append(r.notes, *excluded.At(words[0].At, why))
		}
		return puzzle.ParseResult{End: r.end(), Input: c, Notes: r.notes}
	}
	if !m.isMeantAsCase(r) {
		return puzzle.ParseResult{}
	}
	end := m.brokenEnd(r)
	// The error may have come from reading on into the next case.
	if cut := m.readCase(words[:end]); end <= r.next && cut.err != nil {
		r = cut
	}
	return puzzle.ParseResult{End: words[end-1].End(), Error: r.err}
}

// extraLine reports a line that looks like one more row or item of the case above it.
func (m *model) extraLine(r reading) *puzzle.Note {
	rest := r.words[r.next:]
	line := puzzle.Line(rest, r.lastWidth+1)
	if r.anyLayout || r.lastWidth < 2 || len(line) != r.lastWidth || line[0].AfterBlank || !isNumbers(line) {
		return nil
	}
	// After a single row, such as the commands, a line of numbers may be the output.
	if last := r.parts[len(r.parts)-1]; last.form == list && last.perLine == 0 || m.readCase(rest).lines > 1 || m.startsCase(rest) {
		return nil
	}
	return extraLine.At(line[0].At)
}

func isNumbers(words []puzzle.Word) bool {
	return !slices.ContainsFunc(words, func(w puzzle.Word) bool { return !w.IsNumber() })
}

// isMeantAsCase tells a broken case from numbers in prose, an answer and a count of cases.
func (m *model) isMeantAsCase(r reading) bool {
	const unlikeProse, longestHeader = 8, 6
	first := puzzle.Line(r.words, longestHeader)
	switch {
	case r.next >= unlikeProse && len(first) > 1:
		return true
	case !first[0].StartsLine || !isNumbers(first):
		return r.lines > 1
	case len(first) > 1:
		rest := r.words[len(first):]
		return r.lines > 0 || len(first) == longestHeader && r.next > 1 || len(rest) > 0 && rest[0].IsNumber() && !m.startsCase(rest)
	case r.err.Code == lineEnds.Code && r.lines == 0:
		return false
	}
	// A number alone belongs to the case if a line of several soon follows, and no better case starts between.
	for rest, lone := r.words[1:], 0; len(rest) > 0 && rest[0].IsNumber() && lone < 3; rest, lone = rest[1:], lone+1 {
		if other := m.readCase(rest); other.err == nil || other.lines > max(1, r.lines) {
			return false
		}
		if !puzzle.EndsLine(rest, 1) {
			return true
		}
	}
	return r.lines > 0 && len(first[0].Text) > longestHeader
}

// brokenEnd counts the words of a broken case: up to prose, an empty line or the next valid case.
func (m *model) brokenEnd(r reading) int {
	words := r.words
	second := len(puzzle.Line(words, len(words)))
	doubleSpaced := second < len(words) && words[second].AfterBlank
	for i := max(1, r.lineStart); i < len(words); i++ {
		if word := words[i]; word.StartsLine {
			isBreak := word.AfterBlank && !doubleSpaced || i >= r.next && !word.IsNumber()
			if isBreak || m.startsCase(words[i:]) {
				return i
			}
		}
	}
	return len(words)
}
