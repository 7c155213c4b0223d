package fishing

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var mistakes = []kit.Mistake[rules]{{
	ID:          "moves-in-place",
	Name:        text{EN: "Old and new positions share a board", KO: "이동 전과 후를 한 배열에 저장함"},
	Explanation: text{EN: "All move at once. On one board, a shark meets another that has yet to leave, or moves twice.", KO: "모두 동시에 움직여야 합니다. 배열이 하나면 아직 떠나지 않은 상어와 만나거나 두 번 움직입니다."},
	LookFor:     text{EN: "Put the moved sharks on a new board, and compare sizes only there.", KO: "이동한 상어는 새 배열에 담고, 크기는 그 배열에서만 비교하세요."},
	Variants: []func(*rules){
		func(r *rules) { r.arrival, r.moveAll = byInput, eatingEarly },
		func(r *rules) { r.arrival, r.moveAll = byCell, eatingEarly },
		func(r *rules) { r.moveAll = movingAgain },
	},
}, {
	ID:          "wrong-period",
	Name:        text{EN: "The way there and back is miscounted", KO: "왕복 주기나 반사 계산이 틀림"},
	Explanation: text{EN: "A course repeats every 2(R-1) cells up and down, and every 2(C-1) across. Turning costs no distance.", KO: "세로로는 2(R-1)칸, 가로로는 2(C-1)칸마다 같은 상태로 돌아옵니다. 돌아서는 데에는 거리가 들지 않습니다."},
	LookFor:     text{EN: "Take s % (2 * (R - 1)) for directions 1 and 2, and s % (2 * (C - 1)) for 3 and 4.", KO: "방향 1, 2에는 s % (2 * (R - 1))을, 3, 4에는 s % (2 * (C - 1))을 쓰세요."},
	Variants: []func(*rules){
		reducing(func(side, _ int) int { return 2 * side }),
		reducing(func(side, _ int) int { return 2*side - 1 }),
		reducing(func(side, _ int) int { return side - 1 }),
		reducing(func(side, _ int) int { return side }),
		reducing(func(_, other int) int { return 2 * (other - 1) }),
		func(r *rules) { r.move = payingToTurn },
	},
}, {
	ID:          "direction-not-saved",
	Name:        text{EN: "The new direction is lost", KO: "바뀐 방향을 저장하지 않음"},
	Explanation: text{EN: "A shark that has turned round starts its next move in the new direction.", KO: "돌아선 상어는 다음 이동도 바뀐 방향으로 시작합니다."},
	LookFor:     text{EN: "Store the direction with the new row and column.", KO: "새 위치를 저장할 때 방향도 함께 저장하세요."},
	Variants:    []func(*rules){func(r *rules) { r.forgetsTurn = true }},
}, {
	ID:          "direction-table",
	Name:        text{EN: "Left and right are swapped", KO: "왼쪽과 오른쪽이 뒤바뀜"},
	Explanation: text{EN: "In this problem, 3 is right and 4 is left.", KO: "이 문제에서는 3이 오른쪽, 4가 왼쪽입니다."},
	LookFor:     text{EN: "The table of directions must run up, down, right, left.", KO: "방향 배열을 위, 아래, 오른쪽, 왼쪽 순서로 적으세요."},
	Variants:    []func(*rules){func(r *rules) { r.swapsSides = true }},
}, {
	ID:          "wrong-survivor",
	Name:        text{EN: "The wrong shark survives", KO: "남는 상어가 틀림"},
	Explanation: text{EN: "The largest stays, with its own speed and direction, whenever it arrives.", KO: "도착한 순서와 상관없이 가장 큰 상어가 자기 속력과 방향을 가진 채 남습니다."},
	LookFor:     text{EN: "If the cell is taken, compare sizes, and replace the whole shark.", KO: "칸에 이미 상어가 있으면 크기를 비교하고, 바꿀 때는 속력과 방향까지 모두 바꾸세요."},
	Variants: []func(*rules){
		surviving(byInput, firstStays), surviving(byCell, firstStays),
		surviving(byInput, lastStays), surviving(byCell, lastStays),
		surviving(byInput, onlySizeChanges), surviving(byCell, onlySizeChanges),
	},
}, {
	ID:          "removed-shark-lives",
	Name:        text{EN: "A shark that is gone keeps swimming", KO: "없어진 상어가 계속 움직임"},
	Explanation: text{EN: "A shark that was caught or eaten is off the board, but still in the list.", KO: "잡히거나 먹힌 상어가 격자에서만 지워지고 목록에는 남아 있습니다."},
	LookFor:     text{EN: "Remove it from the list too, or mark it as dead and skip it.", KO: "목록에서도 지우거나, 죽었다고 표시해 두고 건너뛰세요."},
	Variants:    []func(*rules){func(r *rules) { r.keepsCaught = true }, func(r *rules) { r.keepsEaten = true }},
}, {
	ID:          "catch-order",
	Name:        text{EN: "The angler fishes wrongly", KO: "낚시하는 순서나 범위가 틀림"},
	Explanation: text{EN: "In every column up to the last, one shark is caught, and only then do the sharks move.", KO: "마지막 열까지 열마다 한 마리만 잡고, 상어는 그다음에 움직입니다."},
	LookFor:     text{EN: "Loop over all C columns: catch, leave the loop over rows, then move.", KO: "C개의 열을 모두 돌면서, 한 마리를 잡으면 행 반복문을 빠져나온 뒤 상어를 옮기세요."},
	Variants: []func(*rules){
		func(r *rules) { r.movesFirst = true },
		func(r *rules) { r.catchesAll = true },
		func(r *rules) { r.skipsLast = true },
	},
}}

