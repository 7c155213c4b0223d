package teenshark

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
)

var mistakes = []kit.Mistake[rules]{{
	ID:          "board-not-restored",
	Name:        text{EN: "One branch changes the next", KO: "탐색에서 돌아올 때 상태를 되돌리지 않음"},
	Explanation: text{EN: "Each of the shark's choices must start from the same fish, with the same places and directions.", KO: "상어의 선택지는 모두 물고기의 위치와 방향이 같은 상태에서 출발해야 합니다."},
	LookFor:     text{EN: "Copy the board and every fish for each branch. Copying only the rows still shares the fish.", KO: "가지마다 격자와 물고기를 모두 복사하세요. 행만 복사하면 물고기는 여전히 공유됩니다."},
	Variants: []func(*rules){
		func(r *rules) { r.leak = leak{places: true, directions: true, meals: true} },
		func(r *rules) { r.leak = leak{directions: true, meals: true} },
		func(r *rules) { r.leak = leak{directions: true} },
	},
}, {
	ID:          "shark-short-reach",
	Name:        text{EN: "The shark does not look far enough", KO: "상어가 끝까지 살피지 않음"},
	Explanation: text{EN: "The shark may go 1, 2 or 3 cells.", KO: "상어는 1칸, 2칸, 3칸을 모두 갈 수 있습니다."},
	LookFor:     text{EN: "Try every distance from 1 to 3, both included.", KO: "거리 1부터 3까지 빠짐없이 시도하세요."},
	Variants:    []func(*rules){func(r *rules) { r.shortBy = 1 }, func(r *rules) { r.shortBy = 2 }},
}, {
	ID:          "gap-stops-shark",
	Name:        text{EN: "An empty cell stops the shark", KO: "빈칸에서 상어가 멈춤"},
	Explanation: text{EN: "The shark cannot land on an empty cell, but it can pass over one.", KO: "상어는 빈칸에 멈출 수 없을 뿐, 지나갈 수는 있습니다."},
	LookFor:     text{EN: "At an empty cell use continue. Use break only at the edge.", KO: "빈칸에서는 continue를 쓰고, break는 격자를 벗어날 때만 쓰세요."},
	Variants:    []func(*rules){func(r *rules) { r.gapStops = true }},
}, {
	ID:          "turn-forgotten",
	Name:        text{EN: "A fish's new direction is lost", KO: "물고기의 바뀐 방향을 저장하지 않음"},
	Explanation: text{EN: "A fish that has turned keeps its new direction, and passes it to the shark that eats it.", KO: "회전한 물고기는 바뀐 방향을 유지하고, 그것을 먹은 상어도 그 방향을 받습니다."},
	LookFor:     text{EN: "Store the direction that worked before you swap.", KO: "자리를 바꾸기 전에, 이동에 쓴 방향을 물고기에 저장하세요."},
	Variants:    []func(*rules){func(r *rules) { r.forgetsTurn = true }},
}, {
	ID:          "turns-clockwise",
	Name:        text{EN: "Fish turn clockwise", KO: "물고기가 시계 방향으로 돎"},
	Explanation: text{EN: "The codes run anticlockwise from ↑, and a turn adds 1 to the code.", KO: "방향 번호는 ↑부터 반시계 방향 순서이고, 한 번 돌면 번호가 1 커집니다."},
	LookFor:     text{EN: "The table must run ↑ ↖ ← ↙ ↓ ↘ → ↗, and a turn is (d + 1) % 8.", KO: "방향 배열은 ↑ ↖ ← ↙ ↓ ↘ → ↗ 순서로 적고, 회전은 (d + 1) % 8로 하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.turnsClockwise = true },
		func(r *rules) { r.turnsClockwise, r.mirrorsCodes = true, true },
	},
}, {
	ID:          "swapped-position-stale",
	Name:        text{EN: "The other fish's position is not updated", KO: "밀려난 물고기의 위치를 갱신하지 않음"},
	Explanation: text{EN: "A swap moves two fish. The second one's turn then starts from a cell that it has left.", KO: "자리를 바꾸면 두 마리가 움직입니다. 밀려난 쪽은 자기 차례에 이미 떠난 칸에서 출발하게 됩니다."},
	LookFor:     text{EN: "After a swap, update the stored position of both fish.", KO: "자리를 바꾼 뒤 두 물고기의 위치를 모두 고쳐 적으세요."},
	Variants:    []func(*rules){func(r *rules) { r.leavesStale = true }},
}, {
	ID:          "empty-blocks-fish",
	Name:        text{EN: "Fish avoid empty cells", KO: "물고기가 빈칸으로 가지 못함"},
	Explanation: text{EN: "Only the edge and the shark block a fish. A cell that the shark has left is free.", KO: "물고기를 막는 것은 경계와 상어뿐입니다. 상어가 떠난 칸에는 들어갈 수 있습니다."},
	LookFor:     text{EN: "Test only for the edge and the shark, and clear the shark's old cell when it jumps.", KO: "경계와 상어만 검사하고, 상어가 이동하면 원래 칸을 빈칸으로 바꾸세요."},
	Variants:    []func(*rules){func(r *rules) { r.gapsBlock = true }},
}, {
	ID:          "greedy-biggest-fish",
	Name:        text{EN: "The shark always takes the highest number", KO: "항상 가장 큰 번호를 먹음"},
	Explanation: text{EN: "A lower number may point the shark towards more fish.", KO: "작은 번호를 먹어야 더 많은 물고기 쪽으로 향하게 될 수도 있습니다."},
	LookFor:     text{EN: "Search on from every fish in the line, and keep the best total.", KO: "앞에 있는 물고기마다 끝까지 탐색하고 합의 최댓값을 구하세요."},
	Variants:    []func(*rules){func(r *rules) { r.isGreedy = true }},
}}

// A leak is what a branch of the search fails to put back.
type leak struct{ places, directions, meals bool }

func (b *board) takeLeak(branch *board, l leak) {
	if l.places {
		b.numbers, b.fish = branch.numbers, branch.fish
	}
	for n := 1; n <= fishCount; n++ {
		switch fish := &b.fish[n]; {
		case l.directions && branch.isAlive(n):
			fish.facing = branch.fish[n].facing
		case l.meals && b.isAlive(n) && !branch.isAlive(n):
			fish.facing, *b.number(fish.at) = 0, 0
		}
	}
}

// richest is the jump to the highest number.
func (b *board) richest(jumps []int) int {
	return slices.MaxFunc(jumps, func(x, y int) int { return *b.number(b.ahead(x)) - *b.number(b.ahead(y)) })
}
