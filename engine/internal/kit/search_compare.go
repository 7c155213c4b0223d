package kit

import "github.com/noripan/noripan/engine/internal/puzzle"

var (
	choiceScores = text{EN: "This choice gives %d.", KO: "이 선택의 결과는 %d입니다."}
	choiceFails  = text{EN: "This choice does not count.", KO: "이 선택은 답이 될 수 없습니다."}
	afterAll     = text{EN: "After the whole search, the output is %d.", KO: "탐색을 모두 마친 뒤의 출력은 %d입니다."}
	missesBetter = text{
		EN: "The program's search misses the better choice, which gives %d. Each side plays the best that it finds.",
		KO: "프로그램의 탐색이 더 좋은 선택(결과 %d)을 놓칩니다. 양쪽은 각자 찾은 최선의 선택을 보여 줍니다.",
	}
	notAllowed = text{
		EN: "The program's best choice is one that the rules do not allow. Each side plays the best that it finds.",
		KO: "프로그램이 고른 것은 규칙에 어긋나는 선택입니다. 양쪽은 각자 찾은 최선의 선택을 보여 줍니다.",
	}
	misscored = text{
		EN: "Played by itself this choice gives %d, but during the program's search it gets %d.",
		KO: "이 선택만 따로 해 보면 결과가 %d인데, 프로그램의 탐색 도중에 나온 값은 %d입니다.",
	}
	searchCrashes = text{EN: "The program crashes during its search.", KO: "프로그램이 탐색 도중에 비정상 종료됩니다."}
	searchEndless = text{EN: "The program's search shows no sign of ending.", KO: "프로그램의 탐색이 끝날 기미가 없습니다."}
)

const refusalID = "refuse"

// Refusal is the step in which a Search's Play says why the rules forbid a choice.
func Refusal(sentence text) *Rule {
	return &Rule{ID: refusalID, Name: text{EN: "Refuse the choice", KO: "규칙에 어긋난 선택"}, Motion: puzzle.Hold, Sentence: sentence}
}

// compareSearches plays one choice under both rules, if a best choice shows the mistake in its score.
// Otherwise the mistake is in the search itself, and each side plays its own best.
func (c *instance) compareSearches() puzzle.Comparison {
	right, wrong := c.right.result().best, c.result().best
	// A result that is too good comes from the program's choice, and one that is too poor from the right one.
	telling := []offer{wrong.leader, right.leader}
	isPoor := right.prefers(right.Score(), wrong.Score())
	if isPoor {
		telling = []offer{right.leader, wrong.leader}
	}
	for _, o := range telling {
		if played := c.playing(o, text{}); played.right.Answer() != played.Answer() {
			return c.sideBySide(played, text{})
		}
	}

	played := c.playing(wrong.leader, text{})
	var why text
	switch score := played.result().output[0]; {
	case c.result().ending != finished:
		played.right, why = c.right.playing(right.leader, text{}), c.lastOfSearch(played)
	case score != wrong.Score():
		why = misscored.With(score, wrong.Score())
	case score != right.Score():
		played.right, why = c.right.playing(right.leader, text{}), notAllowed
		if isPoor {
			why = missesBetter.With(right.Score())
		}
	}
	return c.sideBySide(played, why)
}

// sideBySide compares a choice that is played with its right counterpart. It replaces the reason for
// the first difference, if why is given.
func (c *instance) sideBySide(played *instance, why text) puzzle.Comparison {
	comparison := played.Compare()
	if step := comparison.Right.Steps[comparison.Divergence.Steps-1]; why == (text{}) && step.Rule() == refusalID {
		// What the program makes of a forbidden choice matters less than why it is forbidden.
		why = step.Sentence()
	}
	if why != (text{}) {
		comparison.Divergence.Why = why
	}
	endWith(&comparison.Right, c.right.lastOfSearch(played.right))
	endWith(&comparison.Wrong, c.lastOfSearch(played))
	return comparison
}

// endWith rewrites the step that says how a track ends.
func endWith(track *puzzle.Track, sentence text) {
	last := len(track.Steps) - 1
	turn := track.Steps[last].Turn()
	track.Steps = track.Steps[:last]
	track.Halt(turn, sentence)
}

func (c *instance) lastOfSearch(played *instance) text {
	search, choice := c.result(), played.result()
	switch {
	case search.ending == crashed:
		return searchCrashes
	case search.ending == endless:
		return searchEndless
	case choice.ending != finished || choice.output[0] == NoScore:
		return sentences(choiceFails, afterAll.With(search.output[0]))
	}
	return sentences(choiceScores.With(choice.output[0]), afterAll.With(search.output[0]))
}
