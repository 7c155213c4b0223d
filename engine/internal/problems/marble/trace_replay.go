package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

// replayTrace follows the program's own tilts to its first wrong one. With none wrong,
// it follows them to the shortest win among them, or else to the last.
func (q marbleCase) replayTrace(lines [][]int, first *puzzle.Difference) puzzle.Comparison {
	if first != nil {
		lines = lines[:first.Line+1]
	}
	// A line may start from a position that the program reached without printing it.
	t, own, shortest := q.tracerFor(lines[0]), map[position]string{q.start: ""}, q.reachable()
	printed := map[tracedTilt]position{}
	var path, won string
	var after position
	for i, line := range lines {
		d, _ := puzzle.DirectionOf(puzzle.Cell{Row: line[0], Col: line[1]})
		before := t.position(line[beforeField:])
		way, known := own[before]
		if !known {
			way = shortest[before]
		}
		path, after = way+letterOf(d), t.position(line[afterField:])
		if first == nil || i < first.Line {
			printed[tracedTilt{before, d}] = after
		}
		if earlier, known := own[after]; !known || len(path) < len(earlier) {
			own[after] = path
		}
		if after.won() && (won == "" || len(path) < len(won)) {
			won = path
		}
	}

	if first == nil && won != "" {
		path = won
	}
	right, wrong := newComparedGame(q.withoutMistake()), newComparedGame(q.withoutMistake())
	right.play(path)
	if first == nil {
		wrong.playPrinted(path, printed)
		return puzzle.Comparison{Right: right.Track, Wrong: wrong.Track}
	}
	last := len(path) - 1
	wrong.playPrinted(path[:last], printed)
	wrong.playTo(directionOf(path[last]), after)
	divergence := divergenceOf(right, wrong)
	divergence.Why = t.withNumberingNote(divergence.Why)
	return puzzle.Comparison{Right: right.Track, Wrong: wrong.Track, Divergence: divergence}
}

type tracedTilt struct {
	from      position
	direction puzzle.Direction
}

// playPrinted plays tilts as the trace has them, and says so of any that it leaves out.
func (l *comparedGame) playPrinted(path string, printed map[tracedTilt]position) {
	for _, move := range movesOf(path) {
		d := directionOf(move[0])
		due, step := l.now().Apply(move)
		switch after, isPrinted := printed[tracedTilt{l.now().position, d}]; {
		case !isPrinted:
			l.Add(due, puzzle.Unprinted{Step: step})
		case after == due.(mistakenState).position:
			l.Add(due, step)
		default:
			l.playTo(d, after)
		}
	}
}

// playTo ends a tilt with the marbles where the trace has them. The trace does not say whether the
// program counted it as a win.
func (l *comparedGame) playTo(d puzzle.Direction, printed position) {
	due, _ := l.now().Apply(puzzle.Move(letterOf(d)))
	after := due.(mistakenState)
	after.position, after.outcome = printed, goOn
	sentence := text{EN: "Tilt %d, %s: the program printed %s.", KO: "%d회, %s: 프로그램 출력에 따르면 %s에 있습니다."}.
		With(after.tilts, d.Name(), describePlaces(printed))
	l.Add(after, puzzle.StaticStep{OnTurn: after.tilts, Text: sentence, Frames: []puzzle.Keyframe{{Motion: puzzle.Roll, Scene: after.rolled(d)}}})
}
