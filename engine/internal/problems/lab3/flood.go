package lab3

import (
	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A flood finds every cell's arrival time for one choice after another. It is not a kit.Flood, as a
// mistake makes some cells take no time.
type flood struct {
	rules
	// room has walls round it, so that no neighbour is off the grid. Cells are indexes into it.
	room                  kit.Grid
	viruses, times, queue []int
	// Of the empties, so many were filled. awake counts viruses.
	empties, filled, awake int
	// lastEmpty and lastOfAll are the latest arrivals.
	lastEmpty, lastOfAll int
}

func newFlood(s *state, r rules) *flood {
	room := kit.NewGrid(s.room.Rows+2, s.room.Cols+2)
	f := &flood{rules: r, room: room, times: make([]int, len(room.Values)), empties: s.left}
	for c := range room.All() {
		kind := wall
		if !room.OnEdge(c) {
			kind = s.room.At(c.Toward(puzzle.UpLeft))
		}
		if room.Set(c, kind); kind == virus {
			f.viruses = append(f.viruses, room.Index(c))
		}
	}
	return f
}

func (f *flood) run(choice []int) {
	kinds, times, queue := f.room.Values, f.times, f.queue[:0]
	for i := range times {
		times[i] = kit.Unreached
	}
	for _, i := range choice {
		times[f.viruses[i]], queue = 0, append(queue, f.viruses[i])
	}
	sides := [...]int{-f.room.Cols, f.room.Cols, -1, 1}
	for next := 0; next < len(queue); next++ {
		from := queue[next]
		for _, side := range &sides {
			to := from + side
			if times[to] != kit.Unreached || kinds[to] == wall || kinds[to] == virus && f.dormantBlocks {
				continue
			}
			times[to], queue = times[from]+1, append(queue, to)
			if kinds[to] == virus && f.dormantIsFree {
				if times[to]--; f.jumpsQueue {
					copy(queue[next+2:], queue[next+1:])
					queue[next+1] = to
				}
			}
		}
	}
	f.queue = queue
	f.tally()
}

func (f *flood) tally() {
	f.filled, f.lastEmpty, f.lastOfAll = 0, 0, 0
	for _, at := range f.queue {
		if f.lastOfAll = max(f.lastOfAll, f.times[at]); f.room.Values[at] == empty {
			f.filled, f.lastEmpty = f.filled+1, max(f.lastEmpty, f.times[at])
		}
	}
	f.awake = len(f.queue) - f.filled
}

// end is the second at which the clock stops.
func (f *flood) end() int {
	if f.timesDormant {
		return f.lastOfAll
	}
	return f.lastEmpty
}

// rings lists the cells reached in each second, as cells of the room without its added walls.
func (f *flood) rings() [][]puzzle.Cell {
	rings := make([][]puzzle.Cell, f.lastOfAll+1)
	for _, at := range f.queue {
		rings[f.times[at]] = append(rings[f.times[at]], f.room.Cell(at).Toward(puzzle.UpLeft))
	}
	return rings
}
