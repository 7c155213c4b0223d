package paste_test

import (
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/paste"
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
		text, fault := paste.Join(files(
			"10.out", "4\r\n2\r\n", "10.in", "2\n"+four+two,
			"2.in", encodeUTF16(six, false), "2.OUT", "6",
			"answer 3", twelve,
			"input1.txt", "1\n"+two, "output1.txt", "2\n",
		), lang)
		if fault != nil {
			t.Fatal(fault)
		}
		entries := read(text)
		var names []string
		for _, e := range entries {
			names = append(names, e.File)
		}
		if got, want := summary(entries), "6=6 | 4=4 | 2=2 | 12 | 2=2"; got != want {
			t.Errorf("got %s, want %s from\n%s", got, want, text)
		}
		if got := strings.Join(names, ","); got != "2.in,10.in,10.in,answer 3.txt,input1.txt" {
			t.Errorf("got the files %s", got)
		}
	}
}

func TestAFaultCanBePlacedInItsFile(t *testing.T) {
	text, _ := paste.Join(files("1.in", four, "1.out", "4", "2.in", "\r\n"+edit(two, "OB", "?B")), puzzle.English)
	if e := read(text)[1]; e.File != "2.in" || e.Fault.Line-e.FileLine != 6 {
		t.Errorf("got line %d under the heading of %s on line %d", e.Fault.Line, e.File, e.FileLine)
	}
}

func TestJoinLeavesOneFileAsItIs(t *testing.T) {
	if text, fault := paste.Join(files("a.txt", "\ufeff"+four), puzzle.English); text != four || fault != nil {
		t.Errorf("got %q, %v", text, fault)
	}
}

func TestJoinRefuses(t *testing.T) {
	half := strings.Repeat("x", paste.MaxBytes/2+1)
	for want, list := range map[string][]paste.File{
		"unpaired-output": files("1.in", four, "2.out", "4"),
		"too-long":        files("1.in", half, "2.in", half),
	} {
		if _, fault := paste.Join(list, puzzle.English); fault == nil || fault.Code != want {
			t.Errorf("got %v, want %s", fault, want)
		}
	}
}

func TestAFileWithoutACaseIsAFault(t *testing.T) {
	text, _ := paste.Join(files("1.in", four, "2.in", "oops", "3.in", two), puzzle.English)
	if got, want := summary(read(text)), "4 | !no-case@10:1 | 2"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
