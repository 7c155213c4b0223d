package paste_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
)

func FuzzRead(f *testing.F) {
	names, err := filepath.Glob(filepath.Join("testdata", "forms", "*"))
	if err != nil || len(names) == 0 {
		f.Fatalf("no seeds: %v", err)
	}
	for _, name := range names {
		raw, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(raw))
	}
	for _, separator := range []string{"", " ", " / ", `\n`} {
		f.Add(join(six+"답: 6\n"+unsized(twelve)+four+"--- 1.in ---\n"+unsized(two), separator))
	}

	f.Add("14499\n" + rolls + "0\n0\n0\n" + stuck + "정답: 없음\n2048 (Easy)\n" + sand + "--- 14503.in ---\n" + room + "--- 14503.out ---\n1")
	for _, problem := range problems.All() {
		f.Add(problem.ID + "번\n" + problems.FamilyOf(problem).Examples[0].Input)
	}

	f.Fuzz(func(t *testing.T, raw string) {
		decoded, _ := paste.Decode([]byte(raw))
		lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decoded), "\n")
		entries := read(raw)
		if len(entries) == 0 || strings.Contains(summary(entries), "badly worded") && !strings.Contains(raw, "%") {
			t.Fatalf("got %q", summary(entries))
		}
		for _, e := range entries {
			notes := e.Notes
			if e.Error != nil {
				notes = append(notes, *e.Error)
			} else if again := read(e.Problem.ID + "번\n" + e.Case.String()); len(again) != 1 || again[0].Error != nil || again[0].Case.String() != e.Case.String() {
				t.Fatalf("the clean input does not read back: %s\n%s", summary(again), e.Case)
			}
			for _, n := range notes {
				if n.Line < 1 || int(n.Line) > len(lines) || n.Column < 1 || int(n.Column) > len([]rune(lines[n.Line-1]))+1 {
					t.Fatalf("%s is outside the text", placed(n))
				}
			}
		}
	})
}
