package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

type text = puzzle.Text

var names = [...]text{red: {EN: "red", KO: "빨간 구슬"}, blue: {EN: "blue", KO: "파란 구슬"}}

var verdicts = map[string]text{
	ruleRedFalls:  {EN: " That wins.", KO: " 성공!"},
	ruleBlueFalls: {EN: " Blue is out, so the game is lost.", KO: " 파란 구슬이 빠졌으므로 실패입니다."},
	ruleBothFall:  {EN: " Both are out, so the game is lost.", KO: " 둘 다 빠졌으므로 실패입니다."},
}

func (s step) Sentence() text {
	if s.Rule() == ruleStill {
		return text{
			EN: "Tilt %d, %s: neither marble can move.",
			KO: "%d회, %s: 두 구슬 모두 움직이지 못합니다.",
		}.With(s.Turn(), s.direction.Name())
	}
	first := red
	if s.restsOnOther(red) {
		first = blue
	}
	return text{
		EN: "Tilt %d, %s: %s; %s.%s",
		KO: "%d회, %s: %s. %s.%s",
	}.With(s.Turn(), s.direction.Name(), s.clause(first), s.clause(first.other()), s.verdict())
}

func (s step) verdict() text {
	if s.after.droppedLate() {
		return text{EN: " That is past the limit of %d.", KO: " 하지만 제한인 %d번을 넘었습니다."}.With(s.after.limit)
	}
	return verdicts[s.Rule()]
}

// clause tells what one marble did.
func (s step) clause(c colour) text {
	var clause text
	switch still := s.distance(c) == 0; {
	case still && s.restsOnOther(c):
		clause = text{EN: "%[1]s is held by %[3]s", KO: "%[1]s은 %[3]s에 막혀 그대로입니다"}
	case still:
		clause = text{EN: "%[1]s stays put", KO: "%[1]s은 그대로입니다"}
	case s.after.position[c].sunk:
		clause = text{EN: "%[1]s rolls %[2]s into the hole", KO: "%[1]s이 %[2]s 굴러 구멍에 빠집니다"}
	case s.restsOnOther(c):
		clause = text{EN: "%[1]s rolls %[2]s and stops against %[3]s", KO: "%[1]s이 %[2]s 굴러 %[3]s에 닿아 멈춥니다"}
	default:
		clause = text{EN: "%[1]s rolls %[2]s to the wall", KO: "%[1]s이 벽까지 %[2]s 구릅니다"}
	}
	return clause.With(names[c], puzzle.Count(s.distance(c), "cell", "칸"), names[c.other()])
}

func reason(found searchResult, limit int) text {
	tilts := tiltCount(len(found.path))
	switch {
	case found.path == "":
		return text{
			EN: "There is no way to win: the marbles can reach %s, and no tilt from there drops red alone.",
			KO: "방법이 전혀 없습니다. 두 구슬이 놓일 수 있는 배치 %s 중 어디에서 기울여도 빨간 구슬만 빼낼 수 없습니다.",
		}.With(puzzle.Count(found.visited, "position", "가지"))
	case len(found.path) > limit:
		return text{
			EN: "It needs %s, and the limit is %d.",
			KO: "%s 기울여야 하는데, 제한은 %d번입니다.",
		}.With(tilts, limit)
	default:
		return text{
			EN: "Red drops alone after %s (%s), and there is no shorter way.",
			KO: "%s(%s) 기울이면 빨간 구슬만 빠집니다. 이보다 짧은 방법은 없습니다.",
		}.With(tilts, found.path)
	}
}

func tiltCount(n int) text { return puzzle.Count(n, "tilt", "번") }
