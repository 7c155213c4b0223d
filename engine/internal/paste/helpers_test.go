package paste_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzletest"
)

func TestMain(m *testing.M) { puzzletest.Main(m, 1000) }

// Cases whose answers are 4, 2, 6 and 12.
const (
	four   = "6 7\n#######\n#.....#\n#.O..##\n##B#..#\n#.R.#.#\n#######\n"
	two    = "6 7\n#######\n#..#.##\n#...#R#\n#...OB#\n#.#...#\n#######\n"
	six    = "4 5\n0 0 0 1\n0 0 1 0\n2 1 1 0\n0 1 0 0\n2 2 3\n1 3 4\n4 2 3\n3 3 1\n3 1 1\n"
	twelve = "4 5\n0 0 1 0\n1 0 0 0\n1 1 1 0\n0 0 0 1\n2 1 1\n4 3 3\n2 2 3\n3 1 2\n1 2 2\n"
)

func read(text string) []paste.Entry {
	return paste.Read([]byte(text), problems.Families, paste.ProblemChoice{})
}

// summary writes each case as "output=expected note@line:column", and each
// fault as "!code@line:column", with " | " between them.
func summary(entries []paste.Entry) string {
	var parts []string
	for _, e := range entries {
		if e.Error != nil {
			parts = append(parts, "!"+placed(*e.Error))
			continue
		}
		result := e.Solve()
		part := result.Output
		if e.HasExpected {
			part += "=" + e.Expected
		}
		for _, note := range result.Notes {
			part += " " + placed(note)
		}
		parts = append(parts, strings.ReplaceAll(part, "\n", "/"))
	}
	return strings.Join(parts, " | ")
}

func placed(note paste.Note) string {
	if strings.Contains(note.Message.EN+note.Message.KO, "%!") || note.Message.EN == note.Message.KO {
		return "badly worded: " + note.Message.EN + note.Message.KO
	}
	return fmt.Sprintf("%s@%d:%d", note.Code, note.Line, note.Column)
}

type form struct{ name, text, want string }

func check(t *testing.T, forms []form) {
	t.Helper()
	for _, f := range forms {
		if got := summary(read(f.text)); got != f.want {
			t.Errorf("%s:\n got %s\nwant %s\n%s", f.name, got, f.want, f.text)
		}
	}
}

// edit replaces the first of each old text by the new one after it.
func edit(text string, pairs ...string) string {
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(text, pairs[i]) {
			panic("no " + pairs[i] + " to edit")
		}
		text = strings.Replace(text, pairs[i], pairs[i+1], 1)
	}
	return text
}

func join(text, separator string) string {
	return strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", separator)
}

func wrap(before, text, after string) string {
	return before + join(text, after+"\n"+before) + after + "\n"
}

func unsized(text string) string { return text[strings.IndexByte(text, '\n')+1:] }
