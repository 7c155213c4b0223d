//go:build !js

package main

import (
	"strings"
	"testing"
)

func TestAFailureOnlyInAWarmProcessIsNotReported(t *testing.T) {
	t.Parallel()
	need(t, "python3")
	source := saved(t, "a.py", "import sys\nprint(7 if 'heapq' in sys.modules else -1)")
	if got := checked(t, "13460", "--input", saved(t, "1.in", bothFall), source); got.Verdict != "AC" {
		t.Errorf("got %+v", got)
	}
}

func TestAPassThatAFreshProcessBreaksIsNotReported(t *testing.T) {
	t.Parallel()
	need(t, "python3")
	source := saved(t, "a.py", "import sys\nprint(-1 if 'heapq' in sys.modules else 7)")
	if got := checked(t, "13460", "--input", saved(t, "1.in", bothFall), source); got.Got != "7" || got.Slowest != nil {
		t.Errorf("got %+v", got)
	}
}

func TestAPassGivesItsSlowestRun(t *testing.T) {
	t.Parallel()
	need(t, "python3")
	source := saved(t, "a.py", "import time\nslow = input() == '3 5'\nwhile slow and time.process_time() < 0.3: pass\nprint(-1 if slow else 3)")
	got := checked(t, "13460", "--input", saved(t, "1.in", board+bothFall), source).Slowest
	if got == nil || got.Input != bothFall || got.Seconds < 0.25 || got.Limit != 3*2+2 {
		t.Errorf("got %+v", got)
	}
}

func TestAnUnconfirmedLimitIsCalledAnEstimate(t *testing.T) {
	t.Parallel()
	source := inC(t, `puts("0");`)
	for problem, test := range map[string]struct{ input, want string }{
		"20057": {"3\n0 0 0\n0 0 0\n0 0 0\n", "estimated at 1 s."},
		"13459": {bothFall, "allows 2 s."},
	} {
		got := invoke("C", test.input, "check", patient, "-p", problem, "--input", "-", source)
		if !strings.Contains(strings.Join(strings.Fields(got.out), " "), test.want+" Its input "+test.input[:1]) {
			t.Errorf("got %s", got.out)
		}
	}
}
