package main

import "github.com/noripan/noripan/engine/internal/judge"

// The sentences of check's report.

var (
	givenPass = text{
		EN: "Your cases: all %d passed. Leave out --input to run the whole test suite.",
		KO: "직접 넣은 케이스 %d개를 모두 통과했습니다. --input을 빼면 테스트 모음 전체를 실행합니다.",
	}
	inputIsLong = text{
		EN: "This input has %d kB, too much to print or to link. --json gives all of it.",
		KO: "입력이 %dkB나 되어 일부만 보여 주고 링크도 만들지 않습니다. 전체는 --json으로 받을 수 있습니다.",
	}
	kindCount = text{EN: "%6d  %s", KO: "%6d  %s"}
	moreTime  = text{
		EN: "If the program is only slow on this machine, give it more time with --time-limit.",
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
	onInput      = text{EN: "On input %d:", KO: "반례 %d에서:"}
	onOtherInput = text{EN: "On this input:", KO: "다음 입력에서:"}
	forExample   = text{EN: "For example, with your own variable names:", KO: "예시입니다. 변수 이름은 내 코드에 맞게 바꿔 주세요."}
	offer        = text{
		EN: "Have your program print the line below to standard error, and the next check compares its moves with the right ones. %s",
		KO: "프로그램이 아래 줄을 표준 에러로 출력하게 하고 다시 채점하면, 이동을 하나씩 정답과 비교해 줍니다. %s",
	}
	startSite = text{
		EN: "To start the playground, run `noripan`, or `go run .` in its folder.",
		KO: "놀이판은 `noripan` 명령이나, 소스 폴더에서 `go run .` 명령으로 켭니다.",
	}
)
