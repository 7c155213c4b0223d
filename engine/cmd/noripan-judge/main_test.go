package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const board = "5 7\n#######\n#...#.#\n##B.O.#\n#R....#\n#######\n"

type outcome struct {
	code     int
	out, err string
}

func invoke(locale, input string, args ...string) outcome {
	var out, err strings.Builder
	code := run(args, locale, strings.NewReader(input), &out, &err)
	return outcome{code, out.String(), err.String()}
}

func TestSolve(t *testing.T) {
	file := filepath.Join(t.TempDir(), "1.in")
	if err := os.WriteFile(file, []byte(board), 0o600); err != nil {
		t.Fatal(err)
	}
	broken := strings.Replace(board, "R", "?", 1)
	for _, test := range []struct {
		name, locale, input, args string
		want                      outcome // err is the start of standard error
	}{
		{"standard input", "C", board + board, "solve", outcome{0, "3\n3\n", ""}},
		{"problem", "C", board, "solve -p 15644 -", outcome{0, "3\nDRU\n", ""}},
		{"mismatch", "C", board + "=> 4", "solve", outcome{0, "3\n", "note: line 7, column 4: the text expects 4, but the answer is 3"}},
		{"broken among good", "C", broken + board, "solve", outcome{2, "3\n", "line 5, column 2: '?'"}},
		{"locale", "ko_KR.UTF-8", broken, "solve", outcome{2, "", "5번 줄 2번째 글자"}},
		{"flag over locale", "ko_KR.UTF-8", broken, "solve --lang en", outcome{2, "", "line 5"}},
		{"unknown problem", "C", board, "solve -p x", outcome{2, "", `noripan-judge: there is no problem "x"; the problems are 13459,`}},
		{"problem to come", "C", board, "solve -p 1", outcome{2, "", "noripan-judge: problem 1 is not offered yet; the problems are 13459,"}},
		{"unknown flag", "C", board, "solve --fast", outcome{2, "", "noripan-judge: unknown flag --fast"}},
		{"unknown language", "C", board, "solve --lang fr", outcome{2, "", "noripan-judge: --lang must be"}},
		{"missing file", "C", "", "solve nowhere.in", outcome{2, "", "noripan-judge: cannot read the input"}},
	} {
		got := invoke(test.locale, test.input, strings.Fields(test.args)...)
		if got.code != test.want.code || got.out != test.want.out || !strings.HasPrefix(got.err, test.want.err) || (got.err == "") != (test.want.err == "") {
			t.Errorf("%s: got %+v", test.name, got)
		}
	}
	if got := invoke("C", "", "solve", file); got != (outcome{0, "3\n", ""}) {
		t.Errorf("file: got %+v", got)
	}
}

func TestTrace(t *testing.T) {
	want := `== 13460 Marble Escape 2, line 1 ==

Start
######
#BOR.#
######
R (2, 4)  B (2, 2)

Tilt 1, left: red rolls 1 cell into the hole; blue stays put. That wins.
######
#BO..#
######
R -> O  B (2, 2)

Answer: 1
Red drops alone after 1 tilt (L), and there is no shorter way.

`
	if got := invoke("C", "3 6\n######\n#BOR.#\n######\n", "trace"); got != (outcome{0, want, ""}) {
		t.Errorf("got %+v", got)
	}
}

func TestHelpSpeaksBothLanguages(t *testing.T) {
	for locale, want := range map[string]string{"C": help["trace"].EN, "ko": help["trace"].KO} {
		if got := invoke(locale, ""); got.code != 0 || !strings.Contains(got.out, want) {
			t.Errorf("%s: got %+v", locale, got)
		}
	}
}
