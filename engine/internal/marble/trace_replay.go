package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

// replayTrace follows the program's own tilts to its first wrong one. With none wrong,
// it follows them to the shortest win among them, or else to the last.
func (q question) replayTrace(lines [][]int, first *puzzle.Difference) puzzle.Comparison {
	if first != nil {
		lines = lines[:first.Line+1]
	}
	// A line may set out from a position that the program reached without printing it.
	t, own, shortest := q.tracerFor(lines[0]), map[position]string{q.start: ""}, q.reachable()
	var path, won string
	var after position
	for _, line := range lines {
		d, _ := puzzle.DirectionOf(puzzle.Cell{Row: line[0], Col: line[1]})
		before := t.position(line[beforeField:])
		way, known := own[before]
		if !known {
			way = shortest[before]
		}
		path, after = way+letterOf(d), t.position(line[afterField:])
		if earlier, known := own[after]; !known || len(path) < len(earlier) {
			own[after] = path
		}
		if after.won() && (won == "" || len(path) < len(won)) {
			won = path
		}
	}

	right, wrong := laneOf(q.unmistaken()), laneOf(q.unmistaken())
	if first == nil {
		if won != "" {
			path = won
		}
		right.play(path)
		return puzzle.Comparison{Right: right.Track, Wrong: right.Track}
	}
	last := len(path) - 1
	right.play(path)
	wrong.play(path[:last])
	wrong.Add(wrong.now().tiltTo(puzzle.Move(path[last:]), after, assess(wrong.now().position, after)))
	return puzzle.Comparison{Right: right.Track, Wrong: wrong.Track, Parting: partingOf(right, wrong)}
}
