package paste

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
)

const byteOrderMark = "\ufeff"

// Decode turns a file's bytes into text: UTF-8, UTF-16 or CP949, whichever they
// are. It drops a byte order mark, and refuses a text past MaxBytes.
func Decode(raw []byte) (string, *Note) {
	if len(raw) <= MaxRawBytes {
		if text := strings.TrimPrefix(decode(raw), byteOrderMark); len(text) <= MaxBytes {
			return text, nil
		}
	}
	return "", refuseLength()
}

func refuseLength() *Note {
	return &Note{tooLong.Code, tooLong.Message.With(MaxBytes >> 20), Position{1, 1}}
}

func decode(raw []byte) string {
	if order := utf16Order(raw); order != nil {
		units := make([]uint16, len(raw)/2)
		for i := range units {
			units[i] = order.Uint16(raw[2*i:])
		}
		return string(utf16.Decode(units))
	}
	if utf8.Valid(raw) {
		return string(raw)
	}
	if !bytes.HasPrefix(raw, []byte(byteOrderMark)) {
		// The decoder replaces what it cannot read, and covers all of CP949.
		if text, err := korean.EUCKR.NewDecoder().Bytes(raw); err == nil {
			return string(text)
		}
	}
	return strings.ToValidUTF8(string(raw), "\ufffd")
}

// utf16Order goes by the mark, or else by the high bytes of ASCII and full-width
// characters, which occur in neither UTF-8 nor CP949 text.
func utf16Order(raw []byte) binary.ByteOrder {
	sample := raw[:min(len(raw), 1024)]
	var highs [2]int
	for i, b := range sample {
		if b == 0 || b == 0xff {
			highs[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(raw, []byte{0xff, 0xfe}):
		return binary.LittleEndian
	case bytes.HasPrefix(raw, []byte{0xfe, 0xff}):
		return binary.BigEndian
	case highs[1] > max(len(sample)/8, highs[0]):
		return binary.LittleEndian
	case highs[0] > max(len(sample)/8, highs[1]):
		return binary.BigEndian
	}
	return nil
}
