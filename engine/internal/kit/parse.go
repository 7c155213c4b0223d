package kit

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file decides where a case starts and ends in a text, and whether broken text is a case at all.
// A try that reads more than a few words is always reported, so that no word is read many times.

// unlikeProse is how many numbers in a row cannot be a sentence, and longestHeader how many a first
// line may hold.
const unlikeProse, longestHeader = 8, 6

// A reading is one try at parsing. It has either parts or an error.
type reading struct {
	*parser
	parts []part
	err   *puzzle.Note
}

func (m *model) readWords(words []puzzle.Word, oneLine bool) reading {
	r := reading{parser: &parser{words: words, oneLine: oneLine}}
	r.err = attempt(func() { _, r.parts = m.readFrom(r.parser) })
	return r
}

// readCase expects the judge's lines, or a case that is all on one line. Any other layout could hide
// a missing number.
func (m *model) readCase(words []puzzle.Word) reading {
	r := m.readWords(words, false)
	if r.err == nil || r.lines > 0 || r.atLineEnd() && r.next <= longestHeader {
		return r
	}
	joined := m.readWords(words, true)
	switch {
	case joined.err == nil && joined.atLineEnd() && (words[0].StartsLine || joined.next >= unlikeProse):
		joined.notes, joined.lastWidth = append([]puzzle.Note{*linesRestored.At(words[0].At)}, joined.notes...), joined.next
	case joined.next < unlikeProse:
		return r
	case joined.err == nil:
		joined.err = joined.goesOn()
	}
	return joined
}

// startsCase wants the judge's lines, as a row of a board may read as a small case on one line.
func (m *model) startsCase(words []puzzle.Word) bool {
	return mayStartCase(words) && m.readWords(words, false).err == nil
}

// mayStartCase cheaply passes over prose and long lists of answers.
func mayStartCase(words []puzzle.Word) bool {
	if len(words) < 2 || !words[0].IsNumber() {
		return false
	}
	if !words[0].StartsLine {
		return len(words) > 2 && isNumbers(words[1:3])
	}
	for i, word := range words[:min(len(words), longestHeader)] {
		if !puzzle.EndsLine(words, i+1) || len(word.Text) > longestHeader {
			return true
		}
	}
	// Only a board of one cell has no line of several numbers.
	return words[0].Text == "1" && (words[1].Text != "1" || len(words) < longestHeader)
}

func (m *model) parse(words []puzzle.Word) puzzle.ParseResult {
	if !mayStartCase(words) {
		return puzzle.ParseResult{}
	}
	r := m.readCase(words)
	if r.err != nil && !m.isMeantAsCase(r) || m.standsBeforeCase(r) {
		return puzzle.ParseResult{}
	}
	if r.err == nil {
		r.err = m.extraLine(r)
	}
	if r.err == nil {
		c := m.newCase(r.parts)
		return puzzle.ParseResult{End: r.end(), Input: c, Notes: r.notes, SlowNote: func() *puzzle.Note {
			if why := c.excluded(); why != (text{}) {
				return excluded.At(words[0].At, why)
			}
			return nil
		}}
	}
	return puzzle.ParseResult{End: r.end(), Error: r.err, Extend: func(startsOther func([]puzzle.Word) bool) (int32, *puzzle.Note) {
		end := m.brokenEnd(r, startsOther)
		// The error may have come from reading on into the next case.
		if end <= r.next {
			if cut := m.readCase(words[:end]); cut.err != nil {
				return words[end-1].End(), cut.err
			}
		}
		return words[end-1].End(), r.err
	}}
}

