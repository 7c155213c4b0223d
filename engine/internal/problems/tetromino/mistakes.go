package tetromino

import (
	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

func lacks(set shapeSet) func(*rules) { return func(r *rules) { r.lacks |= set } }

func lacksAnyOne() (variants []func(*rules)) {
	for i := range shapes {
		variants = append(variants, lacks(1<<i))
	}
	return variants
}

// keepsMarks has the usual orders of directions, where the order matters.
func keepsMarks() (variants []func(*rules)) {
	const up, down, left, right = puzzle.Up, puzzle.Down, puzzle.Left, puzzle.Right
	walks := []walk{{order: puzzle.Directions, keepsStart: true}}
	for _, order := range [][4]puzzle.Direction{{up, down, left, right}, {up, right, down, left}, {right, down, left, up}, {right, left, down, up}} {
		walks = append(walks, walk{order: order, keepsSteps: true}, walk{order: order, keepsSteps: true, startsAfresh: true})
	}
	for _, w := range walks {
		variants = append(variants, func(r *rules) { r.walk = &w })
	}
	return variants
}

var mistakes = []kit.Mistake[rules]{{
	ID:          "no-t-piece",
	Name:        text{EN: "The T is never tried", KO: "ㅗ 모양을 빠뜨림"},
	Explanation: text{EN: "A T branches in the middle, so no walk of three steps draws it.", KO: "ㅗ 모양은 가운데에서 갈라지므로 세 걸음을 걷는 탐색으로는 나오지 않습니다."},
	LookFor: text{
		EN: "Try the four Ts separately, or let the walk go on from its second cell twice.",
		KO: "ㅗ 모양 네 가지를 따로 검사하거나, 두 번째 칸에서 한 번 더 뻗어 나가게 하세요.",
	},
	Variants: []func(*rules){lacks(withLetters("T"))},
}, {
	ID:          "no-flips",
	Name:        text{EN: "Pieces are turned but not flipped", KO: "조각을 돌리기만 하고 뒤집지 않음"},
	Explanation: text{EN: "Turning gives only 13 shapes. Flipping the L and the S gives 6 more.", KO: "돌리기만 하면 13가지뿐입니다. L과 S 모양을 뒤집으면 6가지가 더 나옵니다."},
	LookFor:     text{EN: "Count your shapes: there must be 19.", KO: "모양이 19가지인지 세어 보세요."},
	Variants:    []func(*rules){lacks(withLetters("JZ")), lacks(withLetters("J")), lacks(withLetters("Z"))},
}, {
	ID:   "shape-table-slip",
	Name: text{EN: "One shape is missing", KO: "모양 하나가 빠짐"},
	Explanation: text{
		EN: "One of the 19 shapes is never tried. It shows only where that shape is the only best.",
		KO: "19가지 모양 중 하나를 시도하지 않습니다. 그 모양만이 최댓값을 만드는 입력에서만 드러납니다.",
	},
	LookFor: text{
		EN: "Find the counterexample's best shape in your table. It may be left out, or mistyped as another.",
		KO: "반례에서 답이 되는 모양을 코드의 표에서 찾아보세요. 빠졌거나 다른 모양으로 잘못 적혔을 수 있습니다.",
	},
	Variants: lacksAnyOne(),
}, {
	ID:          "misses-last-line",
	Name:        text{EN: "The last row or column is never covered", KO: "마지막 행이나 열에 놓아 보지 않음"},
	Explanation: text{EN: "A piece may lie against any border, the last row and column too.", KO: "조각은 마지막 행과 열을 포함해 어느 가장자리에든 붙여 놓을 수 있습니다."},
	LookFor:     text{EN: "A shape that is h rows high has N - h + 1 places, not N - h.", KO: "높이가 h인 모양을 놓을 수 있는 행은 N - h개가 아니라 N - h + 1개입니다."},
	Variants: []func(*rules){
		func(r *rules) { r.missesLastRow, r.missesLastCol = true, true },
		func(r *rules) { r.missesLastRow = true },
		func(r *rules) { r.missesLastCol = true },
	},
}, {
	ID:   "t-needs-four-neighbours",
	Name: text{EN: "A T against the border is missed", KO: "가장자리에 붙은 ㅗ 모양을 놓침"},
	Explanation: text{
		EN: "A T needs only three of its centre's neighbours. The fourth may be off the board.",
		KO: "ㅗ 모양은 가운데 칸의 이웃 중 셋만 있으면 됩니다. 나머지 하나는 보드 밖이어도 됩니다.",
	},
	LookFor:  text{EN: "If you cut a T from a plus sign, also take the cells with three neighbours.", KO: "십자 모양에서 한 칸을 빼는 방식이라면 이웃이 셋뿐인 칸도 처리하는지 확인하세요."},
	Variants: []func(*rules){func(r *rules) { r.needsPlus = true }},
}, {
	ID:   "visited-not-cleared",
	Name: text{EN: "Cells stay marked as visited", KO: "방문 표시를 되돌리지 않음"},
	Explanation: text{
		EN: "Many pieces share a cell. A mark that stays after the walk backs out hides all the later ones.",
		KO: "한 칸은 여러 조각에 쓰입니다. 되돌아 나온 뒤에도 표시가 남아 있으면 그 칸을 지나는 다른 조각을 놓칩니다.",
	},
	LookFor:  text{EN: "Unmark a cell after each recursive call, and the first cell too.", KO: "재귀 호출이 끝날 때마다 표시를 지우는지, 시작 칸도 지우는지 확인하세요."},
	Variants: keepsMarks(),
}, {
	ID:   "wraps-round",
	Name: text{EN: "A negative index reads the opposite edge", KO: "음수 인덱스가 반대쪽 끝을 읽음"},
	Explanation: text{
		EN: "A piece must lie wholly on the board. In Python, row -1 is the last row, and raises no IndexError.",
		KO: "조각은 보드 안에 완전히 들어가야 합니다. 파이썬에서 -1번 행은 마지막 행이라서 IndexError가 나지 않습니다.",
	},
	LookFor: text{EN: "Test that each row and column is 0 or more.", KO: "행과 열이 0 이상인지도 검사하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.wraps = withLetters("IOLJSZT") },
		func(r *rules) { r.wraps = withLetters("T") },
	},
}, {
	ID:          "starts-at-maximum",
	Name:        text{EN: "Only pieces on the largest number are tried", KO: "가장 큰 수를 덮는 조각만 시도함"},
	Explanation: text{EN: "Four fairly large numbers can beat the largest one with three small ones.", KO: "적당히 큰 수 넷의 합이 가장 큰 수와 작은 수 셋의 합보다 클 수 있습니다."},
	LookFor:     text{EN: "Start the search from every cell.", KO: "모든 칸에서 탐색을 시작하는지 확인하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.coversLargest = true },
		func(r *rules) { r.coversFirstLargest = true },
	},
}}
