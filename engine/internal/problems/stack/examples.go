package stack

import "github.com/noripan/noripan/engine/internal/puzzle"

var examples = []puzzle.Example{{
	Name: text{EN: "White, red and blue", KO: "흰 칸, 빨간 칸, 파란 칸"},
	Input: `5 5
1 1 0 0 0
2 1 0 2 0
0 0 1 0 0
1 0 0 0 0
0 2 1 1 0
4 2 4
1 5 3
1 4 2
3 2 4
2 2 4
`,
}, {
	Name: text{EN: "Red reverses only the arrivals", KO: "들어가는 말만 뒤집힌다"},
	Input: `4 4
0 0 0 0
0 0 0 1
1 0 1 0
0 0 1 0
4 1 1
4 2 1
4 3 3
1 4 3
`,
}, {
	Name: text{EN: "Turning back onto red", KO: "돌아선 곳이 빨간 칸"},
	Input: `4 4
0 1 0 0
0 0 0 0
2 1 1 2
0 0 0 0
2 3 4
1 3 4
3 1 2
3 2 2
`,
}, {
	Name: text{EN: "Blocked on both sides", KO: "양쪽이 다 막혔을 때"},
	Input: `4 4
0 2 0 0
0 0 0 1
0 2 1 2
0 2 0 2
4 2 1
3 3 3
2 1 1
2 3 3
`,
}, {
	Name: text{EN: "Five at once, in mid-turn", KO: "턴 도중에 한꺼번에 5개"},
	Input: `4 5
1 0 1 0
0 0 0 0
0 0 1 2
0 0 0 0
3 1 1
3 3 1
2 1 1
2 2 1
2 3 4
`,
}, {
	Name: text{EN: "A game that never ends", KO: "끝나지 않는 게임"},
	Input: `4 4
0 0 0 1
2 0 0 0
1 1 0 0
0 1 0 0
3 2 1
1 1 1
4 4 1
3 1 4
`,
}, {
	Name: text{EN: "Turn 1000 still counts", KO: "딱 1000턴은 인정"},
	Input: `4 4
0 0 0 0
0 0 0 2
0 0 2 0
0 0 0 0
2 1 4
3 2 3
3 4 1
2 3 1
`,
}, {
	Name: text{EN: "The largest: 12×12, 10 pieces", KO: "최대 크기: 12×12, 말 10개"},
	Input: `12 10
1 1 2 0 0 1 0 1 0 0 1 1
0 0 0 0 0 0 0 0 0 0 0 0
2 0 0 1 0 1 0 2 0 2 0 0
0 2 0 0 0 2 0 0 1 0 2 0
0 0 0 0 1 2 0 0 0 1 1 0
0 2 0 1 0 0 1 0 0 0 1 0
0 1 0 2 0 0 0 1 0 0 0 0
2 0 0 0 0 0 0 0 2 0 0 0
0 0 0 0 0 0 0 1 0 1 2 0
0 0 2 0 0 0 0 0 0 0 0 0
0 0 1 0 0 0 0 0 0 2 0 0
0 0 0 0 0 0 0 0 1 0 0 0
10 11 4
4 3 2
7 7 2
11 2 3
3 1 2
10 1 2
4 5 2
4 4 2
3 8 4
5 9 4
`,
}}
