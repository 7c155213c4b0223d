package paste

import (
	"bytes"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A Source is a text that has been read, and of which one case can be changed.
// A change is made only if the new text reads back as it should.
type Source struct {
	Entries []Entry

	// mark is the byte order mark, which places do not count.
	mark, text string
	families   []*puzzle.Family
	choice     ProblemChoice
}

// Open reads a text as Read does. Changed texts are UTF-8.
func Open(raw []byte, families []*puzzle.Family, choice ProblemChoice) *Source {
	s := &Source{Entries: Read(raw, families, choice), families: families, choice: choice}
	s.text, _ = Decode(raw) // A fault is among the entries.
	if bytes.HasPrefix(raw, []byte(byteOrderMark)) {
		s.mark = byteOrderMark
	}
	return s
}

// WithCase returns the text with another case in place of a valid entry. It changes
// as few characters as it can, and none outside the case's lines.
func (s *Source) WithCase(index int, changed puzzle.Case) (string, bool) {
	old := s.Entries[index]
	if changed.String() == old.Case.String() {
		return s.mark + s.text, true
	}
	wanted := old
	wanted.Case = changed
	glyphs := placeGlyphs(s.text, glyphsOf(s.text, s.families, old))
	lines := cleanLines(changed)

	var candidates [][]splice
	if written, sized := locateLines(s.text, glyphs, cleanLines(old.Case)); written != nil {
		if !sized {
			candidates = append(candidates, rewriteLines(s.text, written, lines[1:]))
		}
		candidates = append(candidates, rewriteLines(s.text, written, lines))
	}
	// Some boards are ambiguous in the user's format, such as two-digit numbers without spaces.
	whole, clean := span{glyphs[0].from, glyphs[len(glyphs)-1].to}, strings.Join(lines, "\n")
	candidates = append(candidates, []splice{{whole, clean}}, []splice{{whole, "\n" + clean + "\n"}})
	return s.firstThatReadsBack(candidates, index, wanted)
}

// WithRightAnswer returns the text with a valid entry's expected answer put right,
// in no more detail than it had.
func (s *Source) WithRightAnswer(index int) (string, bool) {
	wanted := s.Entries[index]
	if wanted.Expected == "" {
		return "", false
	}
	_, oldMore, hadMore := strings.Cut(wanted.Expected, "\n")
	number, more, hasMore := strings.Cut(wanted.Case.Answer(), "\n")
	if wanted.Expected = number; hadMore && hasMore {
		wanted.Expected += "\n" + more
	}

	written := numberAt(s.text, placeGlyphs(s.text, []glyph{{Position: wanted.ExpectedAt}})[0].from)
	splices := []splice{{written, number}}
	if gap := strings.Index(s.text[written.to:], oldMore); hadMore && gap >= 0 {
		rest := span{written.to, written.to + gap + len(oldMore)}
		if hasMore {
			rest.from += gap
		}
		splices = append(splices, splice{rest, more})
	}
	// A minus sign may stand apart from its number.
	signed := slices.Clone(splices)
	signed[0].from = len(strings.TrimSuffix(s.text[:written.from], "- "))
	return s.firstThatReadsBack([][]splice{splices, signed}, index, wanted)
}

// numberAt returns the number that starts at an offset, with its sign and commas.
func numberAt(text string, from int) span {
	number := span{from, from}
	for i, char := range text[from:] {
		switch plain := string(appendPlain(nil, char)); {
		case len(plain) == 1 && isDigit(plain[0]):
			number.to = from + i + len(string(char))
		case plain != "," && (plain != "-" || i > 0):
			return number
		}
	}
	return number
}

// firstThatReadsBack returns the first candidate that reads as the source does, but for one entry.
func (s *Source) firstThatReadsBack(candidates [][]splice, index int, wanted Entry) (string, bool) {
	entries := slices.Clone(s.Entries)
	entries[index] = wanted
	for _, splices := range candidates {
		text := s.mark + spliced(s.text, splices)
		if slices.EqualFunc(Read([]byte(text), s.families, s.choice), entries, meanTheSame) {
			return text, true
		}
	}
	return "", false
}

func meanTheSame(a, b Entry) bool {
	if a.Error != nil || b.Error != nil {
		return a.Error != nil && b.Error != nil && a.Error.Code == b.Error.Code
	}
	return a.Problem == b.Problem && a.Expected == b.Expected && a.Case.String() == b.Case.String()
}

func cleanLines(c puzzle.Case) []string {
	return strings.Split(strings.TrimSuffix(c.String(), "\n"), "\n")
}

// A splice puts other text in place of a span.
type splice struct {
	span
	with string
}

// spliced applies splices that are in order.
func spliced(text string, splices []splice) string {
	var result strings.Builder
	done := 0
	for _, s := range splices {
		result.WriteString(text[done:max(done, s.from)])
		result.WriteString(s.with)
		done = max(done, s.to)
	}
	return result.String() + text[done:]
}
