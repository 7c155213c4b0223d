package paste

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A document is a text with its decoration (comment marks, quotes, code) overwritten by spaces, so
// that every offset stays valid.
type document struct {
	text string
	// source is the text with its decoration.
	source    string
	positions []Position
	// words leaves out the code and comments that share a line with a case, so
	// that its rows follow each other. They are still in text, for the answers.
	words []puzzle.Word
	files []fileHeading
}

func (d *document) place(note puzzle.Note) Note {
	return Note{note.Code, note.Message, d.positions[note.At]}
}

// A span is a stretch of the text, from its first byte to just past its last.
type span struct{ from, to int }

type stripper struct {
	// source stays as it was, for the words to refer to; blanked is written on.
	source   string
	blanked  []byte
	families []*puzzle.Family
	// anyNumbers is set if a family that needs naming is tried. Its rows may be any numbers.
	anyNumbers bool
	doc        document
	// hashPrefix is the current "#" comment prefix, set by a line that cannot be a row.
	hashPrefix string
	afterBlank bool
	parts      []part
	// arraysEnd counts the words up to the end of the last board that was written as arrays.
	arraysEnd int
	// numbered is the case number of the last answer that had one.
	numbered int
	// output takes the lines while an output file lasts.
	output *outputFile
}

func strip(n normalised, families []*puzzle.Family) *document {
	s := stripper{source: string(n.text), blanked: n.text, families: families}
	s.anyNumbers = slices.ContainsFunc(families, func(f *puzzle.Family) bool { return f.NeedsNaming })
	s.doc.words = make([]puzzle.Word, 0, countWords(n.text))
	from := 0
	for line := range strings.SplitSeq(s.source, "\n") {
		s.addLine(span{from, from + len(line)})
		from += len(line) + 1
	}
	s.doc.text, s.doc.source, s.doc.positions = string(s.blanked), s.source, n.positions
	return &s.doc
}

// countWords is a close guess, which saves growing the largest slice of all.
func countWords(text []byte) int {
	count := 1
	for i := 1; i < len(text); i++ {
		if text[i] > ' ' && text[i-1] <= ' ' {
			count++
		}
	}
	return count
}

func (s *stripper) at(sp span) string { return s.source[sp.from:sp.to] }

func (s *stripper) blank(sp span) {
	for i := sp.from; i < sp.to; i++ {
		s.blanked[i] = ' '
	}
}

// trim blanks the characters of cutset at both ends, and returns what is between.
func (s *stripper) trim(sp span, cutset string) span {
	from := sp.to - len(strings.TrimLeft(s.at(sp), cutset))
	return s.keep(sp, span{from, from + len(strings.TrimRight(s.source[from:sp.to], cutset))})
}

// keep blanks all of outer but inner.
func (s *stripper) keep(outer, inner span) span {
	s.blank(span{outer.from, inner.from})
	s.blank(span{inner.to, outer.to})
	return inner
}

func (s *stripper) isRow(line string) bool {
	return slices.ContainsFunc(s.families, func(f *puzzle.Family) bool { return f.IsRow(line) })
}

func (s *stripper) addLine(line span) {
	if s.output != nil && s.addOutput(line) {
		return
	}
	// Most lines of a long text are empty or hold only numbers.
	if isPlain(s.at(line)) {
		s.afterBlank = s.addWords(line) == 0 || s.afterBlank
		if !s.afterBlank {
			s.hashPrefix = ""
		}
		return
	}
	line = s.trim(line, " ")
	if name, ok := fileName(s.at(line)); ok {
		s.addHeading(name, line)
		return
	}
	if s.addNumberedAnswer(line) {
		return
	}
	line = s.stripComment(line)
	if line.from == line.to {
		s.afterBlank = true
		return
	}
	if s.addNamedSize(line) || s.addArrays(line) || s.opensArray(line) {
		return
	}
	for _, p := range s.cut(line) {
		if !p.aside {
			s.addWords(p.span)
		}
	}
}

// addHeading starts a file, or the output of the file above.
func (s *stripper) addHeading(name string, line span) {
	s.addWord(line, true)
	s.hashPrefix = ""
	if n, own := len(s.doc.files), roleOf(name); n > 0 && own.isOutput {
		above := &s.doc.files[n-1]
		if r := roleOf(above.name); r.stem == own.stem && !r.isOutput && above.output == nil {
			s.output = &outputFile{name: name, heading: puzzle.Offset(line.from)}
			above.output = s.output
			s.blank(line)
			return
		}
	}
	s.doc.files = append(s.doc.files, fileHeading{name: name, span: line})
}

// addOutput moves a line out of the text into the output file, unless that ends here.
func (s *stripper) addOutput(line span) bool {
	before, text := len(s.doc.words), strings.TrimSpace(s.at(line))
	if _, isHeading := fileName(text); isHeading || text == "" {
		s.output = nil
		return false
	}
	s.addWords(line)
	s.output.words, s.doc.words = append(s.output.words, s.doc.words[before:]...), s.doc.words[:before]
	s.blank(line)
	return true
}

func isPlain(line string) bool {
	for _, b := range []byte(line) {
		if b != ' ' && !isDigit(b) {
			return false
		}
	}
	return true
}

// addWords splits at spaces, and where Korean meets a number or a board, as it
// does when line breaks are lost.
func (s *stripper) addWords(line span) (count int) {
	for from := line.from; from < line.to; {
		if s.blanked[from] == ' ' {
			from++
			continue
		}
		to, allBits := from, byte(0)
		for ; to < line.to && s.blanked[to] != ' '; to++ {
			allBits |= s.blanked[to]
		}
		words := []span{{from, to}}
		if allBits >= utf8.RuneSelf {
			words = s.splitScripts(words[0])
		}
		for _, word := range words {
			s.addWord(word, count == 0)
			count++
		}
		from = to
	}
	return count
}

// splitScripts leaves a lone foreign character in place: that is a typo in a row.
func (s *stripper) splitScripts(word span) (parts []span) {
	from := word.from
	for i := word.from; i < word.to; i++ {
		if s.source[i] < utf8.RuneSelf {
			continue
		}
		run := span{i, i}
		for run.to < word.to && s.source[run.to] >= utf8.RuneSelf {
			run.to++
		}
		i = run.to
		if utf8.RuneCountInString(s.at(run)) == 1 && (run.to == word.to || s.source[run.to] != ':') {
			continue
		}
		if run.from > from {
			parts = append(parts, span{from, run.from})
		}
		parts, from = append(parts, run), run.to
	}
	if from < word.to {
		parts = append(parts, span{from, word.to})
	}
	return parts
}

func (s *stripper) addWord(word span, startsLine bool) {
	s.doc.words = append(s.doc.words, puzzle.Word{
		Text: s.at(word), At: puzzle.Offset(word.from), StartsLine: startsLine, AfterBlank: s.afterBlank,
	})
	s.afterBlank = false
}

// leadingNumbers counts the whole numbers that a line starts with, and reports
// whether it holds nothing else.
func leadingNumbers(line string) (count int, only bool) {
	for word := range strings.FieldsSeq(line) {
		if !(puzzle.Word{Text: word}).IsNumber() {
			return count, false
		}
		count++
	}
	return count, true
}
