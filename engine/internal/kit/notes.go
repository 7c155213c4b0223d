package kit

import "github.com/noripan/noripan/engine/internal/puzzle"

// Names in the parser's messages.
var (
	rowsName = text{EN: "the number of rows", KO: "행의 수"}
	colsName = text{EN: "the number of columns", KO: "열의 수"}
	sideName = text{EN: "the side of the board", KO: "한 변의 길이"}
	aCell    = text{EN: "this cell", KO: "이 칸"}
	rowOf    = text{EN: "the row of %s", KO: "%s의 행"}
	colOf    = text{EN: "the column of %s", KO: "%s의 열"}
	keyed    = text{EN: "%s (%s)", KO: "%s(%s)"}
)

func describeKinds(kinds []Kind) (all text) {
	for i, k := range kinds {
		one := keyed.With(k.Values, k.Name)
		if i > 0 {
			one = text{EN: "%s, %s", KO: "%s, %s"}.With(all, one)
		}
		all = one
	}
	return all
}

var cellTaken = text{
	EN: "an earlier line has this cell already; give each line a cell of its own",
	KO: "앞줄에 이미 나온 칸입니다. 줄마다 서로 다른 칸을 적어 주세요",
}

// Errors.
var (
	inputEnds = puzzle.NoteKind{Code: puzzle.CodeMissingRows, Message: text{
		EN: "the case ends here, before %s; add the rest",
		KO: "케이스가 여기서 끝납니다. %s부터 이어서 적어 주세요",
	}}
	listEnds = puzzle.NoteKind{Code: puzzle.CodeMissingRows, Message: text{
		EN: "%s is %d, but the list ends after %d; add the rest or correct the number",
		KO: "%s 값은 %d인데 %d개만 적혀 있습니다. 빠진 것을 채우거나 개수를 고쳐 주세요",
	}}
	rowsMissing = puzzle.NoteKind{Code: puzzle.CodeMissingRows, Message: text{
		EN: "the board should have %s, but has only %d; add the rest or correct the size",
		KO: "보드는 모두 %s이어야 하는데 %d행에서 끝납니다. 빠진 행을 채우거나 크기를 고쳐 주세요",
	}}
	lineEnds = puzzle.NoteKind{Code: puzzle.CodeRowLength, Message: text{
		EN: "this line ends before %s; add what is missing",
		KO: "이 줄에 값이 모자랍니다. %s부터 이어서 적어 주세요",
	}}
	lineGoesOn = puzzle.NoteKind{Code: puzzle.CodeLeftOver, Message: text{
		EN: "%q is extra, as the line should end with %s; remove it or correct the first line",
		KO: "남는 값(%q)이 있습니다. 이 줄은 %s에서 끝나야 하니, 값을 지우거나 첫 줄을 고쳐 주세요",
	}}
	caseGoesOn = puzzle.NoteKind{Code: puzzle.CodeLeftOver, Message: text{
		EN: "%q is extra, as the case is complete before it; remove it or correct the size or count",
		KO: "케이스가 끝났는데 남는 값(%q)이 있습니다. 값을 지우거나 크기 또는 개수를 고쳐 주세요",
	}}
	extraLine = puzzle.NoteKind{Code: puzzle.CodeLeftOver, Message: text{
		EN: "this line is extra, as the case above is complete; remove it or correct the size or count",
		KO: "케이스가 끝났는데 줄이 더 있습니다. 이 줄을 지우거나 크기 또는 개수를 고쳐 주세요",
	}}
	notANumber = puzzle.NoteKind{Code: puzzle.CodeBadCharacter, Message: text{
		EN: "%s is %q; write a whole number",
		KO: "%s에 정수가 아닌 값(%q)이 있습니다. 정수로 적어 주세요",
	}}
	badLetter = puzzle.NoteKind{Code: puzzle.CodeBadCharacter, Message: text{
		EN: "%s is %q; write one of %s",
		KO: "%s에 쓸 수 없는 값(%q)입니다. %s 중에서 적어 주세요",
	}}
	badCell = puzzle.NoteKind{Code: puzzle.CodeBadValue, Message: text{
		EN: "a cell cannot hold %s; write one of %s",
		KO: "칸에 쓸 수 없는 값(%s)입니다. %s 중에서 적어 주세요",
	}}
	badValue = puzzle.NoteKind{Code: puzzle.CodeBadValue, Message: text{
		EN: "%s is %s; it must be %s",
		KO: "%s에 쓸 수 없는 값(%s)입니다. 가능한 값: %s",
	}}
	badSize  = puzzle.NoteKind{Code: puzzle.CodeBadSize, Message: badValue.Message}
	tooLarge = puzzle.NoteKind{Code: puzzle.CodeTooLarge, Message: text{
		EN: "%s is %s; the problem allows %s, and Noripan solves up to %d",
		KO: "%s 값(%s)이 너무 큽니다. 문제의 제한은 %s이고, 놀이판은 %d까지 풉니다",
	}}
	wrongCount = puzzle.NoteKind{Code: puzzle.CodeBadValue, Message: text{
		EN: "the number of cells of the kind “%s” is %d; it must be %s",
		KO: "“%s” 칸이 %d개입니다. %s개가 되도록 고쳐 주세요",
	}}
	repeated = puzzle.NoteKind{Code: puzzle.CodeBadValue, Message: text{
		EN: "%s %d is on the board twice; use each number once",
		KO: "%s %d번이 두 번 나옵니다. 번호마다 한 번씩만 적어 주세요",
	}}
	broken = puzzle.NoteKind{Code: puzzle.CodeBadValue, Message: text{EN: "%s", KO: "%s"}}
)

// Warnings.
var (
	linesRestored = puzzle.NoteKind{Code: "lines-restored", Message: text{
		EN: "the case is all on one line, so its lines were worked out by counting",
		KO: "케이스가 한 줄로 붙어 있어서 개수를 세어 줄을 나눴습니다",
	}}
	beyondLimits = puzzle.NoteKind{Code: puzzle.CodeBeyondLimits, Message: text{
		EN: "%s is %s, but the problem allows %s; the case is solved, but a right program need not handle it",
		KO: "%s 값(%s)이 문제의 제한(%s)을 벗어납니다. 답은 구했지만, 맞는 코드도 이 입력은 틀릴 수 있습니다",
	}}
	countBeyond = puzzle.NoteKind{Code: puzzle.CodeBeyondLimits, Message: text{
		EN: "the number of cells of the kind “%s” is %d, but the problem allows %s; the case is solved, but a right program need not handle it",
		KO: "“%s” 칸이 %d개로 문제의 제한(%s개)을 벗어납니다. 답은 구했지만, 맞는 코드도 이 입력은 틀릴 수 있습니다",
	}}
	excluded = puzzle.NoteKind{Code: puzzle.CodeBeyondLimits, Message: text{
		EN: "%s; the case is solved, but is not used to judge programs",
		KO: "%s. 답은 구했지만 코드 검사에는 쓰지 않습니다",
	}}
)
