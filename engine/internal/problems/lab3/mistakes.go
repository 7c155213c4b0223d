package lab3

import "github.com/noripan/noripan/engine/internal/kit"

var mistakes = []kit.Mistake[rules]{{
	ID:   "dormant-must-be-reached",
	Name: text{EN: "A dormant virus must be reached too", KO: "비활성 바이러스에도 닿아야 성공으로 봄"},
	Explanation: text{
		EN: "Only the empty cells must be filled. A dormant virus behind walls does not make a choice fail.",
		KO: "빈칸만 모두 채우면 됩니다. 비활성 바이러스가 벽에 갇혀 있어도 실패가 아닙니다.",
	},
	LookFor: text{
		EN: "When you look for unreached cells, look only at those that were 0 in the input.",
		KO: "닿지 못한 칸을 찾을 때 입력에서 0이었던 칸만 보는지 확인하세요.",
	},
	Variants: []func(*rules){
		func(r *rules) { r.mustReachDormant = true },
		func(r *rules) { r.mustReachDormant, r.whenFull = true, new(0) },
	},
}, {
	ID:   "dormant-counts-time",
	Name: text{EN: "The clock runs on for dormant viruses", KO: "비활성 바이러스에 닿는 시간까지 셈"},
	Explanation: text{
		EN: "The clock stops when the last empty cell is filled. Waking a virus after that adds no time.",
		KO: "마지막 빈칸이 채워지면 끝입니다. 그 뒤에 바이러스를 깨우는 시간은 세지 않습니다.",
	},
	LookFor: text{EN: "Raise the longest time only when the cell reached was 0.", KO: "도착한 칸이 0일 때만 최대 시간을 갱신하는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.timesDormant = true },
		func(r *rules) { r.timesDormant, r.whenFull = true, new(0) },
	},
}, {
	ID:   "dormant-is-free",
	Name: text{EN: "Crossing a dormant virus takes no time", KO: "비활성 바이러스를 0초 만에 지나감"},
	Explanation: text{
		EN: "Reaching a dormant virus takes a second, as an empty cell does. It spreads from the next second on.",
		KO: "비활성 바이러스 칸으로 가는 데도 빈칸처럼 1초가 걸립니다. 깨어난 바이러스는 다음 초부터 퍼집니다.",
	},
	LookFor: text{EN: "Add 1 to the time for every cell that is not a wall.", KO: "벽이 아닌 칸이면 언제나 시간을 1 늘려서 큐에 넣는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.dormantIsFree = true },
		func(r *rules) { r.dormantIsFree, r.jumpsQueue = true, true },
	},
}, {
	ID:          "dormant-blocks",
	Name:        text{EN: "A dormant virus acts as a wall", KO: "비활성 바이러스를 벽처럼 취급함"},
	Explanation: text{EN: "A dormant virus wakes when it is reached, and the flood goes on through it.", KO: "비활성 바이러스는 닿으면 활성화되고, 그 칸을 지나 계속 퍼집니다."},
	LookFor:     text{EN: "Enter every cell that is not 1, and not only those that are 0.", KO: "0인 칸만이 아니라 1이 아닌 칸을 모두 큐에 넣는지 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.dormantBlocks = true }},
}, {
	ID:          "no-empty-not-zero",
	Name:        text{EN: "A room with no empty cell does not give 0", KO: "빈칸이 없을 때 0을 출력하지 않음"},
	Explanation: text{EN: "With no empty cell there is nothing to fill, so the answer is 0.", KO: "빈칸이 처음부터 없으면 채울 것이 없으므로 답은 0입니다."},
	LookFor:     text{EN: "Test whether any empty cell is left before the first second too.", KO: "첫 1초가 지나기 전에도 남은 빈칸이 있는지 검사하는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.whenFull = new(1) },
		func(r *rules) { r.whenFull = new(kit.NoScore) },
	},
}, {
	ID:          "skips-last-virus",
	Name:        text{EN: "The last virus is never chosen", KO: "마지막 바이러스를 고르지 않음"},
	Explanation: text{EN: "Any M viruses may be woken, the last in the list among them.", KO: "목록의 마지막 바이러스를 포함해 어느 M개든 고를 수 있습니다."},
	LookFor: text{
		EN: "In the recursion, test for M chosen before you test for the end of the list.",
		KO: "재귀에서 목록이 끝났는지 보기 전에 M개를 골랐는지부터 검사하는지 확인하세요.",
	},
	Variants: []func(*rules){func(r *rules) { r.skipsLast = true }},
}, {
	ID:          "one-failure-ends-search",
	Name:        text{EN: "One choice that fails gives -1", KO: "한 선택만 실패해도 -1을 출력함"},
	Explanation: text{EN: "The answer is -1 only if every choice fails.", KO: "모든 선택이 실패할 때만 답이 -1입니다."},
	LookFor:     text{EN: "Skip a choice that fails, and keep its -1 out of the minimum.", KO: "실패한 선택은 건너뛰고, 그 -1이 최솟값 계산에 들어가지 않게 하세요."},
	Variants:    []func(*rules){func(r *rules) { r.failureWins = true }},
}, {
	ID:          "small-infinity",
	Name:        text{EN: "The starting minimum is too small", KO: "최솟값의 초깃값이 너무 작음"},
	Explanation: text{EN: "A winding corridor can take over 1,200 seconds to fill.", KO: "구불구불한 통로는 다 채우는 데 1,200초가 넘게 걸리기도 합니다."},
	LookFor:     text{EN: "Start the minimum at N × N or more.", KO: "최솟값의 초깃값을 N × N 이상으로 잡으세요."},
	Variants: []func(*rules){
		func(r *rules) { r.infinity = 100 },
		func(r *rules) { r.infinity = 1000 },
	},
}}
