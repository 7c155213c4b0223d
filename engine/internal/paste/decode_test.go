package paste_test

import (
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/paste"
)

func TestDecode(t *testing.T) {
	for _, test := range []struct{ name, raw, want string }{
		{"empty", "", ""},
		{"UTF-8", "답 4\r\n", "답 4\r\n"},
		{"UTF-8 with a mark and a bad byte", "\ufeff답\xff 4", "답\ufffd 4"},
		{"UTF-16LE", encodeUTF16("\ufeff답 4\r\n", false), "답 4\r\n"},
		{"UTF-16BE", encodeUTF16("\ufeff답 4\r\n", true), "답 4\r\n"},
		{"CP949 beyond EUC-KR", "\x8c\x63 4", "똠 4"},
	} {
		if got, note := paste.Decode([]byte(test.raw)); got != test.want || note != nil {
			t.Errorf("%s: got %q, %v", test.name, got, note)
		}
	}
}

func TestUTF16WithoutAMark(t *testing.T) {
	for _, bigEndian := range []bool{false, true} {
		saved := func(text string) string { return encodeUTF16(strings.ReplaceAll(text, "\n", "\r\n"), bigEndian) }
		check(t, []form{
			{"boards", saved(four + "answer: 4\n" + six), "4=4 | 6"},
			{"below a Korean heading", saved("예제 입력\n" + four + six), "4 | 6"},
			{"an error's place", saved(edit(four, "O", "?")), "!bad-character@4:3"},
			{"paired files", joined(t, files("1.in", saved(four+six), "1.out", saved("4\n6\n"))), "4=4 | 6=6"},
		})
	}
}
