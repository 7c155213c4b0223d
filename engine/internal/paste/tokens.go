package paste

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A token is a word, a number or a sign in the prose between cases.
type token struct {
	text string
	at   int32
	// line counts the line breaks before the token in its gap.
	line int32
	kind tokenKind
}

type tokenKind uint8

const (
	endToken tokenKind = iota
	wordToken
	numberToken
	signToken
)

var arrows = []string{"==>", "-->", "=>", "===", "==", "->", "→", "⇒"}

// tokenise ends the list with an endToken, on the line where the gap ends.
func tokenise(text string, gap span) []token {
	var tokens []token
	line := int32(0)
	for at := gap.from; at < gap.to; {
		rest := text[at:gap.to]
		kind, length := signToken, 0
		switch char, size := utf8.DecodeRuneInString(rest); {
		case char == '\n' || char == ' ' || strings.ContainsRune(quotes+"*_", char):
			if at += size; char == '\n' {
				line++
			}
			continue
		case unicode.IsLetter(char):
			kind, length = wordToken, wordLength(rest)
		case numberLength(rest) > 0 && (char != '-' || at == 0 || text[at-1] != '-' && !isDigit(text[at-1])):
			kind, length = numberToken, numberLength(rest)
		default:
			length = signLength(rest, size)
		}
		if groups := thousandsLength(rest[length:]); kind == numberToken && groups > 0 {
			tokens = append(tokens, token{strings.ReplaceAll(rest[:length+groups], ",", ""), puzzle.Offset(at), line, kind})
			at += length + groups
			continue
		}
		// 27.5, 12/25 and 2024-12-25 hold no answer.
		for kind != signToken && isDigit(rest[length-1]) && length+1 < len(rest) && strings.IndexByte(".,/-", rest[length]) >= 0 && isDigit(rest[length+1]) {
			kind, length = wordToken, length+1+numberLength(rest[length+1:])
		}
		tokens = append(tokens, token{rest[:length], puzzle.Offset(at), line, kind})
		at += length
	}
	return append(tokens, token{at: puzzle.Offset(gap.to), line: line})
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func numberLength(text string) int {
	digits, signed := strings.CutPrefix(text, "-")
	length := puzzle.Word{Text: digits}.Digits()
	if signed && length > 0 {
		length++
	}
	return length
}

// thousandsLength measures the ",234,567" of "1,234,567".
func thousandsLength(text string) (length int) {
	for strings.HasPrefix(text[length:], ",") && (puzzle.Word{Text: text[length+1:]}).Digits() == 3 {
		length += len(",000")
	}
	return length
}

func wordLength(text string) int {
	if length := strings.IndexFunc(text, func(char rune) bool { return !unicode.IsLetter(char) }); length >= 0 {
		return length
	}
	return len(text)
}

func signLength(text string, size int) int {
	for _, arrow := range arrows {
		if strings.HasPrefix(text, arrow) {
			return len(arrow)
		}
	}
	return size
}
