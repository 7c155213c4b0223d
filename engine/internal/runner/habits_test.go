//go:build !js

package runner

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"

	"github.com/noripan/noripan/engine/internal/judge"
)

const (
	cSum    = `int a, b; scanf("%d %d", &a, &b); printf("%d\n", a + b); }`
	cMain   = "#include <stdio.h>\nint main() {\n"
	pySum   = "\nprint(sum(map(int, input().split())))\n"
	jsSum   = "\nconsole.log(text.split(' ').map(Number).reduce((a, b) => a + b));\n"
	javaSum = `public static void main(String[] args) throws Exception { /*SETUP*/
		java.util.Scanner in = new java.util.Scanner(System.in); System.out.println(in.nextInt() + in.nextInt()); }`
)

func cp949(code string) string {
	encoded, _ := korean.EUCKR.NewEncoder().String(code)
	return encoded
}

func crlf(code string) string { return strings.ReplaceAll(code, "\n", "\r\n") }

// Each program adds two numbers, in a way that real solutions are written.
var habits = []struct{ name, file, code, notes string }{
	{"freopen", "a.c", cMain + `freopen("b_13460.txt", "r", stdin);` + cSum, "reads-file"},
	{"a folder", "a.c", cMain + `freopen("data/in", "r", stdin);` + cSum, "reads-file"},
	{"the parent folder", "a.c", cMain + `freopen("../../input.txt", "r", stdin);` + cSum, "reads-file"},
	{"a Windows path", "a.c", cMain + `freopen("C:\\Users\\나\\input.txt", "r", stdin);` + cSum, "reads-file"},
	{"an output file", "a.c", cMain + `freopen("in.txt", "r", stdin); freopen("out.txt", "w", stdout);` + cSum, "reads-file writes-file"},
	{"commented out", "a.c", cMain + "// freopen(\"input.txt\", \"r\", stdin);\n" + cSum, ""},
	{"only at home", "a.c", cMain + "#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n" + cSum, ""},
	{"BOJ", "a.c", cMain + "#ifndef BOJ\nputs(\"at home\");\n#endif\n" + cSum, ""},
	{"a large local array", "a.c", cMain + "volatile char room[30 << 20]; room[0] = 1;" + cSum, ""},
	{"CP949 and CRLF", "풀이 1.C", cp949(crlf(cMain + "// 똠방각하\n" + cSum)), ""},
	{"ifstream and a mark", "a.cpp", "\ufeff#include <bits/stdc++.h>\n" + `int main() { std::ifstream in(R"(D:\ps\1.txt)"); int a, b; in >> a >> b; std::cout << a + b; }`, "reads-file"},
	{"C++20", "a.cc", "#include <cstdio>\nconsteval int one() { return 1; }\nint main() {" + cSum, ""},

	{"input and exit", "a.py", pySum + "exit()\nprint('not reached')", ""},
	{"readline", "a.py", "import sys\ninput = sys.stdin.readline" + pySum, ""},
	{"open(0)", "a.py", "input = open(0).readline" + pySum, ""},
	{"/dev/stdin", "a.py", "input = open('/dev/stdin').readline" + pySum, ""},
	{"the input's size", "a.py", "import os\ninput = lambda: os.read(0, os.fstat(0).st_size)" + pySum, ""},
	{"sys.stdin", "a.py", "import sys\nsys.stdin = open('입력.txt', 'r')" + pySum, "reads-file"},
	{"a raw path", "a.py", `import sys; sys.stdin = open(r"C:\Users\me\input.txt")` + pySum, "reads-file"},
	{"a joined path", "a.py", `import sys; home = "/Users/me/ps/"; sys.stdin = open(home + "q.txt")` + pySum, "reads-file"},
	{"beside the source", "a.py", "import os, sys\nsys.stdin = open(f'{os.path.dirname(os.path.abspath(__file__))}/q.txt')" + pySum, "reads-file"},
	{"a coding line", "a.py", cp949(crlf("# -*- coding: cp949 -*-\nassert len('구슬') == 2" + pySum)), ""},
	{"named as a module", "queue.py", "\ufefffrom queue import Queue  # 큐" + pySum, ""},

	{"platform", "a.js", `const linux = process.platform === 'linux';
		const [text] = require('fs').readFileSync(linux ? '/dev/stdin' : './input.txt').toString().split(linux ? '\n' : '\r\n');` + jsSum, ""},
	{"readline", "a.js", "require('readline').createInterface({ input: process.stdin }).on('line', (text) => {" + jsSum + "process.exit(); });", ""},
	{"deep recursion", "a.js", "const read = (n) => n ? read(n - 1).trim() : require('fs').readFileSync(0, 'utf8'), text = read(30000);" + jsSum, ""},
	{"top-level return", "a.js", "const text = require('fs').readFileSync(0, 'utf8');" + jsSum + "return;", ""},
	{"__dirname", "a.js", "const text = require('fs').readFileSync(__dirname + '/예제.txt', 'utf8');" + jsSum, "reads-file"},
	{"dev/stdin", "a.js", "const text = require('fs').readFileSync('./dev/stdin', 'utf8');" + jsSum, ""},
	{"import", "a.js", "import { readFileSync } from 'fs';\nconst text = readFileSync('/dev/stdin', 'utf8');" + jsSum, ""},

	{"another class", "x.java", "// class Decoy {\nclass Node { String s = \"}\"; }\npublic final class Solution { static class Inner {}" + javaSum + "}", "class-name"},
	{"a package and a file", "Main.java", "\ufeffpackage 삼성.기출;\nimport 삼성.기출.Main.Node;\npublic class Main { static class Node {}" +
		strings.Replace(javaSum, "/*SETUP*/", `System.setIn(new java.io.FileInputStream("src\\input.txt"));`, 1) + "}", "reads-file package-line"},
	{"FileDescriptor", "Main.java", "class Main {" + strings.Replace(javaSum, "System.in", "new java.io.FileInputStream(java.io.FileDescriptor.in)", 1) + "}", ""},
	{"Hangul classes", "구슬탈출2.java", cp949(crlf("class 구슬 {}\npublic class 구슬탈출2 { 구슬 빨강 = new 구슬();\n" + javaSum + "}")), "class-name"},

	{"Go", "sum_test.go", "package main\nimport (\"fmt\"; \"os\")\n" + `func main() { f, _ := os.Open("input.txt"); var a, b int; fmt.Fscan(f, &a, &b); fmt.Println(a + b) }`, "reads-file"},
}

