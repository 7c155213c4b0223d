package stack

import (
	"math/bits"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file is the tuned solver. A property test holds it equal to the
// readable rules.

const (
	// stride leaves room for a blue border round the largest board.
	stride = puzzle.MaxSide + 2
	// span is a power of two, so that a mask can replace bounds checks.
	span = 512
	// A pile has a byte for each piece, its number, with the bottom one lowest.
	// Only three ever rest on a cell, since a fourth ends the game.
	pieceBits = 8
)

// A runner is one piece. Its heading is the change in cell that a move makes.
type runner struct{ cell, heading int16 }

// A machine is a game in packed form. It holds no pointer, so assignment copies it.
type machine struct {
	colours    [span]colour
	piles      [span]uint32
	runners    [32]runner // by number, from 1
	pieces     uint32
	bottomOnly bool
}

func (m *machine) load(g game) {
	for i := range (g.side + 2) * stride {
		m.colours[i] = blue
	}
	for row := range g.side {
		copy(m.colours[(row+1)*stride+1:], g.colours[row*g.side:(row+1)*g.side])
	}
	for _, p := range g.pieces {
		m.pieces++
		unit := puzzle.Cell{}.Toward(p.facing)
		cell := (p.cell.Row+1)*stride + p.cell.Col + 1
		m.runners[m.pieces] = runner{int16(cell), int16(unit.Row*stride + unit.Col)}
		m.piles[cell] = m.pieces
	}
	m.bottomOnly = g.bottomOnly
}

// playTurn returns the number of the piece whose move ended the game, or 0.
func (m *machine) playTurn() int {
	for number := uint32(1); number <= m.pieces; number++ {
		r := &m.runners[number%32]
		from := uint(r.cell) % span
		group, below := m.piles[from], uint32(0)
		if group&0xff != number {
			if m.bottomOnly {
				continue
			}
			if group>>pieceBits&0xff == number {
				group, below = group>>pieceBits, group&0xff
			} else {
				group, below = group>>(2*pieceBits), group&0xffff
			}
		}

		to := uint(r.cell+r.heading) % span
		if m.colours[to] == blue {
			r.heading = -r.heading
			if to = uint(r.cell+r.heading) % span; m.colours[to] == blue {
				continue
			}
		}
		m.piles[from], r.cell = below, int16(to)
		if group > 0xff {
			m.runners[group>>pieceBits%32].cell = int16(to)
			m.runners[group>>(2*pieceBits)%32].cell = int16(to) // runner 0 is a dummy
			if m.colours[to] == red {
				group = bits.ReverseBytes32(group) >> (32 - pileBits(group))
			}
		}
		if residents := m.piles[to]; residents != 0 {
			height := pileBits(residents)
			if height+pileBits(group) >= winningHeight*pieceBits {
				return int(number)
			}
			group = residents | group<<height
		}
		m.piles[to] = group
	}
	return 0
}

func pileBits(pile uint32) uint { return uint(bits.Len32(pile)+pieceBits-1) &^ (pieceBits - 1) }

// A snapshot is enough of a machine to recognise the same layout later.
type snapshot struct {
	runners [maxPieces + 1]runner
	piles   [maxPieces + 1]uint32
}

func (s *snapshot) take(m *machine) {
	for number := uint32(1); number <= m.pieces; number++ {
		r := m.runners[number]
		s.runners[number], s.piles[number] = r, m.piles[r.cell]
	}
}

func (s *snapshot) matches(m *machine) bool {
	for number := uint32(1); number <= m.pieces; number++ {
		if r := m.runners[number]; r != s.runners[number] || m.piles[r.cell] != s.piles[number] {
			return false
		}
	}
	return true
}

// A fate is how a game goes. It is all zero while that is undecided.
type fate struct {
	// The game ends on endTurn, by the move of piece number lastMover.
	endTurn, lastMover int
	// Or it comes back to the same layout every period turns.
	period int
}

// fate plays at most horizon turns. It finds cycles by Brent's method: each
// turn is compared with a snapshot that is renewed at ever longer intervals.
func (g game) fate(horizon int) fate {
	var m machine
	var earlier snapshot
	m.load(g)
	earlier.take(&m)
	earlierTurn := 0
	for turn := 1; turn <= horizon; turn++ {
		if mover := m.playTurn(); mover != 0 {
			return fate{endTurn: turn, lastMover: mover}
		}
		if earlier.matches(&m) {
			return fate{period: turn - earlierTurn}
		}
		if turn >= 2*earlierTurn+8 {
			earlier.take(&m)
			earlierTurn = turn
		}
	}
	return fate{}
}

// cycleStart returns the first turn whose layout comes back period turns later.
func (g game) cycleStart(period int) int {
	var behind, ahead machine
	behind.load(g)
	ahead.load(g)
	for range period {
		ahead.playTurn()
	}
	var earlier snapshot
	for turn := 0; ; turn++ {
		if earlier.take(&behind); earlier.matches(&ahead) {
			return turn
		}
		behind.playTurn()
		ahead.playTurn()
	}
}

// unstackedAfter returns the game that starts so many turns later, if no pieces
// are stacked then.
func (g game) unstackedAfter(turns int) (later game, valid bool) {
	var m machine
	m.load(g)
	for range turns {
		m.playTurn()
	}
	pieces := make([]piece, m.pieces)
	for id := range pieces {
		r := m.runners[id+1]
		if m.piles[r.cell] > 0xff {
			return g, false
		}
		heading := int(r.heading)
		pieces[id].cell = puzzle.Cell{Row: int(r.cell)/stride - 1, Col: int(r.cell)%stride - 1}
		pieces[id].facing, _ = puzzle.DirectionOf(puzzle.Cell{Row: heading / stride, Col: heading % stride})
	}
	return g.on(&board{g.side, g.colours, pieces}), true
}
