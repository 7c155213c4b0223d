//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/judge"
)

// bothFall cannot be won, but a program that lets both marbles drop says 1.
const bothFall = "3 5\n#####\n#OBR#\n#####\n"

func inC(t *testing.T, body string) string {
	need(t, "gcc")
	return saved(t, "mine.c", "#include <stdio.h>\n#include <stdlib.h>\nint main() {\n"+body+"\n}\n")
}

func TestVerdicts(t *testing.T) {
	input := saved(t, "1.in", bothFall)
	for _, test := range []struct {
		body, flag string
		verdict    judge.Verdict
		shown      string
	}{
		{`fputs("noise", stderr); puts(" -1 ");`, patient, "AC", "all 1 passed"},
		{`fputs("noise", stderr); puts("1");`, patient, "WA", "Expected   -1\nGot        1\nStderr     noise\n"},
		{`puts("\033[2J");`, patient, "WA", "Got        ␛[2J\n"},
		{`puts("-1"); return 3;`, patient, "RE", "Crashed    exit code 3\n"},
		{`for (;;) rand();`, "--time-limit=100ms", "TLE", "Got        (nothing)\nToo slow   still running after 0.1 s\n"},
		{`for (;;) puts("again and again");`, patient, "OLE", "Too long   printed more than 8 MB\n"},
		{`oops`, patient, "CE", "mine.c:4"},
	} {
		t.Run(string(test.verdict), func(t *testing.T) {
			t.Parallel()
			args := []string{test.flag, "--input", input, inC(t, test.body)}
			if got := checked(t, "13460", args...); got.Verdict != test.verdict || got.Complete {
				t.Errorf("got %s", got.Verdict)
			}
			got := invoke("C", "", append([]string{"check", "-p", "13460"}, args...)...)
			if !strings.HasPrefix(got.out, string(test.verdict)+": ") || !strings.Contains(got.out, test.shown) || len(got.out) > 3000 {
				t.Errorf("got %s", got.out)
			}
		})
	}
}

func TestNoVerdictWithoutAProgram(t *testing.T) {
	for _, args := range [][]string{{"nowhere.cpp"}, {"notes.txt"}, {"--", "./nowhere"}} {
		got := checked(t, "13460", args...)
		if got.Verdict != "UNJUDGED" || len(got.Notes) != 1 || !strings.Contains(got.Notes[0].Message, args[len(args)-1]) {
			t.Errorf("%v: got %+v", args, got)
		}
	}
}

func TestJSONAlwaysHasItsFields(t *testing.T) {
	var fields map[string]any
	if err := json.Unmarshal([]byte(invoke("C", "", "check", "--json", "-p", "13460", "nowhere.c").out), &fields); err != nil {
		t.Fatal(err)
	}
	for name := range strings.FieldsSeq("verdict runs input expected got mistakes hints flaky complete notes link") {
		if fields[name] == nil {
			t.Errorf("no %s in %v", name, fields)
		}
	}
}

func TestReportInBothLanguages(t *testing.T) {
	t.Parallel()
	source := faulty(t, "13460", "limit-9")
	for lang, parts := range map[string][]string{
		"en": {"WA: wrong answer", "failed.", "###\n\nExpected   10\nGot        -1\n", "Likely mistake", "In your code: ", "&x=limit-9&got=-1\n", "`go run .`"},
		"ko": {"WA: 틀렸습니다", "정답       10\n내 출력    -1\n", "의심되는 실수", "코드에서 볼 곳: ", defaultSite + "#p=13460&i="},
	} {
		got := invoke(lang, "", "check", patient, "-p", "13460", source)
		for _, part := range parts {
			if !strings.Contains(got.out, part) || strings.Contains(got.out, "%!") || got.err != "" {
				t.Errorf("no %q in %+v", part, got)
			}
		}
	}
}

func TestAPassSaysWhatWasTried(t *testing.T) {
	t.Parallel()
	source := strings.Replace(loaded(t, fault{}.source(t, "17837")), "int main(void) {", "int main(void) {\n"+`freopen("in.txt", "r", stdin);`, 1)
	got := invoke("C", "", "check", patient, "-p", "17837", saved(t, "mine.c", source))
	if got.code != 0 || !strings.Contains(got.out, "around the limit") || !strings.Contains(got.out, "not proof") ||
		!strings.HasPrefix(got.err, "note: line ") || !strings.Contains(got.err, "in.txt") {
		t.Errorf("got %+v", got)
	}
}

