package paste

import "github.com/noripan/noripan/engine/internal/puzzle"

type text = puzzle.Text

var (
	placed   = text{EN: "line %d, column %d: %s", KO: "%d번 줄 %d번째 글자: %s"}
	alsoFits = text{EN: "%s. The input is valid for %s; choose the problem that you mean", KO: "%s. 이 입력이 맞는 문제: %s. 풀려는 문제를 골라 주세요"}
	nothing  = text{EN: "nothing", KO: "없음"}
	// These stand in the text in place of a file.
	notText     = text{EN: "(not a text file)", KO: "(텍스트 파일이 아님)"}
	fileTooLong = text{EN: "(too long to read)", KO: "(너무 길어서 읽지 않음)"}
)

// Errors.
var (
	tooLong = puzzle.NoteKind{Code: "too-long", Message: text{
		EN: "the text is over the limit of %d MiB; split it up",
		KO: "입력이 한도인 %d MiB를 넘습니다. 나누어서 넣어 주세요",
	}}
	tooMany = puzzle.NoteKind{Code: "too-many-cases", Message: text{
		EN: "the text is over the limit of %d cases; split it up here",
		KO: "케이스가 한도인 %d개를 넘습니다. 여기서 나누어 넣어 주세요",
	}}
	noCase = puzzle.NoteKind{Code: "no-case", Message: text{
		EN: "there is no case in this text; a case is the judge's input, a size line and then the board",
		KO: "케이스를 찾지 못했습니다. 문제의 입력 형식대로 크기 줄과 보드를 넣어 주세요",
	}}
	emptyFile = puzzle.NoteKind{Code: noCase.Code, Message: text{
		EN: "there is no case in %s; check that it is the judge's input, or remove it",
		KO: "%s 파일에서 케이스를 찾지 못했습니다. 입력 파일이 맞는지 확인하거나 지워 주세요",
	}}
	loneSize = puzzle.NoteKind{Code: puzzle.CodeMissingRows, Message: text{
		EN: "this looks like a size line, but no readable board follows it; write its rows as the judge does, or remove it",
		KO: "크기 줄로 보이는데 뒤에 읽을 수 있는 보드가 없습니다. 문제의 입력 형식대로 보드를 적거나 이 줄을 지워 주세요",
	}}
	strayBlock = puzzle.NoteKind{Code: puzzle.CodeLeftOver, Message: text{
		EN: "these lines of numbers belong to no case; complete the case, or remove them",
		KO: "어느 케이스에도 속하지 않는 숫자 줄입니다. 케이스를 완성하거나 지워 주세요",
	}}
	strayPicture = puzzle.NoteKind{Code: puzzle.CodeLeftOver, Message: text{
		EN: "this looks like a board, but cannot be read; write only its cells, with the judge's characters",
		KO: "보드로 보이지만 읽을 수 없습니다. 문제의 입력 형식에 있는 문자로 칸만 적어 주세요",
	}}
	wrongFamily = puzzle.NoteKind{Code: "wrong-problem", Message: text{
		EN: "this is input for %s, not for problem %s; choose problem %s, or leave the problem out",
		KO: "%s 입력이라 %s번 문제로는 풀 수 없습니다. %s번을 고르거나 문제를 지정하지 마세요",
	}}
	unpaired = puzzle.NoteKind{Code: "unpaired-output", Message: text{
		EN: "%s was left out, as it could not be paired with an input file; open it with one input of the same name, such as 1.in for 1.out",
		KO: "%s 파일은 짝이 되는 입력 파일을 정할 수 없어 제외했습니다. 1.in과 1.out처럼 이름을 맞춰 한 쌍씩 열어 주세요",
	}}
)

// Warnings.
var (
	mismatch = puzzle.NoteKind{Code: "mismatch", Message: text{
		EN: "the text expects %s, but the answer is %s",
		KO: "적혀 있는 답(%s)이 실제 정답(%s)과 다릅니다",
	}}
	lineDiffers = puzzle.NoteKind{Code: mismatch.Code, Message: text{
		EN: "line %d of the output is %s, but the text expects %s",
		KO: "출력의 %d번 줄이 다릅니다. 정답: %s, 적혀 있는 답: %s",
	}}
	answerAssumed = puzzle.NoteKind{Code: "answer-assumed", Message: text{
		EN: "this %[1]s was read as the expected answer; to be sure, write \"answer: %[1]s\" once below the case",
		KO: "이 숫자(%[1]s)를 이 케이스의 답으로 읽었습니다. 확실히 하려면 케이스 아래에 \"정답: %[1]s\" 한 줄만 적어 주세요",
	}}
	countDiffers = puzzle.NoteKind{Code: "count-differs", Message: text{
		EN: "this %s was read as the number of cases, but the text has %s",
		KO: "이 숫자(%s)를 케이스 수로 읽었는데, 실제 케이스는 %s입니다",
	}}
	answersDiffer = puzzle.NoteKind{Code: "answer-count-differs", Message: text{
		EN: "there is a list of %s for %s, so it was not used; give each case one answer, such as \"answer: 4\" right below it",
		KO: "답은 %s인데 케이스는 %s라서 짝짓지 않았습니다. 케이스마다 바로 아래에 \"정답: 4\"처럼 하나씩 적어 주세요",
	}}
	notOutput = puzzle.NoteKind{Code: "bad-output", Message: text{
		EN: "%s was not used, as problem %s never prints %q as an answer; check the file and the chosen problem",
		KO: "%s 파일은 쓰지 않았습니다. %s번 문제의 답이 될 수 없는 값(%s)이 있으니 파일과 고른 문제를 확인해 주세요",
	}}
	fileSkipped = puzzle.NoteKind{Code: "file-skipped", Message: text{
		EN: "%s was left out, as no case could be read from it",
		KO: "%s 파일에서는 케이스를 읽지 못해 제외했습니다",
	}}
	problemAssumed = puzzle.NoteKind{Code: ProblemAssumed, Message: text{
		EN: "the text names problem %s here, so the case was solved as that; choose the problem if you meant another",
		KO: "여기 적힌 것을 보고 %s번 문제로 풀었습니다. 다른 문제라면 직접 골라 주세요",
	}}
)

// ProblemAssumed is the code of a note that says which problem was taken.
const ProblemAssumed = "problem-assumed"
