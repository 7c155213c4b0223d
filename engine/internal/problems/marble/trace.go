package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

var traceFormat = &puzzle.TraceFormat{
	Tag:    "@tilt",
	Fields: text{EN: "dr dc, red and blue before, red and blue after", KO: "dr dc, 기울이기 전의 빨강·파랑 위치, 기울인 뒤의 빨강·파랑 위치"},
	Help: text{
		EN: "Print it for each tilt that you try, once both marbles have come to rest. dr dc is one step that way, such as 0 -1 for left. A place is row, then column, from 0 or from 1. For a marble that dropped, print the hole's place or -1 -1.",
		KO: "기울여 볼 때마다, 두 구슬의 위치가 정해진 직후에 출력하세요. dr dc는 그 방향으로 한 칸 갈 때의 변화량입니다(왼쪽이면 0 -1). 위치는 행, 열 순서이고 0부터 세어도 1부터 세어도 됩니다. 빠진 구슬은 구멍의 위치나 -1 -1로 적습니다.",
	},
	Statements: []puzzle.Statement{
		{Language: "cpp", Code: `fprintf(stderr, "@tilt %d %d %d %d %d %d %d %d %d %d\n", dr[d], dc[d], rr, rc, br, bc, nrr, nrc, nbr, nbc);`},
		{Language: "python", Code: `print("@tilt", dr[d], dc[d], rr, rc, br, bc, nrr, nrc, nbr, nbc, file=sys.stderr)`},
		{Language: "java", Code: `System.err.println(String.format("@tilt %d %d %d %d %d %d %d %d %d %d", dr[d], dc[d], rr, rc, br, bc, nrr, nrc, nbr, nbc));`},
		{Language: "javascript", Code: `console.error(["@tilt", dr[d], dc[d], rr, rc, br, bc, nrr, nrc, nbr, nbc].join(" "));`},
	},
	Compare: func(c puzzle.Case, lines [][]int) *puzzle.Difference { return c.(marbleCase).compare(lines) },
	Replay: func(c puzzle.Case, lines [][]int, first *puzzle.Difference) puzzle.Comparison {
		return c.(marbleCase).replayTrace(lines, first)
	},
}

// Where the parts of a trace line start, and how long it is.
const (
	beforeField = 2
	afterField  = 6
	traceFields = 10
)

var (
	badTraceLine = text{
		EN: "This line needs ten numbers, of which the first two are one step: 0 -1, 0 1, -1 0 or 1 0.",
		KO: "이 줄에는 숫자가 10개 있어야 하고, 처음 둘은 한 칸의 변화량(0 -1, 0 1, -1 0, 1 0)이어야 합니다.",
	}
	badTraceStart = text{
		EN: "The first line must begin from the marbles' starting cells: red's row and column, then blue's.",
		KO: "첫 줄의 '기울이기 전' 위치는 구슬의 시작 위치여야 합니다. 빨간 구슬의 행과 열, 파란 구슬의 행과 열 순서입니다.",
	}
	tiltsAfterTheEnd = text{
		EN: "The program tilts again after a marble has dropped.",
		KO: "구슬이 이미 빠진 상태에서 다시 기울이고 있습니다.",
	}
	tiltsFromNowhere = text{
		EN: "The program tilts from a position that the marbles can never be in. Look at how positions are saved and restored.",
		KO: "두 구슬이 놓일 수 없는 배치에서 기울이고 있습니다. 위치를 저장하고 되돌리는 부분을 확인하세요.",
	}
	wrongTilt = text{
		EN: "Tilting %s from red %s, blue %s should give red %s, blue %s; the program has red %s, blue %s.",
		KO: "빨강 %[2]s, 파랑 %[3]s에서 %[1]s으로 기울이면 결과는 빨강 %[4]s, 파랑 %[5]s인데, 프로그램의 결과는 빨강 %[6]s, 파랑 %[7]s입니다.",
	}
)

