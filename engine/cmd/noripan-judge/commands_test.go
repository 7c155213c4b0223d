package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/problems"
)

func TestGen(t *testing.T) {
	for _, test := range [][2]string{{"13460", "10"}, {"13460", "-1"}, {"15653", "17"}, {"13459", "0"}, {"17837", "1000"}, {"17780", "3"}} {
		problem, answer := test[0], test[1]
		made := invoke("C", "", "gen", "-p", problem, "--seed", "1", "--answer", answer)
		if solved := invoke("C", made.out, "solve", "-p", problem); made.code != 0 || solved != (outcome{0, answer + "\n", ""}) {
			t.Errorf("%v: made %+v, solved %+v", test, made, solved)
		}
	}
	seeded := func(seed string) outcome { return invoke("C", "", "gen", "-p", "17837", "--seed", seed) }
	if first := seeded("0"); first != seeded("0") || first == seeded("1") {
		t.Errorf("the seed does not decide: %+v", first)
	}
	if got := invoke("C", "", "gen", "-p", "17837"); got == invoke("C", "", "gen", "-p", "17837") {
		t.Errorf("the same twice with no seed: %+v", got)
	}
}

func TestPack(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "test")
	for range 2 {
		if got := invoke("C", "", "pack", "-p", "15644", dir); got.code != 0 || !strings.Contains(got.err, "several right outputs") {
			t.Fatalf("got %+v", got)
		}
	}
	problem, _ := problems.Lookup("15644")
	inputs, _ := filepath.Glob(filepath.Join(dir, "*.in"))
	if len(inputs) != len(judge.Suite(problems.FamilyOf(problem), problem)) {
		t.Fatalf("%d inputs", len(inputs))
	}
	for _, input := range inputs {
		output, _ := os.ReadFile(strings.TrimSuffix(input, ".in") + ".out")
		if got := invoke("C", "", "solve", "-p", "15644", input); got != (outcome{0, string(output), ""}) {
			t.Errorf("%s: %q, but solve gives %+v", input, output, got)
		}
	}

	if err := os.WriteFile(inputs[0], []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	got := invoke("C", "", "pack", "-p", "15644", dir)
	if kept, _ := os.ReadFile(inputs[0]); got.code != 2 || !strings.Contains(got.err, inputs[0]) || string(kept) != "mine" {
		t.Errorf("got %+v, and the file holds %q", got, kept)
	}
}

func TestBadFlags(t *testing.T) {
	for args, want := range map[string]string{
		"gen":                                  "--problem",
		"gen --problem=":                       "needs a problem number",
		"gen -p 13460 --answer 11":             "no input of problem 13460 has the answer 11",
		"gen -p 13460 --answer x":              "whole number",
		"pack -p 1 dir":                        "problem 1 is not offered yet",
		"check -p 13460":                       "one source file",
		"check -p 13460 --":                    "one source file",
		"check -p 13460 python3 a.py":          "one source file",
		"check -p 13460 a.py -- python3":       "python3",
		"check -p 13460 --time-limit 0 a.py":   "seconds above 0",
		"check -p 13460 --time-limit NaN a.py": "seconds above 0",
		"check -p 13460 --site here a.py":      "http://",
		"check -p 13460 --input nowhere a.py":  "cannot read the input",
		"check -p 17837 --input - a.py":        "line 1",
	} {
		if got := invoke("C", board, strings.Fields(args)...); got.code != 2 || got.out != "" || !strings.Contains(got.err, want) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}

func TestProgressShowsOnATerminalAlone(t *testing.T) {
	progress := judge.Progress{Stage: judge.StageSuite, Name: text{KO: "실행 중"}, Done: 5, Total: 10, Failures: 2}
	for shown, want := range map[screen]string{
		{columns: 80}:             "",
		{live: true, columns: 80}: "\r[==========          ] 실행 중 5/10, 실패 2\x1b[K\r\x1b[K",
		{live: true, columns: 26}: "\r[==========          ] 실\x1b[K\r\x1b[K",
	} {
		var got strings.Builder
		bar := progressBar{terminal: &terminal{err: &got, lang: "ko", errScreen: shown}}
		bar.show(progress)
		if bar.clear(); got.String() != want {
			t.Errorf("%+v: got %q", shown, got.String())
		}
	}
}

func TestWrapCountsHangulDouble(t *testing.T) {
	if got := (screen{columns: 12}).wrap("- ", "빨간 구슬 R 파란 구슬"); got != "- 빨간 구슬\n  R 파란\n  구슬" {
		t.Errorf("got %q", got)
	}
}
