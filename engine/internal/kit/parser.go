package kit

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// wrappedLine is how many numbers a line must hold before a break in a long row counts as wrapping.
const wrappedLine = 20

// A parser is the source that reads a text.
type parser struct {
	words []puzzle.Word
	// oneLine is set if the line breaks were lost, so that the first one ends the case.
	oneLine bool
	next    int
	// onLine counts the words taken since the last line ended, and lines counts the lines.
	onLine, lines int
	// lineStart is the index of the first word of the latest line, and lastWidth that line's length.
	lineStart, lastWidth int
	// itemStart is the index of the first word of the latest item of a list.
	itemStart int
	last      *slot
	// cells has the offset of each cell of the latest grid.
	cells []int32
	notes []puzzle.Note
}

func (p *parser) fail(kind puzzle.NoteKind, at int32, args ...any) {
	panic(refusal{kind.At(at, args...)})
}

// end is the offset just past the words taken so far.
func (p *parser) end() int32 { return p.words[max(0, p.next-1)].End() }

// isOver reports whether the case's text has ended: there is no more, or prose follows.
func (p *parser) isOver() bool {
	if p.oneLine {
		return p.next > 0 && p.atLineEnd()
	}
	// Prose behind the numbers of a line is a remark.
	next := p.next
	if p.next > 0 && p.atLineEnd() {
		for !puzzle.EndsLine(p.words, next) {
			next++
		}
	}
	if next == len(p.words) || isProse(p.words[next]) {
		return true
	}
	p.next = next
	return false
}

// isProse does not hold for one character, which may be a typo.
func isProse(word puzzle.Word) bool {
	return word.Digits() == 0 && utf8.RuneCountInString(word.Text) > 1 && !strings.ContainsAny(word.Text, "0123456789")
}

// atLineEnd reports whether the numbers of the line are over. A remark or a label may follow them.
func (p *parser) atLineEnd() bool {
	rest := p.words[p.next:]
	return puzzle.EndsLine(p.words, p.next) || isProse(rest[0]) || len(rest) > 1 && rest[1].Text == ":" && !rest[0].IsNumber()
}

func (p *parser) take() puzzle.Word {
	if p.onLine == 0 {
		p.lineStart = p.next
	}
	p.onLine++
	p.next++
	return p.words[p.next-1]
}

func (p *parser) number(in *Input, s *slot) int {
	if p.onLine > 0 && !p.oneLine && p.atLineEnd() {
		// A long row may be wrapped, or written with one number on each line.
		isRow := in.inList && (in.last().perLine == 0 || in.last().perLine > wrappedLine)
		if !isRow || p.isOver() || p.onLine < wrappedLine && (p.onLine > 1 || !puzzle.EndsLine(p.words, p.next+1)) {
			p.failShort(in, s)
		}
		p.onLine = 0
	}
	if p.isOver() {
		p.fail(inputEnds, p.end(), s.label())
	}
	word := p.take()
	p.last = s
	if s.letters != "" {
		index := strings.Index(s.letters, strings.ToUpper(word.Text))
		if index < 0 || len(word.Text) > 1 {
			p.fail(badLetter, word.At, s.label(), puzzle.Quote(word.Text), strings.Join(strings.Split(s.letters, ""), ", "))
		}
		return index
	}
	n, ok := word.Number()
	if !ok {
		p.fail(notANumber, word.At, s.label(), puzzle.Quote(word.Text))
	}
	if !s.limits.allows(n) {
		p.outside(s.limits, n, word, s.label(), s.role.grows())
	}
	return n
}

func (p *parser) failShort(in *Input, s *slot) {
	if list := in.last(); in.inList && list.perLine == 0 {
		p.fail(listEnds, p.end(), in.parts[countIndex(in.parts, list.Key)].slots[0].label(), in.countOf(list.Field), in.item)
	}
	p.fail(lineEnds, p.end(), s.label())
}

// outside deals with a number that the judge does not allow.
func (p *parser) outside(l Limits, n int, word puzzle.Word, label text, isSize bool) {
	shown := puzzle.Quote(word.Text)
	switch {
	case l.solves(n):
		// One note is enough, where a whole grid may be over.
		if len(p.notes) == 0 {
			p.notes = append(p.notes, *beyondLimits.At(word.At, label, shown, l))
		}
	case n > l.bound && l.bound > l.most:
		p.fail(tooLarge, word.At, label, shown, l, l.bound)
	case isSize:
		p.fail(badSize, word.At, label, shown, l)
	default:
		p.fail(badValue, word.At, label, shown, l)
	}
}

