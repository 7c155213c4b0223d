package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

var things = map[byte]text{
	redMarble:  {EN: "red marble", KO: "빨간 구슬"},
	blueMarble: {EN: "blue marble", KO: "파란 구슬"},
	hole:       {EN: "hole", KO: "구멍"},
}

// Errors.
var (
	tooLarge = puzzle.NoteKind{Code: puzzle.CodeTooLarge, Message: text{
		EN: "the size %s is too large; a board may be up to %[2]d×%[2]d",
		KO: "크기(%s)가 너무 큽니다. 보드는 %[2]d×%[2]d까지만 풀 수 있습니다",
	}}
	tooLargeUnsized = puzzle.NoteKind{Code: puzzle.CodeTooLarge, Message: text{
		EN: "this board is too large, or its rows have run together; it may be up to %[1]d×%[1]d, with N M in front",
		KO: "보드가 너무 크거나 행이 서로 붙어 있습니다. %[1]d×%[1]d 이하로 하고 맨 앞에 N M을 적어 주세요",
	}}
	tooSmall = puzzle.NoteKind{Code: puzzle.CodeBadSize, Message: text{
		EN: "the size %s is too small; with its border a board is at least 3×3",
		KO: "크기(%s)가 너무 작습니다. 보드는 테두리를 포함해 3×3 이상이어야 합니다",
	}}
	sizeSwapped = puzzle.NoteKind{Code: puzzle.CodeBadSize, Message: text{
		EN: "the size is the wrong way round; the height comes first, so write %d %d",
		KO: "가로와 세로가 뒤바뀌었습니다. 세로가 먼저이므로 '%d %d' 순서로 적어 주세요",
	}}
	partialBoard = puzzle.NoteKind{Code: puzzle.CodeLeftOver, Message: text{
		EN: "this looks like part of a marble board; complete it, with N M in front, or remove it",
		KO: "구슬 보드의 일부로 보입니다. 크기 줄(N M)과 나머지 행을 채우거나 지워 주세요",
	}}
	badCharacter = puzzle.NoteKind{Code: puzzle.CodeBadCharacter, Message: text{
		EN: "%q is not a cell; use . for floor, # for wall, O for the hole, R and B for the marbles",
		KO: "%q 문자는 쓸 수 없습니다. 빈칸은 ., 벽은 #, 구멍은 O, 구슬은 R과 B로 적어 주세요",
	}}
	openBorder = puzzle.NoteKind{Code: "open-border", Message: text{
		EN: "the border has a gap here; every cell on the edge must be a wall (#)",
		KO: "테두리가 뚫려 있습니다. 가장자리 칸은 모두 벽(#)이어야 합니다",
	}}
	missingThing = puzzle.NoteKind{Code: "missing-symbol", Message: text{
		EN: "this board has no %s; mark one cell with %c",
		KO: "이 보드에는 %s이 없습니다. 한 칸에 %c 표시를 해 주세요",
	}}
	secondThing = puzzle.NoteKind{Code: "repeated-symbol", Message: text{
		EN: "this is a second %s; keep only one %c",
		KO: "%s이 두 개입니다. %c 표시는 하나만 남겨 주세요",
	}}
)

// Warnings.
var (
	sizeInferred = puzzle.NoteKind{Code: puzzle.CodeSizeInferred, Message: text{
		EN: "there is no size line, so the size was taken from the rows: %d %d",
		KO: "크기 줄이 없어 행을 보고 크기를 정했습니다: %d %d",
	}}
	zeroAsHole = puzzle.NoteKind{Code: "zero-as-hole", Message: text{
		EN: "the digit 0 was read as the hole; the judge writes the letter O",
		KO: "숫자 0을 구멍으로 읽었습니다. 채점기는 알파벳 O를 씁니다",
	}}
	lowerCase = puzzle.NoteKind{Code: "lower-case", Message: text{
		EN: "lower-case letters were read as R, B and O; the judge writes capitals",
		KO: "소문자를 R, B, O로 읽었습니다. 채점기는 대문자를 씁니다",
	}}
	beyondLimits = puzzle.NoteKind{Code: puzzle.CodeBeyondLimits, Message: text{
		EN: "this board is %d×%d and the judge allows up to 10×10; it was solved anyway",
		KO: "%d×%d 보드는 문제의 제한(10×10)을 넘지만 그대로 풀었습니다",
	}}
)
