package paste

import "github.com/noripan/noripan/engine/internal/puzzle"

// A Glyph is one byte of a case as its family saw it, and where that came from.
type Glyph struct {
	Char byte
	Position
	StartsWord, StartsLine bool
}

// Glyphs returns what is left of a sound entry of a decoded text once spaces and
// decoration are gone. A caption between its lines may be among them.
func Glyphs(text string, families []*puzzle.Family, e Entry) []Glyph {
	doc := strip(normalise(text), families)
	var glyphs []Glyph
	for _, word := range doc.words {
		if doc.positions[word.End()-1].before(e.Position) {
			continue
		}
		for i, char := range []byte(word.Text) {
			switch at := doc.positions[word.At+puzzle.Offset(i)]; {
			case e.Last.before(at):
				return glyphs
			case !at.before(e.Position):
				glyphs = append(glyphs, Glyph{char, at, i == 0, i == 0 && word.StartsLine})
			}
		}
	}
	return glyphs
}

func (p Position) before(q Position) bool {
	return p.Line < q.Line || p.Line == q.Line && p.Column < q.Column
}
