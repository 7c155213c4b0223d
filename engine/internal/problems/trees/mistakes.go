package trees

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var mistakes = []kit.Mistake[rules]{{
	ID:          "oldest-eats-first",
	Name:        text{EN: "The oldest tree eats first", KO: "나이 많은 나무가 먼저 먹음"},
	Explanation: text{EN: "On each cell the youngest tree eats first, so saplings go before all others.", KO: "한 칸에서는 어린 나무부터 먹습니다. 새로 생긴 나무가 맨 먼저입니다."},
	LookFor:     text{EN: "Add saplings at the end of the list where feeding starts.", KO: "새 나무는 양분을 먹이기 시작하는 쪽 끝에 넣으세요."},
	Variants:    []func(*rules){oldestFirst(feed), oldestFirst(feedUntilOneStarves)},
}, {
	ID:          "dead-feed-same-spring",
	Name:        text{EN: "A dead tree feeds others in the same spring", KO: "죽은 나무가 그해 봄에 바로 양분이 됨"},
	Explanation: text{EN: "Dead trees become food in summer, when all have eaten or starved.", KO: "죽은 나무는 모든 나무의 차례가 끝난 뒤, 여름에 양분이 됩니다."},
	LookFor:     text{EN: "Sum the dead trees' food apart, and add it after the cell's loop.", KO: "죽은 나무의 양분은 따로 모았다가 그 칸의 반복문이 끝난 뒤에 더하세요."},
	Variants:    []func(*rules){func(r *rules) { r.feed, r.compost = feedOnTheDead, func([]group) int { return 0 } }},
}, {
	ID:          "starts-with-a",
	Name:        text{EN: "The food starts at A", KO: "처음 양분을 A로 둠"},
	Explanation: text{EN: "Every cell starts with 5. The input's grid is what winter adds.", KO: "처음 양분은 모든 칸이 5입니다. 입력의 A는 겨울에 더하는 양입니다."},
	LookFor:     text{EN: "Keep two grids: A, and the food, filled with 5.", KO: "A와 별도로 5로 채운 양분 배열을 두세요."},
	Variants:    []func(*rules){func(r *rules) { r.startsWithWinter = true }},
}, {
	ID:          "row-column-swapped",
	Name:        text{EN: "A tree's row and column are swapped", KO: "나무의 행과 열을 바꿔 읽음"},
	Explanation: text{EN: "In a tree's line, x is the row and y is the column.", KO: "나무의 위치에서 x가 행, y가 열입니다."},
	LookFor:     text{EN: "Put the tree at [x − 1][y − 1].", KO: "나무를 [x − 1][y − 1]에 넣으세요."},
	Variants:    []func(*rules){func(r *rules) { r.swapsAxes = true }},
}, {
	ID:          "exact-food-dies",
	Name:        text{EN: "A tree dies on exactly enough food", KO: "양분이 나이와 같은데 죽음"},
	Explanation: text{EN: "A tree lives if the food equals its age, and leaves 0.", KO: "양분이 나이와 같으면 다 먹고 살아남습니다."},
	LookFor:     text{EN: "Write food >= age.", KO: "양분 >= 나이로 비교하세요."},
	Variants:    []func(*rules){func(r *rules) { r.spare = 1 }},
}, {
	ID:          "skips-after-removal",
	Name:        text{EN: "The tree after a dead one is skipped", KO: "죽은 나무의 다음 나무를 건너뜀"},
	Explanation: text{EN: "Removing a tree moves the next into its place, so the loop passes over it and it survives.", KO: "순회 중에 지우면 다음 나무가 그 자리로 당겨져, 검사받지 않고 살아남습니다."},
	LookFor:     text{EN: "Put the living in a new list, or cut off the rest at the first tree that starves.", KO: "산 나무를 새 리스트에 담거나, 처음 죽는 나무부터 끝까지 한 번에 잘라 내세요."},
	Variants:    []func(*rules){func(r *rules) { r.feed = feedSkipping }},
}, {
	ID:          "breeds-at-five-only",
	Name:        text{EN: "Too few trees sow", KO: "번식해야 할 나무를 빠뜨림"},
	Explanation: text{EN: "Every tree of age 5, 10, 15 and so on sows, even if another on its cell does.", KO: "나이가 5, 10, 15, …인 나무는 같은 칸에 여럿 있어도 모두 번식합니다."},
	LookFor:     text{EN: "Test age % 5 == 0, and sow once for each such tree.", KO: "나이 % 5 == 0으로 검사하고, 그런 나무마다 한 번씩 번식시키세요."},
	Variants:    []func(*rules){func(r *rules) { r.sowsAtFiveOnly = true }, func(r *rules) { r.sowsOncePerCell = true }},
}, {
	ID:          "dead-food-wrong",
	Name:        text{EN: "Dead trees give the wrong amount", KO: "죽은 나무의 양분 계산이 틀림"},
	Explanation: text{EN: "Each dead tree gives half its age, rounded down tree by tree.", KO: "죽은 나무마다 나이를 2로 나눈 몫을 따로 구해서 더합니다."},
	LookFor:     text{EN: "Halve each age before you add it.", KO: "나이를 하나씩 2로 나눈 뒤에 더하세요."},
	Variants: []func(*rules){
		composting(func(g group) int { return g.age * g.count }, 2),
		composting(func(g group) int { return g.eaten / 2 * g.count }, 1),
	},
}}

