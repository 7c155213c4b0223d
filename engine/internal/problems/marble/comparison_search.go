package marble

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A searchLog holds the tilts that a mistaken search tried, in order. It shows where that search
// misses a winning path.
type searchLog []attempt

type attempt struct {
	// path ends with the tilt that was tried.
	path          string
	before, after position
	outcome       outcome
}

func (log *searchLog) note(from route, letter byte, to position, result outcome) {
	*log = append(*log, attempt{from.path + string(letter), from.position, to, result})
}

// marks reports whether the search marked the position as visited.
func (a attempt) marks() bool { return a.outcome == goOn || a.outcome == tooDeep }

// follow takes a game one tilt along the winning path, to the position that the right
// rules give. It returns a Divergence if the search itself drops the path there.
func (log searchLog) follow(l *comparedGame, tilt string, want position) *puzzle.Divergence {
	before := l.now().position
	i := slices.IndexFunc(log, func(a attempt) bool { return a.before == before && a.path[len(a.path)-1:] == tilt })
	if i < 0 {
		if i = slices.IndexFunc(log, func(a attempt) bool { return a.before == before && a.outcome == skipRest }); i >= 0 {
			return log[i].skipsTilt(l, tilt)
		}
		return log[len(log)-1].endsSearch(l)
	}
	l.play(tilt)
	// The same position may have been reached by another path, which serves as well.
	isMarked := slices.ContainsFunc(log[:i+1], func(a attempt) bool { return a.marks() && a.after == want })
	if log[i].after != want || log[i].outcome == win || isMarked {
		return nil
	}
	return log[:i].takesForVisited(l, want)
}

// endsSearch shows the tilt on which the search gave up, in place of the one that was due.
func (a attempt) endsSearch(l *comparedGame) *puzzle.Divergence {
	steps, last := len(l.Steps)+1, len(a.path)-1
	from := l.stateAfter(a.path[:last])
	after, step := from.Apply(puzzle.Move(a.path[last:]))
	frames := step.Keyframes()
	if from.position != l.now().position {
		frames = append([]puzzle.Keyframe{{Motion: puzzle.Hop, Scene: from.Scene()}}, frames...)
	}
	sentence := text{
		EN: "The search first tries %s, which drops blue, and then stops searching.",
		KO: "탐색이 먼저 시도한 경로(%s)에서 파란 구슬이 빠지자 탐색 전체를 끝냅니다.",
	}.With(a.path)
	l.Add(after, puzzle.StaticStep{OnTurn: steps, ByRule: l.game.mistake.ID, Text: sentence, Frames: frames})
	l.halted = true
	why := text{EN: "Tilt %d is never tried. %s", KO: "%d번째 기울이기는 시도조차 되지 않습니다. %s"}.With(steps, sentence)
	return &puzzle.Divergence{Steps: steps, Why: why, Wrong: []puzzle.Cell{a.after[blue].cell}}
}

// skipsTilt shows the tilt that made the search leave a position, in place of the one that was due.
func (a attempt) skipsTilt(l *comparedGame, due string) *puzzle.Divergence {
	tried := a.path[len(a.path)-1:]
	l.play(tried)
	steps := len(l.Steps)
	why := text{
		EN: "Tilt %d, %s, is never tried. From that position the search first tilts %s, which drops blue, and skips the remaining directions.",
		KO: "%d회(%s)는 시도조차 되지 않습니다. 그 상태에서 먼저 %s으로 기울였다가 파란 구슬이 빠지자 남은 방향을 건너뜁니다.",
	}.With(steps, directionOf(due[0]).Name(), directionOf(tried[0]).Name())
	return &puzzle.Divergence{Steps: steps, Why: why, Wrong: []puzzle.Cell{a.after[blue].cell}}
}

// takesForVisited explains why the search wrongly skips a new position as visited.
func (log searchLog) takesForVisited(l *comparedGame, skipped position) *puzzle.Divergence {
	earlier := slices.Concat(searchLog{{after: l.game.right.start, outcome: goOn}}, log)
	var seen []colour
	var visits text
	for _, c := range l.game.program().remembers {
		if i := slices.IndexFunc(earlier, func(a attempt) bool { return a.marks() && a.after[c].cell == skipped[c].cell }); i >= 0 {
			if seen = append(seen, c); len(seen) == 1 {
				visits = earlier[i].describeVisit(c)
			} else {
				visits = text{EN: "%s; and %s", KO: "%s, 그리고 %s"}.With(visits, earlier[i].describeVisit(c))
			}
		}
	}
	steps := len(l.Steps)
	why := text{
		EN: "Tilt %d leads to a new position, but the search drops it as visited: it has already seen %s.",
		KO: "%d번째 기울이기로 새로운 상태가 되지만, 탐색은 이미 방문했다고 보고 버립니다. 앞서 본 것은 %s입니다.",
	}.With(steps, visits)

	dropped := l.Steps[steps-1]
	l.Steps = l.Steps[:steps-1]
	after := dropped.After.(mistakenState)
	after.outcome = deadEnd
	l.Add(after, puzzle.StaticStep{
		OnTurn: steps, ByRule: l.game.mistake.ID,
		Text:   text{EN: "Tilt %d: the position is skipped as already visited.", KO: "%d회: 이미 방문한 상태로 보고 버립니다."}.With(steps),
		Frames: []puzzle.Keyframe{{Motion: puzzle.Roll, Scene: after.rolled(directionOf(l.path[steps-1]))}},
	})
	return &puzzle.Divergence{Steps: steps, Why: why, Right: cellsOf(skipped, seen), Wrong: cellsOf(skipped, seen)}
}

// describeVisit tells when the search had a marble on the cell that this attempt left it on.
func (a attempt) describeVisit(c colour) text {
	when := text{EN: "after %s", KO: "경로 %s 뒤에"}.With(a.path)
	if a.path == "" {
		when = text{EN: "at the start", KO: "처음에"}
	}
	return text{
		EN: "%[1]s on %[2]s %[3]s, with %[4]s on %[5]s",
		KO: "%[3]s %[1]s이 %[2]s에 있던 상태(%[4]s은 %[5]s)",
	}.With(names[c], a.after[c].cell.Name(), when, names[c.other()], a.after[c.other()].cell.Name())
}
