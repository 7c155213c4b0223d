package tiles

import "github.com/noripan/noripan/engine/internal/kit"

// The moves, as indexes into puzzle.Directions.
const (
	left = iota
	right
	up
	down
)

func fromFarEnd(moves ...int) func(*rules) {
	return func(r *rules) {
		for _, move := range moves {
			r.fromFarEnd[move] = true
		}
	}
}

func sharesBoard(order ...int) func(*rules) { return func(r *rules) { r.sharedOrder = order } }

var checkDepth = text{
	EN: "Check the depth that the search starts at, and the test that ends it.",
	KO: "탐색을 시작하는 깊이와 끝내는 조건을 확인하세요.",
}

var mistakes = []kit.Mistake[rules]{{
	ID:   "merges-twice",
	Name: text{EN: "A new sum fuses again in the same move", KO: "합쳐진 타일이 같은 이동에서 또 합쳐짐"},
	Explanation: text{
		EN: "A sum is locked until the move ends. Sliding 2 2 4 left gives 4 4, not 8.",
		KO: "합쳐진 타일은 그 이동이 끝날 때까지 잠깁니다. 2 2 4를 왼쪽으로 밀면 8이 아니라 4 4입니다.",
	},
	LookFor: text{EN: "After fusing a pair, move past it or mark the sum.", KO: "한 쌍을 합친 뒤 그 칸을 건너뛰거나 합쳤다고 표시하는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.sumFuses = true },
		func(r *rules) { r.sumFuses, r.sumFusesOn = true, true },
	},
}, {
	ID:   "gap-stops-merge",
	Name: text{EN: "Tiles with a gap between them do not fuse", KO: "빈칸을 사이에 둔 타일이 합쳐지지 않음"},
	Explanation: text{
		EN: "Tiles slide over gaps and then fuse, in one move. Sliding 2 0 2 left gives 4.",
		KO: "타일은 빈칸을 지나 밀린 뒤 같은 이동에서 합쳐집니다. 2 0 2를 왼쪽으로 밀면 4입니다.",
	},
	LookFor:  text{EN: "Take the zeros out of a line before comparing neighbours.", KO: "이웃한 칸을 비교하기 전에 줄에서 0을 먼저 빼는지 확인하세요."},
	Variants: []func(*rules){func(r *rules) { r.gapStops = true }},
}, {
	ID:   "merges-through-tile",
	Name: text{EN: "A tile fuses through another", KO: "다른 타일을 뚫고 합쳐짐"},
	Explanation: text{
		EN: "A tile stops at the first tile in its way. In 2 4 2, nothing fuses.",
		KO: "타일은 처음 만나는 타일 앞에서 멈춥니다. 2 4 2에서는 아무것도 합쳐지지 않습니다.",
	},
	LookFor:  text{EN: "The loop that looks for an equal tile must end at a different one.", KO: "같은 타일을 찾는 반복문이 다른 타일을 만나면 끝나는지 확인하세요."},
	Variants: []func(*rules){func(r *rules) { r.passesTiles = true }},
}, {
	ID:   "merges-from-far-end",
	Name: text{EN: "Pairs form from the wrong end", KO: "반대쪽 끝부터 합침"},
	Explanation: text{
		EN: "Of three equal tiles, the two nearest the wall fuse. Sliding 2 2 2 right gives 2 4.",
		KO: "같은 타일이 셋이면 벽에 가까운 둘이 합쳐집니다. 2 2 2를 오른쪽으로 밀면 2 4입니다.",
	},
	LookFor: text{EN: "In each direction, the loop must start at the wall that the tiles move towards.", KO: "네 방향 모두 타일이 향하는 벽 쪽부터 반복하는지 확인하세요."},
	Variants: []func(*rules){
		fromFarEnd(right, down), fromFarEnd(left, up), fromFarEnd(left, right, up, down),
		fromFarEnd(left), fromFarEnd(right), fromFarEnd(up), fromFarEnd(down),
	},
}, {
	ID:          "locks-not-cleared",
	Name:        text{EN: "A lock lasts into later moves", KO: "합쳤다는 표시가 다음 이동까지 남음"},
	Explanation: text{EN: "A sum is locked for one move only. In the next, it may fuse again.", KO: "합쳐진 타일은 그 이동에서만 잠깁니다. 다음 이동에서는 다시 합쳐질 수 있습니다."},
	LookFor:     text{EN: "Clear the array of fused cells at the start of every move.", KO: "이동을 시작할 때마다 합침 표시 배열을 초기화하는지 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.locksLast = true }},
}, {
	ID:   "board-not-restored",
	Name: text{EN: "The board is not restored between branches", KO: "다른 방향을 시도하기 전에 보드를 복구하지 않음"},
	Explanation: text{
		EN: "All four moves must start from the same board. Here each starts from what the branch before it left.",
		KO: "네 방향은 모두 같은 보드에서 출발해야 합니다. 그런데 앞 갈래가 바꿔 놓은 보드에서 이어 가고 있습니다.",
	},
	LookFor: text{
		EN: "Copy every row before a move. board[:] and clone() copy only the outer array.",
		KO: "이동하기 전에 행까지 모두 복사하세요. board[:]나 clone()은 바깥 배열만 복사합니다.",
	},
	Variants: []func(*rules){
		sharesBoard(left, right, up, down), sharesBoard(up, down, left, right),
		sharesBoard(up, right, down, left), sharesBoard(right, down, left, up),
	},
}, {
	ID:   "stops-without-merge",
	Name: text{EN: "A branch is dropped when nothing fuses", KO: "합쳐지지 않으면 탐색을 그만둠"},
	Explanation: text{
		EN: "Moves that fuse nothing still shift tiles, and may line up a pair for later.",
		KO: "아무것도 합치지 못한 이동도 타일을 옮기므로, 나중에 합칠 짝을 맞춰 줄 수 있습니다.",
	},
	LookFor:  text{EN: "Drop a branch only if the board did not change at all.", KO: "보드가 전혀 바뀌지 않았을 때만 가지치기하는지 확인하세요."},
	Variants: []func(*rules){func(r *rules) { r.patience = 1 }, func(r *rules) { r.patience = 2 }},
}, {
	ID:          "limit-4",
	Name:        text{EN: "Only four moves are tried", KO: "네 번까지만 이동함"},
	Explanation: text{EN: "Five moves are allowed, and the fifth may make the largest tile.", KO: "다섯 번까지 이동할 수 있고, 다섯 번째에 가장 큰 타일이 나오기도 합니다."},
	LookFor:     checkDepth,
	Variants:    []func(*rules){func(r *rules) { r.extraMoves = -1 }},
}, {
	ID:          "limit-6",
	Name:        text{EN: "A sixth move is tried", KO: "여섯 번까지 이동함"},
	Explanation: text{EN: "Only five moves are allowed.", KO: "이동은 다섯 번까지만 할 수 있습니다."},
	LookFor:     checkDepth,
	Variants:    []func(*rules){func(r *rules) { r.extraMoves = 1 }},
}}