func byInput(a, b shark) int { return a.id - b.id }

func firstStays(first, _ shark) shark { return first }
func lastStays(_, later shark) shark  { return later }

func onlySizeChanges(first, later shark) shark {
	first.size = max(first.size, later.size)
	return first
}

func surviving(arrival func(a, b shark) int, survivor func(first, later shark) shark) func(*rules) {
	return func(r *rules) { r.arrival, r.survivor = arrival, survivor }
}

// reducing takes the speed modulo a wrong period, made from the side that the shark swims along and the other one.
func reducing(period func(side, other int) int) func(*rules) {
	move := func(s *state, k *shark) {
		_, last, _ := s.course(k)
		side := last + 1
		s.advance(k, k.speed%period(side, s.places.Rows+s.places.Cols-side))
	}
	return func(r *rules) { r.move = move }
}

// payingToTurn spends one cell of the speed on each turn.
func payingToTurn(s *state, k *shark) {
	_, last, _ := s.course(k)
	for range k.speed % (2*last + 2) {
		if next := k.at.Toward(k.facing); s.places.Has(next) {
			k.at = next
		} else {
			k.facing = k.facing.Opposite()
		}
	}
}

// oneBoard holds the sharks of a program that has no second board.
type oneBoard map[puzzle.Cell]*shark

func newOneBoard(s *state) oneBoard {
	board := oneBoard{}
	for i, k := range s.sharks {
		board[k.at] = &s.sharks[i]
	}
	return board
}

// move lands a shark at once, where the larger one stays.
func (b oneBoard) move(s *state, k *shark) {
	delete(b, k.at)
	if s.advance(k, k.speed); b[k.at] == nil || b[k.at].size < k.size {
		b[k.at] = k
	}
}

// dropEaten keeps the sharks that are still on the board.
func (b oneBoard) dropEaten(s *state) {
	s.sharks = slices.DeleteFunc(slices.Clone(s.sharks), func(k shark) bool { return b[k.at] == nil || b[k.at].id != k.id })
}

func eatingEarly(s *state) {
	board := newOneBoard(s)
	for i := range s.sharks {
		if k := &s.sharks[i]; board[k.at] == k {
			board.move(s, k)
		}
	}
	board.dropEaten(s)
}

// movingAgain scans the board row by row, so it finds a shark again that has moved to a later cell.
func movingAgain(s *state) {
	board := newOneBoard(s)
	for c := range s.places.All() {
		if k := board[c]; k != nil {
			board.move(s, k)
		}
	}
	board.dropEaten(s)
}
