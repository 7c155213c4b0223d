package marble

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file turns words into rows, however they were spaced and broken.

// A glyph is one character that stands for a cell, rightly or not.
type glyph struct {
	char                               rune
	at                                 int32
	startsWord, startsLine, afterBlank bool
}

type row []glyph

func (r row) end() int32 {
	last := r[len(r)-1]
	return last.at + puzzle.Offset(utf8.RuneLen(last.char))
}

func (r row) solid() bool {
	return !slices.ContainsFunc(r, func(g glyph) bool { return g.char != wall })
}

func (r row) hasInside() bool {
	return !r.solid() && slices.ContainsFunc(r, func(g glyph) bool { return g.char == wall })
}

var meanings = [utf8.RuneSelf + 1]rune{
	floor: floor, wall: wall, hole: hole, redMarble: redMarble, blueMarble: blueMarble,
	'o': hole, '0': hole, 'r': redMarble, 'b': blueMarble,
}

// meaning returns the input character that c stands for, or 0.
func meaning(c rune) rune { return meanings[min(c, utf8.RuneSelf)] }

// tally counts the characters at the start of a text, spaces aside.
type tally struct{ all, cells, walls, floors int }

func (t *tally) add(text string) {
	for _, c := range text {
		if t.all > 2*puzzle.MaxSide {
			return
		}
		if c == ' ' {
			continue
		}
		t.all++
		switch meaning(c) {
		case 0:
			continue
		case wall:
			t.walls++
		case floor:
			t.floors++
		}
		t.cells++
	}
}

// isRow is lenient, so that a row with a typo is reported rather than skipped.
func isRow(line string) bool {
	var t tally
	t.add(line)
	line = strings.TrimSpace(line)
	walled := t.walls >= 2 && line[0] == wall && line[len(line)-1] == wall
	mostlyCells := t.cells*3 >= t.all*2 && (t.walls >= 2 || t.walls == 1 && t.floors > 0)
	return t.all >= minSide && (mostlyCells || walled && !strings.Contains(line, " "))
}

// isCleanRow is a fast path for an ordinary row.
func isCleanRow(word string) bool {
	for _, b := range []byte(word) {
		if meaning(rune(b)) == 0 {
			return false
		}
	}
	return len(word) >= minSide && word[0] == wall && word[len(word)-1] == wall
}

func startsWithWalls(text string) bool { return strings.HasPrefix(text, "###") }

// A cursor is a place among words. Its first word may be the tail of a longer one.
type cursor struct {
	puzzle.Word
	rest []puzzle.Word
}

func cursorAt(words []puzzle.Word) cursor {
	if len(words) == 0 {
		return cursor{}
	}
	return cursor{words[0], words[1:]}
}

func (c cursor) done() bool     { return c.Text == "" }
func (c cursor) next() cursor   { return cursorAt(c.rest) }
func (c cursor) endsLine() bool { return puzzle.EndsLine(c.rest, 0) }

// onCells reports whether the word is made of cells rather than of prose.
func (c cursor) onCells() bool {
	var t tally
	t.add(c.Text)
	return t.cells == t.all && (t.all == 1 || t.walls+t.floors > 0) || t.walls > 0 && isRow(c.Text)
}

// onTypo reports whether the word is a stray character with more cells after it.
func (c cursor) onTypo() bool {
	return !c.StartsLine && !c.endsLine() && utf8.RuneCountInString(c.Text) == 1 && c.next().onCells()
}

// atRow reports whether a row starts here.
func (c cursor) atRow() bool {
	// Two cells are too few to tell, so the next line decides.
	if len(c.Text) == 2 && c.endsLine() && c.onCells() {
		c = c.next()
	}
	var line strings.Builder
	for n := 0; n < puzzle.MaxSide && !c.done() && (c.onCells() || c.onTypo()); n++ {
		line.WriteString(c.Text[:min(len(c.Text), 4*puzzle.MaxSide)])
		if c.endsLine() {
			break
		}
		c = c.next()
	}
	return isRow(line.String())
}

