package vacuum

import "github.com/noripan/noripan/engine/internal/kit"

var mistakes = []kit.Mistake[rules]{{
	ID:   "direction-table",
	Name: text{EN: "The directions go round the wrong way", KO: "방향의 순서가 반대임"},
	Explanation: text{
		EN: "The codes run clockwise: 0 up, 1 right, 2 down, 3 left. So a left turn is (d + 3) % 4.",
		KO: "방향 번호는 0 위, 1 오른쪽, 2 아래, 3 왼쪽으로 시계 방향입니다. 그래서 왼쪽으로 돌면 (d + 3) % 4가 됩니다.",
	},
	LookFor: text{EN: "Check the order of dx and dy, and the line that turns.", KO: "dx, dy의 순서와 회전하는 줄을 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.turnsRight = true },
		func(r *rules) { r.startsMirrored = true },
		func(r *rules) { r.turnsRight, r.startsMirrored = true, true },
	},
}, {
	ID:   "looks-ahead-first",
	Name: text{EN: "It tries the cell ahead before turning", KO: "돌기 전에 앞 칸부터 확인함"},
	Explanation: text{
		EN: "The robot always turns first, so it tries left, behind, right and only then ahead.",
		KO: "로봇은 항상 먼저 돕니다. 그래서 왼쪽, 뒤, 오른쪽을 본 다음에야 앞을 봅니다.",
	},
	LookFor:  text{EN: "In the loop over four directions, turn before you look.", KO: "네 방향을 도는 반복문에서 칸을 보기 전에 회전하는지 확인하세요."},
	Variants: []func(*rules){func(r *rules) { r.looksBeforeTurning = true }},
}, {
	ID:          "reverse-turns-round",
	Name:        text{EN: "It turns round when backing up", KO: "후진하면서 방향이 바뀜"},
	Explanation: text{EN: "Backing up changes the cell, never the direction.", KO: "후진은 위치만 바꾸고 방향은 바꾸지 않습니다."},
	LookFor:     text{EN: "Look for (d + 2) % 4 being stored in d or passed on.", KO: "(d + 2) % 4를 d에 저장하거나 다음 호출에 넘기는 곳을 찾아보세요."},
	Variants:    []func(*rules){func(r *rules) { r.turnsRound = true }},
}, {
	ID:          "clean-blocks-reverse",
	Name:        text{EN: "It cannot back onto a clean cell", KO: "청소한 칸으로 후진하지 못함"},
	Explanation: text{EN: "Only a wall stops the robot from backing up. A clean cell does not.", KO: "후진을 막는 것은 벽뿐입니다. 청소한 칸으로는 후진할 수 있습니다."},
	LookFor: text{
		EN: "Mark clean cells with another value than walls, and test only for a wall behind.",
		KO: "청소한 칸은 벽과 다른 값으로 표시하고, 후진할 때는 벽인지만 확인하세요.",
	},
	Variants: []func(*rules){func(r *rules) { r.neverBacksUp = true }},
}, {
	ID:          "reverse-recounts",
	Name:        text{EN: "A cell is counted again on backing up", KO: "후진한 칸을 다시 셈"},
	Explanation: text{EN: "The robot only ever backs onto cells that are clean already.", KO: "후진해서 들어가는 칸은 언제나 이미 청소한 칸입니다."},
	LookFor:     text{EN: "Add to the count only if the cell is still dirty.", KO: "아직 더러운 칸일 때만 개수를 늘리는지 확인하세요."},
	Variants:    []func(*rules){func(r *rules) { r.recounts = true }},
}, {
	ID:   "search-resumes",
	Name: text{EN: "The search goes on after the robot stops", KO: "로봇이 멈춘 뒤에도 탐색을 계속함"},
	Explanation: text{
		EN: "The program counts all the floor that can be reached, but the robot may stop before it has cleaned it all.",
		KO: "갈 수 있는 바닥을 모두 세고 있습니다. 하지만 로봇은 다 청소하기 전에 멈출 수 있습니다.",
	},
	LookFor:  text{EN: "Return right after the recursive call, or use a loop.", KO: "재귀 호출 바로 뒤에 return을 넣거나 반복문으로 바꾸세요."},
	Variants: []func(*rules){func(r *rules) { r.resumes = true }},
}, {
	ID:          "start-not-counted",
	Name:        text{EN: "The start cell is not cleaned properly", KO: "시작 칸을 제대로 청소하지 않음"},
	Explanation: text{EN: "The start cell is cleaned first: it counts once, and is not dirty afterwards.", KO: "시작 칸을 맨 먼저 청소합니다. 한 번만 세고, 그 뒤로는 더러운 칸이 아닙니다."},
	LookFor:     text{EN: "Check that the start is both counted and marked before the first turn.", KO: "처음 회전하기 전에 시작 칸을 세고 표시도 하는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.startUncounted = true },
		func(r *rules) { r.startUnmarked = true },
		func(r *rules) { r.startUncounted, r.startUnmarked = true, true },
	},
}}
