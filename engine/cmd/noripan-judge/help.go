package main

import (
	"github.com/alecthomas/kong"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	description = text{
		EN: "Solves grid problems from Korean coding tests, and shows how.",
		KO: "코딩 테스트의 격자 문제를 풀고 그 과정을 보여 줍니다.",
	}
	badUsage = text{EN: "%v (see --help)", KO: "명령이 잘못되었습니다: %v (--help 참고)"}
)

// help holds the sentences that the flags' tags refer to by name.
var help = map[string]text{
	"lang":  {EN: "Language of the messages. Default: the locale's.", KO: "메시지 언어. 기본값은 로캘을 따릅니다."},
	"solve": {EN: "Print the judge's output for each case.", KO: "케이스마다 정답을 출력합니다."},
	"trace": {EN: "Print every step of each case.", KO: "케이스마다 모든 단계를 출력합니다."},
	"problem": {
		EN: "Problem number. Default: the one that the text names, or the family's usual one.",
		KO: "문제 번호. 생략하면 입력에 적힌 번호나 그 유형의 대표 문제를 씁니다.",
	},
	"file": {EN: "Input file. Default: standard input.", KO: "입력 파일. 생략하면 표준 입력을 읽습니다."},
}

func helpIn(lang puzzle.Lang) kong.Vars {
	vars := kong.Vars{}
	for name, sentence := range help {
		vars[name] = sentence.In(lang)
	}
	return vars
}
