package stack

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// withoutMistake wraps the game as a mistakenCase that has no mistake.
func (g game) withoutMistake() mistakenCase { return mistakenCase{g.program(), g, &puzzle.Mistake{}} }

// Compare plays a game that never ends for as long as the other lasts.
func (m mistakenCase) Compare() puzzle.Comparison {
	right := m.right.withoutMistake()
	moveCount := max(right.length(), m.length())
	c := puzzle.Comparison{Right: right.track(moveCount), Wrong: m.track(moveCount)}
	c.Divergence = divergenceOf(c.Right.Start.(mistakenState), c.Wrong.Start.(mistakenState))
	for i := 0; i < moveCount && c.Divergence == nil; i++ {
		c.Divergence = divergenceOf(c.Right.Steps[i].After.(mistakenState), c.Wrong.Steps[i].After.(mistakenState))
	}
	return c
}

// length counts the moves that show the program's answer, the one that crashes included.
func (p *program) length() int {
	moveCount, answer := p.play()
	if answer == puzzle.Crash {
		return moveCount + 1
	}
	return moveCount
}

// track plays up to so many moves.
func (m mistakenCase) track(moveCount int) puzzle.Track {
	track := puzzle.Track{Start: m.Start()}
	for len(track.Steps) < moveCount {
		switch now := track.End().(mistakenState); {
		case now.over || now.crashed:
			return track
		case now.moves == m.limit*len(now.layout):
			track.Halt(m.limit+1, text{EN: "After turn %d it gives up.", KO: "%d턴까지만 진행하고 멈춥니다."}.With(m.limit))
			return track
		default:
			track.Add(now.Apply(""))
		}
	}
	return track
}

// divergenceOf tells how two games differ after as many steps, if they do.
func divergenceOf(want, got mistakenState) *puzzle.Divergence {
	steps, pieces := max(want.moves, got.moves), len(want.layout)
	turn, mover := (steps-1)/pieces+1, (steps+pieces-1)%pieces
	on := func(id int, why text) *puzzle.Divergence {
		return &puzzle.Divergence{
			Steps: steps, Why: why,
			Right: []puzzle.Cell{want.Scene().Pieces[id].Cell}, Wrong: []puzzle.Cell{got.Scene().Pieces[id].Cell},
		}
	}
	switch {
	case got.crashed:
		return on(mover, text{
			EN: "On turn %d, piece %s is on %s, where it was carried. The mistaken program looks for it on %s, and crashes.",
			KO: "%d턴에 %s번 말은 업혀 간 %s에 있습니다. 실수한 코드는 %s에서 찾다가 비정상 종료합니다.",
		}.With(turn, number(mover), got.layout[mover].cell.Name(), got.layout[mover].believed.Name()))
	case got.moves < want.moves:
		return on(mover, text{
			EN: "Turn %d is still within the limit, but the mistaken program never plays it.",
			KO: "%d턴도 제한 안에 들지만, 실수한 코드는 그 전에 멈춥니다.",
		}.With(turn))
	case got.moves > want.moves:
		return on(mover, text{
			EN: "The limit of %d turns is used up, and the game has not ended. The mistaken program plays another turn.",
			KO: "제한인 %d턴이 지나도록 게임이 끝나지 않았습니다. 실수한 코드는 한 턴을 더 진행합니다.",
		}.With(turn-1))
	case !got.layout.isLike(want.layout):
		when := text{EN: "After the move of piece %[2]s on turn %[1]d", KO: "%[1]d턴 %[2]s번 말의 차례가 끝나면"}.With(turn, number(mover))
		if steps == 0 {
			when, mover = text{EN: "At the start", KO: "처음에"}, 0
		}
		id, difference := describeDifference(want.layout, got.layout, mover)
		return on(id, text{EN: "%s, %s", KO: "%s %s"}.With(when, difference))
	case got.over != want.over:
		return on(mover, text{
			EN: "On turn %d, piece %s makes a stack of %d, which ends the game. The mistaken program plays on.",
			KO: "%d턴에 %s번 말이 움직여 말이 %d개 쌓이므로 게임이 끝납니다. 실수한 코드는 계속 진행합니다.",
		}.With(turn, number(mover), want.Measure()))
	}
	return nil
}

var (
	otherPile   = text{EN: "the stack on %s should be %s from the bottom up, but is %s.", KO: "%s의 말은 아래부터 %s 순서여야 하는데 %s 순서입니다."}
	otherFacing = text{EN: "piece %s should face %s, but faces %s.", KO: "%s번 말은 %s을 봐야 하는데 %s을 봅니다."}
)

// describeDifference describes the most important difference between two layouts, and returns a piece
// that shows it. It checks the mover first.
func describeDifference(want, got layout, mover int) (int, text) {
	ids := make([]int, len(want))
	for i := range ids {
		ids[i] = (mover + i) % len(want)
	}
	if i := slices.IndexFunc(ids, func(id int) bool { return want[id].cell != got[id].cell }); i >= 0 {
		id := ids[i]
		return id, text{EN: "piece %s should be on %s, but is on %s.", KO: "%s번 말은 %s에 있어야 하는데 %s에 있습니다."}.
			With(number(id), want[id].cell.Name(), got[id].cell.Name())
	}
	if i := slices.IndexFunc(ids, func(id int) bool { return want[id].level != got[id].level }); i >= 0 {
		cell := want[ids[i]].cell
		return ids[i], otherPile.With(cell.Name(), numbers(want.pile(cell), " "), numbers(got.pile(cell), " "))
	}
	id := ids[slices.IndexFunc(ids, func(id int) bool { return want[id].facing != got[id].facing })]
	return id, otherFacing.With(number(id), want[id].facing.Name(), got[id].facing.Name())
}
