package paste_test

import (
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

func files(namesAndTexts ...string) []paste.File {
	var list []paste.File
	for i := 0; i < len(namesAndTexts); i += 2 {
		list = append(list, paste.File{Name: namesAndTexts[i], Data: []byte(namesAndTexts[i+1])})
	}
	return list
}

func TestJoinPairsInputsWithOutputs(t *testing.T) {
	for _, lang := range []puzzle.Lang{puzzle.English, puzzle.Korean} {
		text, errNote := paste.Join(files(
			"10.out", "4\r\n2\r\n", "10.in", "2\n"+four+two,
			"2.in", encodeUTF16(six, false), "2.OUT", "6",
			"answer 3", twelve,
			"input1.txt", "1\n"+two, "output1.txt", "2\n",
		), problems.Families, lang)
		if errNote != nil {
			t.Fatal(errNote)
		}
		entries := read(text)
		var names []string
		for _, e := range entries {
			names = append(names, e.File)
		}
		if got, want := summary(entries), "12 | 6=6 | 4=4 | 2=2 | 2=2"; got != want {
			t.Errorf("got %s, want %s from\n%s", got, want, text)
		}
		if got := strings.Join(names, ","); got != "answer 3.txt,2.in,10.in,10.in,input1.txt" {
			t.Errorf("got the files %s", got)
		}
	}
}

func TestAnErrorCanBePlacedInItsFile(t *testing.T) {
	text, _ := paste.Join(files("1.in", four, "1.out", "4", "2.in", "\r\n"+edit(two, "OB", "?B")), problems.Families, puzzle.English)
	if e := read(text)[1]; e.File != "2.in" || e.Error.Line-e.FileLine != 6 {
		t.Errorf("got line %d under the heading of %s on line %d", e.Error.Line, e.File, e.FileLine)
	}
}

func TestJoinLeavesOneFileAsItIs(t *testing.T) {
	if text, errNote := paste.Join(files("a.txt", "\ufeff"+four), problems.Families, puzzle.English); text != four || errNote != nil {
		t.Errorf("got %q, %v", text, errNote)
	}
}

func TestJoinRefusesTooMuch(t *testing.T) {
	half := strings.Repeat("x", paste.MaxBytes/2+1)
	if _, errNote := paste.Join(files("1.in", half, "2.in", half), problems.Families, puzzle.English); errNote == nil || errNote.Code != "too-long" {
		t.Errorf("got %v", errNote)
	}
}

func joined(t *testing.T, list []paste.File) string {
	t.Helper()
	text, errNote := paste.Join(list, problems.Families, puzzle.English)
	if errNote != nil {
		t.Fatal(errNote)
	}
	return text
}

func TestNamesThatPair(t *testing.T) {
	for _, names := range []string{
		"in1.txt out1.txt", "1.in.txt 1.out.txt", "input.txt answer.txt", "in.txt out.txt", "1 1.a", "1.txt 1.ans", "input output",
		"sampleinput1.txt sampleoutput1.txt", "1_in.txt 1_out.txt", "input.1 output.1", "입력1.txt 출력1.txt", "main.in main.out", "input1.in output1.out",
	} {
		in, out, _ := strings.Cut(names, " ")
		check(t, []form{{names, joined(t, files(out, "4", in, four)), "4=4"}})
	}
}

func TestOutputFilesPairExactlyOrNotAtAll(t *testing.T) {
	pair := func(input, output string) string { return joined(t, files("1.in", input, "1.out", output)) }
	check(t, []form{
		{"on one line", pair(four+six, "4 6"), "4=4 | 6=6"},
		{"numbered, with empty lines", pair(four+six, "\n#1 4\r\n\r\n#2 5"), "4=4 | 6=5 mismatch@21:4"},
		{"paths", pair("15644\n"+two+two, "2\nDL\n-1"), "2/DL=2/DL | 2/DL=-1 mismatch@20:1"},
		{"a broken case keeps its place", pair(edit(four, "O", "?")+two, "4\n2"), "!bad-character@5:3 | 2=2"},
		{"a case typed below", pair(four, "4") + two + "답: 2", "4=4 | 2=2"},
		{"too few", pair(four+two, "4"), "4 answer-count-differs@16:1 | 2"},
		{"too many", pair(four, "2\n4"), "4 answer-count-differs@9:1"},
		{"empty", pair(four, ""), "4 answer-count-differs@9:1"},
		{"debug prints", pair(four, two+"4"), "4 bad-output@11:1"},
		{"a sibling's path", pair(two, "2\nDL"), "2 bad-output@11:1"},
		{"past the limit", pair(four+two, "4\n11"), "4 | 2 bad-output@18:1"},
		{"not yes or no", pair("13459\n"+four, "4"), "1 bad-output@11:1"},
		{"no turn", pair(six, "0"), "6 bad-output@13:1"},
	})
}

func TestAStrayFileIsLeftOutAndTold(t *testing.T) {
	with := func(more ...paste.File) string { return joined(t, append(files("1.in", four, "1.ans", "4"), more...)) }
	check(t, []form{
		{"output without an input", with(files("2.out", "2")...), "!unpaired-output@1:1 | 4=4"},
		{"second output", with(files("1.out", "2")...), "!unpaired-output@1:1 | 4=4"},
		{"program of the same name", with(files("1.py", "print(-1)")...), "4=4 file-skipped@12:1"},
		{"binary", with(files("z.png", "\x00\x00\x00\n"+two)...), "4=4 file-skipped@12:1"},
		{"too long", with(files("z.log", strings.Repeat("x", paste.MaxBytes+1))...), "4=4 file-skipped@12:1"},
		{"cut short", with(paste.File{Name: "2.in", Data: []byte(two), Cut: true}), "4=4 | !no-case@12:1"},
		{"two inputs for one output", joined(t, files("1.in", four, "1.in.txt", two, "1.out", "4")), "!unpaired-output@1:1 | 4 | 2"},
		{"output alone", joined(t, files("1.out", "4")), "!unpaired-output@1:1"},
	})
}

func TestAFileWithoutACaseIsAnError(t *testing.T) {
	text, _ := paste.Join(files("1.in", four, "2.in", "oops", "3.in", two), problems.Families, puzzle.English)
	if got, want := summary(read(text)), "4 | !no-case@10:1 | 2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
