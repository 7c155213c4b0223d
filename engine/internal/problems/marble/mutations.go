package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

// This file holds what each known mistake does; mistakes.go names them.

func visitedRedOnly(p *program) {
	isNew := firstTime[puzzle.Cell]()
	p.remembers = []colour{red}
	p.visit = func(at position) bool { return isNew(at[red].cell) }
}

// visitedSeparately treats a position as new if at least newCells marbles are on new cells. With
// guardsWins a win must be new too, as in a program that checks for a win when it pops the queue.
func visitedSeparately(newCells int, guardsWins bool) mutation {
	return func(p *program) {
		seen := [2][]bool{make([]bool, len(p.ground)), make([]bool, len(p.ground))}
		p.remembers = []colour{red, blue}
		p.visit = func(at position) bool {
			count := 0
			for c, m := range at {
				if !seen[c][p.index(m.cell)] {
					count++
				}
			}
			if count < newCells {
				return false
			}
			seen[red][p.index(at[red].cell)], seen[blue][p.index(at[blue].cell)] = true, true
			return true
		}
		otherwise := p.assess
		p.assess = func(before, after position) outcome {
			if guardsWins && after.won() && seen[blue][p.index(after[blue].cell)] {
				return deadEnd
			}
			return otherwise(before, after)
		}
	}
}

func bothFallWins(p *program) {
	otherwise := p.assess
	p.assess = func(before, after position) outcome {
		if after[red].sunk {
			return win
		}
		return otherwise(before, after)
	}
}

func sunkMarbleBlocks(p *program) {
	tilt := p.tilt
	p.tilt = func(before position, d puzzle.Direction) position {
		after := tilt(before, d)
		if after.bothSunk() && leader(before, d) == red {
			after[blue] = marble{cell: after[red].cell.Toward(d.Opposite())}
		}
		return after
	}
}

// bothFallPlaysOn stops the marbles in front of the hole when both would drop.
func bothFallPlaysOn(p *program) {
	tilt := p.tilt
	p.tilt = func(before position, d puzzle.Direction) position {
		after := tilt(before, d)
		if after.bothSunk() && !before.isOver() {
			return p.with(p.hole(), wall).tilt(before, d)
		}
		return after
	}
}

func blueEndsSearch(evenWithRed bool) mutation {
	return func(p *program) {
		otherwise := p.assess
		p.assess = func(before, after position) outcome {
			if after.lost() && (evenWithRed || !after[red].sunk) {
				return giveUp
			}
			return otherwise(before, after)
		}
	}
}

func blueSkipsOtherTilts(p *program) {
	otherwise := p.assess
	p.assess = func(before, after position) outcome {
		result := otherwise(before, after)
		if result == deadEnd && after.lost() {
			return skipRest
		}
		return result
	}
}

// blueVanishes plays on with red alone. Both dropping at once may still be noticed.
func blueVanishes(bothFallLoses bool) mutation {
	return func(p *program) {
		p.assess = func(before, after position) outcome {
			switch {
			case !after[red].sunk:
				return goOn
			case bothFallLoses && after[blue].sunk && !before[blue].sunk:
				return deadEnd
			default:
				return win
			}
		}
	}
}

// blueRollsOut leaves blue on the hole until the next tilt. If it cannot leave and
// red drops, a test of blue's cell still sees a loss, where a flag would not.
func blueRollsOut(roll rollStyle, testsCell bool) mutation {
	return func(p *program) {
		p.tilt = func(at position, d puzzle.Direction) position {
			at[blue].sunk = false
			return roll(boardViews{p.board, p.board}, at, d)
		}
		otherwise := p.assess
		p.assess = func(before, after position) outcome {
			if !after[red].sunk {
				return goOn
			}
			after[blue].sunk = after[blue].sunk || testsCell && p.at(after[blue].cell) == hole
			return otherwise(before, after)
		}
	}
}

func bluePassesOver(roll rollStyle, bothFallLoses bool) mutation {
	return func(p *program) {
		seen := boardViews{red: p.board, blue: p.with(p.hole(), floor)}
		p.tilt = func(before position, d puzzle.Direction) position {
			if right := p.board.tilt(before, d); bothFallLoses && right.bothSunk() {
				return right
			}
			return roll(seen, before, d)
		}
	}
}

func marblesOverlap(p *program) {
	p.tilt = func(at position, d puzzle.Direction) position {
		return rollThrough(boardViews{p.board, p.board}, at, d)
	}
}

func redStopsAtBlue(p *program) {
	p.tilt = func(at position, d puzzle.Direction) position {
		return rollFrom(red, boardViews{p.board, p.board}, at, d)
	}
}

// redPassesBlue rolls red as if it were alone. If that leaves both on one cell,
// blue may be the one that is put back.
func redPassesBlue(blueStepsBack bool) mutation {
	return func(p *program) {
		p.tilt = func(at position, d puzzle.Direction) position {
			at[red] = p.roll(at[red], absent, d)
			at[blue] = p.roll(at[blue], at[red], d)
			if blueStepsBack {
				return separate(at, blue, d)
			}
			return at
		}
	}
}

// stepsBack picks the marble that is put back after a collision. If that is the one in
// front, the two change places.
func stepsBack(pick func(before position, d puzzle.Direction) colour) mutation {
	return func(p *program) {
		tilt := p.tilt
		p.tilt = func(before position, d puzzle.Direction) position {
			after, back := tilt(before, d), pick(before, d)
			if !after.isOver() && after[back.other()].cell.Toward(d) == after[back].cell {
				after[red], after[blue] = after[blue], after[red]
			}
			return after
		}
	}
}

// Always picking blue is a form of red-moves-first.
func alwaysRed(position, puzzle.Direction) colour { return red }

// lowerRight and upperLeft compare the marbles' cells, and forget the direction.
func lowerRight(p position, _ puzzle.Direction) colour {
	if p[red].cell.Row+p[red].cell.Col > p[blue].cell.Row+p[blue].cell.Col {
		return red
	}
	return blue
}

func upperLeft(p position, d puzzle.Direction) colour { return lowerRight(p, d).other() }

func skipsWhenRedStill(p *program) {
	tilt := p.tilt
	p.tilt = func(before position, d puzzle.Direction) position {
		if after := tilt(before, d); after[red] != before[red] {
			return after
		}
		return before
	}
}

func skipsWhenRedAtWall(p *program) {
	tilt := p.tilt
	p.tilt = func(before position, d puzzle.Direction) position {
		if p.at(before[red].cell.Toward(d)) == wall {
			return before
		}
		return tilt(before, d)
	}
}

func startCellsBlock(roll rollStyle, ownToo bool) mutation {
	return func(p *program) {
		seen := boardViews{red: p.with(p.start[blue].cell, wall), blue: p.with(p.start[red].cell, wall)}
		if ownToo {
			both := seen[red].with(p.start[red].cell, wall)
			seen = boardViews{both, both}
		}
		p.tilt = func(at position, d puzzle.Direction) position { return roll(seen, at, d) }
	}
}

func limitOf(tilts int) mutation { return func(p *program) { p.limit = tilts } }

// limitTestedLate tests the limit after a position's tilts, so the first position
// at the limit gets one tilt too many.
func limitTestedLate(p *program) { p.limit, p.stopsEarly = tiltLimit+1, true }
