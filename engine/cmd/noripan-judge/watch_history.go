package main

import (
	"context"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// mostKept bounds the counterexamples that each check starts with.
const mostKept = 20

// A history is what the earlier checks of --watch found. It writes to standard error, so that --json
// prints nothing but reports.
type history struct {
	*terminal
	// kept has the latest first.
	kept []keptCase
	// last is the latest check that judged the program.
	last *findings
}

type keptCase struct {
	puzzle.Case
	fails bool
}

var (
	stillFails   = text{EN: "The last counterexample still fails: %s.", KO: "지난 반례에서 여전히 틀립니다: %s."}
	expectedGot  = text{EN: "expected %s, got %s", KO: "정답 %s, 내 출력 %s"}
	passesNow    = text{EN: "The last counterexample passes now. Checking the rest.", KO: "지난 반례는 이제 통과합니다. 나머지를 채점합니다."}
	fixedCases   = text{EN: "Fixed: %d of the %d counterexamples that failed before.", KO: "해결: 틀렸던 반례 %[2]d개 중 %[1]d개를 통과합니다."}
	brokenAgain  = text{EN: "Broken again: %d of the counterexamples that had been fixed.", KO: "다시 틀림: 해결했던 반례 중 %d개가 다시 틀립니다."}
	newCase      = text{EN: "New: the counterexample above.", KO: "새로 발견: 위의 반례"}
	newMistake   = text{EN: "New: the counterexample above, and the mistake “%s”.", KO: "새로 발견: 위의 반례와 실수 “%s”"}
	suiteChanged = text{EN: "Failures in the test suite: %d before, %d now.", KO: "테스트 모음에서 틀린 수: %d개 → %d개"}
)

// prepare makes a check start with the earlier counterexamples.
func (h *history) prepare(j job) job {
	for _, c := range h.kept {
		j.first = append(j.first, c.Case)
	}
	if h.last != nil && len(h.last.Counterexamples) > 0 {
		j.before = h.retryLast
	}
	return j
}

// retryLast gives the news that the user waits for, before the rest of the check.
func (h *history) retryLast(ctx context.Context, e examination) {
	input := h.last.Counterexamples[0].Input
	result, err := e.run(ctx, &timedRun{input: input, limit: e.limitIn(judge.StageFirst, e.program)})
	if err != nil {
		return
	}
	e.bar.clear()
	switch example := judge.Judge(e.family, e.problem, e.caseOf(input), result); {
	case example.Verdict == judge.Accepted:
		h.tell(green, passesNow)
	case example.Verdict == judge.WrongAnswer && isShort(example.Expected) && isShort(example.Stdout):
		h.tell(red, stillFails.With(expectedGot.With(example.Expected, excerpt(example.Stdout, 1)[0])))
	case example.Verdict == judge.Unjudged:
		h.tell(red, stillFails.With(judge.TimeLimit.Name()))
	default:
		h.tell(red, stillFails.With(example.Verdict.Name()))
	}
}

func isShort(output string) bool { return len(strings.Fields(output)) == 1 && len(output) < longestGot }

func (h *history) tell(look style, news text) {
	h.warn(h.errScreen.paint(look, h.errScreen.wrap("", news.In(h.lang))))
}

// compare says what is fixed and what is new since the last check, and remembers this one.
func (h *history) compare(f findings) {
	if f.Verdict == judge.CompileError || f.Verdict == judge.Unjudged {
		return
	}
	if h.last != nil {
		h.warn("")
		h.compareKept(f.First)
		h.compareReports(f)
	}
	for _, example := range slices.Backward(f.Counterexamples) {
		h.kept = slices.DeleteFunc(h.kept, func(c keptCase) bool { return c.String() == example.Input })
		h.kept = slices.Insert(h.kept, 0, keptCase{f.caseOf(example.Input), true})
	}
	h.kept, h.last = h.kept[:min(len(h.kept), mostKept)], &f
}

func (h *history) compareKept(verdicts []judge.Verdict) {
	var failed, fixed, broken int
	for i, verdict := range verdicts {
		c, fails := &h.kept[i], verdict != judge.Accepted
		if c.fails {
			failed++
		}
		switch {
		case verdict == judge.Unjudged:
			continue
		case c.fails && !fails:
			fixed++
		case fails && !c.fails:
			broken++
		}
		c.fails = fails
	}
	if fixed > 0 {
		h.tell(green, fixedCases.With(fixed, failed))
	}
	if broken > 0 {
		h.tell(red, brokenAgain.With(broken))
	}
}

func (h *history) compareReports(f findings) {
	switch {
	case len(f.Counterexamples) == 0:
	case slices.ContainsFunc(h.kept, func(c keptCase) bool { return c.String() == f.Counterexamples[0].Input }):
	case f.Mistake != nil && f.Mistake != h.last.Mistake:
		h.tell(yellow, newMistake.With(f.Mistake.Name))
	default:
		h.tell(yellow, newCase)
	}
	if before, now := h.last.Suite.Failed, f.Suite.Failed; h.last.Complete && f.Complete && before != now {
		h.tell(bold, suiteChanged.With(before, now))
	}
}
