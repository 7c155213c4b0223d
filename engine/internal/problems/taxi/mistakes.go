package taxi

import (
	"cmp"
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// distanceTo reads the latest search.
func (s *state) distanceTo(p passenger, r *rules) (distance int, found bool) {
	switch distance = s.flood.Distance.At(p.start); {
	case p.startLost || distance == 0 && r.missesOwnCell:
		return 0, false
	case distance == 0 && r.returnsToOwnCell:
		return 2, slices.Contains(s.flood.Distance.Values, 1)
	case distance == kit.Unreached && r.passengerGuess != nil:
		return *r.passengerGuess, true
	}
	return distance, distance != kit.Unreached
}

// slack is how far past its fuel a mistake lets the taxi take a passenger.
func (r *rules) slack(fetched, ridden int) (cells int) {
	if r.emptyFails {
		cells--
	}
	if r.perLeg {
		cells += fetched
	}
	if r.testsAfterRefill {
		cells += r.refill(fetched, ridden)
	}
	return cells
}

func (r *rules) refill(fetched, ridden int) int {
	if r.paysFetch {
		ridden += fetched
	}
	if r.paysOne {
		return ridden
	}
	return 2 * ridden
}

// overwrite loses what a program loses by writing the passengers' numbers on a grid.
func (s *state) overwrite(r *rules, log *kit.Log) {
	if !r.oneGrid && !r.goalGrid {
		return
	}
	written := kit.NewGrid(s.city.Rows, s.city.Cols)
	for _, p := range s.waiting {
		if r.oneGrid {
			written.Set(p.start, p.number)
		}
		written.Set(p.goal, -p.number)
	}
	for i := range s.waiting {
		p := &s.waiting[i]
		p.startLost, p.goalLost = r.oneGrid && written.At(p.start) != p.number, written.At(p.goal) != -p.number
	}
	if i := slices.IndexFunc(s.waiting, func(p passenger) bool { return p.startLost || p.goalLost }); i >= 0 {
		p := s.waiting[i]
		cell := p.goal
		if p.startLost {
			cell = p.start
		}
		log.Mark(kit.Mark(puzzle.Outline, puzzle.Red, cell))
		log.Step(overwrites, cell, p.number)
	}
}

func breakingTies(choose func(*state, []puzzle.Cell) puzzle.Cell) func(*rules) {
	return func(r *rules) { r.breakTie = choose }
}

func firstMet(order ...puzzle.Direction) func(*rules) {
	return breakingTies(func(s *state, nearest []puzzle.Cell) puzzle.Cell { return s.flood.FirstMet(order, nearest) })
}

var mistakes = []kit.Mistake[rules]{{
	ID:   "first-found-wins",
	Name: text{EN: "Ties go to the wrong passenger", KO: "거리가 같을 때 엉뚱한 승객을 태움"},
	Explanation: text{
		EN: "Of equally near passengers, the smallest row wins, then the smallest column. Neither the input's order nor any order of directions gives that.",
		KO: "거리가 같으면 행이 가장 작은 승객, 행도 같으면 열이 가장 작은 승객을 태웁니다. 입력 순서나 탐색 방향의 순서로는 이 조건을 맞출 수 없습니다.",
	},
	LookFor: text{EN: "Take the least (distance, row, column) of all the passengers.", KO: "모든 승객 중에서 (거리, 행, 열)이 가장 작은 승객을 고르는지 확인하세요."},
	Variants: []func(*rules){
		firstMet(puzzle.Up, puzzle.Left, puzzle.Right, puzzle.Down),
		firstMet(puzzle.Up, puzzle.Left, puzzle.Down, puzzle.Right),
		firstMet(puzzle.Up, puzzle.Down, puzzle.Left, puzzle.Right),
		firstMet(puzzle.Up, puzzle.Right, puzzle.Down, puzzle.Left),
		breakingTies(func(_ *state, nearest []puzzle.Cell) puzzle.Cell { return nearest[0] }),
		breakingTies(func(_ *state, nearest []puzzle.Cell) puzzle.Cell {
			return slices.MinFunc(nearest, func(a, b puzzle.Cell) int { return cmp.Or(a.Col-b.Col, a.Row-b.Row) })
		}),
	},
}, {
	ID:   "own-cell-missed",
	Name: text{EN: "A passenger on the taxi's cell is missed", KO: "택시가 있는 칸의 승객을 놓침"},
	Explanation: text{
		EN: "The taxi may start on a passenger, or drop one off where another waits. That one is at distance 0.",
		KO: "택시가 승객이 있는 칸에서 출발할 수도, 다른 승객이 기다리는 칸에 내려 줄 수도 있습니다. 그 승객까지의 거리는 0입니다.",
	},
	LookFor: text{EN: "Test for a passenger when a cell leaves the queue, not when it enters.", KO: "칸을 큐에 넣을 때가 아니라 꺼낼 때 승객이 있는지 검사하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.missesOwnCell = true },
		func(r *rules) { r.returnsToOwnCell = true },
	},
}, {
	ID:   "goals-overwrite",
	Name: text{EN: "Goals overwrite each other on a grid", KO: "목적지를 배열에 적다가 덮어씀"},
	Explanation: text{
		EN: "Only the starts all differ. Two passengers may share a goal, and a goal may be another's start.",
		KO: "서로 다르다고 보장되는 것은 출발지뿐입니다. 목적지는 겹칠 수 있고, 다른 승객의 출발지일 수도 있습니다.",
	},
	LookFor: text{EN: "Keep each goal with its passenger, not on the map.", KO: "목적지는 지도에 적지 말고 승객별로 따로 저장하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.oneGrid = true },
		func(r *rules) { r.goalGrid = true },
	},
}, {
	ID:          "empty-arrival-fails",
	Name:        text{EN: "Arriving with no fuel counts as failure", KO: "도착하며 연료가 0이 되면 실패로 봄"},
	Explanation: text{EN: "The fuel may reach 0 just as the taxi reaches the goal. It is then refilled.", KO: "목적지에 도착하는 순간 연료가 0이 되는 것은 실패가 아닙니다. 그대로 충전합니다."},
	LookFor:     text{EN: "Fail on fuel < 0, not on fuel <= 0.", KO: "fuel <= 0이 아니라 fuel < 0일 때 실패로 처리하세요."},
	Variants:    []func(*rules){func(r *rules) { r.emptyFails = true }},
}, {
	ID:          "refill-before-check",
	Name:        text{EN: "The fuel is tested at the wrong time", KO: "연료를 검사하는 시점이 틀림"},
	Explanation: text{EN: "The fuel must cover both the empty drive and the ride before any refill.", KO: "충전하기 전의 연료로 승객에게 가는 길과 목적지로 가는 길을 모두 달려야 합니다."},
	LookFor:     text{EN: "Subtract both distances, test the fuel, and only then refill.", KO: "두 거리를 모두 빼고 연료를 검사한 다음에 충전하는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.testsAfterRefill = true },
		func(r *rules) { r.testsAfterRefill, r.fetchUntested = true, true },
		func(r *rules) { r.perLeg = true },
	},
}, {
	ID:          "unreachable-passenger",
	Name:        text{EN: "A walled-off passenger is mishandled", KO: "벽에 막힌 승객을 처리하지 않음"},
	Explanation: text{EN: "Walls may cut a passenger off. Not everyone can be delivered then, so the answer is -1.", KO: "승객이 벽에 막혀 있을 수 있습니다. 그러면 모두 데려다줄 수 없으므로 답은 -1입니다."},
	LookFor: text{
		EN: "Check what happens when the search finds nobody, and that an unvisited cell's value is not used as a distance.",
		KO: "탐색이 아무도 찾지 못했을 때의 처리와, 방문하지 않은 칸의 값을 거리로 쓰지는 않는지 확인하세요.",
	},
	Variants: []func(*rules){
		func(r *rules) { r.skipsStranded = true },
		func(r *rules) { r.passengerGuess = new(-1) },
		func(r *rules) { r.passengerGuess = new(0) },
		func(r *rules) { r.crashesOnStranded = true },
	},
}, {
	ID:          "unreachable-goal",
	Name:        text{EN: "A walled-off goal is not noticed", KO: "벽에 막힌 목적지를 알아채지 못함"},
	Explanation: text{EN: "The taxi may reach a passenger but not their goal. The answer is then -1.", KO: "승객에게는 갈 수 있어도 목적지로는 가지 못할 수 있습니다. 그때 답은 -1입니다."},
	LookFor:     text{EN: "Check that the second search did reach the goal before you use its distance.", KO: "두 번째 탐색의 거리를 쓰기 전에 목적지에 실제로 닿았는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.goalGuess = new(-1) },
		func(r *rules) { r.goalGuess = new(0) },
	},
}, {
	ID:          "refill-amount",
	Name:        text{EN: "The refill is the wrong amount", KO: "충전하는 양이 틀림"},
	Explanation: text{EN: "The refill is twice the fuel used with the passenger on board. The empty drive earns nothing.", KO: "승객을 태우고 쓴 연료의 두 배를 충전합니다. 빈 차로 달린 거리는 치지 않습니다."},
	LookFor:     text{EN: "A trip must change the fuel by − fetch − ride + 2 × ride.", KO: "승객 한 명마다 연료가 (태우고 간 거리 − 태우러 간 거리)만큼 달라지는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.paysFetch = true },
		func(r *rules) { r.paysOne = true },
	},
}}
