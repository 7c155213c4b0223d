package stack

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file is the tuned solver. A property test checks it against the readable rules. It uses tables
// and arithmetic instead of branches, which are hard to predict and slow in Go's WebAssembly.

const (
	// stride leaves room for a blue border round the largest board.
	stride = puzzle.MaxSide + 2
	// span is a power of two, so that a mask can replace bounds checks.
	span = 512
	// A pile has a byte for each piece, its number, with the top one lowest.
	// Only three ever rest on a cell, since a fourth ends the game.
	pieceBits   = 8
	pieceMask   = 1<<pieceBits - 1
	winningPile = 1 << ((winningHeight - 1) * pieceBits)
)

// An exit is the result of leaving a cell in one direction.
type exit struct {
	// step is the change in cell, and facing an index of puzzle.Directions.
	step   int16
	facing uint8
	// reverses is pieceMask if the piece arrives on red, and otherwise 0.
	reverses uint8
}

// exitsByNeighbours holds a cell's four exits, by the colours to its left, right, top and bottom.
var exitsByNeighbours = func() (table [4][4][4][4][4]exit) {
	steps := [4]int16{-1, 1, -stride, stride}
	for i := range 3 * 3 * 3 * 3 {
		around := [4]colour{colour(i % 3), colour(i / 3 % 3), colour(i / 9 % 3), colour(i / 27)}
		for way := range uint8(4) {
			e := &table[around[0]][around[1]][around[2]][around[3]][way]
			if e.facing = way; around[way] == blue {
				e.facing = way ^ 1
			}
			if around[e.facing] != blue {
				e.step = steps[e.facing]
			}
			if around[e.facing] == red {
				e.reverses = pieceMask
			}
		}
	}
	return table
}()

// A packedGame is a game in packed form.
type packedGame struct {
	exits [span][4]exit
	piles [span]uint32
	// cells and facings go by a piece's number. Number 0 is a dummy.
	cells      [pieceMask + 1]uint16
	facings    [pieceMask + 1]uint8
	pieces     uint8
	bottomOnly bool
}

var allBlue = [span]colour(slices.Repeat([]colour{blue}, span))

func (m *packedGame) load(g game) {
	colours := allBlue
	for row := range g.side {
		copy(colours[(row+1)*stride+1:], g.colours[row*g.side:(row+1)*g.side])
	}
	for row := 1; row <= g.side; row++ {
		for cell := row*stride + 1; cell <= row*stride+g.side; cell++ {
			m.exits[cell] = exitsByNeighbours[colours[cell-1]%4][colours[cell+1]%4][colours[cell-stride]%4][colours[cell+stride]%4]
		}
	}
	for _, p := range g.pieces {
		m.pieces++
		cell := (p.cell.Row+1)*stride + p.cell.Col + 1
		m.cells[m.pieces], m.facings[m.pieces] = uint16(cell), uint8(p.facing-puzzle.Directions[0])
		m.piles[cell] = uint32(m.pieces)
	}
	m.bottomOnly = g.bottomOnly
}

// playTurn returns the number of the piece whose move ended the game, or 0.
func (m *packedGame) playTurn() int {
	for mover, last := uint(1), uint(m.pieces); mover <= last; mover++ {
		from := uint(m.cells[mover]) % span
		e := &m.exits[from][m.facings[mover]%4]
		to := (from + uint(e.step)) % span

		pile := uint(m.piles[from])
		// The lone piece comes last, from where WebAssembly goes on without a jump.
		if pile != mover {
			top, second := pile&pieceMask, pile>>pieceBits&pieceMask
			riderBits, secondTo := uint(2*pieceBits), to
			if second == mover {
				riderBits = pieceBits
			}
			if top == mover {
				riderBits, secondTo = 0, from
			}
			below := pile >> riderBits >> pieceBits
			if m.bottomOnly && below != 0 {
				continue
			}
			m.piles[from], m.cells[second], m.cells[top] = uint32(below), uint16(secondTo), uint16(to)
			// To reverse at most three pieces is to swap the mover and the top one.
			swap := (top ^ mover) & uint(e.reverses)
			pile ^= swap ^ swap<<riderBits
			// The new cell's pieces take the place of those left behind.
			pile ^= (below ^ uint(m.piles[to])) << pieceBits << riderBits
		} else {
			m.piles[from] = 0
			pile |= uint(m.piles[to]) << pieceBits
		}
		m.piles[to], m.cells[mover], m.facings[mover] = uint32(pile), uint16(to), e.facing
		if pile >= winningPile {
			return int(mover)
		}
	}
	return 0
}

// A snapshot is enough of a machine to recognise the same layout later.
type snapshot struct {
	cells   [maxPieces + 1]uint16
	facings [maxPieces + 1]uint8
	piles   [maxPieces + 1]uint32
}

func (s *snapshot) take(m *packedGame) {
	for n := uint8(1); n <= m.pieces; n++ {
		s.cells[n], s.facings[n], s.piles[n] = m.cells[n], m.facings[n], m.piles[m.cells[n]]
	}
}

func (s *snapshot) matches(m *packedGame) bool {
	// Four cells compare as one word, which nearly always settles it.
	if [4]uint16(s.cells[1:]) != [4]uint16(m.cells[1:]) {
		return false
	}
	for n := uint8(1); n <= m.pieces; n++ {
		if s.cells[n] != m.cells[n] || s.facings[n] != m.facings[n] || s.piles[n] != m.piles[m.cells[n]] {
			return false
		}
	}
	return true
}
