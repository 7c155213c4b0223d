package paste

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file cuts up a line that holds input among other things: string
// literals in code, a label in front, a comment behind.

const (
	quotes = "\"'`"
	// glue is the punctuation that code puts between literals.
	glue = ` +,;()[]{}\` + quotes
)

// A part is a stretch of a line that counts as a line of its own.
type part struct {
	span
	// The cut after the part reaches to next.
	next int
	// endsInEscape marks the contents of a literal, whatever they look like.
	endsInEscape bool
	// An aside is not passed to the parsers.
	aside bool
}

// cut returns the parts of a line. A line that holds no input stays whole.
func (s *stripper) cut(line span) []part {
	s.parts = s.parts[:0]
	text := s.at(line)
	if s.isNumberList(text) {
		for i := range len(text) {
			if !isDigit(text[i]) && text[i] != '-' {
				s.blanked[line.from+i] = ' '
			}
		}
		return append(s.parts, part{span: line})
	}
	if strings.TrimLeft(text, glue) == "" {
		s.blank(line)
		return nil
	}
	if s.split(line); len(s.parts) == 1 {
		return s.parts
	}
	if !slices.ContainsFunc(s.parts, s.isInput) {
		if strings.IndexAny(strings.TrimLeft(text, " +"), quotes) == 0 {
			line = s.trim(line, glue)
		}
		return append(s.parts[:0], part{span: line})
	}
	for i := range s.parts {
		s.settle(&s.parts[i])
	}
	return s.parts
}

// split collects the stretches between a line's cuts.
func (s *stripper) split(line span) {
	text, from := s.at(line), 0
	if first := strings.IndexAny(text, cutStarts); first >= 0 {
		separator := repeatedSeparator(text)
		if s.anyNumbers && strings.Trim(text, "0123456789 /") == "" {
			separator = " / "
		}
		for i := first; i < len(text); {
			length, escape := cutAt(text, i, separator)
			if length > 0 {
				s.parts = append(s.parts, part{span: span{line.from + from, line.from + i}, next: line.from + i + length, endsInEscape: escape})
				from = i + length
			} else if strings.HasPrefix(text[i:], `\t`) {
				s.blank(span{line.from + i, line.from + i + 2})
			}
			i += max(1, length)
		}
	}
	s.parts = append(s.parts, part{span: span{line.from + from, line.to}, next: line.to})
}

// isNumberList recognises "[0, 1, 0],", "3,1,1" and "| 4 | 5 |", but not "1,000".
func (s *stripper) isNumberList(text string) bool {
	isSign := func(char rune) bool { return strings.ContainsRune(" ,[](){}|", char) }
	if strings.ContainsFunc(text, func(char rune) bool {
		return !isSign(char) && (char < '0' || char > '9') && (char != '-' || !s.anyNumbers)
	}) {
		return false
	}
	numbers := strings.FieldsFunc(text, isSign)
	if slices.ContainsFunc(numbers, func(n string) bool { return !puzzle.Word{Text: n}.IsNumber() }) {
		return false
	}
	return len(numbers) > 2 || len(numbers) == 1 && s.anyNumbers && endsInAny(text, ",") ||
		len(numbers) == 2 && len(numbers[0])+thousandsLength(strings.TrimPrefix(text, numbers[0])) < len(text)
}

func (s *stripper) isInput(p part) bool {
	text := strings.ReplaceAll(s.at(p.span), `\t`, " ")
	numbers, only := leadingNumbers(text)
	return p.endsInEscape || numbers >= 2 && only || s.isRow(text)
}

// settle decides whether a part is an aside, and blanks the cut after it.
func (s *stripper) settle(p *part) {
	cut := span{p.to, p.next}
	if !s.isInput(*p) {
		p.span = s.trim(p.span, glue)
		p.aside = !mayHoldCase(s.at(p.span))
	}
	// A colon still tells a value from a heading's number.
	if s.at(cut) != ":" {
		s.blank(cut)
	}
	if p.endsInEscape {
		s.blanked[cut.from] = '\n'
	}
}

// mayHoldCase keeps prose with a whole case inside from being set aside.
func mayHoldCase(text string) bool {
	const smallestCase = 12
	cells := 0
	for _, b := range []byte(text) {
		if b == '#' || isDigit(b) {
			cells++
		}
	}
	return cells >= smallestCase
}

var (
	escapes = []string{`\r\n`, `\n`, `\r`, `\\n`}
	cuts    = []string{`"(`, `)"`, `"`, "'", "`", " //", " /*", " <-", " ←", " (", " -- "}
)

// cutStarts are the characters that cutAt looks at.
const cutStarts = `\:= )` + quotes

// cutAt returns the length of the cut that starts at text[i], or 0.
func cutAt(text string, i int, separator string) (length int, escape bool) {
	rest := text[i:]
	startsRest := func(prefix string) bool { return strings.HasPrefix(rest, prefix) }
	switch text[i] {
	case '\\':
		if k := slices.IndexFunc(escapes, startsRest); k >= 0 {
			return len(escapes[k]), true
		}
	case ':', '=':
		// A short number behind a label is an answer, even if it looks like a row.
		if value := (puzzle.Word{Text: strings.TrimLeft(rest[1:min(len(rest), 8)], " ")}); len(rest) < 8 && value.IsNumber() && value.Text[0] != '0' {
			return 0, false
		}
		// Inside a row, either is a typo.
		if !startsRest("=>") && (startsRest(rest[:1]+" ") || i > 1 && isLetter(text[i-1]) && isLetter(text[i-2])) {
			return 1, false
		}
	case ' ', '"', '\'', '`', ')':
		if len(rest) > 1 && rest[0] == ' ' && isDigit(rest[1]) {
			return 0, false
		}
		if k := slices.IndexFunc(cuts, startsRest); k >= 0 {
			return len(cuts[k]), false
		}
		// The arrow stays, as it marks an answer.
		if startsRest(" ->") || startsRest(" =>") {
			return 1, false
		}
		if separator != "" && startsRest(separator) || startsHashComment(text, i) {
			return 2, false
		}
	}
	return 0, false
}

func isLetter(b byte) bool { return b >= 0x80 || 'a' <= b|0x20 && b|0x20 <= 'z' }

// startsHashComment recognises "4 5 # the size", where # cannot be a cell.
func startsHashComment(text string, i int) bool {
	rest, ok := strings.CutPrefix(text[i:], " # ")
	return ok && i > 0 && rest != "" && isLetter(rest[0]) && ('1' <= text[i-1] && text[i-1] <= '9' || text[i-1] == ' ' || len(rest) > 1 && isLetter(rest[1]))
}

// repeatedSeparator finds what stands for the line break in "6 7 / ### / #R#".
func repeatedSeparator(text string) string {
	for _, separator := range []string{" / ", " | ", " * ", " > "} {
		if strings.Count(text, separator) >= 3 {
			return separator
		}
	}
	return ""
}
