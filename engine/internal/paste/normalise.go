package paste

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A normalised text has plain characters and "\n" line ends.
type normalised struct {
	text []byte
	// positions holds the place in the pasted text for each byte, and for the end.
	positions []Position
}

func normalise(pasted string) normalised {
	n := normalised{make([]byte, 0, len(pasted)), make([]Position, 0, len(pasted)+1)}
	at := Position{Line: 1, Column: 1}
	markupEnd := 0
	for i, char := range pasted {
		if char == '<' || char == '&' {
			plain, length := markupAt(pasted[i:])
			n.text, markupEnd = append(n.text, plain...), i+length
		}
		switch {
		case i < markupEnd:
		case char == '\r' && i+1 < len(pasted) && pasted[i+1] == '\n':
			continue
		case char == '\r' || char == '\n':
			n.text = append(n.text, '\n')
		case ' ' <= char && char <= '~':
			n.text, n.positions = append(n.text, byte(char)), append(n.positions, at)
			at.Column++
			continue
		default:
			n.text = appendPlain(n.text, char)
		}
		for len(n.positions) < len(n.text) {
			n.positions = append(n.positions, at)
		}
		if at.Column++; char == '\r' || char == '\n' {
			at = Position{Line: at.Line + 1, Column: 1}
		}
	}
	n.positions = append(n.positions, at)
	return n
}

// markup is the HTML that comes along from a page's source, and what it stands for.
var markup = [][2]string{
	{"<br>", "\n"}, {"<br/>", "\n"}, {"<br />", "\n"}, {"</p>", "\n"}, {"</div>", "\n"}, {"</pre>", "\n"}, {"&nbsp;", " "},
	{"<p>"}, {"<div>"}, {"<pre>"}, {"<code>"}, {"</code>"}, {"<b>"}, {"</b>"}, {"<strong>"}, {"</strong>"},
}

func markupAt(text string) (plain string, length int) {
	for _, m := range markup {
		if strings.HasPrefix(text, m[0]) {
			return m[1], len(m[0])
		}
	}
	return "", 0
}

// lookalikes are what editors and input methods put in place of ASCII.
var lookalikes = map[rune]string{
	'…': "...", '‥': "..", '−': "-", '–': "-", '—': "-",
	'“': `"`, '”': `"`, '‘': "'", '’': "'", '₩': `\`, '￦': `\`,
	'\u2028': "\n", '\u2029': "\n", '\u0085': "\n", '\v': "\n", '\f': "\n",
	'\u3164': " ", '\u2800': " ", // the Hangul filler and the blank Braille cell
}

func appendPlain(text []byte, char rune) []byte {
	if plain, ok := lookalikes[char]; ok {
		return append(text, plain...)
	}
	switch {
	case '！' <= char && char <= '～':
		return utf8.AppendRune(text, char-'！'+'!')
	case unicode.IsSpace(char) || unicode.IsControl(char):
		return append(text, ' ')
	case unicode.In(char, unicode.Cf, unicode.Variation_Selector):
		return text
	}
	return utf8.AppendRune(text, char)
}
