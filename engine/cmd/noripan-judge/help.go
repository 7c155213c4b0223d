package main

import (
	"github.com/alecthomas/kong"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	description = text{
		EN: "Solves grid problems from Korean coding tests, and finds the input that breaks your program.",
		KO: "코딩 테스트의 격자 문제를 풀고, 내 프로그램이 틀리는 입력을 찾아 줍니다.",
	}
	badUsage = text{EN: "%v (see --help)", KO: "명령이 잘못되었습니다: %v (--help 참고)"}
)

// help holds the sentences that the flags' tags refer to by name.
var help = map[string]text{
	"lang":  {EN: "Language of the messages. Default: the system's language.", KO: "메시지 언어. 생략하면 시스템 언어를 따릅니다."},
	"solve": {EN: "Print the judge's output for each case.", KO: "케이스마다 정답을 출력합니다."},
	"trace": {EN: "Print every step of each case.", KO: "케이스마다 모든 단계를 출력합니다."},
	"problem": {
		EN: "Problem number. Default: the one named in the text, or else the default for that kind of board.",
		KO: "문제 번호. 생략하면 입력에 적힌 번호나 그 유형의 대표 문제를 씁니다.",
	},
	"from":      {EN: "Skip this many steps.", KO: "처음부터 이만큼의 단계를 건너뜁니다."},
	"stepCount": {EN: "Print at most this many steps.", KO: "단계를 이만큼까지만 출력합니다."},
	"file":      {EN: "Input file. Default: standard input.", KO: "입력 파일. 생략하면 표준 입력을 읽습니다."},

	"id":     {EN: "Problem number.", KO: "문제 번호."},
	"gen":    {EN: "Print a random input.", KO: "무작위 입력을 하나 출력합니다."},
	"seed":   {EN: "The same seed gives the same input. Default: a random one.", KO: "시드가 같으면 같은 입력이 나옵니다. 생략하면 무작위로 정합니다."},
	"answer": {EN: "Make an input with this answer.", KO: "답이 이 값인 입력을 만듭니다."},
	"pack":   {EN: "Write the test suite as NAME.in and NAME.out.", KO: "테스트 모음을 NAME.in, NAME.out 파일로 저장합니다."},
	"dir":    {EN: "Folder to write to. It is created if needed.", KO: "저장할 폴더. 없으면 만듭니다."},
	"check": {
		EN: "Test a program: find a small input that breaks it, and name the mistake.",
		KO: "프로그램을 채점해 작은 반례를 찾고 어떤 실수인지 알려 줍니다.",
	},
	"program": {
		EN: "A source file in C, C++, Python, Java, JavaScript or Go; or -- and any command. It runs with your permissions, not in a sandbox.",
		KO: "C, C++, Python, Java, JavaScript, Go 소스 파일, 또는 -- 뒤에 실행할 명령. 샌드박스가 아니므로 내 권한으로 실행됩니다.",
	},
	"checkID": {
		EN: "Problem number. Default: the one in the source's name, header comment or folder.",
		KO: "문제 번호. 생략하면 소스 파일의 이름, 맨 위 주석, 폴더 이름에서 찾습니다.",
	},
	"watch": {EN: "Check again on every save.", KO: "파일을 저장할 때마다 다시 채점합니다."},
	"explain": {
		EN: "After a counterexample, search for the line with the fault. This runs many altered copies of the program.",
		KO: "반례를 찾으면 잘못된 줄까지 찾아봅니다. 코드를 조금씩 바꾼 복사본을 여러 번 실행합니다.",
	},
	"json":  {EN: "Print the report as JSON.", KO: "결과를 JSON으로 출력합니다."},
	"input": {EN: "Run only the cases in this file; - is standard input.", KO: "이 파일의 케이스만 실행합니다. -는 표준 입력입니다."},
	"site":  {EN: "Where the playground is, for the link. Default: " + defaultSite, KO: "링크에 쓸 놀이판 주소. 기본값: " + defaultSite},
	"timeLimit": {
		EN: "Processor time for each run. Default: the problem's limit plus the language's extra time.",
		KO: "한 번 실행할 때의 CPU 시간 제한(초). 기본값은 문제의 제한에 언어별 추가 시간을 더한 값입니다.",
	},
}

func helpIn(lang puzzle.Lang) kong.Vars {
	vars := kong.Vars{}
	for name, sentence := range help {
		vars[name] = sentence.In(lang)
	}
	return vars
}
