package ladder

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// misread gives the ladder the size that a mistake takes it to have. It reports whether the levels changed.
func (s *state) misread(r *rules) bool {
	if r.sticksOut {
		s.lines++
	}
	if r.levelsFromM {
		// More bare levels than rungs to add would change nothing.
		s.levels = min(s.given, s.height+rungLimit+1)
	}
	if r.lastIgnored {
		s.levels = max(0, s.levels-1)
	}
	if s.levels > s.height {
		taller := kit.NewGrid(s.levels, s.places.Cols)
		copy(taller.Values, s.places.Values)
		s.places = taller
	}
	return s.levels != s.height
}

func (s *state) hasRungBelow(levels int) bool {
	return slices.Contains(s.places.Values[levels*s.places.Cols:], given)
}

func (s *state) oddGaps() (odd int) {
	rungs := make([]int, s.places.Cols)
	for c, held := range s.places.All() {
		if held == given {
			rungs[c.Col]++
		}
	}
	for _, count := range rungs {
		odd += count % 2
	}
	return odd
}

// leastTried is the fewest added rungs with which the ladder is tested.
func (s *state) leastTried(r *rules) (least int) {
	if r.zeroUntested && (!r.bareIsZero || s.given > 0) {
		least = 1
	}
	if r.boundedByOddGaps || r.quitsOnGaps && s.oddGaps() > rungLimit {
		least = max(least, s.oddGaps())
	}
	return least
}

func (r *rules) scoreOf(rungs int) int {
	if rungs > rungLimit+r.extraRungs {
		return kit.NoScore
	}
	return rungs
}

func skipping(skips func(last, next puzzle.Cell) bool) func(*rules) {
	return func(r *rules) { r.skips = skips }
}

