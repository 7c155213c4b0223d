package die

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var mistakes = []kit.Mistake[rules]{{
	ID:          "x-is-column",
	Name:        text{EN: "x is read as the column", KO: "x를 열로 읽음"},
	Explanation: text{EN: "In this problem x is the row and y the column.", KO: "이 문제에서는 x가 행이고 y가 열입니다."},
	LookFor:     text{EN: "If you write map[y][x], read the first line as N M y x K.", KO: "map[y][x]로 쓴다면 첫 줄을 N M y x K 순서로 읽으세요."},
	Variants:    []func(*rules){func(r *rules) { r.swapsStart = true }},
}, {
	ID:          "cell-not-cleared",
	Name:        text{EN: "The cell keeps its number", KO: "칸을 0으로 만들지 않음"},
	Explanation: text{EN: "A cell becomes 0 once the die has taken its number.", KO: "칸의 수를 바닥면에 복사하고 나면 그 칸은 0이 됩니다."},
	LookFor:     text{EN: "Set the cell to 0 right after copying from it.", KO: "칸의 수를 복사한 바로 다음에 0을 넣는지 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.cellKeeps = true }},
}, {
	ID:          "bottom-cleared",
	Name:        text{EN: "The bottom face gives its number away", KO: "바닥면의 수를 복사하지 않고 넘겨줌"},
	Explanation: text{EN: "An empty cell gets a copy, and the die keeps its number. The two are never swapped.", KO: "0인 칸에 복사한 뒤에도 바닥면의 수는 그대로입니다. 둘을 맞바꾸는 것이 아닙니다."},
	LookFor:     text{EN: "Where the cell is 0, change only the cell.", KO: "칸이 0일 때는 칸만 바꾸는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.bottomClears = true },
		func(r *rules) { r.bottomClears, r.cellTakesBottom = true, true },
	},
}, {
	ID:          "blocked-prints",
	Name:        text{EN: "A refused command prints or copies", KO: "무시할 명령에서도 출력하거나 복사함"},
	Explanation: text{EN: "A command that would leave the map does nothing at all, and prints nothing.", KO: "지도를 벗어나는 명령에서는 아무것도 하지 않고, 출력도 하지 않습니다."},
	LookFor:     text{EN: "Go on to the next command as soon as the bounds check fails.", KO: "범위를 벗어나면 바로 continue하는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.blockedPrints = true },
		func(r *rules) { r.blockedCopies = true },
		func(r *rules) { r.blockedPrints, r.blockedCopies = true, true },
	},
}, {
	ID:          "blocked-moves",
	Name:        text{EN: "A refused command moves the die", KO: "무시할 명령에서도 주사위가 움직임"},
	Explanation: text{EN: "After a refused command, the die has the same cell and the same faces.", KO: "명령을 무시하면 주사위의 위치와 면이 모두 그대로여야 합니다."},
	LookFor:     text{EN: "Check the next cell before you change x, y or the faces.", KO: "x, y나 면을 바꾸기 전에 다음 칸의 범위부터 검사하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.blockedMoves = true },
		func(r *rules) { r.blockedRolls = true },
		func(r *rules) { r.blockedMoves, r.blockedRolls = true, true },
	},
}, {
	ID:          "roll-table",
	Name:        text{EN: "One roll moves the faces wrongly", KO: "굴릴 때 면을 잘못 옮김"},
	Explanation: text{EN: "Four faces go round: the top goes to the side that the die rolls toward, and that side to the bottom.", KO: "네 면이 한 칸씩 돕니다. 윗면은 굴러가는 쪽으로, 그쪽에 있던 면은 바닥으로 갑니다."},
	LookFor:     text{EN: "Copy the old faces first, and check that opposite rolls undo each other.", KO: "면을 먼저 복사해 두고 옮기세요. 반대로 굴렸을 때 원래대로 돌아오는지도 확인하세요."},
	Variants:    wrongRolls(),
}, {
	ID:          "direction-table",
	Name:        text{EN: "The commands are mixed up", KO: "명령 번호와 방향이 어긋남"},
	Explanation: text{EN: "1 is east, 2 west, 3 north and 4 south. North lowers the row.", KO: "1은 동쪽, 2는 서쪽, 3은 북쪽, 4는 남쪽입니다. 북쪽으로 가면 행이 작아집니다."},
	LookFor:     text{EN: "Check the order of dx and dy, and that the commands count from 1.", KO: "dx, dy의 순서와, 명령이 1부터 시작한다는 점을 확인하세요."},
	Variants: []func(*rules){
		heading(puzzle.Right, puzzle.Left, puzzle.Down, puzzle.Up),
		heading(puzzle.Left, puzzle.Right, puzzle.Up, puzzle.Down),
		heading(puzzle.Down, puzzle.Up, puzzle.Left, puzzle.Right),
		heading(puzzle.Up, puzzle.Down, puzzle.Left, puzzle.Right),
		heading(puzzle.Right, puzzle.Down, puzzle.Left, puzzle.Up),
		heading(puzzle.Up, puzzle.Right, puzzle.Down, puzzle.Left),
	},
}, {
	ID:          "bounds-swapped",
	Name:        text{EN: "N and M are mixed up", KO: "N과 M을 바꿔 씀"},
	Explanation: text{EN: "Rows go up to N − 1, and columns up to M − 1.", KO: "행은 N − 1까지, 열은 M − 1까지입니다."},
	LookFor:     text{EN: "In the bounds check, compare x with N and y with M.", KO: "범위 검사에서 x는 N과, y는 M과 비교하는지 확인하세요."},
	Variants:    wrongBounds(),
}}

// heading moves the die in these directions for the commands 1 to 4.
func heading(table ...puzzle.Direction) func(*rules) {
	return func(r *rules) {
		r.heading = func(d puzzle.Direction) puzzle.Direction { return table[slices.Index(directions, d)] }
	}
}

// wrongRolls turns one roll backwards, or assigns its faces without keeping the first that it overwrites.
func wrongRolls() (variants []func(*rules)) {
	for _, wrong := range directions {
		add := func(roll func(*die)) {
			variants = append(variants, func(r *rules) {
				r.roll = func(d *die, toward puzzle.Direction) {
					if toward == wrong {
						roll(d)
					} else {
						d.roll(toward)
					}
				}
			})
		}
		add(func(d *die) { d.roll(wrong.Opposite()) })
		ring := rings[wrong]
		for i, last := range ring {
			add(func(d *die) {
				d.roll(wrong)
				d.numbers[last] = d.numbers[ring[(i+3)%4]]
			})
		}
	}
	return variants
}

func wrongBounds() (variants []func(*rules)) {
	for _, bounds := range []func(rows, cols int) kit.Grid{
		func(rows, cols int) kit.Grid { return kit.Grid{Rows: cols, Cols: rows} },
		func(rows, _ int) kit.Grid { return kit.Grid{Rows: rows, Cols: rows} },
		func(_, cols int) kit.Grid { return kit.Grid{Rows: cols, Cols: cols} },
	} {
		variants = append(variants, func(r *rules) { r.bounds, r.roomy = bounds, true }, func(r *rules) { r.bounds = bounds })
	}
	return variants
}
