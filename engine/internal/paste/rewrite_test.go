package paste_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func open(text string) *paste.Source {
	return paste.Open([]byte(text), problems.Families, paste.ProblemChoice{})
}

func fewEdits(t *rapid.T, e paste.Entry) puzzle.Case {
	changed := e.Case
	for range rapid.IntRange(1, 3).Draw(t, "edits") {
		changed, _ = puzzletest.AnyEdit(t, e.Family.Editor(), changed)
	}
	return changed
}

// splitAt cuts a text before a place, with columns counted in code points.
func splitAt(text string, at paste.Position) (before, after string) {
	lines := strings.SplitAfter(text, "\n")
	before = strings.Join(lines[:at.Line-1], "") + string([]rune(lines[at.Line-1])[:at.Column-1])
	return before, text[len(before):]
}

func TestEditingASavedFileLeavesTheRestAsItWas(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join("testdata", "forms", "*.txt"))
	var texts []string
	for _, path := range paths {
		raw, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if text, _ := paste.Decode(raw); read(text)[0].Error == nil {
			texts = append(texts, text)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		text := pick(t, "text", texts...)
		source := open(text)
		sound := slices.DeleteFunc(slices.Clone(source.Entries), func(e paste.Entry) bool { return e.Error != nil })
		index := rapid.IntRange(0, len(sound)-1).Draw(t, "index")
		e := sound[index]
		changed := fewEdits(t, e)

		got, ok := source.WithCase(index, changed)
		before, _ := splitAt(text, e.Position)
		_, after := splitAt(text, paste.Position{Line: e.Last.Line, Column: e.Last.Column + 1})
		if !ok || !strings.HasPrefix(got, before) || !strings.HasSuffix(got[len(before):], after) || read(got)[index].Case.String() != changed.String() {
			t.Fatalf("%s\nwith\n%sbecame\n%s", text, changed, got)
		}
	})
}

func TestAnEditedCaseKeepsItsForm(t *testing.T) {
	spaced := func(c string) string {
		return strings.NewReplacer("#\n", "#\n", "#", "# ", ".", ". ", "R", "R ", "B", "B ", "O", "O ").Replace(c)
	}
	forms := map[string]func(clean string) string{
		"clean":         func(c string) string { return c },
		"BOM and CRLF":  func(c string) string { return "\ufeff" + strings.ReplaceAll(c, "\n", "\r\n") },
		"double-spaced": func(c string) string { return wrap("", c, "  \r") },
		"block comment": func(c string) string { return "/* 😀\n" + wrap(" * ", c, "") + " */" },
		"docstring":     func(c string) string { return `data = """` + join(c, "\n") + `"""` },
		"literals":      func(c string) string { return `s = "` + join(c, `\n" +`+"\n  \"") + `";` },
		"slashes":       func(c string) string { return join(c, " / ") },
		"HTML":          func(c string) string { return wrap("<p>", strings.ReplaceAll(c, " ", "&nbsp;"), "</p>") },
		"spaced cells":  spaced,
		"size remark":   func(c string) string { return strings.Replace(c, "\n", " // size\n", 1) },
		"among others":  func(c string) string { return "// mine\n" + two + "답: 2\n\n" + c + "답: 7 (?)\n\n3 5\n#?#\n" },
		"full width": func(c string) string {
			return strings.Map(func(char rune) rune {
				if char > ' ' {
					return char - '!' + '！'
				}
				return char
			}, c)
		},
	}
	rapid.Check(t, func(t *rapid.T) {
		name := pick(t, "form", slices.Sorted(maps.Keys(forms))...)
		form, index := forms[name], 0
		if name == "among others" {
			index = 1
		}
		source := open(form(anyInput.Draw(t, "input")))
		changed := fewEdits(t, source.Entries[index])
		if got, _ := source.WithCase(index, changed); got != form(changed.String()) {
			t.Fatalf("got\n%s\nwant\n%s", got, form(changed.String()))
		}
	})
}

