package stack

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// nowhere holds the pieces that have dropped out of a program's lists. Their noted
// cell is where they were last.
var nowhere = puzzle.Cell{Row: -1, Col: -1}

func (p piece) isLike(other piece) bool {
	return p.cell == other.cell && p.level == other.level && p.facing == other.facing
}

func (l layout) isLike(other layout) bool { return slices.EqualFunc(l, other, piece.isLike) }

// A strayState is a layout in a mistaken game being watched.
type strayState struct {
	state
	by *misplayed
	// over is set if the program takes the game for ended.
	over, crashed bool
}

func (m misplayed) Start() puzzle.State {
	return strayState{state: state{game: m.right, layout: m.game.pieces}, by: &m}
}

// Scene celebrates what the program takes for the end.
func (s strayState) Scene() puzzle.Scene {
	scene := s.game.scene(s.layout)
	for id, p := range s.layout {
		if p.cell == nowhere {
			scene.Pieces[id].Cell, scene.Pieces[id].Gone = p.noted, true
		}
	}
	if s.over {
		scene.Marks = []puzzle.Mark{markOn(puzzle.Halo, s.layout.tallest().cell, 0)}
	}
	return scene
}

func (s strayState) mover() int { return s.moves % len(s.layout) }

func (s strayState) Apply(puzzle.Move) (puzzle.State, puzzle.Step) {
	after, e := s.by.move(s.by.game, s.layout, s.mover())
	return s.goTo(after, after != nil && s.by.ended(after, s.mover(), e))
}

// goTo makes a go end as a program has it. The layout is nil for a crash.
func (s strayState) goTo(l layout, over bool) (puzzle.State, puzzle.Step) {
	_, right := s.state.Apply("")
	after := s
	after.moves, after.over, after.crashed = s.moves+1, over, l == nil
	if l != nil {
		after.layout = l
	}
	isWhole := !slices.ContainsFunc(l, func(p piece) bool { return p.cell == nowhere })
	if due := right.(*step).after; isWhole && l.isLike(due) && over == due.ended() {
		return after, right
	}
	return after, strayStep{s, after}
}

// A strayStep is a go that the right rules would have ended otherwise.
type strayStep struct{ before, after strayState }

func (s strayStep) Turn() int    { return s.before.moves/len(s.before.layout) + 1 }
func (s strayStep) Rule() string { return s.before.by.mistake.ID }

func (s strayStep) Sentence() text {
	mover := s.before.mover()
	to := s.after.layout[mover]
	switch {
	case s.after.crashed:
		return text{
			EN: "Turn %d: piece %s is looked for on %s, which it has left, and the program crashes.",
			KO: "%d턴: %s번 말을 이미 떠난 %s에서 찾다가 프로그램이 비정상 종료합니다.",
		}.With(s.Turn(), number(mover), to.noted.Name())
	case to.cell == nowhere:
		return text{EN: "Turn %d: piece %s is on no cell.", KO: "%d턴: %s번 말이 어느 칸에도 없습니다."}.With(s.Turn(), number(mover))
	}
	sentence := text{EN: "Turn %d: piece %s ends on %s, facing %s", KO: "%d턴: %s번 말이 %s에서 %s을 봅니다"}.
		With(s.Turn(), number(mover), to.cell.Name(), to.facing.Name())
	if pile := s.after.layout.pile(to.cell); len(pile) > 1 {
		sentence = text{EN: "%s: %s", KO: "%s. 아래부터 %s"}.With(sentence, numbers(pile, " "))
	}
	if s.after.over {
		return text{EN: "%s. The game is taken to end here.", KO: "%s. 여기서 게임이 끝난 것으로 칩니다."}.With(sentence)
	}
	if height := s.after.layout.height(to.cell); height >= winningHeight {
		return text{EN: "%s. That is %d high, but the game goes on.", KO: "%s. 모두 %d개인데도 계속 진행합니다."}.With(sentence, height)
	}
	return text{EN: "%s.", KO: "%s."}.With(sentence)
}

// Keyframes knows only the result, so it shows all turning first, and then all moving.
func (s strayStep) Keyframes() []puzzle.Keyframe {
	var frames []puzzle.Keyframe
	show := func(motion puzzle.Motion, of strayState) {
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
