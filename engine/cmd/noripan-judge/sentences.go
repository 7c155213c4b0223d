package main

import "github.com/noripan/noripan/engine/internal/judge"

// The sentences of check's report.

var verdictNames = map[judge.Verdict]text{
	judge.Accepted:     {EN: "no counterexample found", KO: "반례를 찾지 못했습니다"},
	judge.WrongAnswer:  {EN: "wrong answer", KO: "틀렸습니다"},
	judge.RuntimeError: {EN: "runtime error", KO: "런타임 에러"},
	judge.TimeLimit:    {EN: "time limit exceeded", KO: "시간 초과"},
	judge.OutputLimit:  {EN: "output limit exceeded", KO: "출력 초과"},
	judge.CompileError: {EN: "compile error", KO: "컴파일 에러"},
	judge.Unjudged:     {EN: "no verdict", KO: "채점하지 못했습니다"},
}

var (
	suiteCases      = text{EN: "Test suite", KO: "테스트 모음"}
	givenCases      = text{EN: "Your cases", KO: "직접 넣은 케이스"}
	failingCases    = text{EN: "%s: %d of %d failed.", KO: "%[1]s %[3]d개 중 %[2]d개가 틀렸습니다."}
	partOfCases     = text{EN: "%s: ran %[3]d of %[4]d, and %[2]d failed.", KO: "%[1]s %[4]d개 중 %[3]d개를 실행했고, %[2]d개가 틀렸습니다."}
	onlyRandomFails = text{
		EN: "All %d cases of the test suite passed, but a random input did not.",
		KO: "테스트 모음 %d개는 모두 통과했지만 무작위 입력에서 틀렸습니다.",
	}
	givenPass = text{
		EN: "Your cases: all %d passed. Leave out --input to run the whole test suite.",
		KO: "직접 넣은 케이스 %d개를 모두 통과했습니다. --input을 빼면 테스트 모음 전체를 실행합니다.",
	}
	allPass = text{
		EN: "All %d inputs passed: the %d of the test suite, and %d random ones.",
		KO: "입력 %d개(테스트 모음 %d개, 무작위 %d개)를 모두 통과했습니다.",
	}
	kindCount = text{EN: "%6d  %s", KO: "%6d  %s"}
	noProof   = text{
		EN: "That is good evidence, but no proof: an input that was not tried may still fail.",
		KO: "좋은 신호지만 증명은 아닙니다. 시도하지 않은 입력에서는 틀릴 수도 있습니다.",
	}
	flaky = text{
		EN: "Flaky: the same input did not always give the same result. Look for a variable that is never set, an index out of range, or the order of a hash table.",
		KO: "같은 입력에서도 결과가 달라집니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 해시 테이블의 순회 순서를 살펴보세요.",
	}
	moreTime = text{
		EN: "If the program is only slow on this machine, give it more with --time-limit.",
		KO: "이 컴퓨터에서 느린 것뿐이라면 --time-limit으로 시간을 늘려 보세요.",
	}

	compilerHeading     = text{EN: "The compiler says", KO: "컴파일러 메시지"}
	inputHeading        = text{EN: "Input", KO: "반례"}
	numberedInput       = text{EN: "Input %d", KO: "반례 %d"}
	mistakeHeading      = text{EN: "Likely mistake", KO: "의심되는 실수"}
	hintsHeading        = text{EN: "Hints", KO: "힌트"}
	traceHeadingOfCheck = text{EN: "Your trace", KO: "내 트레이스"}
	offerHeading        = text{EN: "Find the first wrong move", KO: "처음 틀린 이동 찾기"}
	watchHeading        = text{EN: "Watch it", KO: "놀이판에서 보기"}

	expectedLabel = text{EN: "Expected", KO: "정답"}
	gotLabel      = text{EN: "Got", KO: "내 출력"}
	whyLabel      = text{EN: "Why", KO: "이유"}
	stderrLabel   = text{EN: "Stderr", KO: "표준 에러"}
	ruleLabel     = text{EN: "Rule", KO: "규칙"}
	endingLabels  = map[judge.Ending]text{
		judge.Crashed:  {EN: "Crashed", KO: "오류 종료"},
		judge.TimedOut: {EN: "Too slow", KO: "시간 초과"},
		judge.Flooded:  {EN: "Too long", KO: "출력 초과"},
	}

	nothing      = text{EN: "(nothing)", KO: "(없음)"}
	lookFor      = text{EN: "In your code: %s", KO: "코드에서 볼 곳: %s"}
	onInput      = text{EN: "On input %d:", KO: "반례 %d에서:"}
	onOtherInput = text{EN: "On this input:", KO: "다음 입력에서:"}
	forExample   = text{EN: "For example, with your own variables' names:", KO: "예시입니다. 변수 이름은 내 코드에 맞게 바꿔 주세요."}
	offer        = text{
		EN: "Have your program print the line below to standard error, and the next check compares its moves with the right ones. %s",
		KO: "프로그램이 아래 줄을 표준 에러로 출력하게 하고 다시 채점하면, 이동을 하나씩 정답과 비교해 줍니다. %s",
	}
	startSite = text{
		EN: "To start the playground, run `go run .` in Noripan's folder.",
		KO: "놀이판은 Noripan 폴더에서 `go run .` 명령으로 켭니다.",
	}
)
