package babyshark

import (
	"cmp"
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var mistakes = []kit.Mistake[rules]{{
	ID:          "first-found-wins",
	Name:        text{EN: "The first food found is eaten", KO: "먼저 찾은 먹이를 바로 먹음"},
	Explanation: text{EN: "No order of the four directions always meets the topmost, leftmost food first.", KO: "네 방향을 어떤 순서로 탐색해도 가장 위, 가장 왼쪽의 먹이를 늘 먼저 만나지는 못합니다."},
	LookFor:     text{EN: "Collect all the food at the least distance, then take the least (row, column).", KO: "최단 거리의 먹이를 모두 모은 뒤 (행, 열)이 가장 작은 것을 고르세요."},
	Variants: []func(*rules){
		firstFound(puzzle.Up, puzzle.Left, puzzle.Right, puzzle.Down),
		firstFound(puzzle.Up, puzzle.Left, puzzle.Down, puzzle.Right),
	},
}, {
	ID:          "tie-break-order",
	Name:        text{EN: "Ties are broken wrongly", KO: "거리가 같을 때의 우선순위가 틀림"},
	Explanation: text{EN: "Of equally near fish the topmost wins. The column counts only within one row.", KO: "거리가 같으면 가장 위쪽 물고기가 먼저입니다. 열은 행까지 같을 때만 비교합니다."},
	LookFor:     text{EN: "Compare by distance, then row, then column, and check which of x and y is the row.", KO: "거리, 행, 열 순서로 비교하고, x와 y 중 어느 쪽이 행인지 확인하세요."},
	Variants: []func(*rules){
		preferring(func(a, b puzzle.Cell) bool { return cmp.Or(a.Col-b.Col, a.Row-b.Row) < 0 }),
		preferring(func(a, b puzzle.Cell) bool { return a.Row < b.Row || a.Col < b.Col }),
		preferring(func(a, b puzzle.Cell) bool { return cmp.Or(a.Row-b.Row, b.Col-a.Col) < 0 }),
		preferring(func(a, b puzzle.Cell) bool { return cmp.Or(b.Row-a.Row, a.Col-b.Col) < 0 }),
	},
}, {
	ID:          "start-cell-stays",
	Name:        text{EN: "The 9 stays on the board", KO: "시작 칸의 9를 지우지 않음"},
	Explanation: text{EN: "The start is an empty cell. A 9 that is left there blocks the way, and later counts as food.", KO: "시작 칸은 빈칸입니다. 9를 남겨 두면 길을 막고, 나중에는 먹이가 됩니다."},
	LookFor:     text{EN: "Set the shark's cell to 0 as soon as you have read it.", KO: "상어의 위치를 읽자마자 그 칸을 0으로 바꾸세요."},
	Variants:    []func(*rules){func(r *rules) { r.leavesCode = true }},
}, {
	ID:          "eats-itself",
	Name:        text{EN: "The shark counts as its own food", KO: "상어가 자기 자신을 먹이로 봄"},
	Explanation: text{EN: "After 44 meals the shark has size 10, and a 9 on its own cell looks like a smaller fish.", KO: "44마리를 먹으면 크기가 10이 되어, 자기 칸에 적어 둔 9가 더 작은 물고기로 보입니다."},
	LookFor:     text{EN: "Keep the shark's position in variables, and do not write 9 on the board.", KO: "상어의 위치는 변수에 두고, 배열에는 9를 적지 마세요."},
	Variants:    []func(*rules){func(r *rules) { r.pastNine = eatingItself }, func(r *rules) { r.pastNine = stoppingAtItself }},
}, {
	ID:          "equal-size",
	Name:        text{EN: "A fish of equal size is treated wrongly", KO: "크기가 같은 물고기를 잘못 처리함"},
	Explanation: text{EN: "The shark can swim through a fish of its own size, but cannot eat it.", KO: "크기가 같은 물고기는 지나갈 수 있지만 먹을 수는 없습니다."},
	LookFor:     text{EN: "Enter a cell if fish <= size, and eat if 0 < fish < size.", KO: "이동 조건은 fish <= size, 먹는 조건은 0 < fish < size입니다."},
	Variants:    []func(*rules){func(r *rules) { r.equalBlocks = true }, func(r *rules) { r.eatsEqual = true }},
}, {
	ID:          "growth-count",
	Name:        text{EN: "The shark grows too soon", KO: "상어가 너무 빨리 자람"},
	Explanation: text{EN: "Each fish counts as one, whatever its size, and the count returns to 0 when the shark grows.", KO: "물고기는 크기와 상관없이 한 마리로 세고, 상어가 자라면 0부터 다시 셉니다."},
	LookFor:     text{EN: "Add 1 for each meal, and reset the count where the size goes up.", KO: "먹을 때마다 1을 더하고, 크기를 늘리는 곳에서 먹은 수를 0으로 되돌리세요."},
	Variants:    []func(*rules){func(r *rules) { r.keepsCount = true }, func(r *rules) { r.addsSizes = true }},
}, {
	ID:          "unreachable-food",
	Name:        text{EN: "Food that cannot be reached is not skipped", KO: "갈 수 없는 먹이를 걸러 내지 않음"},
	Explanation: text{EN: "Bigger fish may wall food off. If none can be reached the hunt ends, even though some is left.", KO: "먹이가 큰 물고기에 막혀 있을 수 있습니다. 갈 수 있는 먹이가 없으면 남아 있어도 끝납니다."},
	LookFor:     text{EN: "End the loop when the search finds no food, not when the board has none.", KO: "배열에 먹이가 없을 때가 아니라, 탐색이 먹이를 찾지 못했을 때 반복을 끝내세요."},
	Variants: []func(*rules){
		func(r *rules) { r.ignoresWalls = true },
		func(r *rules) { r.whenStuck = func(_ *state, log *kit.Log) { log.Crash() } },
		func(r *rules) { r.whenStuck = searchingForEver },
	},
}, {
	ID:          "straight-line-distance",
	Name:        text{EN: "Distance ignores the way round", KO: "돌아가는 길을 거리에 넣지 않음"},
	Explanation: text{EN: "The distance is the length of the swim round bigger fish, not the difference of rows and columns.", KO: "거리는 행과 열의 차가 아니라, 큰 물고기를 돌아서 가는 길의 길이입니다."},
	LookFor:     text{EN: "Use the search's distance both to choose the fish and to add to the time.", KO: "먹이를 고를 때도 시간을 더할 때도 탐색으로 구한 거리를 쓰세요."},
	Variants: []func(*rules){
		func(r *rules) { r.choose, r.chargesStraight = straightest, true },
		func(r *rules) { r.choose = straightest },
		func(r *rules) { r.chargesStraight = true },
	},
}}

// firstFound searches again in its own order of directions.
func firstFound(order ...puzzle.Direction) func(*rules) {
	choose := func(s *state, _ *rules, nearest []puzzle.Cell) puzzle.Cell { return s.flood.FirstMet(order, nearest) }
	return func(r *rules) { r.choose = choose }
}

// preferring goes through the tied fish in reading order, and keeps each that beats the one before.
func preferring(beats func(a, b puzzle.Cell) bool) func(*rules) {
	choose := func(_ *state, _ *rules, nearest []puzzle.Cell) puzzle.Cell {
		puzzle.Sort(nearest, kit.ReadingOrder)
		best := nearest[0]
		for _, c := range nearest {
			if beats(c, best) {
				best = c
			}
		}
		return best
	}
	return func(r *rules) { r.choose = choose }
}

// straightest takes, of the food in reach, the one with the least difference of rows and columns.
func straightest(s *state, r *rules, _ []puzzle.Cell) puzzle.Cell {
	s.flood.Clear()
	s.flood.Fill(s.enters(r), s.at)
	inReach := slices.DeleteFunc(s.food(r), func(c puzzle.Cell) bool { return s.flood.Distance.At(c) <= 0 })
	return slices.MinFunc(inReach, func(a, b puzzle.Cell) int { return s.at.Distance(a) - s.at.Distance(b) })
}

var findsItself = &kit.Rule{ID: "self", Name: text{EN: "Find itself", KO: "자기 자신을 찾음"}, Motion: puzzle.Bump, Sentence: text{
	EN: "The shark has size %d, so the 9 on its own cell counts as food at distance 0.",
	KO: "상어의 크기가 %d에 이르러, 자기 칸의 9가 거리 0에 있는 먹이로 잡힙니다.",
}}

func eatingItself(s *state, r *rules, log *kit.Log) bool {
	for {
		log.Step(findsItself, s.size)
		s.count(sharkCode, r)
	}
}

// stoppingAtItself takes a distance of 0 to mean that no food was found.
func stoppingAtItself(s *state, _ *rules, log *kit.Log) bool {
	log.Step(findsItself, s.size)
	return true
}

var searchesAgain = &kit.Rule{ID: "retry", Name: text{EN: "Search again", KO: "다시 탐색"}, Motion: puzzle.Bump, Sentence: text{
	EN: "The board still holds food, so the program searches again, and finds none.",
	KO: "배열에 먹이가 남아 있어 프로그램이 다시 탐색하지만, 이번에도 찾지 못합니다.",
}}

func searchingForEver(_ *state, log *kit.Log) {
	for {
		log.Turn()
		log.Step(searchesAgain)
	}
}
