package fireball

import (
	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var mistakes = []kit.Mistake[rules]{{
	ID:          "parity-of-sum",
	Name:        text{EN: "The test for odd and even is wrong", KO: "방향의 홀짝 판정이 틀림"},
	Explanation: text{EN: "The new directions are 0, 2, 4, 6 if the old ones are all even or all odd. Their sum does not tell.", KO: "방향이 모두 짝수이거나 모두 홀수일 때 0, 2, 4, 6으로 나뉩니다. 방향의 합으로는 알 수 없습니다."},
	LookFor:     text{EN: "Count the odd directions, and compare with 0 and with the number that met.", KO: "홀수 방향의 개수를 세어 0 또는 합쳐진 개수와 같은지 비교하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.straight = func(m meeting) bool { return m.odd%2 == 0 } },
		func(r *rules) { r.straight = func(m meeting) bool { return m.odd == 0 } },
	},
}, {
	ID:          "speed-reduced",
	Name:        text{EN: "The speed is stored modulo N", KO: "속력을 N으로 나눈 나머지로 저장함"},
	Explanation: text{EN: "The remainder gives the same move, but another average when fireballs merge.", KO: "나머지만 써도 이동은 같지만, 합쳐질 때의 평균 속력이 달라집니다."},
	LookFor:     text{EN: "Take s % N only for the move, and keep s itself.", KO: "s % N은 이동할 때만 쓰고, s는 그대로 저장하세요."},
	Variants:    []func(*rules){func(r *rules) { r.reducesSpeed = true }},
}, {
	ID:          "wrap-wrong",
	Name:        text{EN: "The edges wrap wrongly", KO: "가장자리를 넘는 계산이 틀림"},
	Explanation: text{EN: "A fireball can go round the board many times, in either direction.", KO: "파이어볼은 어느 방향으로든 격자를 여러 바퀴 돌 수 있습니다."},
	LookFor:     text{EN: "Count cells from 0, and use ((x + dx * s) % N + N) % N.", KO: "칸을 0부터 세고 ((x + dx * s) % N + N) % N을 쓰세요."},
	Variants: []func(*rules){
		wrapping(func(x, n int) int { return (x + n) % n }),
		wrapping(func(x, n int) int { return max(x, -x) % n }),
		pastEdge(func(x, n int) int { return x + n }, func(x, n int) int { return x - n }),
		pastEdge(func(_, n int) int { return n - 1 }, func(int, int) int { return 0 }),
		func(r *rules) { r.move = losingLastLines },
	},
}, {
	ID:          "split-moves-at-once",
	Name:        text{EN: "New fireballs move at once", KO: "나뉜 파이어볼이 바로 움직임"},
	Explanation: text{EN: "The four stay on the cell where they were made until the next command.", KO: "나뉜 4개는 다음 명령까지 그 칸에 그대로 있습니다."},
	LookFor:     text{EN: "When splitting, change the direction but not the row and column.", KO: "나눌 때는 방향만 정하고 행과 열은 바꾸지 마세요."},
	Variants: []func(*rules){
		func(r *rules) { r.start = func(b ball, _ int) puzzle.Cell { return b.at.Toward(b.facing()) } },
		func(r *rules) { r.start = func(b ball, _ int) puzzle.Cell { return b.at.Ahead(b.facing(), b.speed) } },
	},
}, {
	ID:          "zero-mass-stays",
	Name:        text{EN: "Fireballs of mass 0 stay", KO: "질량이 0인 파이어볼이 남음"},
	Explanation: text{EN: "They add nothing to the sum, but they split any fireball that they meet later.", KO: "합에는 보탬이 없지만, 나중에 만나는 파이어볼을 나뉘게 합니다."},
	LookFor:     text{EN: "Make no new fireballs if the sum divided by 5 is 0.", KO: "질량의 합을 5로 나눈 몫이 0이면 새 파이어볼을 만들지 마세요."},
	Variants:    []func(*rules){func(r *rules) { r.keepsZeroMass = true }},
}, {
	ID:          "lone-ball-changes",
	Name:        text{EN: "A lone fireball splits", KO: "혼자 있는 파이어볼이 나뉨"},
	Explanation: text{EN: "Only a cell with two or more splits, counted after every fireball has moved.", KO: "모두 이동한 뒤에 세어서 2개 이상인 칸만 나뉩니다."},
	LookFor:     text{EN: "Look for crowded cells in a loop of its own, after the moves.", KO: "이동이 다 끝난 뒤 별도의 반복문에서 2개 이상인 칸을 찾으세요."},
	Variants:    []func(*rules){func(r *rules) { r.move = crowdingAll }, func(r *rules) { r.move = crowdingEarly }},
}, {
	ID:          "cell-key-decoded",
	Name:        text{EN: "The last column is unpacked wrongly", KO: "마지막 열의 좌표를 잘못 되돌림"},
	Explanation: text{EN: "With cells counted from 1, r × N + c for column N unpacks as column 0 of the next row.", KO: "칸을 1부터 세면 N열의 r × N + c가 다음 행의 0열로 풀립니다."},
	LookFor:     text{EN: "Count cells from 0 before you pack them into one number.", KO: "좌표를 수 하나로 합치기 전에 0부터 세도록 바꾸세요."},
	Variants: []func(*rules){func(r *rules) {
		r.start = func(b ball, n int) puzzle.Cell { return b.at.Ahead(puzzle.Down, (b.at.Col+1)/n) }
	}},
}, {
	ID:          "moves-in-place",
	Name:        text{EN: "Old and new positions share a board", KO: "이동 전과 후를 한 배열에 저장함"},
	Explanation: text{EN: "All move at once. On one board, a fireball moves again or meets one that has yet to leave.", KO: "모두 동시에 움직여야 합니다. 배열이 하나면 두 번 움직이거나, 아직 떠나지 않은 것과 만납니다."},
	LookFor:     text{EN: "Put the moved fireballs on a new board.", KO: "이동한 파이어볼은 새 배열에 담으세요."},
	Variants:    []func(*rules){func(r *rules) { r.move = movingAgain }, func(r *rules) { r.move = mergingEarly }},
}}

// wrapping brings each coordinate back by a wrong formula. The program crashes if it is still outside.
func wrapping(wrap func(x, n int) int) func(*rules) {
	return func(r *rules) {
		r.move = func(s *state, log *kit.Log) []puzzle.Cell {
			for i, b := range s.balls {
				to := b.at.Ahead(b.facing(), b.speed)
				if to.Row, to.Col = wrap(to.Row, s.crowds.Rows), wrap(to.Col, s.crowds.Cols); !s.crowds.Has(to) {
					log.Crash()
				}
				s.balls[i].at = to
			}
			return nil
		}
	}
}

// pastEdge wraps by one formula below the first line, and by another above the last.
func pastEdge(below, above func(x, n int) int) func(*rules) {
	return wrapping(func(x, n int) int {
		switch {
		case x < 0:
			return below(x, n)
		case x >= n:
			return above(x, n)
		}
		return x
	})
}

// losingLastLines takes cells from 1 modulo N. Row and column N become 0, where no loop looks.
func losingLastLines(s *state, _ *kit.Log) []puzzle.Cell {
	var kept []ball
	for _, b := range s.balls {
		if s.fly(&b); max(b.at.Row, b.at.Col) < s.crowds.Rows-1 {
			kept = append(kept, b)
		} else {
			s.mass -= b.mass
		}
	}
	s.balls = kept
	return nil
}

func crowdingAll(s *state, _ *kit.Log) (crowded []puzzle.Cell) {
	for i := range s.balls {
		s.fly(&s.balls[i])
		crowded = append(crowded, s.balls[i].at)
	}
	return crowded
}

// crowdingEarly notes a cell as crowded on arrival, when others may have yet to leave it.
func crowdingEarly(s *state, _ *kit.Log) (crowded []puzzle.Cell) {
	here := s.crowds.Clone()
	for _, b := range s.balls {
		here.Add(b.at, 1)
	}
	for i := range s.balls {
		b := &s.balls[i]
		here.Add(b.at, -1)
		s.fly(b)
		if here.Add(b.at, 1); here.At(b.at) > 1 {
			crowded = append(crowded, b.at)
		}
	}
	return crowded
}

// movingAgain scans the board row by row, so it finds a fireball again that has moved to a later cell.
func movingAgain(s *state, _ *kit.Log) []puzzle.Cell {
	for i := range s.balls {
		for b, from := &s.balls[i], -1; s.crowds.Index(b.at) > from; s.fly(b) {
			from = s.crowds.Index(b.at)
		}
	}
	return nil
}

// mergingEarly scans the board row by row, and holds back a fireball on whose cell another has landed.
func mergingEarly(s *state, _ *kit.Log) []puzzle.Cell {
	puzzle.Sort(s.balls, func(a, b ball) int { return s.crowds.Index(a.at) - s.crowds.Index(b.at) })
	landed := map[puzzle.Cell]bool{}
	for i := range s.balls {
		if b, from := &s.balls[i], s.balls[i].at; !landed[from] {
			s.fly(b)
			landed[b.at] = b.at != from
		}
	}
	return nil
}
