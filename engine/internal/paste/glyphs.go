package paste

import (
	"strings"
	"unicode/utf8"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A glyph is one byte of a case as the parser saw it, and its place in the pasted text.
type glyph struct {
	Char byte
	Position
	StartsLine bool
}

// glyphsOf returns what is left of a valid entry of a decoded text once spaces and
// decoration are gone. A caption between its lines may be among them.
func glyphsOf(text string, families []*puzzle.Family, e Entry) []glyph {
	doc := strip(normalise(text), ProblemChoice{Problem: e.Problem}.among(families))
	var glyphs []glyph
	for _, word := range doc.words {
		if doc.positions[word.End()-1].before(e.Position) {
			continue
		}
		for i, char := range []byte(word.Text) {
			switch at := doc.positions[word.At+puzzle.Offset(i)]; {
			case e.Last.before(at):
				return glyphs
			case !at.before(e.Position):
				glyphs = append(glyphs, glyph{char, at, i == 0 && word.StartsLine})
			}
		}
	}
	return glyphs
}

func (p Position) before(q Position) bool {
	return p.Line < q.Line || p.Line == q.Line && p.Column < q.Column
}

// A placedGlyph knows its character's bytes in the text. The dots of "…" share theirs.
type placedGlyph struct {
	glyph
	span
}

func placeGlyphs(text string, glyphs []glyph) []placedGlyph {
	placed := make([]placedGlyph, 0, len(glyphs))
	at := Position{Line: 1, Column: 1}
	for i, char := range text {
		for len(placed) < len(glyphs) && glyphs[len(placed)].Position == at {
			placed = append(placed, placedGlyph{glyphs[len(placed)], span{i, i + utf8.RuneLen(char)}})
		}
		if len(placed) == len(glyphs) {
			break
		}
		if at.Column++; char == '\n' || char == '\r' && !strings.HasPrefix(text[i:], "\r\n") {
			at = Position{Line: at.Line + 1, Column: 1}
		}
	}
	return placed
}

// like returns char, in its full-width form if the glyph is full-width.
func (g placedGlyph) like(text string, char byte) string {
	if written, _ := utf8.DecodeRuneInString(text[g.from:]); '！' <= written && written <= '～' {
		return string(rune(char) - '!' + '！')
	}
	return string(rune(char))
}