// prepare fills in the right rules, and applies the mistakes that are made while reading.
func (r *rules) prepare(s *state) {
	if r.feed == nil {
		r.feed = feed
	}
	if r.compost == nil {
		r.compost = compost
	}
	if r.startsWithWinter {
		s.food = s.winter.Clone()
	}
	if r.swapsAxes {
		for cell, groups := range slices.Clone(s.groups) {
			c := s.food.Cell(cell)
			s.groups[c.Col*s.food.Cols+c.Row] = groups
		}
	}
}

func composting(amount func(group) int, divisor int) func(*rules) {
	return func(r *rules) {
		r.compost = func(dead []group) (sum int) {
			for _, g := range dead {
				sum += amount(g)
			}
			return sum / divisor
		}
	}
}

func oldestFirst(feed func(*state, int, *rules)) func(*rules) {
	return func(r *rules) {
		r.feed = func(s *state, cell int, r *rules) {
			slices.Reverse(s.groups[cell])
			feed(s, cell, r)
			slices.Reverse(s.groups[cell])
		}
	}
}

func feedUntilOneStarves(s *state, cell int, r *rules) {
	groups, needed := s.groups[cell], r.spare
	for i, g := range groups {
		if needed += g.age * g.count; needed > s.food.Values[cell] {
			for _, later := range groups[i+1:] {
				s.starve(cell, later, later.count)
			}
			s.groups[cell] = groups[:i+1]
			break
		}
	}
	feed(s, cell, r)
}

func feedOnTheDead(s *state, cell int, r *rules) {
	left, living := &s.food.Values[cell], s.groups[cell][:0]
	for _, g := range s.groups[cell] {
		fed := 0
		for range g.count {
			if *left >= g.age+r.spare {
				*left, fed = *left-g.age, fed+1
			} else {
				*left += g.age / 2
			}
		}
		if fed > 0 {
			living = append(living, g.grown(fed))
		}
		if fed < g.count {
			s.starve(cell, g, g.count-fed)
		}
	}
	s.groups[cell] = living
}

// feedSkipping lets every second starving tree live on at its old age.
func feedSkipping(s *state, cell int, r *rules) {
	feed(s, cell, r)
	dead, passed := s.dead[cell][:0], 0
	for _, g := range s.dead[cell] {
		skipped := (passed+g.count)/2 - passed/2
		if passed += g.count; skipped > 0 {
			s.plant(cell, g.age, skipped)
		}
		if g.count -= skipped; g.count > 0 {
			dead = append(dead, g)
		}
	}
	s.dead[cell] = dead
	puzzle.Sort(s.groups[cell], func(a, b group) int { return a.age - b.age })
}
