package paste

import (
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
	for i, char := range pasted {
		switch {
		case char == '\r' && i+1 < len(pasted) && pasted[i+1] == '\n':
			continue
		case char == '\r' || char == '\n':
			n.text = append(n.text, '\n')
		case ' ' <= char && char <= '~':
			n.text = append(n.text, byte(char))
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