func TestHabitsWorkUnchanged(t *testing.T) {
	// The least helpful locale, under which Java takes file names for ASCII.
	t.Setenv("LC_ALL", "C")
	for _, habit := range habits {
		t.Run(filepath.Ext(habit.file)[1:]+"/"+habit.name, func(t *testing.T) {
			t.Parallel()
			path := saved(t, habit.file, habit.code)
			p := kept(t)(Build(t.Context(), path))
			for input, want := range map[string]string{"1 2\n": "3", "40 2\n": "42"} {
				if got := ran(t, p, input, patient); got.Ending != judge.Exited || strings.TrimSpace(got.Stdout) != want {
					t.Errorf("got %+v", got)
				}
			}
			var codes []string
			for _, note := range p.Notes() {
				codes = append(codes, note.Code)
			}
			if strings.Join(codes, " ") != habit.notes {
				t.Errorf("the notes are %+v", p.Notes())
			}
			code, _ := os.ReadFile(path)
			if beside, _ := os.ReadDir(filepath.Dir(path)); len(beside) != 1 || string(code) != habit.code {
				t.Errorf("the user's folder has changed: %v", beside)
			}
		})
	}
}

func TestFilesNamedByTheirFullPathAreLeftAlone(t *testing.T) {
	in, out := saved(t, "in.txt", "7 7\n"), saved(t, "out.txt", "precious")
	code := cMain + `freopen("` + filepath.ToSlash(in) + `", "r", stdin); freopen("` + filepath.ToSlash(out) + `", "w", stdout);` + cSum
	p := kept(t)(Build(t.Context(), saved(t, "a.c", code)))
	got := ran(t, p, "1 2\n", patient)
	if after, _ := os.ReadFile(out); strings.TrimSpace(got.Stdout) != "3" || string(after) != "precious" {
		t.Errorf("got %+v, and the file holds %q", got, after)
	}
	if note := p.Notes()[0]; note.Line != 3 || note.Column != 10 || !strings.Contains(note.Message.KO, "in.txt") {
		t.Errorf("the note is %+v", note)
	}
}

func TestOtherLiteralsAreLeftAlone(t *testing.T) {
	const code = `s.replace("#", "w"); puts("a/b"); char c = '"'; int n = 1'000'000; m = {"": "", "../": 'a'}; // "C:\\x.txt"`
	if changed, files := redirect(code, cSyntax); changed != code || len(files) > 0 {
		t.Errorf("got %s and %+v", changed, files)
	}
}

func TestNodeSeesLinuxElsewhere(t *testing.T) {
	windows := saved(t, "windows.cjs", `Object.defineProperty(process, 'platform', { value: 'win32' });
		const fs = require('fs'), read = fs.readFileSync;
		fs.readFileSync = (path, ...rest) => read(path === '/dev/stdin' ? 'no such file' : path, ...rest);`)
	t.Setenv("NODE_OPTIONS", `--require "`+filepath.ToSlash(windows)+`"`)
	path := saved(t, "a.js", `console.log(process.platform, require('fs').readFileSync('/dev/' + 'stdin', 'utf8').trim());`)
	for _, p := range []*Program{kept(t)(Build(t.Context(), path)), kept(t)(Command([]string{"node", path}))} {
		if got := ran(t, p, "input\n", patient); got.Stdout != "linux input\n" {
			t.Errorf("got %+v", got)
		}
	}
}