func TestLink(t *testing.T) {
	got := checked(t, "13460", "--input", saved(t, "1.in", "// 13460\r\n"+bothFall), "--site", "https://example.org/noripan", inC(t, `puts("~1 * &");`))
	if want := "https://example.org/noripan/#p=13460&i=3+5%0A%23%23%23%23%23%0A%23OBR%23%0A%23%23%23%23%23%0A&got=%7E1+*+%26"; got.Link != want {
		t.Errorf("got %s", got.Link)
	}
}

func TestAnyCommand(t *testing.T) {
	need(t, "python3")
	got := checked(t, "13460", "--input", saved(t, "1.in", board+bothFall), "--", "python3", "-c", "import sys; print(sys.argv[1])", "3", "--json")
	if got.Verdict != "WA" || got.Input != bothFall || got.Suite != (jsonTally{Total: 2, Run: 2, Failed: 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestACommandThatMissesItsFilesIsToldWhy(t *testing.T) {
	need(t, "python3")
	got := checked(t, "13460", "--input", saved(t, "1.in", board), "--", "python3", "-c", "open('check.go')")
	if got.Verdict != "RE" || len(got.Notes) != 1 || got.Notes[0].Code != "scratch-folder" {
		t.Errorf("got %+v", got)
	}
}

func TestTheTraceIsOfferedAndThenCompared(t *testing.T) {
	t.Parallel()
	input := saved(t, "1.in", "4 5\n#####\n#.RB#\n##O##\n#####\n")
	got := invoke("C", "", "check", patient, "-p", "13460", "--input", input, inC(t, `puts("9");`))
	if !strings.Contains(got.out, `fprintf(stderr, "@tilt `) {
		t.Errorf("got %s", got.out)
	}
	got = invoke("C", "", "check", patient, "-p", "13460", "--input", input, inC(t, `fputs("@tilt 0 -1 1 2 1 3 1 1 1 1\n", stderr); puts("9");`))
	if !strings.Contains(got.out, "Expected   @tilt 0 -1 1 2 1 3 1 1 1 2\nGot        @tilt 0 -1 1 2 1 3 1 1 1 1\nRule  ") || strings.Contains(got.out, "Stderr") {
		t.Errorf("got %s", got.out)
	}
}

func TestAFailureThatDoesNotRepeatIsFlaky(t *testing.T) {
	t.Parallel()
	// The first run to make this file fails.
	once := `int main(void) { char name[] = "` + filepath.ToSlash(t.TempDir()) + `/once"; if (fopen(name, "wx")) return puts("77") < 0;`
	source := fault{edits: [][2]string{{"int main(void) {", once}}}.source(t, "13460")
	if got := checked(t, "13460", source); !got.Flaky || len(got.Mistakes) > 0 || got.Got != "77" {
		t.Errorf("got %+v", got)
	}
}

func TestThreeBugsGetHintsAndATrace(t *testing.T) {
	for problem, bugs := range map[string][]string{
		"13460": {"marbles-overlap", "both-fall-wins", "limit-11"},
		"17837": {"no-red-after-bounce", "exactly-four", "limit-999"},
	} {
		t.Run(problem, func(t *testing.T) {
			t.Parallel()
			got := checked(t, problem, faulty(t, problem, "three-bugs"))
			var hinted []string
			for _, hint := range got.Hints {
				if hint.Mistake != "" && hint.Code == judge.HintCombination {
					hinted = append(hinted, hint.Mistake)
				}
			}
			if slices.Sort(hinted); !slices.Equal(hinted, slices.Sorted(slices.Values(bugs))) {
				t.Errorf("got the hints %+v", got.Hints)
			}
			if len(got.Mistakes) > 0 || len(got.Others) == 0 || got.Trace == nil || !got.Trace.Differs || got.Trace.Rule == "" {
				t.Fatalf("got %+v", got)
			}

			// The right program's own trace tells which line is the first wrong one.
			input := saved(t, "1.in", got.Trace.Input)
			var lines [2][]string
			for i, name := range []string{"traced", "three-bugs"} {
				// A wrong exit code gets the run reported, whatever it prints.
				crashing := strings.Replace(loaded(t, faulty(t, problem, name)), "    return 0;\n}", "return 1; }", 1)
				lines[i] = strings.Split(checked(t, problem, "--input", input, saved(t, "a.c", crashing)).Stderr, "\n")
			}
			first := 0
			for lines[0][first] == lines[1][first] {
				first++
			}
			if got.Trace.Got != lines[1][first] || got.Trace.Want != lines[0][first] {
				t.Errorf("the traces part at %q and %q, but got %+v", lines[0][first], lines[1][first], got.Trace)
			}
			if link, _ := url.ParseQuery(got.Link); problem == "17837" && got.Input == got.Trace.Input && link.Get("s") != fmt.Sprint(first+1) {
				t.Errorf("the link is not at move %d: %s", first+1, got.Link)
			}
		})
	}
}
