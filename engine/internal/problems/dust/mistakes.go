package dust

import "github.com/noripan/noripan/engine/internal/kit"

var mistakes = []kit.Mistake[rules]{{
	ID:          "spreads-in-place",
	Name:        text{EN: "Dust spreads again in the same second", KO: "방금 받은 먼지를 또 확산시킴"},
	Explanation: text{EN: "All cells spread at once, from the amounts that they had before.", KO: "모든 칸은 확산 전의 양을 기준으로 동시에 확산합니다."},
	LookFor:     text{EN: "Collect the shares in a second grid, and add them afterwards.", KO: "확산되는 양을 다른 배열에 모았다가 나중에 더하세요."},
	Variants:    []func(*rules){func(r *rules) { r.spreadsInPlace = true }},
}, {
	ID:          "spreads-into-purifier",
	Name:        text{EN: "Dust spreads into the purifier", KO: "공기청정기 칸으로도 확산함"},
	Explanation: text{EN: "The purifier blocks dust as a wall does, and that share stays in its cell.", KO: "공기청정기는 벽처럼 확산을 막습니다. 그쪽으로 갈 몫은 제자리에 남습니다."},
	LookFor:     text{EN: "Skip a neighbour that holds −1, before you count it.", KO: "이웃 칸이 −1이면 방향 수를 세기 전에 건너뛰세요."},
	Variants:    []func(*rules){func(r *rules) { r.purifierAbsorbs = true }, func(r *rules) { r.purifierFills = true }},
}, {
	ID:          "always-four-shares",
	Name:        text{EN: "A cell at a wall loses four shares", KO: "벽 옆에서도 네 방향만큼 뺌"},
	Explanation: text{EN: "A cell loses one share for each neighbour that receives one.", KO: "실제로 확산된 방향의 수만큼만 빼야 합니다."},
	LookFor:     text{EN: "Subtract the share inside the bounds check.", KO: "범위 검사를 통과했을 때만 빼는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.wallsAbsorb, r.purifierAbsorbs = true, true },
		func(r *rules) { r.wallsAbsorb = true },
	},
}, {
	ID:          "small-dust-vanishes",
	Name:        text{EN: "Dust under 5 vanishes", KO: "5보다 적은 먼지가 사라짐"},
	Explanation: text{EN: "A cell with less than 5 gives nothing away, but it keeps what it has.", KO: "5보다 적은 칸은 확산하지 않을 뿐, 먼지는 그대로 남습니다."},
	LookFor:     text{EN: "Check that a cell that you skip is still copied to the new grid.", KO: "건너뛴 칸도 새 배열에 옮기는지 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.smallVanishes = true }},
}, {
	ID:          "outlet-not-cleared",
	Name:        text{EN: "The purifier does not blow clean air", KO: "공기청정기 오른쪽 칸을 비우지 않음"},
	Explanation: text{EN: "After the wind, the two cells to the right of the purifier hold 0.", KO: "바람이 분 뒤 공기청정기 오른쪽의 두 칸은 0이어야 합니다."},
	LookFor:     text{EN: "Set both cells to 0 after shifting, and do not shift the −1.", KO: "다 민 뒤에 두 칸을 0으로 만들고, −1은 밀지 마세요."},
	Variants: []func(*rules){
		func(r *rules) { r.outletKeeps = true },
		func(r *rules) { r.outletGetsPurifier = true },
		func(r *rules) { r.outletGetsPurifier, r.outletBlocks = true, true },
	},
}, {
	ID:          "silent-when-clean",
	Name:        text{EN: "Nothing is printed for a clean room", KO: "방이 깨끗해지면 출력하지 않음"},
	Explanation: text{EN: "The dust may be gone before T seconds have passed. The answer is then 0.", KO: "T초가 되기 전에 먼지가 다 없어질 수 있습니다. 그때의 답은 0입니다."},
	LookFor:     text{EN: "Print after the loop, not inside it.", KO: "반복문 안이 아니라 끝난 뒤에 출력하세요."},
	Variants:    []func(*rules){func(r *rules) { r.silentWhenClean = true }},
}, {
	ID:          "loop-shift-wrong",
	Name:        text{EN: "One side of a loop is shifted wrongly", KO: "순환로의 한 변을 잘못 밂"},
	Explanation: text{EN: "Every cell of a loop takes the old dust of the cell before it, at the corners too.", KO: "모서리를 포함해 순환로의 모든 칸은 바로 앞 칸에 있던 먼지를 받습니다."},
	LookFor:     text{EN: "Copy against the wind, starting at the purifier, and check both ends of each range.", KO: "공기청정기에서 시작해 바람을 거슬러 가며 옮기고, 반복문마다 양 끝을 확인하세요."},
	Variants:    wrongShifts(),
}, {
	ID:          "sum-includes-purifier",
	Name:        text{EN: "The purifier is added to the sum", KO: "합에 공기청정기까지 더함"},
	Explanation: text{EN: "The two −1 are not dust, so the output is 2 too small.", KO: "−1 두 개는 먼지가 아닌데 함께 더해서 답이 2만큼 작습니다."},
	LookFor:     text{EN: "Add only the cells above 0.", KO: "0보다 큰 칸만 더하세요."},
	Variants:    []func(*rules){func(r *rules) { r.sumsPurifier = true }},
}}

// wrongShifts spoils each side of each loop in three ways.
func wrongShifts() (variants []func(*rules)) {
	// Each is given the first and last index that the side should write.
	ways := []func(i, first, last int) int{
		// Copying with the wind smears one cell along the side.
		func(_, first, _ int) int { return first - 1 },
		func(i, first, _ int) int { return max(i-1, first) },
		func(i, _, last int) int { return i - min(1, last-i) },
	}
	for _, lower := range []bool{false, true} {
		for side := range 4 {
			for _, way := range ways {
				variants = append(variants, func(r *rules) {
					r.upwind = func(l *loop, isLower bool, i int) int {
						first, last := max(2, l.corners[side]+1), min(l.corners[side+1], len(l.cells)-2)
						if isLower == lower && first <= i && i <= last {
							return way(i, first, last)
						}
						return i - 1
					}
				})
			}
		}
	}
	return variants
}

func dropSmall(dust []int) {
	for i, amount := range dust {
		if 0 < amount && amount < 5 {
			dust[i] = 0
		}
	}
}

func spreadInPlace(dust []int, neighbours [][4]int32) {
	for i := range dust {
		share := dust[i] / 5
		for _, with := range neighbours[i] {
			if dust[i] -= share; int(with) < len(dust) {
				dust[with] += share
			}
		}
	}
}
