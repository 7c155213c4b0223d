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

// A mover makes moves, and tells what the last one did.
type mover struct {
	rules
	// goesTo holds the index of the cell where each cell's tile ended.
	goesTo []int
	fused  int
	moved  bool
	// line is the tiles of one line so far.
	line []lineTile
}

type lineTile struct {
	value int
	// place is where along the line its latest part came from.
	place int
	isSum bool
}

func newMover(s *state, r rules) *mover { return &mover{rules: r, goesTo: make([]int, len(s.Values))} }

// move overwrites a board with another after a move.
func (m *mover) move(from, to *board, move int) {
	n := from.Rows
	clear(to.Values)
	if clear(to.locked); m.locksLast {
		copy(to.locked, from.locked)
	}
	m.fused, m.moved, to.largest = 0, false, from.largest
	for i := range n {
		// Each line starts at the wall that the tiles move towards.
		wall := [...]int{i * n, i*n + n - 1, i, (n-1)*n + i}[move]
		m.slide(from, to, wall, [...]int{1, -1, n, -n}[move], m.fromFarEnd[move])
	}
}

func (m *mover) slide(from, to *board, wall, stride int, backwards bool) {
	n, first, step := from.Rows, wall, stride
	if m.line = m.line[:0]; backwards {
		first, step = wall+(n-1)*stride, -stride
	}
	for place := range n {
		at := first + place*step
		if from.Values[at] == 0 {
			continue
		}
		tile := lineTile{value: from.Values[at], place: place}
		partner := m.partner(tile)
		if partner < 0 || m.locksLast && from.locked[wall+partner*stride] {
			m.goesTo[at], m.line = len(m.line), append(m.line, tile)
			continue
		}
		m.goesTo[at], m.line[partner] = partner, lineTile{2 * tile.value, place, true}
		for m.fused++; m.sumFusesOn && partner > 0 && m.line[partner-1].value == m.line[partner].value; m.fused++ {
			partner--
			m.line = append(m.line[:partner], lineTile{2 * m.line[partner].value, place, true})
			for earlier := first; earlier != at+step; earlier += step {
				m.goesTo[earlier] = min(m.goesTo[earlier], partner)
			}
		}
	}
	for at := wall; at != wall+n*stride; at += stride {
		if from.Values[at] == 0 {
			continue
		}
		tile, place := m.line[m.goesTo[at]], m.goesTo[at]
		if backwards {
			place = len(m.line) - 1 - place
		}
		end := wall + place*stride
		m.goesTo[at], m.moved = end, m.moved || end != at
		to.Values[end], to.locked[end], to.largest = tile.value, to.locked[end] || tile.isSum, max(to.largest, tile.value)
	}
}

// partner is the index in the line of the tile that this one fuses with, or -1.
func (m *mover) partner(tile lineTile) int {
	for i := len(m.line) - 1; i >= 0; i-- {
		other := m.line[i]
		if other.value == tile.value && (!other.isSum || m.sumFuses) && (!m.gapStops || other.place == tile.place-1) {
			return i
		}
		if !m.passesTiles {
			break
		}
	}
	return -1
}

// idleAfter counts the moves in a row that fused nothing.
func (m *mover) idleAfter(idle int) int {
	if m.fused > 0 {
		return 0
	}
	return idle + 1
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
	return []puzzle.Variable{boardField.Grid(s.Grid), largestField.Numbers(s.largest)}
}
