package marble

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A comparedGame is one board of a comparison.
type comparedGame struct {
	puzzle.Track
	game mistakenCase
	// path holds the tilts that have led to where it is.
	path string
	// halted is set once the program would not go on from there.
	halted bool
}

func newComparedGame(game mistakenCase) *comparedGame {
	return &comparedGame{Track: puzzle.Track{Start: game.Start()}, game: game}
}

// withoutMistake wraps the case as a mistakenCase that has no mistake.
func (q marbleCase) withoutMistake() mistakenCase {
	return mistakenCase{right: q, mistake: &puzzle.Mistake{}}
}

func (l *comparedGame) now() mistakenState { return l.End().(mistakenState) }

func (l *comparedGame) play(tilts string) {
	for _, move := range movesOf(tilts) {
		l.Add(l.now().Apply(move))
	}
	l.path += tilts
}

// next plays one more tilt, unless that is past the program's limit.
func (l *comparedGame) next(tilt string) {
	if limit := l.game.program().limit; len(l.path) >= limit {
		l.Halt(limit+1, text{EN: "The search stops after %d tilts.", KO: "%d번까지만 기울이고 탐색을 멈춥니다."}.With(limit))
		l.halted = true
		return
	}
	l.play(tilt)
}

// stateAfter is where a path leads in this game.
func (l *comparedGame) stateAfter(path string) mistakenState {
	other := newComparedGame(l.game)
	other.play(path)
	return other.now()
}

// finish plays the rest of the game. If the program has a winning path (own), it goes back to where
// that path branches off and plays it. Otherwise it follows guide, without winning.
func (l *comparedGame) finish(own, guide string) {
	if own == "" {
		for limit := l.game.program().limit; !l.halted && l.now().outcome == goOn && len(l.path) < min(limit, len(guide)); {
			tilt := guide[len(l.path) : len(l.path)+1]
			if l.stateAfter(l.path+tilt).outcome == win {
				return // Some other part of the search never let it get here.
			}
			l.play(tilt)
		}
		return
	}
	shared := 0
	for shared < min(len(own), len(l.path)) && own[shared] == l.path[shared] {
		shared++
	}
	if shared < len(l.path) {
		back := l.stateAfter(own[:shared])
		sentence := text{EN: "The search goes back, and wins by %s instead.", KO: "되돌아가서 다른 경로(%s)로 성공합니다."}.With(own)
		l.Add(back, puzzle.StaticStep{OnTurn: max(1, shared), ByRule: "back", Text: sentence, Frames: []puzzle.Keyframe{{Motion: puzzle.Hop, Scene: back.Scene()}}})
		l.path = own[:shared]
	}
	l.play(own[shared:])
}

// Compare follows the program's path if that is shorter than the right one, and otherwise the right
// path, which the program misses.
func (m mistakenCase) Compare() puzzle.Comparison {
	var log searchLog
	p := m.program()
	p.tried = log.note
	found, best := p.breadthFirst().path, m.right.fastPath(m.right.limit())
	isLost := found == "" || best != "" && len(best) < len(found)
	guide := found
	if isLost {
		guide = best
	}

	right, wrong := newComparedGame(m.right.withoutMistake()), newComparedGame(m)
	var divergence *puzzle.Divergence
	for i := 0; i < len(guide) && divergence == nil; i++ {
		right.next(guide[i : i+1])
		if isLost && i < p.limit {
			divergence = log.follow(wrong, guide[i:i+1], right.now().position)
		} else {
			wrong.next(guide[i : i+1])
		}
		if divergence == nil {
			divergence = divergenceOf(right, wrong)
		}
	}
	if isLost && divergence != nil {
		divergence.Why = text{EN: "The winning path is %s. %s", KO: "정답 경로는 %s입니다. %s"}.With(best, divergence.Why)
	}
	right.finish(best, guide)
	wrong.finish(found, guide)
	return puzzle.Comparison{Right: right.Track, Wrong: wrong.Track, Divergence: divergence}
}

// divergenceOf tells how the latest steps of two games differ, if they do.
func divergenceOf(right, wrong *comparedGame) *puzzle.Divergence {
	want, got, tilts := right.now(), wrong.now(), len(right.Steps)
	var differing []colour
	var why text
	switch {
	case right.halted:
		differing, why = []colour{red}, text{
			EN: "The limit of %d tilts is used up, and red is still on the board. The mistaken search tilts again.",
			KO: "제한인 %d번을 다 기울여도 빨간 구슬이 남아 있습니다. 실수한 코드는 여기서 더 기울입니다.",
		}.With(tilts-1)
	case wrong.halted:
		differing, why = []colour{red}, text{
			EN: "Tilt %d is still within the limit, but the mistaken search never makes it.",
			KO: "%d번째 기울이기도 제한 안에 들지만, 실수한 코드는 그 전에 멈춥니다.",
		}.With(tilts)
	case want.position != got.position:
		differing = slices.DeleteFunc([]colour{red, blue}, func(c colour) bool { return want.position[c] == got.position[c] })
		why = text{
			EN: "Tilt %d, %s, should leave %s. Instead it leaves %s.",
			KO: "%d회(%s)가 끝나면 %s에 있어야 합니다. 그런데 %s에 있습니다.",
		}.With(tilts, directionOf(right.path[tilts-1]).Name(), describePlaces(want.position, differing...), describePlaces(got.position, differing...))
	case want.outcome == deadEnd && got.outcome == win:
		differing, why = []colour{blue}, text{
			EN: "Blue drops on tilt %d, so the game is lost. The mistaken search counts it as a win.",
			KO: "%d회에 파란 구슬이 빠지므로 실패입니다. 실수한 코드는 이를 성공으로 칩니다.",
		}.With(tilts)
	case want.outcome != got.outcome:
		differing, why = []colour{blue}, text{
			EN: "Blue drops on tilt %d, so the game is lost. The mistaken search plays on.",
			KO: "%d회에 파란 구슬이 빠지므로 실패입니다. 실수한 코드는 그대로 이어 갑니다.",
		}.With(tilts)
	default:
		return nil
	}
	return &puzzle.Divergence{Steps: tilts, Why: why, Right: cellsOf(want.position, differing), Wrong: cellsOf(got.position, differing)}
}

func cellsOf(p position, of []colour) (cells []puzzle.Cell) {
	for _, c := range of {
		cells = append(cells, p[c].cell)
	}
	return cells
}