// A tracer reads and writes places as a program counts them.
type tracer struct {
	*board
	base int
}

// tracerFor detects from the first line, which has the starting position, whether cells count from 0 or 1.
func (b *board) tracerFor(first []int) tracer {
	if fromZero := (tracer{b, 0}); len(first) == traceFields && fromZero.position(first[beforeField:]) == b.start {
		return fromZero
	}
	return tracer{b, 1}
}

func (t tracer) position(numbers []int) (p position) {
	for c := range p {
		cell := puzzle.Cell{Row: numbers[2*c] - t.base, Col: numbers[2*c+1] - t.base}
		if p[c].cell = cell; t.meansDropped(cell) {
			p[c] = marble{t.hole(), true}
		}
	}
	return p
}

// meansDropped is true for the hole, and for places that no marble could reach, such as -1 -1, which
// programs print for a dropped marble.
func (t tracer) meansDropped(c puzzle.Cell) bool {
	inRow := 0 < c.Row && c.Row < t.rows-1 && 0 <= c.Col && c.Col < t.cols
	inColumn := 0 < c.Col && c.Col < t.cols-1 && 0 <= c.Row && c.Row < t.rows
	return !inRow && !inColumn || t.at(c) == hole
}

func (t tracer) numbers(p position) []int {
	return []int{p[red].cell.Row + t.base, p[red].cell.Col + t.base, p[blue].cell.Row + t.base, p[blue].cell.Col + t.base}
}

// withNumberingNote adds to a sentence that the trace's cells are one less than the board's, if they are.
func (t tracer) withNumberingNote(sentence text) text {
	if t.base == 1 {
		return sentence
	}
	return puzzle.CountsFromZero(sentence, text{EN: "rows and columns", KO: "행과 열"})
}

func placeOf(m marble) text {
	if m.sunk {
		return text{EN: "in the hole", KO: "구멍"}
	}
	return m.cell.Name()
}

// compare takes the tilts in whatever order the program's search tried them.
func (b *board) compare(lines [][]int) *puzzle.Difference {
	t, paths := b.tracerFor(lines[0]), b.reachable()
	for i, line := range lines {
		errNote := func(message text) *puzzle.Difference { return &puzzle.Difference{Line: i, Message: message} }
		if len(line) != traceFields {
			return errNote(badTraceLine)
		}
		d, isStep := puzzle.DirectionOf(puzzle.Cell{Row: line[0], Col: line[1]})
		before, got := t.position(line[beforeField:]), t.position(line[afterField:])
		path, isReachable := paths[before]
		switch {
		case !isStep:
			return errNote(badTraceLine)
		case i == 0 && before != b.start:
			return errNote(badTraceStart)
		case before.isOver():
			return errNote(tiltsAfterTheEnd)
		case !isReachable:
			return errNote(tiltsFromNowhere)
		}
		// Once the game is decided, it does not matter where the other marble stops.
		if want := b.tilt(before, d); got != want && (assess(before, want) == goOn || assess(before, got) != assess(before, want)) {
			return &puzzle.Difference{
				Line: i, Moves: movesOf(path + letterOf(d)), Want: append(line[:afterField:afterField], t.numbers(want)...),
				Message: t.withNumberingNote(wrongTilt.With(d.Name(), placeOf(before[red]), placeOf(before[blue]),
					placeOf(want[red]), placeOf(want[blue]), placeOf(got[red]), placeOf(got[blue]))),
			}
		}
	}
	return nil
}

// reachable returns a shortest path to each position that has both marbles.
func (b *board) reachable() map[position]string {
	paths := map[position]string{b.start: ""}
	p := b.program(noLimit)
	// A win would end the search early.
	p.assess = func(_, after position) outcome {
		if after.isOver() {
			return deadEnd
		}
		return goOn
	}
	p.tried = func(from route, letter byte, to position, result outcome) {
		if result == goOn {
			paths[to] = from.path + string(letter)
		}
	}
	p.breadthFirst()
	return paths
}
