package paste_test

import (
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
)

func TestGlyphsAreTheCaseWithoutItsDecoration(t *testing.T) {
	text := join(two, "") + "\r\n답: 2\r\n" + wrap("// <b>", edit(six, "2 2 3", "２ 2 3 // one"), "</b>") + "답: 6"
	entries := read(text)
	for i, last := range []paste.Position{{Line: 1, Column: 45}, {Line: 12, Column: 11}} {
		glyphs := paste.Glyphs(text, problems.Families, entries[i])
		var got []byte
		for _, g := range glyphs {
			got = append(got, g.Char)
		}
		if want := strings.Join(strings.Fields(entries[i].Case.String()), ""); string(got) != want {
			t.Fatalf("got %s, want %s", got, want)
		}
		if glyphs[0].Position != entries[i].Position || glyphs[len(glyphs)-1].Position != last || entries[i].Last != last {
			t.Errorf("case %d reaches from %v to %v", i+1, glyphs[0].Position, glyphs[len(glyphs)-1].Position)
		}
	}
}
