package gears

import "github.com/noripan/noripan/engine/internal/kit"

var mistakes = []kit.Mistake[rules]{{
	ID:          "compares-after-turning",
	Name:        text{EN: "Teeth are compared after turning", KO: "돌린 뒤에 극을 비교함"},
	Explanation: text{EN: "The teeth that touch before anything turns decide which gears turn.", KO: "어느 톱니바퀴가 돌지는 돌기 전에 맞닿아 있던 극으로 정합니다."},
	LookFor:     text{EN: "Work out all four directions first, and then turn the gears.", KO: "네 톱니바퀴의 방향을 먼저 다 정한 뒤에 돌리세요."},
	Variants:    []func(*rules){func(r *rules) { r.comparesTurned = true }},
}, {
	ID:          "chain-skips-still-gear",
	Name:        text{EN: "The turn passes a gear that stands still", KO: "멈춘 톱니바퀴 너머까지 돌림"},
	Explanation: text{EN: "At the first equal contact that side stops, whatever lies beyond.", KO: "극이 같은 곳을 만나면 그 너머는 극이 달라도 돌지 않습니다."},
	LookFor:     text{EN: "Leave the loop with break when the poles are equal.", KO: "극이 같으면 break로 반복문을 빠져나오세요."},
	Variants:    []func(*rules){func(r *rules) { r.passesEqual = true }, func(r *rules) { r.passesEqual, r.flipsWhenStill = true, true }},
}, {
	ID:          "neighbours-only",
	Name:        text{EN: "Only the direct neighbours turn", KO: "바로 옆 톱니바퀴만 돌림"},
	Explanation: text{EN: "A gear that is turned by another turns its own neighbour too.", KO: "따라 도는 톱니바퀴도 그 옆의 톱니바퀴를 돌립니다."},
	LookFor:     text{EN: "Go on outwards on both sides, until the poles are equal.", KO: "극이 같은 곳이 나올 때까지 양쪽으로 계속 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.neighboursOnly = true }},
}, {
	ID:          "direction-not-alternating",
	Name:        text{EN: "The directions do not alternate", KO: "방향이 번갈아 바뀌지 않음"},
	Explanation: text{EN: "Each gear turns against the one that drives it, so the second one along turns as the named gear does.", KO: "자기를 돌리는 톱니바퀴와 반대로 돌기 때문에, 두 칸 떨어진 것은 처음 것과 같은 방향으로 돕니다."},
	LookFor:     text{EN: "Negate the direction at every gear.", KO: "하나 건너갈 때마다 방향의 부호를 바꾸세요."},
	Variants: []func(*rules){
		func(r *rules) { r.driven = func(named int) int { return -named } },
		func(r *rules) { r.driven = func(named int) int { return named } },
	},
}, {
	ID:          "direction-carried-over",
	Name:        text{EN: "One side's direction leaks into the other", KO: "한쪽에서 바뀐 방향을 반대쪽에도 씀"},
	Explanation: text{EN: "Both sides start from the direction of the named gear.", KO: "왼쪽과 오른쪽 모두 명령받은 톱니바퀴의 방향에서 시작합니다."},
	LookFor:     text{EN: "Reset the direction between the two loops.", KO: "두 반복문 사이에서 방향을 처음 값으로 되돌리세요."},
	Variants:    []func(*rules){func(r *rules) { r.carriesOver = true }, func(r *rules) { r.carriesOver, r.rightFirst = true, true }},
}, {
	ID:          "wrong-contact-teeth",
	Name:        text{EN: "The wrong teeth are compared", KO: "엉뚱한 톱니끼리 비교함"},
	Explanation: text{EN: "Counting from 0 at the top, tooth 2 of the left gear touches tooth 6 of the right one.", KO: "12시 방향을 0으로 세면, 왼쪽 톱니바퀴의 2번과 오른쪽 톱니바퀴의 6번이 맞닿습니다."},
	LookFor:     text{EN: "Compare gear[i][2] with gear[i + 1][6], whichever way you go.", KO: "어느 쪽으로 가든 gear[i][2]와 gear[i + 1][6]을 비교하세요."},
	Variants: []func(*rules){
		comparing(func(int) (int, int) { return touching(right) }),
		comparing(func(int) (int, int) { return touching(left) }),
		comparing(func(side int) (int, int) { return touching(-side) }),
		comparing(func(side int) (int, int) {
			own, other := touching(side)
			return own + 1, other + 1
		}),
	},
}, {
	ID:          "turn-reversed",
	Name:        text{EN: "Clockwise and anticlockwise are swapped", KO: "시계 방향과 반시계 방향이 바뀜"},
	Explanation: text{EN: "Clockwise moves the last digit to the front.", KO: "시계 방향으로 돌면 맨 뒤의 숫자가 맨 앞으로 옵니다."},
	LookFor:     text{EN: "For 1, shift the digits right. If you keep the index of the top tooth, subtract 1.", KO: "방향이 1이면 숫자를 오른쪽으로 미세요. 12시 톱니의 인덱스를 저장한다면 1을 빼야 합니다."},
	Variants:    []func(*rules){func(r *rules) { r.reversed = true }},
}, {
	ID:          "stale-turn-marks",
	Name:        text{EN: "The marks of earlier commands stay", KO: "이전 명령의 표시가 남아 있음"},
	Explanation: text{EN: "Each command decides afresh which gears turn.", KO: "어느 톱니바퀴가 돌지는 명령마다 새로 정합니다."},
	LookFor:     text{EN: "Clear the directions and the visited marks at the start of each command.", KO: "명령을 시작할 때마다 방향 배열과 방문 표시를 지우세요."},
	Variants:    []func(*rules){func(r *rules) { r.keepsTurns = true }, func(r *rules) { r.keepsVisited = true }},
}}

func comparing(contact func(side int) (own, other int)) func(*rules) {
	return func(r *rules) { r.contact = contact }
}