// standsBeforeCase reports whether the first word is an answer, a count or a heading's number: it ends
// its line, and a better case starts a line or two below.
func (m *model) standsBeforeCase(r reading) bool {
	if !r.words[0].StartsLine && r.next <= 2 {
		return true
	}
	for skipped := 1; skipped < min(len(r.words), longestHeader) && (r.err != nil || skipped < r.next); skipped++ {
		if word := r.words[skipped]; !word.StartsLine || !word.IsNumber() {
			break
		}
		other := m.readCase(r.words[skipped:])
		getsFurther := other.lines > max(1, r.lines) && len(r.words[0].Text) <= longestHeader
		if skipped+other.next > r.next && !other.oneLine && (other.err == nil || getsFurther) {
			return true
		}
	}
	return false
}

// extraLine reports a line that looks like one more row or item of the case above it.
func (m *model) extraLine(r reading) *puzzle.Note {
	rest := r.words[r.next:]
	line := puzzle.Line(rest, r.lastWidth+1)
	if r.lastWidth < 2 || len(line) != r.lastWidth || !line[0].StartsLine || line[0].AfterBlank {
		return nil
	}
	for i, word := range line {
		if word.IsNumber() != r.words[r.next-r.lastWidth+i].IsNumber() {
			return nil
		}
	}
	// A line of numbers may be an output of several, or the start of the next case.
	if next := m.readCase(rest); m.Lines == puzzle.AnyLines || m.Lines == len(line) || next.oneLine == r.oneLine && (next.err == nil || next.lines > 1) {
		return nil
	}
	return extraLine.At(line[0].At)
}

func isAfterBlank(word puzzle.Word) bool { return word.AfterBlank }

func isNumbers(words []puzzle.Word) bool {
	return !slices.ContainsFunc(words, func(w puzzle.Word) bool { return !w.IsNumber() })
}

// isMeantAsCase tells a broken case from numbers in prose, an answer and a count of cases.
func (m *model) isMeantAsCase(r reading) bool {
	first := puzzle.Line(r.words, longestHeader)
	rest := r.words[len(first):]
	switch {
	case r.next >= unlikeProse:
		return true
	case !first[0].StartsLine:
		return len(first) > 1 && r.lines > 1
	case !isNumbers(first):
		// A typo in the first line shows by the line of numbers below it.
		below := puzzle.Line(rest, longestHeader)
		return r.lines > 1 || !slices.ContainsFunc(first, isProse) && len(below) > 2 && isNumbers(below) && !m.startsCase(rest)
	case len(first) > 1:
		return r.lines > 0 || len(rest) > 0 && rest[0].IsNumber() && !m.startsCase(rest)
	case len(first[0].Text) > longestHeader && (r.last == nil || r.lines > 1):
		// The format starts with a row that has no spaces.
		return true
	case r.last == nil:
		return false
	case r.err.Code == lineEnds.Code && r.lines == 0:
		return false
	}
	// A number alone belongs to the case if a line of several soon follows.
	for i := 0; i < min(len(rest), 3) && rest[i].IsNumber(); i++ {
		if !puzzle.EndsLine(rest, i+1) {
			return !isProse(rest[i+1]) && m.readCase(rest[i:]).err != nil
		}
	}
	return false
}

// brokenEnd counts the words of a broken case: up to prose, an empty line or the next valid case.
func (m *model) brokenEnd(r reading, startsOther func([]puzzle.Word) bool) int {
	words := r.words
	second := len(puzzle.Line(words, len(words)))
	doubleSpaced := second < len(words) && words[second].AfterBlank
	for i := max(1, r.lineStart); i < len(words); i++ {
		if word := words[i]; word.StartsLine {
			isBreak := word.AfterBlank && !doubleSpaced || i >= r.next && isProse(word)
			if isBreak || startsOther(words[i:]) {
				return i
			}
			// The last rows of one case and the first of the next may read as a case.
			next := m.readWords(words[i:], false)
			if r.oneLine {
				next = m.readCase(words[i:])
			}
			if next.err == nil && (doubleSpaced || !slices.ContainsFunc(words[i+1:i+next.next], isAfterBlank)) {
				return i
			}
		}
	}
	return len(words)
}
