package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

var examples = []puzzle.Example{{
	Name: text{EN: "Both marbles roll at once", KO: "두 구슬은 함께 구른다"},
	Input: `8 8
########
#.#.B.##
#.##...#
##.....#
#.R....#
#..O...#
#......#
########
`,
}, {
	Name: text{EN: "Blue as a stopper", KO: "파란 구슬을 받침대로"},
	Input: `5 7
#######
#...#.#
##B.O.#
#R....#
#######
`,
}, {
	Name: text{EN: "A tilt counts though red stays", KO: "빨간 구슬이 그대로여도 한 번"},
	Input: `5 7
#######
#OB..R#
#.##.##
#.#...#
#######
`,
}, {
	Name: text{EN: "Blue would follow red in", KO: "파란 구슬도 따라 빠진다"},
	Input: `3 8
########
#B.R.O.#
########
`,
}, {
	Name: text{EN: "Exactly 10 still counts", KO: "딱 10번은 성공"},
	Input: `8 9
#########
#O..B####
##....###
#.#.....#
#..R#####
#...#...#
#......##
#########
`,
}, {
	Name: text{EN: "12 tilts are too many", KO: "12번은 제한 초과"},
	Input: `9 9
#########
##.....##
#......##
#..##RB.#
#....#..#
#..O#...#
##.#....#
#.......#
#########
`,
}}
