package lab3

import (
	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var corridorName = text{EN: "a winding corridor", KO: "구불구불한 통로"}

// room has few enough walls that most choices work.
func room(leastSide, mostSide, mostViruses int) func(*kit.Draft) {
	return func(d *kit.Draft) {
		n, viruses := d.Between(leastSide, mostSide), d.Between(1, mostViruses)
		d.Set("N", n)
		d.Set("M", min(d.Between(1, viruses), d.Between(1, viruses)))
		d.Scatter(roomField.Key, n, n, n*n*d.Between(0, 35)/100, viruses)
	}
}

func fullRoom(d *kit.Draft) {
	viruses := d.Between(5, 10)
	d.Set("N", 4)
	d.Set("M", d.Pick(1, 1, 2, viruses))
	d.Scatter(roomField.Key, 4, 4, 4*4-viruses-d.Pick(0, 0, 1, 2, 3), viruses)
}

// walledVirus has another virus outside the walls.
func walledVirus(d *kit.Draft) {
	n := d.Between(4, 6)
	somewhere := func() puzzle.Cell { return puzzle.Cell{Row: d.Between(0, n-1), Col: d.Between(0, n-1)} }
	walled, free := somewhere(), somewhere()
	d.Set("N", n)
	d.Set("M", d.Pick(1, 1, 2))
	d.Each(roomField.Key, func(row, col int) int {
		switch c := (puzzle.Cell{Row: row, Col: col}); {
		case c.Distance(walled) == 1:
			return wall
		case c == walled || c == free || d.Between(1, 12) == 1:
			return virus
		}
		return empty
	})
}

// corridor winds down the room from its viruses, which are in the first row.
func corridor(leastSide, mostSide, viruses, woken int) func(*kit.Draft) {
	return func(d *kit.Draft) {
		n, first := d.Between(leastSide, mostSide), d.Between(0, 4)
		d.Set("N", n)
		d.Set("M", woken)
		d.Each(roomField.Key, func(row, col int) int {
			gap := (n - 1) * (1 - row/2%2)
			switch {
			case row == 0 && first <= col && col < first+viruses:
				return virus
			case row%2 == 1 && col != gap:
				return wall
			}
			return empty
		})
	}
}
