package stack

import "github.com/noripan/noripan/engine/internal/puzzle"

var axes = [...]text{{EN: "row", KO: "행"}, {EN: "column", KO: "열"}}

// Errors.
var (
	tooLarge = puzzle.NoteKind{Code: puzzle.CodeTooLarge, Message: text{
		EN: "the size %s is too large; a board may be up to %[2]d×%[2]d, with up to %d pieces",
		KO: "크기(%s)가 너무 큽니다. 보드는 %[2]d×%[2]d, 말은 %d개까지만 풀 수 있습니다",
	}}
	tooLargeUnsized = puzzle.NoteKind{Code: puzzle.CodeTooLarge, Message: text{
		EN: "this game is too large; a board may be up to %[1]d×%[1]d, with up to %d pieces",
		KO: "입력이 너무 큽니다. 보드는 %[1]d×%[1]d, 말은 %d개까지만 풀 수 있습니다",
	}}
	tooSmall = puzzle.NoteKind{Code: puzzle.CodeBadSize, Message: text{
		EN: "the size %s is too small; N is at least 2, and K at least 1",
		KO: "크기(%s)가 너무 작습니다. N은 2 이상, K는 1 이상이어야 합니다",
	}}
	partialBoard = puzzle.NoteKind{Code: puzzle.CodeLeftOver, Message: text{
		EN: "this looks like part of a New Game input; write N K, then N rows, then K pieces, or remove it",
		KO: "새로운 게임 입력의 일부로 보입니다. N K, 보드 N줄, 말 K줄 순서로 채우거나 지워 주세요",
	}}
	notSquare = puzzle.NoteKind{Code: puzzle.CodeBadSize, Message: text{
		EN: "the rows are %[1]d wide, so there must be %[1]d of them and then the pieces; put N K in front to see what is wrong",
		KO: "행의 너비가 %[1]d칸이므로 %[1]d행 뒤에 말이 나와야 합니다. 맨 앞에 N K를 적으면 어긋난 곳을 알려 드립니다",
	}}
	badColour = puzzle.NoteKind{Code: puzzle.CodeBadCharacter, Message: text{
		EN: "%q is not a colour; use 0 for white, 1 for red and 2 for blue",
		KO: "%q 문자는 색이 아닙니다. 흰색은 0, 빨간색은 1, 파란색은 2로 적어 주세요",
	}}
	missingPieces = puzzle.NoteKind{Code: "missing-pieces", Message: text{
		EN: "the size line says %s, but the list has only %d; add the rest or correct K",
		KO: "크기 줄에는 말이 %s라고 되어 있는데 %d개뿐입니다. 빠진 말을 채우거나 K를 고쳐 주세요",
	}}
	extraPiece = puzzle.NoteKind{Code: puzzle.CodeLeftOver, Message: text{
		EN: "these numbers are extra, as the size line says %s; remove them or correct K",
		KO: "크기 줄에 적힌 말 %s를 읽고도 숫자가 남습니다. 지우거나 K를 고쳐 주세요",
	}}
	badPiece = puzzle.NoteKind{Code: "bad-piece", Message: text{
		EN: "piece %d must be three numbers with spaces between: row, column and direction",
		KO: "%d번 말은 행, 열, 방향 세 숫자를 띄어서 적어야 합니다",
	}}
	offBoard = puzzle.NoteKind{Code: "off-board", Message: text{
		EN: "piece %d is in %s %s, off the board; rows and columns count from 1 to %d",
		KO: "%[1]d번 말이 보드 밖(%[3]s%[2]s)에 있습니다. 행과 열은 1부터 %[4]d까지입니다",
	}}
	badDirection = puzzle.NoteKind{Code: "bad-direction", Message: text{
		EN: "piece %d has direction %s; use 1 for →, 2 for ←, 3 for ↑ and 4 for ↓",
		KO: "%d번 말의 방향(%s)이 잘못되었습니다. 1(→), 2(←), 3(↑), 4(↓) 중 하나로 적어 주세요",
	}}
	sharedCell = puzzle.NoteKind{Code: "shared-cell", Message: text{
		EN: "piece %d starts on the cell of piece %d; give each piece a cell of its own",
		KO: "%d번 말이 %d번 말과 같은 칸에서 시작합니다. 서로 다른 칸에 놓아 주세요",
	}}
)

// Warnings.
var (
	sizeInferred = puzzle.NoteKind{Code: puzzle.CodeSizeInferred, Message: text{
		EN: "there is no size line, so the size was taken from the rows and pieces: %d %d",
		KO: "크기 줄이 없어 행과 말을 세어 크기를 정했습니다: %d %d",
	}}
	unglued = puzzle.NoteKind{Code: "lines-restored", Message: text{
		EN: "the lines had run together without spaces, and were cut apart for the size %d %d",
		KO: "줄이 공백 없이 붙어 있어 다음 크기에 맞춰 나누어 읽었습니다: %d %d",
	}}
	beyondLimits = puzzle.NoteKind{Code: puzzle.CodeBeyondLimits, Message: text{
		EN: "N is %d and K is %d, while the judge allows N from 4 to 12 and K from 4 to 10; it was solved anyway",
		KO: "N=%d, K=%d인 입력은 문제의 제한(N은 4~12, K는 4~10)을 벗어나지만 그대로 풀었습니다",
	}}
)
