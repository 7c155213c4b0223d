package paste_test

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"golang.org/x/text/encoding/korean"
	"pgregory.net/rapid"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func pick[T any](t *rapid.T, label string, options ...T) T {
	return rapid.SampledFrom(options).Draw(t, label)
}

func sometimes(t *rapid.T, label string) bool { return pick(t, label, false, false, true) }

// reshape changes how a case's cells are spelled and spaced.
func reshape(t *rapid.T, input string, mayDropSize bool) string {
	lines := strings.Split(strings.TrimSuffix(input, "\n"), "\n")
	respace, lower, zero := sometimes(t, "respace"), sometimes(t, "lower case"), sometimes(t, "zero")
	for i, line := range lines {
		switch {
		case respace && line[0] == '#':
			line = strings.Join(strings.Split(line, ""), " ")
		case respace && strings.Count(line, " ") >= 3:
			line = strings.ReplaceAll(line, " ", "")
		}
		if zero {
			line = strings.ReplaceAll(line, "O", "0")
		}
		if lower {
			line = strings.ToLower(line)
		}
		lines[i] = line
	}
	// Without a size, spaced cells behind "# " are a board one column wider,
	// and on one line they can be cut in more than one way.
	if mayDropSize && sometimes(t, "no size") {
		if respace || input[len(input)-2] != '#' {
			return strings.Join(lines[1:], "\n") + "\n"
		}
		lines = lines[1:]
	}
	return strings.Join(lines, pick(t, "line break", "\n", "\n", "\n\n", " ", "  \n\t")) + "\n"
}

func enclose(t *rapid.T, text string) string {
	switch pick(t, "container", "none", "none", "fence", "docstring", "literal", "literals", "list") {
	case "fence":
		return "```text\n" + text + "```\n"
	case "docstring":
		return `data = """` + text + `"""` + "\n"
	case "literal":
		return `solve("` + join(text, `\n`) + `");` + "\n"
	case "literals":
		return "String s =\n" + wrap(`  "`, text, `\r\n" +`)
	case "list":
		return "[\n" + wrap("  '", text, "',") + "]\n"
	}
	return text
}

func comment(t *rapid.T, text string, mayHash bool) string {
	prefix := pick(t, "prefix", "", "", "// ", "//", "# ", "> ", " * ", "    ", "-- ")
	if prefix == "" || prefix == "# " && !mayHash {
		return text
	}
	return wrap(prefix, text, "")
}

func encodeUTF16(text string, bigEndian bool) string {
	var order binary.AppendByteOrder = binary.LittleEndian
	if bigEndian {
		order = binary.BigEndian
	}
	var raw []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		raw = order.AppendUint16(raw, unit)
	}
	return string(raw)
}

func encode(t *rapid.T, text string) string {
	text = strings.ReplaceAll(text, "\n", pick(t, "line end", "\n", "\r\n", "\r"))
	encoding := pick(t, "encoding", "UTF-8", "UTF-16LE", "UTF-16BE", "CP949")
	if encoding == "CP949" {
		raw, err := korean.EUCKR.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return raw
	}
	text = strings.ReplaceAll(text, " ", pick(t, "space", " ", "\u00a0", "\t", "\u3000", " \u200b"))
	if sometimes(t, "full width") {
		text = strings.Map(func(char rune) rune {
			if '!' <= char && char <= '~' {
				return char - '!' + '！'
			}
			return char
		}, text)
	}
	// Without a mark, only the ASCII of UTF-16 can be read.
	if sometimes(t, "mark") || encoding != "UTF-8" && len(text) != len([]rune(text)) {
		text = "\ufeff" + text
	}
	if encoding == "UTF-8" {
		return text
	}
	return encodeUTF16(text, encoding == "UTF-16BE")
}

var anyInput = rapid.OneOf(puzzletest.MarbleInput(12), puzzletest.StackInput(12, 10))

func TestDecoratedCasesReadBackTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		inputs := rapid.SliceOfN(anyInput, 1, 3).Draw(t, "inputs")
		label := pick(t, "label", "", "%s\n", "답: %s\n", "=> %s\n", "예제 출력 1 복사\n%s\n", "Expected:\n%s\ngot: 99\n")
		answerFirst := strings.HasPrefix(label, "답") && sometimes(t, "answer first")
		sizeless := sometimes(t, "sizes may be missing")
		var text string
		var expected []string
		for i, input := range inputs {
			body := enclose(t, reshape(t, input, sizeless))
			expected = append(expected, "")
			if label != "" {
				expected[i] = pick(t, "answer", "4", "-1", "10", "0", "1000")
				if answer := fmt.Sprintf(label, expected[i]); answerFirst {
					body = answer + body
				} else {
					body += answer
				}
			}
			heading := pick(t, "heading", "", "예제 입력 2 복사\n", "## Case 3\n", "It failed 3 times in 2024, at 10 10 too.\n")
			text += comment(t, heading+body, !sizeless) + pick(t, "separator", "", "\n", "-----\n")
			if sizeless {
				text += "=====\n"
			}
		}

		entries := read(encode(t, text))
		var gotInputs, gotExpected []string
		for _, e := range entries {
			if e.Error != nil {
				t.Fatalf("%s in\n%s", placed(*e.Error), text)
			}
			gotInputs, gotExpected = append(gotInputs, e.Case.String()), append(gotExpected, e.Expected)
		}
		if !slices.Equal(gotInputs, inputs) || !slices.Equal(gotExpected, expected) {
			t.Fatalf("got %q expecting %q from\n%s", gotInputs, gotExpected, text)
		}
	})
}

// A cell, a number or a line too few or too many always breaks a case with a
// size line. It must then be reported, and its neighbours must survive.
func TestDamageIsNeverSilent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before, after := anyInput.Draw(t, "before"), anyInput.Draw(t, "after")
		lines := strings.SplitAfter(anyInput.Draw(t, "victim"), "\n")
		at := rapid.IntRange(1, len(lines)-2).Draw(t, "line")
		line := lines[at]
		switch pick(t, "damage", "drop line", "repeat line", "drop cell", "repeat cell", "typo") {
		case "drop line":
			lines[at] = ""
		case "repeat line":
			lines[at] += line
		case "drop cell":
			if _, rest, spaced := strings.Cut(line, " "); spaced {
				lines[at] = rest
			} else {
				lines[at] = line[1:]
			}
		case "repeat cell":
			if first, _, spaced := strings.Cut(line, " "); spaced {
				lines[at] = first + " " + line
			} else {
				lines[at] = line[:1] + line
			}
		case "typo":
			i := rapid.IntRange(0, len(line)-2).Filter(func(i int) bool { return line[i] != ' ' }).Draw(t, "column")
			lines[at] = line[:i] + pick(t, "character", "x", "?", "가", "@") + line[i+1:]
		}
		separator := pick(t, "separator", "", "\n")
		text := before + separator + strings.Join(lines, "") + separator + after

		entries := read(text)
		first, last := entries[0], entries[len(entries)-1]
		isValid := func(e paste.Entry) bool { return e.Error == nil }
		if len(entries) < 3 || slices.ContainsFunc(entries[1:len(entries)-1], isValid) || first.Error != nil || last.Error != nil || first.Case.String() != before || last.Case.String() != after {
			t.Fatalf("got %s from\n%s", summary(entries), text)
		}
	})
}