var mistakes = []kit.Mistake[rules]{{
	ID:   "rungs-may-touch",
	Name: text{EN: "A new rung may touch another", KO: "가로선을 맞닿게 놓음"},
	Explanation: text{
		EN: "Two rungs on one level may not share a line. That holds for the added ones among themselves too.",
		KO: "같은 층의 두 가로선은 한 세로선에서 만날 수 없습니다. 새로 놓는 가로선끼리도 마찬가지입니다.",
	},
	LookFor: text{EN: "Test b − 1, b and b + 1 each time that you place a rung, not only once at the start.", KO: "처음 한 번만이 아니라 가로선을 놓을 때마다 b − 1, b, b + 1을 모두 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.touchesGiven, r.touchesAdded = true, true },
		func(r *rules) { r.touchesAdded = true },
		func(r *rules) { r.touchesLeft = true },
	},
}, {
	ID:   "skips-candidates",
	Name: text{EN: "The search skips places", KO: "탐색이 놓을 자리를 건너뜀"},
	Explanation: text{
		EN: "After a rung, the next may be further right on the same level, or anywhere on a lower level.",
		KO: "가로선을 하나 놓은 뒤, 다음 것은 같은 층의 더 오른쪽에도, 아래층의 어느 자리에도 올 수 있습니다.",
	},
	LookFor: text{EN: "Resume on the same level, and start each later level from line 1.", KO: "같은 층에서 이어 가되, 다음 층부터는 1번 세로선에서 다시 시작하는지 확인하세요."},
	Variants: []func(*rules){
		skipping(func(last, next puzzle.Cell) bool { return next.Col < last.Col+2 }),
		skipping(func(last, next puzzle.Cell) bool { return next.Col < last.Col }),
		skipping(func(last, next puzzle.Cell) bool { return next.Row == last.Row }),
	},
}, {
	ID:          "first-found-wins",
	Name:        text{EN: "The first success is printed, not the least", KO: "최솟값이 아니라 처음 찾은 값을 출력함"},
	Explanation: text{EN: "A depth-first search may succeed with three rungs before it tries the one that is enough.", KO: "깊이 우선 탐색은 하나로 충분한 경우보다 세 개를 놓는 경우를 먼저 찾을 수 있습니다."},
	LookFor:     text{EN: "Search for 0, 1, 2 and 3 rungs in turn, or go on and keep the least.", KO: "0개, 1개, 2개, 3개를 차례로 탐색하거나, 끝까지 탐색하며 최솟값을 남기세요."},
	Variants:    []func(*rules){func(r *rules) { r.depthFirst = true }},
}, {
	ID:          "zero-not-checked",
	Name:        text{EN: "The given ladder is never tested", KO: "처음 사다리를 검사하지 않음"},
	Explanation: text{EN: "The ladder may be right as it is, even with rungs on it. The answer is then 0.", KO: "가로선이 있어도 처음부터 조건에 맞는 사다리일 수 있습니다. 그때 답은 0입니다."},
	LookFor:     text{EN: "Walk the ladder once before you add anything.", KO: "아무것도 놓기 전에 사다리를 한 번 타 보는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.zeroUntested = true },
		func(r *rules) { r.zeroUntested, r.bareIsZero = true, true },
	},
}, {
	ID:          "limit-2",
	Name:        text{EN: "Only two rungs are tried", KO: "가로선을 2개까지만 놓아 봄"},
	Explanation: text{EN: "Three added rungs are allowed. Only more than three gives -1.", KO: "가로선은 3개까지 추가할 수 있습니다. 3개를 넘어야 -1입니다."},
	LookFor:     text{EN: "Test the ladder before you return at depth 3.", KO: "깊이 3에서 돌아가기 전에 사다리를 검사하는지 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.extraRungs = -1 }},
}, {
	ID:          "limit-4",
	Name:        text{EN: "Four rungs are accepted", KO: "가로선 4개도 답으로 인정함"},
	Explanation: text{EN: "If it takes more than three rungs, the answer is -1.", KO: "가로선이 3개보다 많이 필요하면 답은 -1입니다."},
	LookFor:     text{EN: "Check the depth at which the search stops, and the test before printing.", KO: "탐색을 멈추는 깊이와 출력하기 전의 조건을 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.extraRungs = 1 }},
}, {
	ID:          "rung-past-last-line",
	Name:        text{EN: "A rung may start on the last line", KO: "마지막 세로선 오른쪽에도 가로선을 놓음"},
	Explanation: text{EN: "A rung joins lines b and b + 1, so b is at most N − 1.", KO: "가로선은 b번과 b + 1번 세로선을 이으므로 b는 N − 1까지입니다."},
	LookFor:     text{EN: "Check the end of the loop over b, and that no index wraps round.", KO: "b를 도는 반복문의 끝과, 인덱스가 반대쪽으로 넘어가지는 않는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.wraps = true },
		func(r *rules) { r.sticksOut = true },
	},
}, {
	ID:   "gap-parity",
	Name: text{EN: "It relies on the gaps with an odd number of rungs", KO: "가로선이 홀수 개인 칸의 수를 믿음"},
	Explanation: text{
		EN: "By the rules, a gap need not hold an even number: six rungs that alternate on three lines bring everyone home. Even numbers are not enough either.",
		KO: "규칙상 세로선 사이의 가로선이 꼭 짝수 개일 필요는 없습니다. 세로선 셋에 여섯 개를 번갈아 놓아도 모두 제자리로 옵니다. 짝수 개라고 늘 되는 것도 아닙니다.",
	},
	LookFor: text{
		EN: "Do not prune by the rungs in each gap. It is safe to prune by walkers: a rung brings two home at most.",
		KO: "칸별 가로선 수로 가지치기하지 마세요. 가로선 하나로 제자리에 오는 공은 많아야 둘이라는 점을 쓰면 안전합니다.",
	},
	Variants: []func(*rules){
		func(r *rules) { r.printsOddGaps = true },
		func(r *rules) { r.boundedByOddGaps = true },
		func(r *rules) { r.quitsOnGaps = true },
	},
}, {
	ID:          "m-h-swapped",
	Name:        text{EN: "The number of levels is wrong", KO: "층의 개수를 잘못 씀"},
	Explanation: text{EN: "The first line is N, M, H. The levels run from 1 to H; M only counts the given rungs.", KO: "첫 줄은 N, M, H 순서입니다. 층은 1부터 H까지이고, M은 주어진 가로선의 개수일 뿐입니다."},
	LookFor:     text{EN: "Check that every loop over the levels uses H, and includes the last.", KO: "층을 도는 반복문이 모두 H를 쓰는지, 마지막 층까지 도는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.levelsFromM = true },
		func(r *rules) { r.levelsFromM, r.tightArray = true, true },
		func(r *rules) { r.lastIgnored = true },
		func(r *rules) { r.lastBare = true },
	},
}}
