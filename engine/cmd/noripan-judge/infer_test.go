//go:build !js

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheProblemIsInferred(t *testing.T) {
	for _, test := range []struct{ path, code, want string }{
		{"BOJ_17837.java", "", "17837, from the file's name"},
		{"13460/Main_G2_17780_홍길동.java", "// 12100", "17780, from the file's name"},
		{"구슬탈출2.java", "", "13460, from the file's name"},
		{"RobotVacuum.py", "", "14503, from the file's name"},
		{"17837. 새로운 게임 2/새로운 게임 2.cc", "", "17837, from the file's name"},
		{"boj17144/Main.java", "", "17144, from the folder's name"},
		{"p17144/src/Main.java", "", "17144, from the folder's name"},
		{"17144/Main.java", "package a;\r\nimport java.io.*;\r\n/* https://www.acmicpc.net/problem/14499 */\r\nclass Main { // 12100", "14499, from the comment"},
		{"a.py", "import sys\n'''\n백준 20056번\n'''\nprint(13460)", "20056, from the comment"},
		{"a.py", "# 2024-03-15 15653\nprint()", "15653, from the comment"},
		{"a.cpp", "#define MOST 13460\nint a = 17837;\nint main() {}", "give the problem's number"},
		{"새로운 게임.py", "", "give the problem's number"},
		{"17837/BOJ_1753.java", "", "give the problem's number"},
		{"a117837.py", "", "give the problem's number"},
		{"17780_17837.py", "", "several problems (17780, 17837)"},
	} {
		path := filepath.Join(t.TempDir(), "a", test.path)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(test.code), 0o600); err != nil {
			t.Fatal(err)
		}
		_, note, err := inferProblem(&terminal{lang: "en"}, path)
		if err != nil {
			note.Message.EN = err.Error()
		}
		if !strings.Contains(note.Message.EN, test.want) {
			t.Errorf("%s: got %q", test.path, note.Message.EN)
		}
	}
}

func TestCheckSaysWhichProblemItTook(t *testing.T) {
	need(t, "python3")
	got := invoke("C", bothFall, "check", patient, "--input", "-", saved(t, "boj13459.py", "print(0)"))
	if got.code != 0 || !strings.HasPrefix(got.err, "note: taken as problem 13459") {
		t.Errorf("got %+v", got)
	}
}
