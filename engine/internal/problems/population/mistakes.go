package population

import (
	"math"
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var mistakes = []kit.Mistake[rules]{{
	ID:          "counts-unions",
	Name:        text{EN: "Unions are counted, not days", KO: "날이 아니라 연합을 셈"},
	Explanation: text{EN: "A day counts once, however many unions it has.", KO: "연합이 몇 개 생기든 하루는 한 번만 셉니다."},
	LookFor:     text{EN: "Set a flag in the scan, and add 1 after it.", KO: "탐색 중에는 이동 여부만 기록하고, 다 끝난 뒤에 1을 더하세요."},
	Variants:    []func(*rules){func(r *rules) { r.countsUnions = true }},
}, {
	ID:          "one-pool-for-all",
	Name:        text{EN: "Separate unions are averaged together", KO: "서로 다른 연합을 함께 평균 냄"},
	Explanation: text{EN: "Each union has its own average, even if it touches another across a shut border.", KO: "닫힌 국경을 사이에 두고 맞닿아 있어도 평균은 연합마다 따로 냅니다."},
	LookFor:     text{EN: "Start a new total and list for each search, and test the difference at every border that you cross.", KO: "탐색마다 합과 목록을 새로 만들고, 국경을 넘을 때마다 인구 차이를 검사하세요."},
	Variants:    []func(*rules){func(r *rules) { r.unions = poolingAll }, func(r *rules) { r.unions = mergingTouching }},
}, {
	ID:          "strict-bounds",
	Name:        text{EN: "A difference of exactly L or R is left out", KO: "차이가 정확히 L이나 R이면 열지 않음"},
	Explanation: text{EN: "Both ends of the range open a border.", KO: "범위의 양 끝에서도 국경이 열립니다."},
	LookFor:     text{EN: "Write L <= d and d <= R. Python's range(L, R) leaves out R.", KO: "L <= d, d <= R로 비교하세요. 파이썬의 range(L, R)에는 R이 빠집니다."},
	Variants: []func(*rules){
		func(r *rules) { r.belowMost = true },
		func(r *rules) { r.aboveLeast = true },
		func(r *rules) { r.aboveLeast, r.belowMost = true, true },
	},
}, {
	ID:          "new-values-same-day",
	Name:        text{EN: "Averaged countries join again the same day", KO: "평균을 낸 나라가 같은 날 또 연합함"},
	Explanation: text{EN: "All borders open on the morning's populations, so a country is in one union a day.", KO: "국경은 그날 아침의 인구로 정해지므로, 한 나라는 하루에 한 연합에만 속합니다."},
	LookFor:     text{EN: "Clear the visited marks once a day, not for each search.", KO: "방문 표시는 탐색마다가 아니라 하루에 한 번만 지우세요."},
	Variants:    []func(*rules){joiningAgain(false), joiningAgain(true)},
}, {
	ID:          "marks-rejected-neighbour",
	Name:        text{EN: "A neighbour behind a shut border is marked visited", KO: "국경이 닫힌 이웃도 방문 처리함"},
	Explanation: text{EN: "That country may still join from another side, or start a union of its own.", KO: "그 나라는 다른 쪽 국경으로 합류하거나 따로 연합을 만들 수 있습니다."},
	LookFor:     text{EN: "Mark a neighbour only after its difference has passed the test.", KO: "인구 차이 검사를 통과한 이웃만 방문 처리하세요."},
	Variants: []func(*rules){
		markingRejected(puzzle.Up, puzzle.Down, puzzle.Left, puzzle.Right),
		markingRejected(puzzle.Left, puzzle.Right, puzzle.Up, puzzle.Down),
		markingRejected(puzzle.Up, puzzle.Right, puzzle.Down, puzzle.Left),
		markingRejected(puzzle.Right, puzzle.Down, puzzle.Left, puzzle.Up),
	},
}, {
	ID:          "counts-cell-twice",
	Name:        text{EN: "A country is counted twice", KO: "한 나라를 두 번 셈"},
	Explanation: text{EN: "A country with two ways to it enters the queue twice, and so the total too.", KO: "두 갈래로 닿을 수 있는 나라가 큐에 두 번 들어가 합에도 두 번 더해집니다."},
	LookFor:     text{EN: "Mark a cell when it enters the queue, not when it leaves.", KO: "큐에서 꺼낼 때가 아니라 넣을 때 방문 처리하세요."},
	Variants:    []func(*rules){func(r *rules) { r.unions = countingEveryWay }},
}, {
	ID:          "keeps-fraction",
	Name:        text{EN: "The average is not rounded down", KO: "평균의 소수점을 버리지 않음"},
	Explanation: text{EN: "The remainder of the division is lost.", KO: "나누고 남은 나머지는 버립니다."},
	LookFor:     text{EN: "Divide whole numbers: // in Python, Math.floor in JavaScript.", KO: "정수 나눗셈을 쓰세요. 파이썬은 //, 자바스크립트는 Math.floor입니다."},
	Variants:    []func(*rules){rounding(math.Round), rounding(math.RoundToEven), func(r *rules) { r.keepsFractions = true }},
}, {
	ID:          "counts-quiet-day",
	Name:        text{EN: "The last, quiet day is counted", KO: "이동이 없는 마지막 날까지 셈"},
	Explanation: text{EN: "The day on which no border opens does not count, so the output is 1 too large.", KO: "국경이 열리지 않은 날은 세지 않아야 하는데 함께 세어서 답이 1만큼 큽니다."},
	LookFor:     text{EN: "Leave the loop before you add 1.", KO: "1을 더하기 전에 반복문을 빠져나오세요."},
	Variants:    []func(*rules){func(r *rules) { r.countsQuietDay = true }},
}}

// prepare applies the mistakes that hold for the whole run.
func (r *rules) prepare(s *state) {
	if r.unions == nil {
		r.unions = findUnions
	}
	if r.aboveLeast {
		s.least++
	}
	if r.belowMost {
		s.most--
	}
	if r.keepsFractions {
		s.fractions = make([]float64, len(s.people.Values))
	}
}

func rounding(round func(float64) float64) func(*rules) {
	return func(r *rules) {
		r.average = func(total, size int) int { return int(round(float64(total) / float64(size))) }
	}
}

func (s *state) allowsExactly(gap float64) bool {
	return float64(s.least) <= math.Abs(gap) && math.Abs(gap) <= float64(s.most)
}

// shareFractions returns the whole part of the exact average, and keeps the rest.
func (s *state) shareFractions(u union) int {
	total := float64(u.total)
	for _, c := range u.cells {
		total += s.fractions[s.people.Index(c)]
	}
	whole, fraction := math.Modf(total / float64(u.size))
	for _, c := range u.cells {
		s.fractions[s.people.Index(c)] = fraction
	}
	return int(whole)
}

func poolingAll(s *state, flood *kit.Flood, log *kit.Log) []union {
	var cells []puzzle.Cell
	for _, u := range findUnions(s, flood, log) {
		cells = append(cells, u.cells...)
	}
	if cells == nil {
		return nil
	}
	return []union{s.unionOf(cells)}
}

func mergingTouching(s *state, flood *kit.Flood, log *kit.Log) (merged []union) {
	again := kit.NewFlood(s.people.Rows, s.people.Cols)
	for _, u := range findUnions(s, flood, log) {
		if cells := again.Fill(func(_, to puzzle.Cell) bool { return flood.Has(to) }, u.cells[0]); len(cells) > 0 {
			merged = append(merged, s.unionOf(cells))
		}
	}
	return merged
}

// joiningAgain levels each union at once and forgets its cells. With onlyNew, no search starts from one of them.
func joiningAgain(onlyNew bool) func(*rules) {
	return func(r *rules) {
		r.unions = func(s *state, flood *kit.Flood, _ *kit.Log) (unions []union) {
			now, done := state{people: s.people.Clone(), least: s.least, most: s.most}, map[puzzle.Cell]bool{}
			for c := range s.people.All() {
				if flood.Clear(); done[c] {
					continue
				}
				if u := now.unionOf(slices.Clone(flood.Fill(now.opens, c))); u.size > 1 {
					unions = append(unions, u)
					now.level(u, &rules{})
					for _, member := range u.cells {
						done[member] = onlyNew
					}
				}
			}
			return unions
		}
	}
}

// markingRejected has a search of its own, since the order of the neighbours now matters.
func markingRejected(order ...puzzle.Direction) func(*rules) {
	return func(r *rules) {
		r.unions = func(s *state, _ *kit.Flood, _ *kit.Log) (unions []union) {
			visited := kit.NewGrid(s.people.Rows, s.people.Cols)
			for c, seen := range visited.All() {
				if seen > 0 {
					continue
				}
				visited.Set(c, 1)
				queue := []puzzle.Cell{c}
				for i := 0; i < len(queue); i++ {
					for _, d := range order {
						if to := queue[i].Toward(d); visited.Has(to) && visited.At(to) == 0 {
							if visited.Set(to, 1); s.opens(queue[i], to) {
								queue = append(queue, to)
							}
						}
					}
				}
				if len(queue) > 1 {
					unions = append(unions, s.unionOf(queue))
				}
			}
			return unions
		}
	}
}

// countingEveryWay counts a cell once for each shortest way to it, which is how often it enters the queue.
func countingEveryWay(s *state, flood *kit.Flood, log *kit.Log) []union {
	const longestQueue = 10_000_000
	unions, ways := findUnions(s, flood, log), kit.NewGrid(s.people.Rows, s.people.Cols)
	for i := range unions {
		u := &unions[i]
		u.total, u.size = 0, 0
		ways.Set(u.cells[0], 1)
		for _, c := range u.cells {
			u.total += ways.At(c) * s.people.At(c)
			if u.size += ways.At(c); u.size > longestQueue {
				log.Crash()
			}
			for _, d := range puzzle.Directions {
				if to := c.Toward(d); ways.Has(to) && flood.Distance.At(to) > flood.Distance.At(c) && s.opens(c, to) {
					ways.Add(to, ways.At(c))
				}
			}
		}
	}
	return unions
}
