package rain

import (
	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var mistakes = []kit.Mistake[rules]{{
	ID:          "diagonals-wrap",
	Name:        text{EN: "Diagonals wrap round the edges", KO: "대각선도 경계를 넘어서 셈"},
	Explanation: text{EN: "Only clouds cross the edges. A diagonal neighbour off the board does not exist.", KO: "경계를 넘는 것은 구름뿐입니다. 격자 밖의 대각선 칸은 세지 않습니다."},
	LookFor:     text{EN: "Check both bounds, with no remainder. In Python, index −1 is the last row.", KO: "나머지 연산 없이 양쪽 범위를 검사하세요. 파이썬에서 인덱스 −1은 마지막 행입니다."},
	Variants:    []func(*rules){func(r *rules) { r.wrapDiagonal = kit.Mod }, func(r *rules) { r.wrapDiagonal = fromEnd }},
}, {
	ID:          "wraps-once",
	Name:        text{EN: "Clouds wrap only once", KO: "구름이 경계를 한 번만 넘음"},
	Explanation: text{EN: "The distance can be many times N, so a cloud may go round the board many times.", KO: "거리는 N의 몇 배도 될 수 있어서 구름이 격자를 여러 바퀴 돕니다."},
	LookFor:     text{EN: "Count cells from 0, and use ((x + dx * s) % N + N) % N.", KO: "칸을 0부터 세고 ((x + dx * s) % N + N) % N을 쓰세요."},
	Variants: []func(*rules){
		func(r *rules) { r.wrap = onceRound },
		func(r *rules) { r.wrap = func(x, n int) int { return (x + n) % n } },
		func(r *rules) { r.wrap = func(x, n int) int { return fromEnd(onceRound(x, n), n) } },
		func(r *rules) { r.wrap = func(x, n int) int { return onceRound(max(-1, min(x, n)), n) } },
	},
}, {
	ID:          "copies-while-raining",
	Name:        text{EN: "Diagonals are counted before all rain has fallen", KO: "비가 다 내리기 전에 대각선을 셈"},
	Explanation: text{EN: "A dry neighbour under another cloud is wet by the time the diagonals are counted.", KO: "비어 있던 이웃 칸도 다른 구름이 비를 뿌리면 물이 있는 칸으로 세어야 합니다."},
	LookFor:     text{EN: "Use one loop for the rain, and a second for the diagonals.", KO: "비를 뿌리는 반복문과 대각선을 세는 반복문을 나누세요."},
	Variants: []func(*rules){
		func(r *rules) { r.copiesWhileRaining = true },
		func(r *rules) { r.copiesWhileRaining, r.bottomRowFirst = true, true },
	},
}, {
	ID:          "cloud-on-rained-cell",
	Name:        text{EN: "A cloud rises where it has just rained", KO: "방금 비가 내린 칸에 구름이 생김"},
	Explanation: text{EN: "A cell that was rained on in this command makes no cloud, however full it is.", KO: "이번 명령에서 비가 내린 칸에는 물이 아무리 많아도 구름이 생기지 않습니다."},
	LookFor:     text{EN: "Keep the marks of the rained-on cells until the new clouds are made.", KO: "새 구름을 다 만들 때까지 비가 내린 칸의 표시를 남겨 두세요."},
	Variants:    []func(*rules){func(r *rules) { r.barsNone = true }},
}, {
	ID:          "bars-old-positions",
	Name:        text{EN: "The clouds' old cells are left out", KO: "구름이 이동하기 전의 칸을 제외함"},
	Explanation: text{EN: "No cloud rises where it rained, which is where the clouds were after their move.", KO: "새 구름이 생기지 않는 곳은 비가 내린 칸, 곧 구름이 이동한 뒤의 칸입니다."},
	LookFor:     text{EN: "Mark the new row and column, and store them in the list of clouds.", KO: "이동한 뒤의 행과 열을 표시하고, 구름 목록에도 그 값을 저장하세요."},
	Variants:    []func(*rules){func(r *rules) { r.barsOld = true }},
}, {
	ID:          "marks-never-cleared",
	Name:        text{EN: "The marks of earlier rain stay", KO: "지난 명령의 표시를 지우지 않음"},
	Explanation: text{EN: "A rained-on cell is left out for that one command only.", KO: "비가 내린 칸은 그 명령에서만 제외됩니다."},
	LookFor:     text{EN: "Clear the marks at the start of each command.", KO: "명령을 시작할 때마다 표시를 지우세요."},
	Variants:    []func(*rules){func(r *rules) { r.keepsBars = true }},
}, {
	ID:          "threshold-off",
	Name:        text{EN: "A comparison is off by one", KO: "물의 양 기준이 1만큼 어긋남"},
	Explanation: text{EN: "Exactly 2 is enough for a cloud, and exactly 1 makes a diagonal count.", KO: "물이 딱 2여도 구름이 생기고, 딱 1이어도 대각선 칸으로 셉니다."},
	LookFor:     text{EN: "Write >= 2 for clouds, and > 0 for diagonals.", KO: "구름은 >= 2, 대각선은 > 0으로 비교하세요."},
	Variants:    []func(*rules){func(r *rules) { r.spare = 1 }, func(r *rules) { r.dry = 1 }},
}, {
	ID:          "direction-table",
	Name:        text{EN: "The table of directions is wrong", KO: "방향 배열이 틀림"},
	Explanation: text{EN: "The directions count from 1, which is left, and go clockwise.", KO: "방향은 왼쪽을 1로 해서 시계 방향으로 매깁니다."},
	LookFor:     text{EN: "Check the order ← ↖ ↑ ↗ → ↘ ↓ ↙, that up lowers the row, and that you subtract 1 from d.", KO: "순서가 ← ↖ ↑ ↗ → ↘ ↓ ↙인지, 위로 갈 때 행이 줄어드는지, d에서 1을 뺐는지 확인하세요."},
	Variants: []func(*rules){
		// The last direction is past the end of the table, which crashes.
		func(r *rules) { r.facing = func(i int) puzzle.Direction { return directions[i+1] } },
		table(puzzle.UpLeft, 1), table(puzzle.Up, 1), table(puzzle.Left, -1), table(puzzle.Up, -1),
	},
}}

// table starts with another direction, or goes round the other way.
func table(first puzzle.Direction, turn int) func(*rules) {
	return func(r *rules) { r.facing = func(i int) puzzle.Direction { return first.Turned(turn * i) } }
}

func (s *state) wrapped(c puzzle.Cell, wrap func(x, n int) int) puzzle.Cell {
	return puzzle.Cell{Row: wrap(c.Row, s.water.Rows), Col: wrap(c.Col, s.water.Cols)}
}

// fromEnd reads a negative index as Python does.
func fromEnd(x, n int) int {
	if x < 0 {
		return x + n
	}
	return x
}

func onceRound(x, n int) int {
	if x >= n {
		return x - n
	}
	return fromEnd(x, n)
}
