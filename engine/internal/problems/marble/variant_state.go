package marble

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A mistakenState is a position in a mistaken game being watched.
type mistakenState struct {
	state
	game mistakenCase
	// outcome is what the program made of the last tilt.
	outcome outcome
}

// Start sets no limit, since comparedGame applies the program's own.
func (m mistakenCase) Start() puzzle.State {
	return mistakenState{state: state{board: m.right.board, position: m.right.start, limit: noLimit}, game: m}
}

// Scene shows a halo when the program thinks that the game is won.
func (s mistakenState) Scene() puzzle.Scene {
	scene := s.state.Scene()
	scene.Marks = slices.DeleteFunc(scene.Marks, isHalo)
	if s.outcome == win {
		scene.Marks = append(scene.Marks, puzzle.Mark{Shape: puzzle.Halo, Cells: []puzzle.Cell{s.position[red].cell}})
	}
	return scene
}

// rolled is the Scene at the end of a tilt.
func (s mistakenState) rolled(d puzzle.Direction) puzzle.Scene {
	scene := s.Scene()
	scene.Marks = append(scene.Marks, puzzle.Mark{Shape: puzzle.Arrow, Facing: d})
	return scene
}

func (s mistakenState) Apply(move puzzle.Move) (puzzle.State, puzzle.Step) {
	p := s.game.program()
	next := p.tilt(s.position, directionOf(move[0]))
	return s.tiltTo(move, next, p.assess(s.position, next))
}

var mistakenVerdicts = [...]text{
	win:      {EN: " That counts as a win.", KO: " 이를 성공으로 칩니다."},
	deadEnd:  {EN: " That tilt is thrown away.", KO: " 이 기울이기는 버립니다."},
	giveUp:   {EN: " The whole search ends here.", KO: " 여기서 탐색 전체를 끝냅니다."},
	skipRest: {EN: " The remaining directions are skipped.", KO: " 남은 방향은 건너뜁니다."},
}

// tiltTo makes a tilt end as a program has it.
func (s mistakenState) tiltTo(move puzzle.Move, next position, result outcome) (puzzle.State, puzzle.Step) {
	right, rightStep := s.state.Apply(move)
	after := mistakenState{right.(state), s.game, result}
	if next == after.position && result == assess(s.position, next) {
		return after, rightStep
	}
	after.position = next
	d := directionOf(move[0])
	sentence := text{EN: "Tilt %d, %s, leaves %s.%s", KO: "%d회, %s: %s에 있습니다.%s"}.
		With(rightStep.Turn(), d.Name(), describePlaces(next), mistakenVerdicts[result])
	return after, puzzle.StaticStep{
		OnTurn: rightStep.Turn(), ByRule: s.game.mistake.ID, Text: sentence,
		Frames: []puzzle.Keyframe{{Motion: puzzle.Roll, Scene: after.rolled(d)}},
	}
}

// describePlaces says where one marble is, or else both. The Korean text ends with a place.
func describePlaces(p position, of ...colour) text {
	if len(of) != 1 {
		return text{EN: "%s and %s", KO: "%s, %s"}.With(describePlaces(p, red), describePlaces(p, blue))
	}
	if p[of[0]].sunk {
		return text{EN: "%s in the hole", KO: "%s은 구멍 속"}.With(names[of[0]])
	}
	return text{EN: "%s on %s", KO: "%s은 %s"}.With(names[of[0]], p[of[0]].cell.Name())
}
