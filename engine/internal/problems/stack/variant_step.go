package stack

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A mistakenStep is a move whose result differs from the rules.
type mistakenStep struct{ before, after mistakenState }

func (s mistakenStep) Turn() int    { return s.before.turn() }
func (s mistakenStep) Rule() string { return s.before.by.mistake.ID }

func (s mistakenStep) Sentence() text {
	mover := s.before.mover()
	to := s.after.layout[mover]
	switch {
	case s.after.crashed:
		return text{
			EN: "Turn %d: piece %s is looked for on %s, which it has left, and the program crashes.",
			KO: "%d턴: %s번 말을 이미 떠난 %s에서 찾다가 프로그램이 비정상 종료합니다.",
		}.With(s.Turn(), number(mover), to.believed.Name())
	case s.before.layout[mover].skipped:
		return text{
			EN: "Turn %d: piece %s is skipped, because a stuck piece ended the turn.",
			KO: "%d턴: 앞에서 막힌 말 때문에 턴이 끝나 %s번 말은 움직이지 못합니다.",
		}.With(s.Turn(), number(mover))
	}
	sentence := text{EN: "Turn %d: piece %s ends on %s, facing %s", KO: "%d턴: %s번 말이 %s에서 %s을 봅니다"}.
		With(s.Turn(), number(mover), to.cell.Name(), to.facing.Name())
	if pile := s.after.layout.pile(to.cell); len(pile) > 1 {
		sentence = text{EN: "%s: %s", KO: "%s. 아래부터 %s"}.With(sentence, numbers(pile, " "))
	}
	if s.after.over {
		return text{EN: "%s. The program ends the game here.", KO: "%s. 여기서 게임이 끝난 것으로 칩니다."}.With(sentence)
	}
	if height := s.after.layout.height(to.cell); height >= winningHeight {
		return text{EN: "%s. That is %d high, but the game goes on.", KO: "%s. 모두 %d개인데도 계속 진행합니다."}.With(sentence, height)
	}
	return text{EN: "%s.", KO: "%s."}.With(sentence)
}

// Keyframes knows only the result, so it shows all turning first, and then all moving.
func (s mistakenStep) Keyframes() []puzzle.Keyframe {
	var frames []puzzle.Keyframe
	show := func(motion puzzle.Motion, of mistakenState) {
		scene := of.Scene()
		mover := scene.Pieces[s.before.mover()]
		if from := s.before.layout[s.before.mover()].cell; from != nowhere && from != mover.Cell {
			scene.Marks = append(scene.Marks, puzzle.Mark{Shape: puzzle.Trail, Cells: []puzzle.Cell{from}, Piece: mover.ID})
		}
		if !of.over {
			scene.Marks = append(scene.Marks, markOn(puzzle.Outline, mover.Cell, 0))
		}
		frames = append(frames, puzzle.Keyframe{Motion: motion, Scene: scene})
	}
	turned, motion := s.before, puzzle.Hold
	turned.layout = slices.Clone(turned.layout)
	for id, to := range s.after.layout {
		turned.layout[id].facing = to.facing
		if from := s.before.layout[id]; from.cell != to.cell {
			motion = puzzle.Hop
		} else if from.level != to.level && motion == puzzle.Hold {
			motion = puzzle.Swap
		}
	}
	if !turned.layout.isLike(s.before.layout) {
		show(puzzle.Spin, turned)
	}
	show(motion, s.after)
	return frames
}
