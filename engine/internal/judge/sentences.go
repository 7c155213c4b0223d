package judge

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

type text = puzzle.Text

// The sentences of a report, for the command line and the page alike.

var verdictNames = map[Verdict]text{
	Accepted:     {EN: "no counterexample found", KO: "반례를 찾지 못했습니다"},
	WrongAnswer:  {EN: "wrong answer", KO: "틀렸습니다"},
	RuntimeError: {EN: "runtime error", KO: "런타임 에러"},
	TimeLimit:    {EN: "time limit exceeded", KO: "시간 초과"},
	OutputLimit:  {EN: "output limit exceeded", KO: "출력 초과"},
	CompileError: {EN: "compile error", KO: "컴파일 에러"},
	Unjudged:     {EN: "no verdict", KO: "채점하지 못했습니다"},
}

// Name is the verdict of a check in words.
func (v Verdict) Name() puzzle.Text { return verdictNames[v] }

// What a report may have to add.
var (
	NoProof = text{
		EN: "That is good evidence, but not proof: an input that was not tried may still fail.",
		KO: "그래도 정답이라고 단정할 수는 없습니다. 시도하지 않은 입력에서는 틀릴 수도 있습니다.",
	}
	FlakyAdvice = text{
		EN: "Flaky: the same input did not always give the same result. Look for an uninitialised variable, an index out of range, or the order of a hash table.",
		KO: "같은 입력에서도 결과가 달라집니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 해시 테이블의 순회 순서를 살펴보세요.",
	}
	// SlowWarning goes with a Report's Slow, where that is not the counterexample.
	SlowWarning = text{
		EN: "Warning: it ran out of time on a heavy input. The time limit here is only an estimate, so that does not count against it, but the online judge may find it too slow as well.",
		KO: "주의: 무거운 입력에서 제한 시간 안에 끝나지 않았습니다. 여기의 제한 시간은 추정치라 틀린 것으로 치지 않지만, 실제 채점에서도 시간 초과가 날 수 있습니다.",
	}
	GivenCases = text{EN: "Your cases", KO: "직접 넣은 케이스"}
	// ManyOutputs goes with the suite's files, for a problem's id.
	ManyOutputs = text{
		EN: "problem %s can have several right outputs, and each .out file holds only one; check accepts them all",
		KO: "%s번 문제는 정답이 여러 개일 수 있지만 .out 파일에는 하나만 들어 있습니다. check 명령은 모든 정답을 인정합니다",
	}
)

var (
	suiteCases   = text{EN: "Test suite", KO: "테스트 모음"}
	failingCases = text{EN: "%s: %d of %d failed.", KO: "%[1]s %[3]d개 중 %[2]d개가 틀렸습니다."}
	passingCases = text{EN: "%s: %d of %[2]d passed.", KO: "%s %d개를 모두 통과했습니다."}
	partOfCases  = text{EN: "%s: ran %[3]d of %[4]d, and %[2]d failed.", KO: "%[1]s %[4]d개 중 %[3]d개를 실행했고, %[2]d개가 틀렸습니다."}
	onlyRandom   = text{
		EN: "All %d cases of the test suite passed, but a random input did not.",
		KO: "테스트 모음 %d개는 모두 통과했지만 무작위 입력에서 틀렸습니다.",
	}
	allPass = text{
		EN: "All %d inputs passed: the %d of the test suite, and %d random ones.",
		KO: "입력 %d개(테스트 모음 %d개, 무작위 %d개)를 모두 통과했습니다.",
	}
	allPassWithHeavy = text{
		EN: "All %d inputs passed: the %d of the test suite, %d random ones, and %d of the heaviest.",
		KO: "입력 %d개(테스트 모음 %d개, 무작위 %d개, 가장 무거운 입력 %d개)를 모두 통과했습니다.",
	}
	onlyHeavy = text{
		EN: "All %d cases of the test suite passed, but one of the heaviest inputs did not.",
		KO: "테스트 모음 %d개는 모두 통과했지만 가장 무거운 입력에서 틀렸습니다.",
	}
	rightOnSmaller = text{
		EN: "It was right on all %d smaller inputs, and too slow on a heavy one.",
		KO: "더 작은 입력 %d개는 모두 맞았고, 무거운 입력에서 시간이 부족했습니다.",
	}
	rightOnOthers = text{
		EN: "It was right on all %d other inputs that were run, and too slow on a heavy one.",
		KO: "실행한 다른 입력 %d개는 모두 맞았고, 무거운 입력에서 시간이 부족했습니다.",
	}
	lookFor = text{EN: "In your code: %s", KO: "코드에서 볼 곳: %s"}
)

// LookFor says where in a program a mistake would be.
func LookFor(m *puzzle.Mistake) puzzle.Text { return lookFor.With(m.LookFor) }

// Of says how many of the named cases passed.
func (t Tally) Of(cases puzzle.Text) puzzle.Text {
	switch {
	case t.Run < t.Total:
		return partOfCases.With(cases, t.Failed, t.Run, t.Total)
	case t.Failed == 0:
		return passingCases.With(cases, t.Total)
	}
	return failingCases.With(cases, t.Failed, t.Total)
}

// Summary says how many suite cases and random cases passed.
func (r Report) Summary() puzzle.Text {
	random := -r.Suite.Total - r.Heavy.Run
	for _, kind := range r.Tried {
		if kind.Kind != givenKind {
			random += kind.Count
		}
	}
	switch {
	case r.Slow != nil && r.passedLarger:
		return rightOnOthers.With(r.passed)
	case r.Slow != nil && r.passed > 0:
		return rightOnSmaller.With(r.passed)
	case r.Heavy.Failed > 0:
		return onlyHeavy.With(r.Suite.Total)
	case r.Verdict == Accepted && r.Heavy.Run > 0:
		return allPassWithHeavy.With(r.Suite.Total+random+r.Heavy.Run, r.Suite.Total, random, r.Heavy.Run)
	case r.Verdict == Accepted:
		return allPass.With(r.Suite.Total+random, r.Suite.Total, random)
	case r.Complete && r.Suite.Failed == 0 && !slices.ContainsFunc(r.First, Verdict.fails):
		return onlyRandom.With(r.Suite.Total)
	}
	return r.Suite.Of(suiteCases)
}
