//go:build !js

package main

import (
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/judge"
)

// BenchmarkCheck is the whole check of a compiled C++ program, on the budget that users get.
func BenchmarkCheck(b *testing.B) {
	need(b, "g++")
	defer func(b judge.Budget, w int) { budget, workers = b, w }(budget, workers)
	budget, workers = judge.DefaultBudget, runtime.GOMAXPROCS(0)
	for _, test := range []struct {
		problem, name, right, wrong string
	}{
		{"13460", "right", "", ""},
		{"13460", "limit-11", "now.tilts == LIMIT", "now.tilts > LIMIT"},
		{"13460", "unlisted", "d < 4", "d < 3"},
		{"17837", "right", "", ""},
		{"17837", "exactly-four", ">= 4", "== 4"},
		{"17837", "limit-999", "turn <= LIMIT", "turn < LIMIT"},
	} {
		b.Run(test.problem+"/"+test.name, func(b *testing.B) {
			code := strings.Replace(loaded(b, filepath.Join(textbooks[test.problem], "main.cpp")), test.right, test.wrong, 1)
			program := filepath.Join(b.TempDir(), "main.exe")
			if output, err := exec.Command("g++", "-O2", "-o", program, saved(b, "main.cpp", code)).CombinedOutput(); err != nil {
				b.Fatalf("%v: %s", err, output)
			}
			var got jsonReport
			for b.Loop() {
				got = checked(b, test.problem, "--", program)
			}
			if (got.Verdict == "AC") != (test.name == "right") {
				b.Errorf("got %+v", got)
			}
			b.ReportMetric(float64(got.Runs), "runs/op")
		})
	}
}
