//go:build !js

package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/problems"
)

// asCommand makes the test binary the command itself, for tests that need a process.
const asCommand = "NORIPAN_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
	}
	// Runs alone bound a test, so that a busy machine finds what an idle one does.
	workers = 2
	budget = judge.Budget{
		Random:   judge.Allowance{Runs: 20},
		Diagnose: judge.Allowance{Runs: budget.Diagnose.Runs},
		Shrink:   judge.Allowance{Runs: budget.Shrink.Runs},
	}
	os.Exit(m.Run())
}

// patient is a time limit that no sound program meets, however busy the machine.
const patient = "--time-limit=60"

// need skips a test whose tool is missing, except in CI.
func need(t testing.TB, tool string) {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal(err)
		}
		t.Skip(err)
	}
}

func saved(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func loaded(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// checked runs check --json, and holds the exit code to the verdict.
func checked(t testing.TB, problem string, args ...string) (report jsonReport) {
	t.Helper()
	got := invoke("C", "", append([]string{"check", "--json", patient, "-p", problem}, args...)...)
	if err := json.Unmarshal([]byte(got.out), &report); err != nil {
		t.Fatalf("%v: %+v", err, got)
	}
	want, special := map[judge.Verdict]int{"AC": 0, "UNJUDGED": 2}[report.Verdict]
	if !special {
		want = 1
	}
	if got.code != want {
		t.Errorf("exit code %d for %s", got.code, report.Verdict)
	}
	return report
}

var textbooks = map[string]string{"13460": "../../internal/problems/marble/solutions", "17837": "../../internal/problems/stack/solutions"}

func TestTextbookSolutionsPass(t *testing.T) {
	for problem, folder := range textbooks {
		for name, tool := range map[string]string{"main.cpp": "g++", "main.py": "python3", "Main.java": "javac", "main.js": "node"} {
			t.Run(problem+"/"+name, func(t *testing.T) {
				t.Parallel()
				need(t, tool)
				got := checked(t, problem, filepath.Join(folder, name))
				if got.Verdict != "AC" || !got.Complete || got.Runs <= got.Suite.Total || len(got.Notes) > 0 {
					t.Errorf("got %+v", got)
				}
			})
		}
	}
}

// The siblings' programs differ by a few lines, so a fifth of the suite will do.
func TestTextbookSolutionsFitTheSiblings(t *testing.T) {
	for _, problem := range problems.All() {
		if textbooks[problem.ID] != "" {
			continue
		}
		family := problems.FamilyOf(problem)
		var cases strings.Builder
		for i, test := range judge.Suite(family, problem) {
			if i%5 == 0 {
				cases.WriteString(test.Case.String())
			}
		}
		for language, needs := range map[string]struct{ file, tool string }{
			"cpp": {"main.cpp", "g++"}, "python": {"main.py", "python3"}, "java": {"Main.java", "javac"}, "javascript": {"main.js", "node"},
		} {
			t.Run(problem.ID+"/"+language, func(t *testing.T) {
				t.Parallel()
				need(t, needs.tool)
				source := judge.ReferenceSolution(family, problem, language)
				got := checked(t, problem.ID, "--input", saved(t, "cases.txt", cases.String()), saved(t, needs.file, source))
				if got.Verdict != "AC" || got.Runs < 30 || !strings.Contains(source, problem.ID) {
					t.Errorf("got %+v for\n%s", got, source)
				}
			})
		}
	}
}