func TestWithCase(t *testing.T) {
	const (
		fourPieces = "4 4\n0 0 0 1\n0 0 1 0\n2 1 1 0\n0 1 0 0\n2 2 3\n4 2 3\n3 3 1\n3 1 1\n"
		larger     = "5 5\n0 0 0 1 0\n0 0 1 0 0\n2 1 1 0 0\n0 1 0 0 0\n0 0 0 0 0\n2 2 3\n1 3 4\n4 2 3\n3 3 1\n3 1 1\n"
	)
	walled := edit(four, "#.....#", "#..#..#")
	walledOff := edit(six, "0 0 0 1", "2 2 0 1")
	captioned := func(c string) string { return edit(c, "2 2 3", "// pieces\n2 2 3") }
	for _, test := range []struct{ name, text, changed, want string }{
		{"spelling", edit(four, "O", "0", "R", "<b>r</b>"), walled, edit(walled, "O", "0", "R", "<b>r</b>")},
		{"ellipsis", edit(four, "...", "…"), walled, walled},
		{"no size", unsized(six), larger, unsized(larger)},
		{"caption", captioned(six), larger, captioned(larger)},
		{"unspaced", edit(six, "0 1 0 0\n", "0100\n"), larger, edit(larger, "0 1 0 0 0\n0 0 0 0 0", "01000\n00000")},
		{"a remark goes with its line", edit(six, "1 3 4", "1 3 4 // a", "4 2 3", "4 2 3 // b"), fourPieces, edit(fourPieces, "4 2 3", "4 2 3 // b")},
		{"a remark stays on its line", edit(six, "3 1 1", "3 1 1 // a"), edit(six, "4 5", "4 6") + "1 1 1\n", edit(six, "4 5", "4 6", "3 1 1", "3 1 1 // a") + "1 1 1\n"},
		{"a caption outlasts the line below", edit(six, "1 3 4", "// x\n1 3 4"), fourPieces, edit(fourPieces, "4 2 3", "// x\n4 2 3")},
		{"numbers glued", join(six, ""), walledOff, join(walledOff, "")},
		{"leading zeros", "in: " + edit(six, "2 2 3", "02 02 3") + "답: 6", larger, "in: " + larger + "답: 6"},
	} {
		if got, _ := open(test.text).WithCase(0, read(test.changed)[0].Case); got != test.want {
			t.Errorf("%s: got\n%s\nwant\n%s", test.name, got, test.want)
		}
	}
}

func TestAnyDecoratedCaseCanBeEdited(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sizeless := sometimes(t, "size may be missing")
		before, after := "// first\n"+four+"답: 4\n=====\n", "=====\n"+six+"답: 5\n"
		text := before + comment(t, enclose(t, reshape(t, anyInput.Draw(t, "input"), sizeless)), !sizeless) + after
		source := open(text)
		changed := fewEdits(t, source.Entries[1])
		got, ok := source.WithCase(1, changed)
		if !ok || !strings.HasPrefix(got, before) || !strings.HasSuffix(got, after) || read(got)[1].Case.String() != changed.String() {
			t.Fatalf("%s\nwith\n%sbecame\n%s", text, changed, got)
		}
	})
}

func TestAChangeThatWouldBeMisreadIsRefused(t *testing.T) {
	// A 1 above the only case would be the number of cases.
	if got, ok := open("5\n3 5\n#####\n#ROB#\n#####\n").WithRightAnswer(0); ok {
		t.Errorf("got\n%s", got)
	}
}

func TestWithRightAnswer(t *testing.T) {
	for wrong, right := range map[string]string{
		four + "답: -1, 아마도\n" + two + "답: 9":        four + "답: 4, 아마도\n" + two + "답: 9",
		"반례) 12\n" + four:                           "반례) 4\n" + four,
		six + "답: 1,000":                            six + "답: 6",
		four + "답: - 1":                             four + "답: 4",
		four + "답： －１":                              four + "답： 4",
		"15644\n" + two + "3\nUUU\n":                "15644\n" + two + "2\nDL\n",
		"15644\n" + two + "답: 3":                    "15644\n" + two + "답: 2",
		"15644\n3 5\n#####\n#RBO#\n#####\n답: 1 R\n": "15644\n3 5\n#####\n#RBO#\n#####\n답: -1\n",
		four: "",
	} {
		if got, ok := open(wrong).WithRightAnswer(0); got != right || ok != (right != "") {
			t.Errorf("got\n%s\nwant\n%s", got, right)
		}
	}
}
