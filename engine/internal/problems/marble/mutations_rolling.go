package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

// boardViews holds the board as each marble sees it. Only a mistake makes them differ.
type boardViews [2]*board

// A rollStyle is a way to program a tilt. The two usual ones, inTurn and apart, agree on a right
// board, but may differ once a mistake is added.
type rollStyle func(boardViews, position, puzzle.Direction) position

// absent stands for the other marble where it is not looked at.
var absent = marble{sunk: true}

// inTurn rolls the marble in front first, as the readable rules do.
func inTurn(v boardViews, p position, d puzzle.Direction) position {
	return rollFrom(leader(p, d), v, p, d)
}

// apart rolls each marble as if alone, then puts the one from behind back a cell.
func apart(v boardViews, p position, d puzzle.Direction) position {
	return separate(rollThrough(v, p, d), leader(p, d).other(), d)
}

func rollFrom(first colour, v boardViews, p position, d puzzle.Direction) position {
	for _, c := range [...]colour{first, first.other()} {
		p[c] = v[c].roll(p[c], p[c.other()], d)
	}
	return p
}

func rollThrough(v boardViews, p position, d puzzle.Direction) position {
	return position{red: v[red].roll(p[red], absent, d), blue: v[blue].roll(p[blue], absent, d)}
}

// separate puts one marble back a cell if both have come to rest on the same.
func separate(p position, back colour, d puzzle.Direction) position {
	if p[red] == p[blue] && !p[red].sunk {
		p[back].cell = p[back].cell.Toward(d.Opposite())
	}
	return p
}
