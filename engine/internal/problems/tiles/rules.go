package tiles

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const moveLimit = 5

var (
	boardField   = kit.Field{Key: "board", Name: text{EN: "the board", KO: "보드"}}
	largestField = kit.Field{Key: "largest", Name: text{EN: "the largest tile", KO: "가장 큰 타일"}}
)

// A choice is a list of indexes into puzzle.Directions.
type state struct {
	board
	path []int
	// pieces are the tiles as they are drawn, which keep their ids as they slide.
	pieces []puzzle.Piece
	lastID int
}

type board struct {
	kit.Grid
	// locked marks the cells that hold a new sum.
	locked  []bool
	largest int
}

func newBoard(n int) board { return board{Grid: kit.NewGrid(n, n), locked: make([]bool, n*n)} }

func read(in *kit.Input) *state {
	n := in.Side("N", kit.Between(1, 20).UpTo(40))
	s := &state{board: newBoard(n)}
	s.Grid = in.Grid(boardField, n, n,
		kit.Kind{Name: text{EN: "gap", KO: "빈칸"}, Values: kit.Exactly(0)},
		kit.Kind{Name: tileName, Values: powersUpTo(1024), Count: kit.Between(1, n*n), Percent: 100})
	s.largest = slices.Max(s.Values)
	for c, value := range s.All() {
		if value > 0 {
			s.addPiece(c, value)
		}
	}
	return s
}

func powersUpTo(most int) kit.Limits {
	var powers []int
	for n := 2; n <= most; n *= 2 {
		powers = append(powers, n)
	}
	return kit.OneOf(powers...)
}

// rules holds the mistakes that a search makes.
type rules struct {
	sumFuses, sumFusesOn, gapStops, passesTiles, locksLast bool
	// fromFarEnd is set for the directions in which pairs form from the wrong end.
	fromFarEnd [4]bool
	extraMoves int
	// patience, if not 0, is how many moves in a row may fuse nothing before a branch is dropped.
	patience int
	// sharedOrder is the order in which all branches make their moves on one board.
	sharedOrder []int
}

func find(s *state, r rules, best *kit.Best) {
	left := moveLimit + r.extraMoves - len(s.path)
	if r.sharedOrder != nil {
		findOnOneBoard(s, r, left, best)
		return
	}
	m, boards, choice := newMover(s, r), []board{s.board}, make([]int, left)
	for range left {
		boards = append(boards, newBoard(s.Rows))
	}
	var try func(made, idle int)
	try = func(made, idle int) {
		for move := range puzzle.Directions {
			m.move(&boards[made], &boards[made+1], move)
			choice[made] = move
			best.Offer(choice[:made+1], boards[made+1].largest)
			// Whatever follows a move that changes nothing is also tried without it.
			if idle := m.idleAfter(idle); m.moved && made+1 < left && (r.patience == 0 || idle < r.patience) {
				try(made+1, idle)
			}
		}
	}
	try(0, 0)
}

// findOnOneBoard never restores the board, so its choice is every move so far that changed it.
func findOnOneBoard(s *state, r rules, left int, best *kit.Best) {
	m, spare := newMover(s, r), newBoard(s.Rows)
	var try func(left int)
	try = func(left int) {
		for _, move := range r.sharedOrder {
			m.move(&s.board, &spare, move)
			if s.board, spare = spare, s.board; m.moved || s.path == nil {
				s.path = append(s.path, move)
			}
			if best.Offer(s.path, s.largest); left > 1 {
				try(left - 1)
			}
		}
	}
	try(left)
}

func play(s *state, r rules, choice []int, log *kit.Log) int {
	m, idle := newMover(s, r), 0
	for _, move := range choice {
		isExtra := len(s.path) >= moveLimit+r.extraMoves
		if isExtra && r.sharedOrder == nil || r.patience > 0 && idle == r.patience {
			break
		}
		log.Turn()
		before := s.board
		s.board, s.path = newBoard(s.Rows), append(s.path, move)
		m.move(&before, &s.board, move)
		idle = m.idleAfter(idle)
		s.show(m, move, isExtra, log)
	}
	log.Because(reaches, spell(s.path), s.largest)
	return s.largest
}

func observe(s *state) []puzzle.Variable {
	return []puzzle.Variable{boardField.Grid(s.Grid), largestField.Number(s.largest)}
}