// startsBoard is stricter than atRow, since there is no size line to confirm the board.
func (c cursor) startsBoard() bool {
	if !c.StartsLine && !startsWithWalls(c.Text) || !c.atRow() {
		return false
	}
	// Dividers are rejected here, before the work of gathering.
	for walls := 0; !c.done() && strings.Trim(c.Text, "#") == ""; c = c.next() {
		if walls += len(c.Text); walls > puzzle.MaxSide*puzzle.MaxSide/2 {
			return false
		}
	}
	return !c.done() && (c.onCells() || c.onTypo())
}

// cells returns the part of the word that belongs to the board, and whether the
// board may go on after it. A number may be glued to the last row.
func (c cursor) cells() (part string, more bool) {
	if len(c.Text) <= puzzle.MaxSide && c.endsLine() && isCleanRow(c.Text) {
		return c.Text, true
	}
	if c.done() || c.StartsLine && !c.atRow() || !c.onCells() && !c.onTypo() {
		return "", false
	}
	if part = strings.TrimRight(c.Text, "-0123456789"); part != c.Text && strings.HasSuffix(part, "###") {
		return part, false
	}
	return c.Text, true
}

// gather returns the cells from here on: enough for the largest board and a
// look at what follows it.
func (c cursor) gather() row {
	const most = 2 * puzzle.MaxSide * puzzle.MaxSide
	glyphs := make(row, 0, judgeSide*judgeSide)
	for more := true; more && len(glyphs) < most; c = c.next() {
		var part string
		part, more = c.cells()
		// After an unspaced row, a lone 0 is an answer and a lone . a full stop.
		if n := len(glyphs); len(part) == 1 && n > minSide && !c.StartsLine && glyphs[n-minSide:].solid() && !glyphs[n-1].startsWord {
			break
		}
		for i, char := range part[:min(len(part), most)] {
			first := i == 0
			glyphs = append(glyphs, glyph{char, c.At + puzzle.Offset(i), first, first && c.StartsLine, first && c.AfterBlank})
		}
	}
	return glyphs
}

// skipRows returns where the rows that start here end, however many there are.
func (c cursor) skipRows() int32 {
	end := c.End()
	for more := true; more; c = c.next() {
		var part string
		if part, more = c.cells(); part != "" {
			end = c.To(len(part)).End()
		}
	}
	return end
}

// splitRows cuts at line breaks, and restores those that were lost. A width of
// 0 is unknown.
func splitRows(glyphs row, width int) []row {
	lines := splitAt(glyphs, func(g glyph) bool { return g.startsLine })
	// Where spaced cells run on from the size, a line break is only a wrap.
	if width > 0 && !glyphs[0].startsLine && len(lines[0]) > width && glyphs[1].startsWord {
		lines = []row{glyphs}
	}
	rows := make([]row, 0, len(lines))
	for _, line := range lines {
		if len(line) == width {
			rows = append(rows, line)
			continue
		}
		switch words := splitAt(line, func(g glyph) bool { return g.startsWord }); {
		case len(words) > 1 && len(words[0]) >= minSide && len(line) >= max(2*minSide, 2*width-2):
			rows = append(rows, words...)
		case width > 0 && len(line) >= 2*width && (!line.solid() || len(lines) == 1):
			rows = slices.AppendSeq(rows, slices.Chunk(line, width))
		default:
			rows = append(rows, line)
		}
	}
	return rows
}

func splitAt(glyphs row, starts func(glyph) bool) []row {
	parts := make([]row, 0, judgeSide)
	from := 0
	for i := 1; i <= len(glyphs); i++ {
		if i == len(glyphs) || starts(glyphs[i]) {
			parts, from = append(parts, glyphs[from:i]), i
		}
	}
	return parts
}
