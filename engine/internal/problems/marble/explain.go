package marble

import (
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// ExplainOutput says what is wrong with the path of an output that is not accepted.
func (q marbleCase) ExplainOutput(output string) text {
	words := strings.Fields(output)
	if q.problem != withPath || len(words) == 0 {
		return text{}
	}
	count, err := strconv.Atoi(words[0])
	path := strings.Join(words[1:], "")
	switch {
	case err != nil || count < 0 && path == "":
		return text{}
	case count < 0:
		return text{EN: "Nothing may follow -1.", KO: "-1 뒤에는 아무것도 출력하면 안 됩니다."}
	case path == "":
		return text{EN: "The line with the tilts is missing.", KO: "기울인 방향을 적은 줄이 없습니다."}
	case !isPath(path):
		return text{
			EN: "The tilts must be the capitals L, R, U and D alone, not %q.",
			KO: "방향은 대문자 L, R, U, D로만 적어야 하는데 %q입니다.",
		}.With(puzzle.Quote(path))
	case len(words) > 2:
		return text{EN: "The tilts must be written without spaces.", KO: "방향은 공백 없이 붙여서 출력해야 합니다."}
	case len(path) != count:
		return text{
			EN: "The count is %d, but the path has %s.",
			KO: "출력한 횟수는 %d인데 경로대로면 %s 기울입니다.",
		}.With(count, tiltCount(len(path)))
	default:
		return q.explainPath(path)
	}
}

func (q marbleCase) explainPath(path string) text {
	backwards := []byte(path)
	slices.Reverse(backwards)
	switch {
	case q.wins(path) && len(path) > tiltLimit:
		return text{EN: "The path wins, but it is longer than the limit of 10.", KO: "성공하는 경로이지만 제한인 10번을 넘습니다."}
	case q.wins(path):
		return text{EN: "The path wins, but there is a shorter one.", KO: "성공하는 경로이지만 더 짧은 경로가 있습니다."}
	case q.wins(string(backwards)):
		return text{EN: "The path wins only when read backwards.", KO: "경로를 거꾸로 읽어야 성공합니다."}
	}
	p := q.start
	for i, letter := range []byte(path) {
		d := directionOf(letter)
		switch p = q.tilt(p, d); {
		case p.lost():
			return text{EN: "Tilt %d of the path, %s, drops blue.", KO: "경로의 %d번째(%s)에서 파란 구슬이 빠집니다."}.With(i+1, d.Name())
		case p.won():
			return text{EN: "Red drops on tilt %d, and the path goes on.", KO: "%d번째에 빨간 구슬이 빠졌는데 경로가 더 이어집니다."}.With(i + 1)
		}
	}
	return text{
		EN: "After the path, red is still on the board, in row %d, column %d.",
		KO: "경로대로 기울여도 빨간 구슬은 빠지지 않고 %d행 %d열에 남습니다.",
	}.With(p[red].cell.Row+1, p[red].cell.Col+1)
}
