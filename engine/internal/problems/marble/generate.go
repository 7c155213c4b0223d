package marble

import (
	"math/rand/v2"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var profiles = []puzzle.Profile{
	profile("smallest", text{EN: "smallest boards", KO: "아주 작은 보드"}, func(r *rand.Rand) *board {
		short := puzzle.Between(r, minSide, 5)
		rows, cols := eitherWay(r, short, puzzle.Between(r, max(4, 8-short), 6))
		return scattered(r, rows, cols, r.IntN(30))
	}),
	profile("open", text{EN: "open boards", KO: "벽이 적은 보드"}, func(r *rand.Rand) *board {
		return scattered(r, side(r), side(r), r.IntN(15))
	}),
	profile("crowded", text{EN: "boards crowded with walls", KO: "벽이 많은 보드"}, func(r *rand.Rand) *board {
		return scattered(r, side(r), side(r), puzzle.Between(r, 25, 45))
	}),
	profile("maze", text{EN: "mazes", KO: "미로"}, maze),
	profile("corridor", text{EN: "corridors", KO: "좁은 통로"}, func(r *rand.Rand) *board {
		rows, cols := eitherWay(r, puzzle.Between(r, minSide, 4), side(r))
		return scattered(r, rows, cols, 25*(min(rows, cols)-minSide))
	}),
	profile("largest", text{EN: "largest boards", KO: "가장 큰 보드"}, func(r *rand.Rand) *board {
		return scattered(r, judgeSide, judgeSide, puzzle.Between(r, 5, 35))
	}),
	profile("long", text{EN: "long games", KO: "여러 번 기울이는 보드"}, func(r *rand.Rand) *board {
		start := scattered(r, puzzle.Between(r, 7, judgeSide), puzzle.Between(r, 7, judgeSide), 20)
		b, _ := start.lengthen(r, puzzle.Between(r, 6, tiltLimit+4), 300)
		return b
	}),
}

// profile usually retries until the board can be won, since many wrong programs are right on the other
// boards.
func profile(id string, name text, draw func(*rand.Rand) *board) puzzle.Profile {
	return puzzle.Profile{ID: id, Name: name, Make: func(r *rand.Rand, problem *puzzle.Problem) puzzle.Case {
		b := draw(r)
		for b.fastPath(noLimit) == "" && r.IntN(4) > 0 {
			b = draw(r)
		}
		return b.For(problem)
	}}
}

// slowest makes boards of the largest size that cannot be won, with as many positions to visit as a
// search of some thousands finds.
func slowest(r *rand.Rand, problem *puzzle.Problem) (cases []puzzle.Case) {
	for range 2 {
		var best marbleCase
		most := 0
		for range 3000 {
			c := scattered(r, judgeSide, judgeSide, puzzle.Between(r, 10, 30)).For(problem).(marbleCase)
			if found := (mistakenCase{right: c}).program().breadthFirst(); found.path == "" && found.visited > most {
				best, most = c, found.visited
			}
		}
		cases = append(cases, best)
	}
	return cases
}

func side(r *rand.Rand) int { return puzzle.Between(r, 5, judgeSide) }

func eitherWay(r *rand.Rand, a, b int) (rows, cols int) {
	if r.IntN(2) == 0 {
		return a, b
	}
	return b, a
}

func scattered(r *rand.Rand, rows, cols, percentWalls int) *board {
	b := walled(rows, cols, floor)
	for i := range b.ground {
		if r.IntN(100) < percentWalls {
			b.ground[i] = wall
		}
	}
	return b.placePieces(r)
}

// maze digs passages between every other cell, then opens a few more walls.
func maze(r *rand.Rand) *board {
	b := walled(puzzle.Between(r, 7, judgeSide), puzzle.Between(r, 7, judgeSide), wall)
	var dig func(from puzzle.Cell)
	dig = func(from puzzle.Cell) {
		b.ground[b.index(from)] = floor
		for _, i := range r.Perm(len(puzzle.Directions)) {
			between := from.Toward(puzzle.Directions[i])
			if next := between.Toward(puzzle.Directions[i]); b.isInside(next) && b.at(next) == wall {
				b.ground[b.index(between)] = floor
				dig(next)
			}
		}
	}
	dig(puzzle.Cell{Row: 1, Col: 1})
	for range r.IntN(8) {
		b.ground[b.index(b.randomInside(r))] = floor
	}
	return b.placePieces(r)
}

// placePieces puts the hole and the marbles on a new board, in place of walls if need be.
func (b *board) placePieces(r *rand.Rand) *board {
	free := func() puzzle.Cell {
		for {
			if c := b.randomInside(r); !b.isTaken(c) {
				b.ground[b.index(c)] = floor
				return c
			}
		}
	}
	b.start[red].cell = free()
	b.start[blue].cell = free()
	b.ground[b.index(free())] = hole
	return b
}
