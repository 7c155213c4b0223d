//go:build !js

package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/judge"
)

// unknownBugs are none of the known mistakes. Each is an edit of the family's right
// program in testdata/faulty, and "return 1" or a trap stands for a crash.
var unknownBugs = map[string]map[string][2]string{
	"13460": {
		"crashes while reading":   {`scanf("%s", board[r]);`, "return 1;"},
		"crashes when blue drops": {"if (blueFell) continue;", "if (blueFell) __builtin_trap();"},
		"always gives up":         {"head < tail", "0"},
		"counts from one":         {"State start = {0};", "State start = {.tilts = 1};"},
		"never tilts up":          {`"UDLR"`, `"DDLR"`},
		"lets the rear one lead":  {"* dc > 0;", "* dc < 0;"},
		"rolls three cells":       {"for (;;) {", "for (int cells = 0;; cells++) { if (cells == 3) return at;"},
		"searches depth first":    {"queue[head++]", "queue[--tail]"},
		"has a queue of eight":    {"if (isNew(next))", "if (tail < 8 && isNew(next))"},
		"forgets the row of blue": {"[s.blue.r][s.blue.c]", "[0][s.blue.c]"},
	},
	"17837": {
		"crashes while reading":     {`scanf("%d", &colour[r][c]);`, "return 1;"},
		"crashes at the first move": {"from->size = level;", "__builtin_trap();"},
		"crashes on red":            {"reverse(to, residents, to->size);", "__builtin_trap();"},
		"leaves the old cell full":  {"from->size = level;", "if (to->size > 6) __builtin_trap();"},
		"arrives under the stack": {
			"if (target == 1) reverse(to, residents, to->size);",
			"reverse(to, 0, residents); if (target != 1) reverse(to, residents, to->size); reverse(to, 0, to->size);",
		},
		"reverses on white too": {"if (target == 1)", "if (1)"},
		"ends at three pieces":  {"size >= 4", "size >= 3"},
		"moves the last first":  {"for (int i = 1; i <= k; i++) {\n            move(i);", "for (int i = k; i > 0; i--) { move(i);"},
		"lets pieces onto blue": {"? 2 : colour[r][c];", "? 2 : colour[r][c] % 2;"},
		"counts turns from 0":   {"return turn;", "return turn - 1;"},
	},
}

func TestUnknownBugsAreBlamedOnNoKnownMistake(t *testing.T) {
	blames := func(hint jsonHint) bool {
		return !slices.Contains([]string{judge.HintConstant, judge.HintDirection, judge.HintLimit, judge.HintSize}, hint.Code)
	}
	verify := func(t *testing.T, got jsonReport) {
		if got.Input == "" || !got.Complete || got.Flaky {
			t.Fatalf("got %+v", got)
		}
		if len(got.Mistakes) > 0 || slices.ContainsFunc(got.Hints, blames) || strings.Contains(got.Link, "&x=") {
			t.Errorf("got %v, the hints %+v and %s", got.Mistakes, got.Hints, got.Link)
		}
	}
	var specimens []specimen
	for problem, bugs := range unknownBugs {
		for name, edit := range bugs {
			specimens = append(specimens, specimen{name, problem, fault{name: name, edits: [][2]string{edit}}.code(t, problem), verify})
		}
	}
	judgeAll(t, specimens)
}

func TestAProgramThatReadsACountOfCasesIsToldSo(t *testing.T) {
	t.Parallel()
	source := fault{edits: [][2]string{{`scanf("%d %d", &n, &k);`, `scanf("%*d %d %d", &n, &k); if (k < 4) return 1;`}, {`"%d\n", play()`, `"#1 %d\n", play()`}}}.source(t, "17837")
	if got := checked(t, "17837", source); len(got.Hints) != 1 || got.Hints[0].Code != "case-count" {
		t.Errorf("got %+v", got)
	}
}
