package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

var moveOptions = []puzzle.MoveOption{
	moveOption("L", "ArrowLeft", "A"),
	moveOption("R", "ArrowRight", "D"),
	moveOption("U", "ArrowUp", "W"),
	moveOption("D", "ArrowDown", "S"),
}

func moveOption(move puzzle.Move, keys ...string) puzzle.MoveOption {
	d := directionOf(move[0])
	return puzzle.MoveOption{Move: move, Label: text{EN: "Tilt %s", KO: "%s으로 기울이기"}.With(d.Name()), Keys: keys, Swipe: d}
}

// shortestFrom ignores the limit, so that a win that comes too late can be told from none.
func (b *board) shortestFrom(at position) string {
	p := b.program(noLimit)
	p.start = at
	return p.breadthFirst().path
}

func (q marbleCase) Over(s puzzle.State) bool { return s.(state).position.isOver() }

func (q marbleCase) Status(s puzzle.State) puzzle.GameStatus {
	fewest := len(q.fastPath(noLimit))
	status := puzzle.GameStatus{Tally: q.tally(s.(state).tilts, fewest)}
	status.Outcome, status.Verdict = q.verdict(s.(state), fewest)
	status.Hint, status.Advice = q.hint(s.(state), fewest)
	return status
}

// hint leads past the limit only on a board that has no win within it, and then says so.
func (q marbleCase) hint(s state, fewest int) (puzzle.Move, text) {
	if q.Over(s) {
		return "", text{EN: "The game is over. Undo or restart.", KO: "게임이 끝났습니다. 무르거나 처음부터 다시 해 보세요."}
	}
	switch path := q.shortestFrom(s.position); {
	case fewest == 0:
		return "", text{EN: "No tilt helps: this board cannot be won.", KO: "어느 쪽으로 기울여도 성공할 수 없는 보드입니다."}
	case path == "":
		return "", text{EN: "You cannot win from here. Undo a tilt.", KO: "여기서는 방법이 없습니다. 한 번 물러 보세요."}
	case fewest > q.limit():
		return puzzle.Move(path[:1]), text{
			EN: "This board needs %s, so even the hints go over the limit of %d.",
			KO: "최소 %s 기울여야 하는 보드라, 힌트를 따라가도 제한인 %d번을 넘습니다.",
		}.With(tiltCount(fewest), q.limit())
	case s.tilts+len(path) > q.limit():
		return "", text{
			EN: "From here it takes %s in all, over the limit of %d. Undo or restart.",
			KO: "여기서 이어 가면 모두 %s이라 제한인 %d번을 넘습니다. 무르거나 처음부터 다시 해 보세요.",
		}.With(tiltCount(s.tilts+len(path)), q.limit())
	default:
		return puzzle.Move(path[:1]), text{}
	}
}

func (q marbleCase) tally(used, fewest int) text {
	switch {
	case fewest == 0:
		return text{EN: "%s · no way to win", KO: "%s 기울임 · 성공할 방법 없음"}.With(tiltCount(used))
	case q.limit() == noLimit:
		return text{EN: "%s · best possible %d", KO: "%s 기울임 · 최소 %d번"}.With(tiltCount(used), fewest)
	default:
		return text{EN: "%s · best possible %d · limit %d", KO: "%s 기울임 · 최소 %d번 · 제한 %d번"}.With(tiltCount(used), fewest, q.limit())
	}
}

func (q marbleCase) verdict(s state, fewest int) (puzzle.Outcome, text) {
	at, used := s.position, s.tilts
	switch {
	case at.bothSunk():
		return puzzle.Lost, text{EN: "Lost: both marbles fell.", KO: "실패! 두 구슬이 모두 빠졌습니다."}
	case at.lost():
		return puzzle.Lost, text{EN: "Lost: blue fell.", KO: "실패! 파란 구슬이 빠졌습니다."}
	case s.droppedLate():
		return puzzle.Lost, text{
			EN: "Too late: red dropped after %s, and the limit is %d.",
			KO: "실패! 빨간 구슬을 %s 만에 빼냈지만 제한은 %d번입니다.",
		}.With(tiltCount(used), q.limit())
	case at.won() && used == fewest:
		return puzzle.Won, text{EN: "Won in %s: a shortest path.", KO: "%s 만에 성공! 최단 경로입니다."}.With(tiltCount(used))
	case at.won():
		return puzzle.Won, text{
			EN: "Won in %s, but it can be done in %d.",
			KO: "%s 만에 성공! 하지만 %d번으로도 할 수 있습니다.",
		}.With(tiltCount(used), fewest)
	case used >= q.limit():
		return puzzle.Lost, text{
			EN: "Lost: you have used all %s. You may still play on.",
			KO: "실패! %s을 다 썼습니다. 계속 기울여 볼 수는 있습니다.",
		}.With(tiltCount(q.limit()))
	case used == 0:
		return "", text{EN: "Tilt the board to drop red alone.", KO: "보드를 기울여 빨간 구슬만 빼내 보세요."}
	default:
		return "", text{EN: "Not won yet: red is still on the board.", KO: "아직 빨간 구슬이 빠지지 않았습니다."}
	}
}

func (q marbleCase) Previews(s puzzle.State) []puzzle.MovePreview {
	at, left := s.(state).position, q.limit()-s.(state).tilts
	fewest := len(q.shortestFrom(at))
	previews := make([]puzzle.MovePreview, len(moveOptions))
	for i, c := range moveOptions {
		previews[i] = q.preview(at, q.tilt(at, c.Swipe), fewest, left)
	}
	return previews
}

// preview counts the tilt itself among those that a win takes.
func (b *board) preview(before, after position, fewest, left int) puzzle.MovePreview {
	useless := func(label text) puzzle.MovePreview { return puzzle.MovePreview{Rating: puzzle.Useless, Label: label} }
	losing := func(label text) puzzle.MovePreview { return puzzle.MovePreview{Rating: puzzle.Losing, Label: label} }
	switch {
	case after.bothSunk():
		return losing(text{EN: "both fall", KO: "둘 다 빠짐"})
	case after.lost():
		return losing(text{EN: "blue falls", KO: "파란 구슬 빠짐"})
	case after == before:
		return useless(text{EN: "nothing moves", KO: "움직임 없음"})
	}
	tilts, label := 1, text{EN: "wins now", KO: "바로 성공"}
	if !after.won() {
		rest := b.shortestFrom(after)
		if rest == "" {
			return losing(text{EN: "no way from here", KO: "방법 없음"})
		}
		tilts += len(rest)
		label = text{EN: "wins in %d", KO: "%d번 만에 성공"}.With(tilts)
	}
	switch {
	case tilts > left:
		return losing(text{EN: "needs %d, over the limit", KO: "%d번 필요, 제한 초과"}.With(tilts))
	case tilts == fewest:
		return puzzle.MovePreview{Rating: puzzle.Best, Label: label}
	default:
		return puzzle.MovePreview{Rating: puzzle.Open, Label: label}
	}
}
