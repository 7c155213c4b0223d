package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

// views holds the board as each marble meets it. They differ only by mistake.
type views [2]*board

// A style is a way to program a tilt. The two usual ones, inTurn and apart, agree
// on a right board, but may part ways once a mistake is added.
type style func(views, position, puzzle.Direction) position

// absent stands for the other marble where it is not looked at.
var absent = marble{sunk: true}

// inTurn rolls the marble in front first, as the readable rules do.
func inTurn(v views, p position, d puzzle.Direction) position { return rollFrom(leader(p, d), v, p, d) }

// apart rolls each marble as if alone, then puts the one from behind back a cell.
func apart(v views, p position, d puzzle.Direction) position {
	return separate(rollThrough(v, p, d), leader(p, d).other(), d)
}

func rollFrom(first colour, v views, p position, d puzzle.Direction) position {
	for _, c := range [...]colour{first, first.other()} {
		p[c] = v[c].roll(p[c], p[c.other()], d)
	}
	return p
}

func rollThrough(v views, p position, d puzzle.Direction) position {
	return position{red: v[red].roll(p[red], absent, d), blue: v[blue].roll(p[blue], absent, d)}
}

// separate puts one marble back a cell if both have come to rest on the same.
func separate(p position, back colour, d puzzle.Direction) position {
	if p[red] == p[blue] && !p[red].sunk {
		p[back].cell = p[back].cell.Toward(d.Opposite())
	}
	return p
}
