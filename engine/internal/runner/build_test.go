//go:build !js

package runner

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

func TestCompileErrorsPointAtTheUsersLine(t *testing.T) {
	for name, test := range map[string]struct{ code, want string }{
		"mine.c":    {"\nint main() { oops }", "mine.c:2"},
		"mine.cpp":  {"\nint main() { oops }", "mine.cpp:2"},
		"mine.py":   {"\nprint(", `"mine.py", line 2`},
		"mine.js":   {"\nconst = 1;", "mine.js:2"},
		"brace.js":  {"function f() {\n}}\nf();\nf();\n", "brace.js:2\n"},
		"mine.go":   {"package main\nfunc main() { oops }", "mine.go:2"},
		"mine.java": {"package a;\npublic class 구슬 { 구슬 a = 1; }", "mine.java:2: error: incompatible types: int cannot be converted to 구슬"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, err := Build(t.Context(), saved(t, name, test.code))
			if refused, ok := errors.AsType[*CompileError](err); !ok || !strings.Contains(refused.Output, test.want) || strings.Contains(refused.Output, "noripan-judge-") {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestTracebacksPointAtTheUsersLine(t *testing.T) {
	got := ran(t, kept(t)(Build(t.Context(), saved(t, "mine.py", "\n[][0]"))), "", patient)
	if got.Ending != judge.Crashed || !strings.Contains(got.Stderr, `File "mine.py", line 2`) {
		t.Errorf("got %+v", got)
	}
}

func TestMissingToolchainsAreNamed(t *testing.T) {
	dir, scratch := t.TempDir(), t.TempDir()
	for name, value := range map[string]string{"PATH": dir, "JAVA_HOME": "", "GOROOT": "", "TMPDIR": scratch, "TMP": scratch} {
		t.Setenv(name, value)
	}
	for name, want := range map[string]string{
		"a.c": "gcc", "a.cpp": "g++", "a.py": "python3", "a.js": "node", "a.go": "go in PATH",
		"a.java": "javac in PATH and JAVA_HOME", "a.rs": "give a command after --",
	} {
		if err := writeFiles(dir, file{name, ""}); err != nil {
			t.Fatal(err)
		}
		_, err := Build(t.Context(), filepath.Join(dir, name))
		if _, ok := errors.AsType[*Error](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestJavaHomeIsSearched(t *testing.T) {
	path := saved(t, "Main.java", "public class Main {"+javaSum+"}")
	t.Setenv("JAVA_HOME", filepath.Dir(filepath.Dir(realPath(need(t, javaLanguage)))))
	t.Setenv("PATH", t.TempDir())
	if got := ran(t, kept(t)(Build(t.Context(), path)), "1 2\n", patient); strings.TrimSpace(got.Stdout) != "3" {
		t.Errorf("got %+v", got)
	}
}

func TestJavaThatTheJudgeLacksGetsANote(t *testing.T) {
	for code, want := range map[string]puzzle.NoteKind{
		"int a = switch (1) { default -> 1; };":             needsJava15,
		"Object a = java.util.List.of().stream().toList();": needsNewerJava,
	} {
		t.Run(code, func(t *testing.T) {
			t.Parallel()
			p := kept(t)(Build(t.Context(), saved(t, "Main.java", "public class Main {\n"+code+javaSum+"}")))
			if notes := p.Notes(); len(notes) != 1 || notes[0].Message != want.Message || notes[0].Line != 2 {
				t.Errorf("got %+v", notes)
			}
			if got := ran(t, p, "1 2\n", patient); strings.TrimSpace(got.Stdout) != "3" {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestAllowances(t *testing.T) {
	for command, want := range map[string]time.Duration{"./a.out": 2, "java": 5, "/bin/python3.12": 8, "PyPy3.exe": 8, "node": 8} {
		if got := (&Program{language: languageOfCommand(command)}).Allowed(2 * time.Second); got != want*time.Second {
			t.Errorf("%s: got %v", command, got)
		}
	}
	for name, want := range map[string]time.Duration{"a.c": 500, "a.cpp": 500, "a.java": 2000, "a.py": 3500, "a.js": 3500, "a.go": 2500} {
		l, _ := languageOfFile(name)
		if got := (&Program{language: l}).Allowed(time.Second / 2); got != want*time.Millisecond {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestCommandsFindTheirFilesFromTheScratchFolder(t *testing.T) {
	for _, test := range []struct{ file, code, build, command string }{
		{"a.c", cMain + `freopen("b_1.txt", "r", stdin); freopen("output.txt", "w", stdout);` + cSum, "gcc -w a.c -o a.exe", "./a.exe"},
		{"a.py", "import sys; sys.stdin = open('b_1.txt')" + pySum, "", "python3 a.py"},
		{"Main.java", "public class Main {" + javaSum + "}", "javac Main.java", "java Main"},
		{"Main.java", "public class Main {" + javaSum + "}", "javac -d out Main.java", "java -cp out Main"},
	} {
		t.Run(test.command, func(t *testing.T) {
			t.Chdir(filepath.Dir(saved(t, test.file, test.code)))
			if err := writeFiles(".", file{"b_1.txt", "7 7\n"}); err != nil {
				t.Fatal(err)
			}
			if build := strings.Fields(test.build); len(build) > 0 {
				if output, err := exec.Command(build[0], build[1:]...).CombinedOutput(); err != nil {
					t.Fatalf("%v: %s", err, output)
				}
			}
			p := kept(t)(Command(strings.Fields(test.command)))
			if got := ran(t, p, "1 2\n", patient); strings.TrimSpace(got.Stdout) != "3" || len(p.Notes()) != strings.Count(test.code, ".txt") {
				t.Errorf("got %+v and %+v", got, p.Notes())
			}
		})
	}
}

func TestCrashesAreExplained(t *testing.T) {
	got := ran(t, kept(t)(Build(t.Context(), saved(t, "a.c", "int main() { *(volatile int *)8 = 1; }"))), "", patient)
	if got.Ending != judge.Crashed || !strings.Contains(got.Cause.EN, "index out of range") {
		t.Errorf("got %+v", got)
	}
}

func TestClangAcceptsWhatGccDoes(t *testing.T) {
	clang := need(t, &language{toolchain: toolchain{names: []string{"clang++"}}})
	code := "#include <cstdio>\n#define N \\\n 1\nmain() { register int n = N; char narrowed[] = {n};" + cSum
	p := kept(t)(prepare(cppLanguage, func(p *Program) error { return buildCpp(t.Context(), p, clang, source{"a.cpp", code}) }))
	if got := ran(t, p, "1 2\n", patient); got.Stdout != "3\n" {
		t.Errorf("got %+v", got)
	}
}

func TestNodeEndsAsOnTheJudge(t *testing.T) {
	p := kept(t)(Build(t.Context(), saved(t, "a.js", "eval(require('fs').readFileSync(0, 'utf8'));")))
	if got := ran(t, p, "for (;;) console.log(1234567);", time.Second); got.Ending != judge.Flooded {
		t.Errorf("a flood ended as %s", got.Ending)
	}
	if got := ran(t, p, "console.log('x'.repeat(4e6)); process.exit();", patient); len(got.Stdout) != 4e6+1 {
		t.Errorf("a long output was cut to %d bytes", len(got.Stdout))
	}
	if got := ran(t, p, "(function f() { f(); })();", patient); !strings.Contains(got.Stderr, "Maximum call stack size exceeded") {
		t.Errorf("endless recursion gave %+v", got)
	}
}
