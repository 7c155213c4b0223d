package tornado

import (
	"math"
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var mistakes = []kit.Mistake[rules]{{
	ID:   "rest-is-55-percent",
	Name: text{EN: "The cell ahead gets 55%", KO: "앞 칸에 55%를 보냄"},
	Explanation: text{
		EN: "The cell ahead gets whatever the nine shares leave. As each is rounded down, that is usually more than 55%.",
		KO: "앞 칸에는 아홉 칸에 나누고 남은 모래가 모두 갑니다. 칸마다 소수점을 버리므로 대개 55%보다 많습니다.",
	},
	LookFor:  text{EN: "Look for 55 or 0.55, and subtract the shares instead.", KO: "55나 0.55를 쓴 곳을 찾아, 나눠 준 양을 빼는 식으로 바꾸세요."},
	Variants: []func(*rules){func(r *rules) { r.rest = func(n int) int { return n * 55 / 100 } }},
}, {
	ID:          "rest-ignores-lost",
	Name:        text{EN: "Lost shares are not taken from the rest", KO: "밖으로 나간 모래를 나머지에서 빼지 않음"},
	Explanation: text{EN: "A share that leaves the grid is gone too, so it cannot also go to the cell ahead.", KO: "격자 밖으로 나간 모래도 이미 날아간 것이므로 앞 칸으로 또 보내면 안 됩니다."},
	LookFor:     text{EN: "Subtract each share before you test whether it lands on the grid.", KO: "범위를 검사하기 전에 날아간 양부터 빼는지 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.restIgnoresLost = true }},
}, {
	ID:          "rest-not-counted",
	Name:        text{EN: "The rest is not counted when it is lost", KO: "밖으로 나간 나머지를 세지 않음"},
	Explanation: text{EN: "If the cell ahead is off the grid, its sand is part of the answer.", KO: "앞 칸이 격자 밖이면 그 모래도 답에 더해야 합니다."},
	LookFor:     text{EN: "The bounds check for the cell ahead needs an else that adds to the answer.", KO: "앞 칸의 범위 검사에 답을 늘리는 else가 있는지 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.restUncounted = true }},
}, {
	ID:          "pattern-not-turned",
	Name:        text{EN: "The pattern is wrong for a direction", KO: "방향에 따른 비율 표가 틀림"},
	Explanation: text{EN: "The pattern turns with the tornado: 5% lands two cells ahead, and each 1% beside the cell that it came from.", KO: "비율 표는 토네이도와 함께 돕니다. 5%는 두 칸 앞에, 1%는 떠나온 칸의 양옆에 떨어집니다."},
	LookFor:     text{EN: "Check the signs in each direction's offsets, or compute them from one table.", KO: "방향별 좌표의 부호를 확인하거나, 표 하나를 회전해서 쓰세요."},
	Variants:    wrongPatterns(),
}, {
	ID:          "rounds-wrongly",
	Name:        text{EN: "The shares are rounded wrongly", KO: "소수점 처리가 틀림"},
	Explanation: text{EN: "Each of the nine shares is rounded down by itself, after multiplying.", KO: "아홉 칸의 양은 먼저 곱한 다음, 한 칸씩 따로 소수점을 버립니다."},
	LookFor:     text{EN: "Compute sand * percent / 100 in whole numbers, once for each cell.", KO: "칸마다 모래 * 비율 / 100을 정수로 계산하는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.share = func(n, percent int) int { return n / 100 * percent } },
		func(r *rules) { r.share = func(n, percent int) int { return (n*percent + 50) / 100 } },
		func(r *rules) {
			r.share = func(n, percent int) int { return int(math.RoundToEven(float64(n*percent) / 100)) }
		},
		func(r *rules) {
			r.rest = func(n int) int { return n - n*2/100 - n*14/100 - n*4/100 - n*20/100 - n*5/100 }
		},
		func(r *rules) { r.rest = func(n int) int { return n - n*45/100 } },
	},
}, {
	ID:          "stops-early",
	Name:        text{EN: "The tornado stops too soon", KO: "토네이도가 너무 일찍 멈춤"},
	Explanation: text{EN: "The spiral ends by running left along the top row, and the move into (1, 1) scatters sand too.", KO: "토네이도는 마지막에 맨 윗줄을 따라 왼쪽으로 가고, 1행 1열에 들어갈 때도 모래를 날립니다."},
	LookFor:     text{EN: "Check that the loop makes N² − 1 moves, and tests for the end after scattering.", KO: "모두 N² − 1번 움직이는지, 모래를 날린 뒤에 종료를 검사하는지 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.skipsLastLeg = true }, func(r *rules) { r.skipsLastMove = true }},
}, {
	ID:          "one-move-too-many",
	Name:        text{EN: "The tornado leaves the grid", KO: "토네이도가 격자 밖까지 감"},
	Explanation: text{EN: "The last leg is N − 1 cells long, not N. One more move reads a cell outside the array.", KO: "마지막 구간은 N칸이 아니라 N − 1칸입니다. 한 칸 더 가면 배열 밖을 읽게 됩니다."},
	LookFor:     text{EN: "Stop as soon as the sand of (1, 1) has been scattered.", KO: "1행 1열의 모래를 날린 직후에 멈추는지 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.overshoots = true }},
}, {
	ID:          "spiral-clockwise",
	Name:        text{EN: "The spiral turns the wrong way", KO: "도는 방향이 반대임"},
	Explanation: text{EN: "The tornado goes left, down, right, up.", KO: "토네이도는 왼쪽, 아래, 오른쪽, 위 순서로 움직입니다."},
	LookFor:     text{EN: "Check the order of dx and dy: down adds 1 to the row.", KO: "dx, dy의 순서를 확인하세요. 아래로 가면 행이 1 커집니다."},
	Variants:    []func(*rules){func(r *rules) { r.clockwise = true }},
}}

// wrongPatterns leaves the pattern unturned, reverses it, or drops the sign of one offset.
func wrongPatterns() (variants []func(*rules)) {
	add := func(wrong func(puzzle.Direction) gust, where ...puzzle.Direction) {
		variants = append(variants, func(r *rules) {
			r.gust = func(d puzzle.Direction) gust {
				if slices.Contains(where, d) {
					return wrong(d)
				}
				return gustToward(d)
			}
		})
	}
	unturned := func(puzzle.Direction) gust { return gustToward(puzzle.Left) }
	reversed := func(d puzzle.Direction) gust { return gustToward(d.Opposite()) }
	add(unturned, puzzle.Directions[:]...)
	add(unturned, puzzle.Up)
	add(unturned, puzzle.Down)
	add(reversed, puzzle.Up, puzzle.Down)
	add(reversed, puzzle.Left, puzzle.Right)
	for _, direction := range puzzle.Directions {
		add(reversed, direction)
		for i := range len(pattern) - 1 {
			add(func(d puzzle.Direction) gust {
				g := gustToward(d)
				g[i] = g[i^1]
				return g
			}, direction)
		}
	}
	return variants
}
