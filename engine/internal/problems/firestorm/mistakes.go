package firestorm

import (
	"math"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var mistakes = []kit.Mistake[rules]{{
	ID:          "melts-in-place",
	Name:        text{EN: "Ice melts during the scan", KO: "훑는 도중에 바로 녹임"},
	Explanation: text{EN: "All cells melt at once. One that reaches 0 still counts as ice for its neighbours in this cast.", KO: "모든 칸이 동시에 녹습니다. 이번에 0이 되는 칸도 이웃에게는 얼음이 있는 칸입니다."},
	LookFor:     text{EN: "List the cells that melt first, and subtract afterwards.", KO: "녹을 칸을 먼저 모아 두었다가 나중에 한꺼번에 빼세요."},
	Variants:    []func(*rules){func(r *rules) { r.meltsInPlace = true }},
}, {
	ID:          "turns-anticlockwise",
	Name:        text{EN: "Blocks turn the wrong way", KO: "구역을 잘못된 방향으로 돌림"},
	Explanation: text{EN: "A block turns clockwise: its top row becomes its right column.", KO: "구역은 시계 방향으로 돕니다. 맨 윗줄이 맨 오른쪽 열이 됩니다."},
	LookFor:     text{EN: "In a block of side k, write new[j][k − 1 − i] = old[i][j].", KO: "한 변이 k인 구역에서 new[j][k − 1 − i] = old[i][j]로 옮기세요."},
	Variants: []func(*rules){
		func(r *rules) {
			r.source, r.spin = func(row, col, last int) (int, int) { return col, last - row }, puzzle.Left
		},
		func(r *rules) { r.source = func(row, col, _ int) (int, int) { return col, row } },
	},
}, {
	ID:          "turns-quarters-only",
	Name:        text{EN: "Only part of a block turns", KO: "구역의 일부만 회전시킴"},
	Explanation: text{EN: "Every cell of a block turns. Moving its four quarters, or its outer ring, is not enough.", KO: "구역 안의 모든 칸이 회전합니다. 네 조각의 자리만 바꾸거나 테두리만 돌려서는 안 됩니다."},
	LookFor:     text{EN: "Move each cell (i, j) of the block to (j, k − 1 − i).", KO: "구역의 모든 칸 (i, j)를 (j, k − 1 − i)로 옮기세요."},
	Variants: []func(*rules){
		func(r *rules) { r.source, r.spin = quartersOnly, 0 },
		func(r *rules) { r.source, r.spin = ringOnly, 0 },
	},
}, {
	ID:          "level-zero-skipped",
	Name:        text{EN: "Nothing melts at level 0", KO: "L이 0이면 녹이지도 않음"},
	Explanation: text{EN: "Level 0 moves nothing, but the ice still melts.", KO: "L이 0이면 회전만 없을 뿐, 얼음은 똑같이 녹습니다."},
	LookFor:     text{EN: "Skip only the turn when L is 0, not the whole cast.", KO: "L이 0일 때 시전 전체가 아니라 회전만 건너뛰세요."},
	Variants:    []func(*rules){func(r *rules) { r.skipsLevelZero = true }},
}, {
	ID:          "ice-goes-negative",
	Name:        text{EN: "Empty cells melt too", KO: "얼음이 없는 칸도 녹임"},
	Explanation: text{EN: "A cell at 0 stays 0. Below that it spoils the total, and may count as ice.", KO: "0인 칸은 그대로 0입니다. 음수가 되면 합이 틀리고, 얼음으로 세어지기도 합니다."},
	LookFor:     text{EN: "Subtract only from cells above 0.", KO: "0보다 큰 칸에서만 빼세요."},
	Variants:    []func(*rules){func(r *rules) { r.meltsEmpty = true }, func(r *rules) { r.meltsEmpty, r.negativeIsIce = true, true }},
}, {
	ID:          "lump-from-empty-cell",
	Name:        text{EN: "A lump starts on an empty cell", KO: "빈칸에서 덩어리 탐색을 시작함"},
	Explanation: text{EN: "An empty cell is in no lump, and does not join the lumps beside it.", KO: "빈칸은 어느 덩어리에도 속하지 않고, 옆의 덩어리들을 이어 주지도 않습니다."},
	LookFor:     text{EN: "Start a search only from an unvisited cell that has ice.", KO: "얼음이 있고 아직 방문하지 않은 칸에서만 탐색을 시작하세요."},
	Variants:    []func(*rules){func(r *rules) { r.startsOnEmpty = true }, func(r *rules) { r.startsOnEmpty, r.skipsEmpty = true, true }},
}, {
	ID:          "no-ice-not-zero",
	Name:        text{EN: "Without ice, the lump is not 0", KO: "얼음이 없을 때 0을 출력하지 않음"},
	Explanation: text{EN: "If all the ice has melted, both lines are 0.", KO: "얼음이 다 녹았으면 두 줄 모두 0입니다."},
	LookFor:     text{EN: "Start the largest size at 0, and do not take the maximum of an empty list.", KO: "최댓값을 0에서 시작하고, 빈 리스트에서 최댓값을 구하지 마세요."},
	Variants: []func(*rules){
		func(r *rules) { r.noIce = 1 },
		func(r *rules) { r.noIce = -1 },
		func(r *rules) { r.noIce = math.MinInt32 },
		func(r *rules) { r.crashesOnNoIce = true },
	},
}}

func quartersOnly(row, col, last int) (int, int) {
	half := (last + 1) / 2
	return (1-col/half)*half + row%half, row/half*half + col%half
}

func ringOnly(row, col, last int) (int, int) {
	if min(row, col) == 0 || max(row, col) == last {
		return last - col, row
	}
	return row, col
}