func (p *parser) endLine() {
	if p.onLine == 0 {
		return
	}
	if !p.oneLine && !p.atLineEnd() {
		panic(refusal{p.goesOn()})
	}
	p.closeLine()
}

func (p *parser) goesOn() *puzzle.Note {
	word := p.words[p.next]
	if p.oneLine {
		return caseGoesOn.At(word.At, puzzle.Quote(word.Text))
	}
	return lineGoesOn.At(word.At, puzzle.Quote(word.Text), p.last.label())
}

func (p *parser) closeLine() {
	p.lastWidth, p.onLine = p.onLine, 0
	p.lines++
}

func (p *parser) items(in *Input, count int, read func(int)) {
	for range count {
		if at := countIndex(in.parts, in.last().Key); at >= 0 && p.isOver() {
			p.fail(listEnds, p.end(), in.parts[at].slots[0].label(), count, in.item)
		}
		p.itemStart = p.next
		in.readItem(read)
	}
}

func (p *parser) grid(in *Input) {
	g := in.last()
	p.cells = p.cells[:0]
	for row := range g.height {
		if p.isOver() {
			p.fail(rowsMissing, p.end(), puzzle.Count(g.height, "row", "행"), row)
		}
		for _, word := range p.row(g, row+in.origin) {
			n, ok := word.Number()
			if !ok {
				p.fail(notANumber, word.At, aCell, puzzle.Quote(word.Text))
			}
			if kind := g.kindOf(n); kind < 0 {
				p.fail(badCell, word.At, puzzle.Quote(word.Text), describeKinds(g.kinds))
			} else if k := &g.kinds[kind]; n > k.Values.most {
				p.outside(k.Values, n, word, k.Name, false)
			}
			g.numbers, p.cells = append(g.numbers, n), append(p.cells, word.At)
		}
		p.closeLine()
	}
	for kind := range g.kinds {
		p.checkCount(g, kind)
	}
}

// row takes the cells of one row. Single digits may be written without spaces.
func (p *parser) row(g *part, number int) []puzzle.Word {
	first := p.take()
	if g.width > 1 && isUnspacedRow(first.Text) && hasOnlyDigits(g.kinds) && (p.atLineEnd() || p.oneLine && len(first.Text) == g.width) {
		if len(first.Text) != g.width {
			p.fail(puzzle.RowLength, first.At, number, puzzle.Count(len(first.Text), "cell", "칸"), g.width)
		}
		digits := make([]puzzle.Word, g.width)
		for i := range digits {
			digits[i] = first.From(i).To(1)
		}
		return digits
	}
	// A grid that is one long row may be wrapped, as a list may.
	isWrapped := func() bool { return g.height == 1 && wrappedLine <= p.onLine && p.onLine < g.width && !p.isOver() }
	for !p.atLineEnd() && (!p.oneLine || p.onLine < g.width) || isWrapped() {
		p.take()
	}
	line := p.words[p.lineStart:p.next]
	if len(line) != g.width {
		p.fail(puzzle.RowLength, first.At, number, puzzle.Count(len(line), "cell", "칸"), g.width)
	}
	return line
}

// isUnspacedRow allows for a typo among the digits, so that an error can point at it.
func isUnspacedRow(word string) bool {
	return len(word) > 1 && len(strings.Trim(word, "0123456789")) <= 1
}

func hasOnlyDigits(kinds []Kind) bool {
	return !slices.ContainsFunc(kinds, func(k Kind) bool { return k.Values.least < 0 || k.Values.bound > 9 })
}

func (p *parser) checkCount(g *part, kind int) {
	k := g.kinds[kind]
	if !k.Count.given() {
		return
	}
	found, at, seen := 0, p.cells[0], map[int]bool{}
	for i, n := range g.numbers {
		if g.kindOf(n) != kind {
			continue
		}
		if k.Distinct && seen[n] {
			p.fail(repeated, p.cells[i], k.Name, n)
		}
		seen[n] = true
		if found++; found == k.Count.most+1 {
			at = p.cells[i]
		}
	}
	if !k.Count.solves(found) {
		p.fail(wrongCount, at, k.Name, found, k.Count)
	}
	if !k.Count.allows(found) {
		p.notes = append(p.notes, *countBeyond.At(at, k.Name, found, k.Count))
	}
}

func (p *parser) force(index int, why text) { p.fail(broken, p.cells[index], why) }
func (p *parser) repeat(why text)           { p.fail(broken, p.words[p.next-1].At, why) }
func (p *parser) refuse(why text)           { p.fail(broken, p.words[max(p.lineStart, p.itemStart)].At, why) }
