package wire

import (
	"time"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// both sends a sentence in both languages. A report cannot be requested again, and must survive a
// change of language.
func both(t puzzle.Text) object { return object{"en": t.EN, "ko": t.KO} }

var (
	leftOut = puzzle.Text{
		EN: "Skipped %s of your input for being outside the problem's limits.",
		KO: "입력한 케이스 중 %s는 문제의 제한을 벗어나 실행하지 않았습니다.",
	}
	someNotRun = puzzle.Text{
		EN: "The program could not run here on %s. That does not mean it is wrong.",
		KO: "입력 %s는 브라우저에서 실행할 수 없었습니다. 코드가 틀렸다는 뜻은 아닙니다.",
	}
	tooHeavy = puzzle.Text{
		EN: "It did not end in time. This input is heavy, so the program may be right and only slow here.",
		KO: "제한 시간 안에 끝나지 않았습니다. 무거운 입력이라, 코드는 맞는데 브라우저에서 느린 것일 수도 있습니다.",
	}
	overTime = puzzle.Text{
		EN: "Stopped after %g s, twice. That limit already allows for the browser, so look for a loop that never ends or a search that repeats itself.",
		KO: "두 번 실행했지만 모두 %g초가 지나 멈췄습니다. 브라우저의 속도를 감안한 제한이니, 끝나지 않는 반복문이나 같은 상태를 되풀이하는 탐색을 찾아보세요.",
	}
)

func (m *checkMemory) finish() object {
	report := m.session.Finish()
	verdicts := func(places []int) []judge.Verdict {
		return each(places, func(at int) judge.Verdict {
			if at < 0 {
				return judge.Unjudged
			}
			return report.First[at]
		})
	}

	var summary []puzzle.Text
	sayIf := func(holds bool, sentence puzzle.Text) {
		if holds {
			summary = append(summary, sentence)
		}
	}
	pasted := judge.TallyOf(verdicts(m.pasted), len(m.pasted))
	sayIf(report.Suite.Run > 0, report.Summary())
	// A single pasted case is usually an example. Mention it only if it is the only failure.
	sayIf(pasted.Total > 1 && pasted.Run > 0 || pasted.Failed > 0 && report.Suite.Failed == 0, pasted.Of(judge.GivenCases))
	sayIf(m.beyondLimits > 0, leftOut.With(puzzle.Count(m.beyondLimits, "case", "개")))
	sayIf(report.NotRun > 0, someNotRun.With(puzzle.Count(report.NotRun, "input", "개")))
	sayIf(report.Slow != nil, judge.SlowWarning)
	sayIf(report.Flaky, judge.FlakyAdvice)
	sayIf(report.Verdict == judge.Accepted && report.Slow == nil, judge.NoProof)

	timeLimit := pageLimit(judge.StageSuite, m.problem, m.language)
	describe := func(example judge.Counterexample) object { return describeRun(example, timeLimit) }
	described := object{
		"verdict": report.Verdict, "name": both(report.Verdict.Name()), "summary": each(summary, both),
		"suite": object{"total": report.Suite.Total, "run": report.Suite.Run, "failed": report.Suite.Failed},
		"kept":  verdicts(m.kept), "counterexamples": each(report.Counterexamples, describe),
		"tried": each(report.Tried, func(k judge.KindCount) object { return object{"name": both(k.Name), "count": k.Count} }),
		"hints": each(report.Hints, func(h judge.Hint) object {
			return object{"code": h.Code, "message": both(h.Message), "mistake": describeFound(h.Mistake)}
		}),
		"mistake": describeFound(report.Mistake), "explained": report.Explained(), "explainable": report.IsExplainable(), "passed": append([]int{}, report.Passed...),
		"traceable":  problems.FamilyOf(m.problem).TestKit.Trace != nil,
		"judgeLimit": object{"seconds": judge.Allowed(m.language, m.problem.TimeLimit).Seconds(), "isEstimate": judge.LimitIsEstimate(m.problem, m.language)},
	}
	if report.Slow != nil {
		described["slow"] = describe(*report.Slow)
	}
	if report.FirstNotRun != nil {
		described["unrun"] = describe(*report.FirstNotRun)
	}
	if report.Trace != nil {
		described["trace"] = object{"input": report.Trace.Input, "differs": report.Trace.Differs, "message": both(report.Trace.Message)}
	}
	*m = checkMemory{}
	return described
}

func describeFound(m *puzzle.Mistake) object {
	if m == nil {
		return nil
	}
	return object{"id": m.ID, "name": both(m.Name), "explanation": both(m.Explanation), "lookFor": both(m.LookFor)}
}

// longestStream is how much of a program's output the page gets.
const longestStream = 32 << 10

func describeRun(run judge.Counterexample, timeLimit time.Duration) object {
	if run.Verdict == judge.TimeLimit {
		run.Why = overTime.With(timeLimit.Seconds())
	} else if run.Ending == judge.TimedOut {
		run.Why = tooHeavy
	}
	return object{
		"verdict": run.Verdict, "name": both(run.Verdict.Name()), "input": run.Input, "expected": run.Expected,
		"stdout": judge.Truncate(run.Stdout, longestStream), "stderr": judge.Truncate(run.Stderr, longestStream),
		"detail": run.Detail, "line": run.Line, "why": both(run.Why), "variant": run.Variant, "differsAt": run.DiffersAt,
	}
}

// judgeOne gives the verdict on one run, outside any check.
func judgeOne(problem *puzzle.Problem, language string, r *request) (any, *failure) {
	var fields struct {
		Case string `json:"case"`
	}
	if failed := r.decode(&fields); failed != nil {
		return nil, failed
	}
	results, failed := r.results()
	if failed != nil {
		return nil, failed
	}
	entry := paste.Read([]byte(fields.Case), problems.Families, paste.ProblemChoice{Problem: problem})[0]
	if entry.Error != nil || len(results) != 1 {
		return nil, r.invalid("case")
	}
	run := judge.Judge(problems.FamilyOf(problem), problem, entry.Case, results[0])
	return describeRun(run, pageLimit(judge.StageFirst, problem, language)), nil
}
