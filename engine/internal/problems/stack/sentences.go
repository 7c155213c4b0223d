package stack

import "github.com/noripan/noripan/engine/internal/puzzle"

type text = puzzle.Text

func (s *step) Sentence() text {
	if s.waited {
		pile := s.after.pile(s.after[s.mover()].cell)
		return text{
			EN: "Turn %d: piece %s is not at the bottom of its stack, so it waits: %s",
			KO: "%d턴: %s번 말은 맨 아래에 있지 않아 움직이지 않습니다. 아래부터 %s",
		}.With(s.Turn(), number(s.mover()), numbers(pile, " "))
	}
	sentence := text{EN: "Turn %d: %s %s %s", KO: "%d턴: %s %s %s"}.With(s.Turn(), s.subject(), s.setOff(), s.arrival())
	if s.after.ended() {
		height := s.after.tallest().level + 1
		return text{EN: "%s. That is %d high: the game ends.", KO: "%s. 모두 %d개가 되어 게임이 끝납니다."}.With(sentence, height)
	}
	return sentence
}

func (s *step) subject() text {
	if len(s.group) == 1 {
		return text{EN: "piece %s", KO: "%s번 말이"}.With(number(s.mover()))
	}
	riders := text{EN: numbers(s.group[1:], " and "), KO: numbers(s.group[1:], ", ")}
	return text{EN: "piece %s, carrying %s,", KO: "%s번 말이 %s번을 업고"}.With(number(s.mover()), riders)
}

func (s *step) setOff() text {
	from, facing := s.before.layout[s.mover()], s.after[s.mover()].facing
	if !s.turned {
		return text{EN: "moves %s", KO: "%s으로 가서"}.With(facing.Name())
	}
	if s.stuck {
		return text{EN: "faces %s, turns %s", KO: "%s에 막혀 %s으로 돌지만"}.With(s.obstacle(from.facing), facing.Name())
	}
	return text{EN: "faces %s, turns %s", KO: "%s에 막혀 %s으로 돌아"}.With(s.obstacle(from.facing), facing.Name())
}

// obstacle names what blocks the mover in one direction.
func (s *step) obstacle(d puzzle.Direction) text {
	if s.before.game.contains(s.before.layout[s.mover()].cell.Toward(d)) {
		return text{EN: "blue", KO: "파란 칸"}
	}
	return text{EN: "the edge", KO: "보드 끝"}
}

func (s *step) arrival() text {
	to := s.after[s.mover()]
	if s.stuck {
		return text{
			EN: "and is blocked again by %s, so it stays.",
			KO: "그쪽도 %s이라 제자리에 남습니다.",
		}.With(s.obstacle(to.facing))
	}

	var landing text
	switch {
	case !s.reversed:
		landing = text{EN: "and lands on white", KO: "흰 칸에 놓입니다"}
	case len(s.group) == 1:
		landing = text{EN: "and lands on red, with nothing to reverse", KO: "빨간 칸에 놓이지만 업은 말이 없어 뒤집히지 않습니다"}
	case len(s.group) == 2:
		landing = text{EN: "and lands on red, so the two swap", KO: "빨간 칸에 놓이므로 둘의 순서가 바뀝니다"}
	default:
		landing = text{EN: "and lands on red, so the three reverse", KO: "빨간 칸에 놓이므로 셋의 순서가 뒤집힙니다"}
	}
	if pile := s.after.pile(to.cell); len(pile) > 1 {
		return text{EN: "%s: %s", KO: "%s. 아래부터 %s"}.With(landing, numbers(pile, " "))
	}
	return text{EN: "%s.", KO: "%s."}.With(landing)
}

func ends(f outcome) text {
	if f.endTurn > turnLimit {
		return text{
			EN: "It would end on turn %d, and the limit is %d.",
			KO: "%d턴에야 끝나는데, 제한은 %d턴입니다.",
		}.With(f.endTurn, turnLimit)
	}
	return text{
		EN: "On turn %d, the move of piece %d makes a stack of four or more.",
		KO: "%d턴에 %d번 말이 움직이면서 한 칸에 말이 4개 이상 쌓입니다.",
	}.With(f.endTurn, f.lastMover)
}

func repeats(first, again, pieces int) text {
	then := text{EN: "after turn %d", KO: "%d턴이 끝났을 때와"}.With(first)
	if first == 0 {
		then = text{EN: "at the start", KO: "처음과"}
	}
	reason := text{
		EN: "It never ends: after turn %d the board is as it was %s.",
		KO: "끝나지 않습니다. %d턴이 끝나면 보드가 %s 똑같아집니다.",
	}.With(again, then)
	if pieces < winningHeight {
		return text{EN: "%s There are fewer than four pieces.", KO: "%s 말이 4개보다 적습니다."}.With(reason)
	}
	return reason
}

func undecided() text {
	return text{
		EN: "It is still undecided after %d turns: no stack of four, and no repeat found. The limit is %d.",
		KO: "%d턴까지 진행해도 끝나지 않았고 반복도 찾지 못했습니다. 제한은 %d턴입니다.",
	}.With(maxTurnsPlayed, turnLimit)
}
