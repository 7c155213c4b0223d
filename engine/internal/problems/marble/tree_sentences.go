package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

// This file holds what the searches say about themselves.

var (
	breadthFirstMethod = text{
		EN: "Tries every path of one tilt, then of two, and so on. A visited set keeps it from exploring a position twice.",
		KO: "한 번 기울이는 경우를 모두 본 다음 두 번, 세 번으로 넓혀 갑니다. 방문 체크를 하므로 같은 배치를 두 번 탐색하지 않습니다.",
	}
	backtrackingMethod = text{
		EN: "Follows one path until it fails, reaches 10 tilts or cannot beat the best so far, then takes a tilt back. It keeps no visited set.",
		KO: "한 경로를 따라가다가 실패하거나, 10번을 채우거나, 최고 기록을 깰 수 없으면 되돌아옵니다. 방문 체크는 하지 않습니다.",
	}
	borrowedLimit = text{
		EN: "This problem has no limit, but without one it would tilt back and forth forever, so it misses any longer win.",
		KO: "이 문제에는 횟수 제한이 없지만, 제한을 두지 않으면 끝없이 왔다 갔다 합니다. 그래서 10번을 넘는 답은 찾지 못합니다.",
	}
)

func nodeStatus(rating puzzle.Rating, label, sentence text) *puzzle.NodeStatus {
	return &puzzle.NodeStatus{MovePreview: puzzle.MovePreview{Rating: rating, Label: label}, Sentence: sentence}
}

// The statuses that both searches have.
var (
	origin   = nodeStatus(puzzle.Open, text{EN: "start", KO: "시작"}, text{})
	blueFell = nodeStatus(puzzle.Losing, text{EN: "blue fell", KO: "파랑 빠짐"}, text{
		EN: "blue falls, so this branch ends.",
		KO: "파란 구슬이 빠졌으므로 더 가지 않습니다.",
	})
	bothFell = nodeStatus(puzzle.Losing, text{EN: "both fell", KO: "둘 다 빠짐"}, text{
		EN: "both marbles fall, which loses, so this branch ends.",
		KO: "두 구슬이 모두 빠지면 실패이므로 더 가지 않습니다.",
	})
	nothingMoved = nodeStatus(puzzle.Useless, text{EN: "nothing moved", KO: "움직임 없음"}, text{
		EN: "nothing moves, so this branch ends.",
		KO: "아무것도 움직이지 않았으므로 더 가지 않습니다.",
	})
	limitReached = nodeStatus(puzzle.Useless, text{EN: "limit reached", KO: "횟수 제한"}, text{
		EN: "that was the last tilt allowed, so this branch is cut.",
		KO: "허용된 횟수를 다 썼으므로 가지치기합니다.",
	})
)

// The statuses of breadth-first search.
var (
	queued = nodeStatus(puzzle.Open, text{EN: "new", KO: "새 배치"}, text{
		EN: "a new position. It is marked as seen and joins the queue.",
		KO: "처음 보는 배치입니다. 방문 체크를 하고 큐에 넣습니다.",
	})
	seenBefore = nodeStatus(puzzle.Useless, text{EN: "seen before", KO: "이미 본 배치"}, text{
		EN: "this position was seen before, in as few tilts or fewer, so it is skipped.",
		KO: "같거나 더 적은 횟수로 이미 본 배치이므로 건너뜁니다.",
	})
	firstWin = nodeStatus(puzzle.Best, text{EN: "wins", KO: "성공"}, text{
		EN: "red drops alone. Every shorter path has been ruled out, so the search stops.",
		KO: "빨간 구슬만 빠졌습니다. 더 짧은 경로는 이미 다 보았으므로 탐색을 끝냅니다.",
	})
)

// The statuses of backtracking.
var (
	descent = nodeStatus(puzzle.Open, text{EN: "go deeper", KO: "더 깊이"}, text{
		EN: "the marbles have moved, so it saves their cells and goes one tilt deeper.",
		KO: "구슬이 움직였으므로 위치를 저장하고 한 단계 더 들어갑니다.",
	})
	newBest = nodeStatus(puzzle.Best, text{EN: "wins", KO: "성공"}, text{
		EN: "red drops alone: the best so far. A shorter way may still exist.",
		KO: "빨간 구슬만 빠져 최고 기록을 세웁니다. 더 짧은 방법이 있는지 계속 찾습니다.",
	})
	noShorter = nodeStatus(puzzle.Useless, text{EN: "wins, a tie", KO: "같은 기록"}, text{
		EN: "red drops alone, but this is no shorter than the best so far.",
		KO: "빨간 구슬만 빠졌지만 최고 기록보다 짧지는 않습니다.",
	})
	cutByBest = nodeStatus(puzzle.Useless, text{EN: "can’t beat best", KO: "기록 못 깸"}, text{
		EN: "one more tilt could not beat the best so far, so this branch is cut.",
		KO: "한 번 더 기울여서는 최고 기록을 깰 수 없으므로 가지치기합니다.",
	})
	restored = nodeStatus(puzzle.Useless, text{EN: "taken back", KO: "되돌림"}, text{
		EN: "all four tilts from here have been tried, so the marbles go back one tilt.",
		KO: "여기서 네 방향을 모두 보았으므로 구슬을 그 전 위치로 되돌립니다.",
	})
)
