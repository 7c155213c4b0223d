package kit

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A Game lets a person make a Search's choice move by move, and win by reaching the best score. A choice
// is then a list of indexes into Moves. Play makes one step for each, whose Rule.ID is the move, and no
// move makes the score worse. It scores the empty choice too. Find must be able to go on from where Play left the state; it then
// offers the further moves, and at least one.
type Game struct {
	Moves []puzzle.MoveOption
	// Limit is the most moves in a choice.
	Limit int
}

type measuredState interface {
	puzzle.State
	puzzle.Measured
	puzzle.Observed
}

// A gameState is the state after a person's moves.
type gameState struct {
	measuredState
	game   *instance
	choice []int
}

// first is the first state, which takes any move if a person may play.
func (c *instance) first(s measuredState) puzzle.State {
	if c.model.search == nil || c.model.search.game == nil || c.right != nil {
		return s
	}
	return gameState{s, c, nil}
}

func (s gameState) played() *instance {
	return s.game.playing(offer{choice: s.choice, number: 1}, text{})
}

func (s gameState) with(move int) gameState {
	return gameState{game: s.game, choice: append(slices.Clip(s.choice), move)}
}

// Apply plays all the moves again, as they are few.
func (s gameState) Apply(move puzzle.Move) (puzzle.State, puzzle.Step) {
	moves := s.game.model.search.game.Moves
	next := s.with(slices.IndexFunc(moves, func(option puzzle.MoveOption) bool { return option.Move == move }))
	state := next.played().Start()
	var step puzzle.Step
	for _, index := range next.choice {
		state, step = state.Apply(moves[index].Move)
	}
	next.measuredState = state.(measuredState)
	return next, step
}

func (s gameState) score() int { return s.played().result().output[0] }

// outlook is the best score that can still be reached, and the fewest further moves that reach it.
func (s gameState) outlook() (score int, moves []int) {
	score = s.score()
	if !s.game.Over(s) {
		if best := s.game.find(s.played().lastState()).best; best.prefers(best.Score(), score) {
			return best.Score(), best.leader.choice
		}
	}
	return score, nil
}

func (c *instance) Over(s puzzle.State) bool {
	return len(s.(gameState).choice) >= c.model.search.game.Limit
}

var (
	gameTally = text{EN: "%d of %d moves · best possible %d", KO: "%[2]d번 중 %[1]d번 이동 · 가능한 최고 기록 %[3]d"}
	gameGoal  = text{EN: "%s: %d. Can you reach %d?", KO: "%s: %d. 목표는 %d입니다."}
	gameWon   = text{EN: "Won: %d is the best possible.", KO: "성공! 가능한 최고 기록(%d)을 만들었습니다."}
	gameFlat  = text{EN: "Won already: no moves do better than %d.", KO: "이미 성공! 어떻게 움직여도 지금(%d)보다 나아지지 않습니다."}
	gameLost  = text{EN: "Lost: the moves ran out at %d, but %d is possible.", KO: "실패! 이동을 다 썼는데 %d에 그쳤습니다. %d까지 만들 수 있습니다."}

	gameOver   = text{EN: "No moves are left. Undo or restart.", KO: "남은 이동이 없습니다. 무르거나 처음부터 다시 해 보세요."}
	noneBetter = text{EN: "No move does better than this.", KO: "여기서 더 나아질 수는 없습니다."}
	outOfReach = text{EN: "From here you can reach %d at best. Undo a move.", KO: "여기서는 잘해야 %d입니다. 한 번 물러 보세요."}

	changesNothing = text{EN: "nothing moves", KO: "움직임 없음"}
	reachesIn      = text{EN: "%d in %s", KO: "%[2]s 만에 %[1]d"}
	reachesOnly    = text{EN: "%d at best", KO: "잘해야 %d"}
)

func (c *instance) Status(state puzzle.State) puzzle.GameStatus {
	s, game, best := state.(gameState), c.model.search.game, c.result().best.Score()
	score := s.score()
	status := puzzle.GameStatus{Tally: gameTally.With(len(s.choice), game.Limit, best), Verdict: gameGoal.With(c.model.Series, score, best)}
	switch {
	case score == best && len(s.choice) == 0:
		status.Outcome, status.Verdict = puzzle.Won, gameFlat.With(best)
	case score == best:
		status.Outcome, status.Verdict = puzzle.Won, gameWon.With(best)
	case c.Over(s):
		status.Outcome, status.Verdict = puzzle.Lost, gameLost.With(score, best)
	}
	switch reach, moves := s.outlook(); {
	case c.Over(s):
		status.Advice = gameOver
	case score == best:
		status.Advice = noneBetter
	case reach != best:
		status.Advice = outOfReach.With(reach)
	default:
		status.Hint = game.Moves[moves[0]].Move
	}
	return status
}

func (c *instance) Previews(state puzzle.State) []puzzle.MovePreview {
	s, best := state.(gameState), c.result().best.Score()
	_, shortest := s.outlook()
	previews := make([]puzzle.MovePreview, len(c.model.search.game.Moves))
	for i := range previews {
		next := s.with(i)
		reach, moves := next.outlook()
		previews[i] = puzzle.MovePreview{Rating: puzzle.Open, Label: reachesIn.With(reach, puzzle.Count(1+len(moves), "move", "번"))}
		switch {
		case c.model.describe(c.model.observe(next.played().lastState())) == s.String():
			previews[i] = puzzle.MovePreview{Rating: puzzle.Useless, Label: changesNothing}
		case reach != best:
			previews[i] = puzzle.MovePreview{Rating: puzzle.Losing, Label: reachesOnly.With(reach)}
		case len(shortest) == 0:
			previews[i].Label = reachesOnly.With(reach)
		case 1+len(moves) == len(shortest):
			previews[i].Rating = puzzle.Best
		}
	}
	return previews
}
