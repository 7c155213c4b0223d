package adultshark

import (
	"cmp"
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var mistakes = []kit.Mistake[rules]{{
	ID:          "limit-999",
	Name:        text{EN: "Second 1000 is left out", KO: "1000초째를 빠뜨림"},
	Explanation: text{EN: "If shark 1 is alone after second 1000, the answer is 1000.", KO: "1000초째에 1번 상어만 남으면 답은 1000입니다."},
	LookFor:     text{EN: "Play seconds 1 to 1000, and count the sharks before you test the limit.", KO: "1초부터 1000초까지 진행하고, 시간 제한보다 남은 상어를 먼저 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.extraSeconds = -1 }},
}, {
	ID:          "limit-1001",
	Name:        text{EN: "Second 1001 is played", KO: "1001초째까지 진행함"},
	Explanation: text{EN: "If other sharks are left after second 1000, the answer is -1, never 1001.", KO: "1000초가 지나도 다른 상어가 남아 있으면 답은 1001이 아니라 -1입니다."},
	LookFor:     text{EN: "Stop as soon as 1000 seconds have been played.", KO: "1000초를 진행했으면 바로 멈추세요."},
	Variants:    []func(*rules){func(r *rules) { r.extraSeconds = 1 }},
}, {
	ID:          "scent-lifetime",
	Name:        text{EN: "Scents last one second too few or too many", KO: "냄새가 남는 시간이 1초 어긋남"},
	Explanation: text{EN: "A scent counts for exactly k moves after it is left.", KO: "냄새는 남긴 뒤 정확히 k번의 이동에 영향을 줍니다."},
	LookFor:     text{EN: "In each second: move, lower the timers, then set the sharks' cells to k.", KO: "매초 이동, 남은 시간 줄이기, 상어가 있는 칸을 k로 만들기 순서로 처리하세요."},
	Variants:    []func(*rules){lasting(-1, -1), lasting(1, 1), lasting(0, -1), lasting(1, 0)},
}, {
	ID:          "marks-while-moving",
	Name:        text{EN: "A scent is left before all have chosen", KO: "모두 이동하기 전에 냄새를 남김"},
	Explanation: text{EN: "All choose from the same scents. If a new one is seen at once, no two sharks ever meet.", KO: "모든 상어가 같은 냄새를 보고 고릅니다. 새 냄새가 바로 보이면 상어끼리 만나는 일이 없어집니다."},
	LookFor:     text{EN: "Leave the scents in a loop of its own, after all the moves.", KO: "이동이 다 끝난 뒤 별도의 반복문에서 냄새를 남기세요."},
	Variants:    []func(*rules){func(r *rules) { r.marksAtOnce = true }},
}, {
	ID:          "own-scent-too-early",
	Name:        text{EN: "A shark takes its own scent too early", KO: "자기 냄새를 너무 일찍 고름"},
	Explanation: text{EN: "Its own scent is only for when none of the four directions is free.", KO: "자기 냄새로 가는 것은 네 방향 모두 냄새 없는 칸이 없을 때뿐입니다."},
	LookFor:     text{EN: "Go through the list twice: first for no scent, then for its own.", KO: "우선순위를 두 번 도세요. 먼저 냄새 없는 칸을, 그다음 자기 냄새를 찾습니다."},
	Variants:    []func(*rules){func(r *rules) { r.way = inOnePass }},
}, {
	ID:          "own-scent-order",
	Name:        text{EN: "The wrong one of its own scents is taken", KO: "자기 냄새 중에서 잘못 고름"},
	Explanation: text{EN: "Among its own scents too, a shark takes the first in its list.", KO: "자기 냄새가 여럿일 때도 우선순위가 가장 높은 칸으로 갑니다."},
	LookFor:     text{EN: "Stop at the first own scent in the list, and do not simply turn back.", KO: "우선순위에서 처음 만난 자기 냄새에서 멈추세요. 왔던 칸으로 돌아가는 것이 아닙니다."},
	Variants: []func(*rules){
		goingBack(func(s *state, k shark) puzzle.Direction {
			l := k.list()
			slices.Reverse(l[:])
			return s.first(k.at, l, k.number)
		}),
		goingBack(func(s *state, k shark) puzzle.Direction {
			if d := k.facing.Opposite(); s.owners.Has(k.at.Toward(d)) {
				return d
			}
			return 0
		}),
		goingBack(func(s *state, k shark) puzzle.Direction { return s.first(k.at, list(directions), k.number) }),
	},
}, {
	ID:          "facing-stale",
	Name:        text{EN: "The wrong list is used", KO: "보는 방향을 잘못 관리함"},
	Explanation: text{EN: "A shark faces the way that it last moved, and reads that one list from start to end.", KO: "상어는 마지막으로 이동한 방향을 보고, 그 방향의 우선순위 하나만 끝까지 읽습니다."},
	LookFor:     text{EN: "Store the new direction after every move, but not while you read the list.", KO: "이동할 때마다 새 방향을 저장하되, 우선순위를 읽는 도중에는 바꾸지 마세요."},
	Variants: []func(*rules){
		func(r *rules) { r.keepsFacing = true },
		func(r *rules) { r.keepsFacingBack = true },
		func(r *rules) { r.way = turningWhileReading },
	},
}, {
	ID:          "wrong-survivor",
	Name:        text{EN: "The wrong shark or scent stays", KO: "남는 상어나 냄새가 틀림"},
	Explanation: text{EN: "The lowest number stays, whoever came first, and only its scent marks the cell.", KO: "도착한 순서와 상관없이 번호가 가장 작은 상어가 남고, 그 칸에는 그 상어의 냄새만 남습니다."},
	LookFor:     text{EN: "If the cell is taken, compare the numbers. Leave scents only for the sharks that remain.", KO: "칸에 이미 상어가 있으면 번호를 비교하고, 냄새는 남은 상어만 남기게 하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.beats = isScannedFirst },
		func(r *rules) { r.beats = func(higher, lower shark) bool { return isScannedFirst(lower, higher) } },
		func(r *rules) { r.beats = func(shark, shark) bool { return true } },
		func(r *rules) { r.loserMarksToo = true },
	},
}, {
	ID:          "old-timer-wipes-scent",
	Name:        text{EN: "An old timer wipes a renewed scent", KO: "예전 냄새가 사라지며 새 냄새까지 지움"},
	Explanation: text{EN: "A shark that returns to a cell sets its timer to k again. The older entry must no longer clear it.", KO: "상어가 같은 칸에 돌아오면 남은 시간이 다시 k가 됩니다. 예전 기록이 그 칸을 지우면 안 됩니다."},
	LookFor:     text{EN: "Keep one timer for each cell, not a list of the scents that were left.", KO: "남긴 냄새를 목록에 쌓지 말고, 칸마다 남은 시간을 하나만 저장하세요."},
	Variants: []func(*rules){func(r *rules) {
		r.age = func(s *state, trail [][]puzzle.Cell) {
			if time := s.second - s.lifetime; time >= 0 {
				for _, c := range trail[time] {
					s.until.Set(c, 0)
				}
			}
		}
	}},
}}

func lasting(first, later int) func(*rules) {
	return func(r *rules) { r.firstLonger, r.laterLonger = first, later }
}

func isScannedFirst(a, b shark) bool { return cmp.Or(a.at.Row-b.at.Row, a.at.Col-b.at.Col) < 0 }

func inOnePass(s *state, k shark) puzzle.Direction {
	for _, d := range k.list() {
		if owner := s.owner(k.at.Toward(d)); owner == 0 || owner == k.number {
			return d
		}
	}
	return 0
}

// goingBack replaces the choice of a shark that has no free cell.
func goingBack(back func(*state, shark) puzzle.Direction) func(*rules) {
	way := func(s *state, k shark) puzzle.Direction {
		if d := s.first(k.at, k.list(), 0); d != 0 {
			return d
		}
		return back(s, k)
	}
	return func(r *rules) { r.way = way }
}

// turningWhileReading overwrites the facing with each direction that it tries, and so jumps between the lists.
func turningWhileReading(s *state, k shark) puzzle.Direction {
	for _, owner := range []int{0, k.number} {
		for i := range directions {
			if k.facing = k.list()[i]; s.owner(k.at.Toward(k.facing)) == owner {
				return k.facing
			}
		}
	}
	return 0
}
