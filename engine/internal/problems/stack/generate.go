package stack

import (
	"math/rand/v2"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var profiles = []puzzle.Profile{
	profile("smallest", text{EN: "smallest boards", KO: "아주 작은 보드"}, func(r *rand.Rand) *board {
		return painted(r, judgeMinSide, puzzle.Between(r, judgeMinPieces, 5), r.IntN(50), r.IntN(30))
	}),
	profile("open", text{EN: "boards with little blue", KO: "파란 칸이 적은 보드"}, func(r *rand.Rand) *board {
		return painted(r, side(r, 9), pieces(r, 6), r.IntN(40), r.IntN(6))
	}),
	profile("crowded", text{EN: "boards crowded with pieces", KO: "말이 빽빽한 보드"}, func(r *rand.Rand) *board {
		return painted(r, side(r, 5), pieces(r, 8), r.IntN(60), r.IntN(25))
	}),
	profile("maze", text{EN: "mazes of blue", KO: "파란 칸 미로"}, func(r *rand.Rand) *board {
		return painted(r, side(r, 7), pieces(r, 6), 30, puzzle.Between(r, 25, 45))
	}),
	profile("corridor", text{EN: "corridors", KO: "좁은 통로"}, corridor),
	profile("blue-start", text{EN: "starts on blue", KO: "파란 칸에서 시작"}, func(r *rand.Rand) *board {
		b := painted(r, side(r, 6), pieces(r, 5), 30, 5)
		for _, p := range b.pieces[r.IntN(len(b.pieces)):] {
			b.paint(p.cell, blue)
		}
		return b
	}),
	profile("largest", text{EN: "largest boards", KO: "가장 큰 보드"}, func(r *rand.Rand) *board {
		return painted(r, judgeMaxSide, judgeMaxPieces, r.IntN(40), r.IntN(15))
	}),
	{ID: "long", Name: text{EN: "long games", KO: "오래 걸리는 게임"}, Make: func(r *rand.Rand, problem *puzzle.Problem) puzzle.Case {
		start := painted(r, side(r, 8), puzzle.Between(r, judgeMinPieces, 6), 20, 10).For(problem).(game)
		g, _ := start.lengthen(r, puzzle.Between(r, 50, turnLimit), 200)
		return g
	}},
}

// profile draws again for a game that ends, most of the time: most random games
// do not, and a wrong program prints -1 for those as well.
func profile(id string, name text, draw func(*rand.Rand) *board) puzzle.Profile {
	return puzzle.Profile{ID: id, Name: name, Make: func(r *rand.Rand, problem *puzzle.Problem) puzzle.Case {
		g := draw(r).For(problem).(game)
		for g.outcome(turnLimit).endTurn == 0 && r.IntN(40) > 0 {
			g = g.on(draw(r))
		}
		return g
	}}
}

// slowest makes games with the largest board and the most pieces that last all the turns. None repeats
// itself, so stopping at a cycle saves nothing.
func slowest(r *rand.Rand, problem *puzzle.Problem) (cases []puzzle.Case) {
	for len(cases) < 3 {
		g := painted(r, judgeMaxSide, judgeMaxPieces, r.IntN(60), r.IntN(15)).For(problem).(game)
		if g.outcome(turnLimit) == (outcome{}) {
			cases = append(cases, g)
		}
	}
	return cases
}

func side(r *rand.Rand, most int) int    { return puzzle.Between(r, judgeMinSide, most) }
func pieces(r *rand.Rand, least int) int { return puzzle.Between(r, least, judgeMaxPieces) }

func painted(r *rand.Rand, side, pieces, percentRed, percentBlue int) *board {
	b := &board{side: side, colours: make([]colour, side*side)}
	for i := range b.colours {
		if draw := r.IntN(100); draw < percentRed {
			b.colours[i] = red
		} else if draw < percentRed+percentBlue {
			b.colours[i] = blue
		}
	}
	for range pieces {
		b.pieces = append(b.pieces, b.randomPiece(r))
	}
	return b
}

// corridor has all pieces in one lane, between walls of blue.
func corridor(r *rand.Rand) *board {
	b := painted(r, side(r, judgeMaxSide), 0, 0, 100)
	row := r.IntN(b.side)
	for col := range b.side {
		b.paint(puzzle.Cell{Row: row, Col: col}, colour(r.IntN(2)))
	}
	for _, col := range r.Perm(b.side)[:min(b.side, pieces(r, judgeMinPieces))] {
		b.pieces = append(b.pieces, piece{cell: puzzle.Cell{Row: row, Col: col}, facing: facings[r.IntN(len(facings))]})
	}
	return game{board: b}.Transformed(puzzle.Symmetries[r.IntN(len(puzzle.Symmetries))]).(game).board
}
