//go:build !js

package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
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
	// The judge makes much garbage and keeps little.
	debug.SetGCPercent(800)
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

var languages = map[string]struct{ file, tool string }{
	"cpp": {"main.cpp", "g++"}, "python": {"main.py", "python3"}, "java": {"Main.java", "javac"}, "javascript": {"main.js", "node"},
}

// sample returns the suite's cases with the lowest and the highest answer, and its last case of each kind.
// A sibling's program is the usual one with a few lines changed, so in place of the kinds it gets the
// first case on which the two problems differ.
func sample(suite []judge.Test, problem, usual string) (inputs []string) {
	answer := func(test judge.Test) int {
		n, _ := strconv.Atoi(strings.Fields(test.Case.Answer())[0])
		return n
	}
	byAnswer := func(a, b judge.Test) int { return answer(a) - answer(b) }
	chosen := map[string]judge.Test{"lowest": slices.MinFunc(suite, byAnswer), "highest": slices.MaxFunc(suite, byAnswer)}
	for _, test := range suite {
		if problem == usual {
			chosen[test.Kind.ID] = test
		} else if invoke("C", test.Case.String(), "solve", "-p", usual).out != test.Case.Answer()+"\n" {
			chosen["differs"] = test
			break
		}
	}
	for _, test := range chosen {
		inputs = append(inputs, test.Case.String())
	}
	slices.Sort(inputs)
	return slices.Compact(inputs)
}

// C++ gets a whole check for each family. The rest get a sample, since each run starts an interpreter.
func TestReferenceSolutionsPass(t *testing.T) {
	for _, problem := range problemsWithPrograms() {
		family := problems.FamilyOf(problem)
		usual := family.Problems[0]
		inputs := sample(judge.Suite(family, problem), problem.ID, usual.ID)
		for language, needs := range languages {
			t.Run(problem.ID+"/"+language, func(t *testing.T) {
				t.Parallel()
				need(t, needs.tool)
				source, whole := judge.ReferenceSolution(family, problem, language), language == "cpp" && problem == usual
				args := []string{saved(t, needs.file, source)}
				if !whole {
					args = append(args, "--input", saved(t, "cases.txt", strings.Join(inputs, "")))
				}
				got := checked(t, problem.ID, args...)
				if got.Verdict != "AC" || got.Complete != whole || got.Runs < len(inputs) || whole && got.Runs <= got.Suite.Total ||
					len(got.Notes) > 0 || !strings.Contains(source, problem.ID) {
					t.Errorf("got %+v for\n%s", got, source)
				}
			})
		}
	}
}
