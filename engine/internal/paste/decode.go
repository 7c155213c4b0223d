package paste

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const byteOrderMark = "\ufeff"

// Decode turns a file's bytes into text. A byte order mark selects UTF-8 or UTF-16. Without
// one, the bytes are UTF-8 if they are valid, and otherwise CP949. It refuses a text past MaxBytes.
func Decode(raw []byte) (string, *Note) {
	if len(raw) > MaxRawBytes {
		return "", refuseLength()
	}
	fallback := transform.Transformer(transform.Nop)
	if !utf8.Valid(raw) {
		fallback = korean.EUCKR.NewDecoder() // It covers all of CP949.
	}
	// These decoders never fail: they replace what they cannot read.
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(fallback), raw)
	// NUL is invisible. Dropping it also makes ASCII readable in UTF-16 that has no mark.
	text := strings.ReplaceAll(strings.ToValidUTF8(string(decoded), "\ufffd"), "\x00", "")
	if len(text) > MaxBytes {
		return "", refuseLength()
	}
	return text, nil
}

func refuseLength() *Note {
	return &Note{tooLong.Code, tooLong.Message.With(MaxBytes >> 20), Position{1, 1}}
}
