package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

// This file shows the searches of program.go as trees.

var searches = []puzzle.Search{
	{ID: "breadth-first", Name: text{EN: "Breadth-first", KO: "너비 우선 탐색"}, Run: showBreadthFirst},
	{ID: "backtracking", Name: text{EN: "Backtracking", KO: "백트래킹"}, Run: showBacktracking, Backtrack: restored},
}

func showBreadthFirst(c puzzle.Case) puzzle.Tree {
	q := c.(marbleCase)
	p := q.program(q.limit())
	nodes := record(p, map[outcome]*puzzle.NodeStatus{goOn: queued, win: firstWin, repeat: seenBefore, tooDeep: limitReached})
	found := p.breadthFirst()
	conclusion := q.conclusion(found, p.limit, text{EN: "none of them twice", KO: "같은 배치는 한 번씩만"})
	return puzzle.Tree{Nodes: *nodes, Visited: found.visited, Method: breadthFirstMethod, Conclusion: conclusion}
}

// showBacktracking keeps the limit of 10 even where the problem has none, since without a visited set
// nothing else would end a path that goes back and forth.
func showBacktracking(c puzzle.Case) puzzle.Tree {
	q := c.(marbleCase)
	p := q.program(tiltLimit)
	nodes := record(p, map[outcome]*puzzle.NodeStatus{goOn: descent, win: newBest, tie: noShorter, cannotBeatBest: cutByBest, tooDeep: limitReached})
	different, recordTilt := map[position]bool{p.start: true}, p.tried
	p.tried = func(from route, letter byte, to position, result outcome) {
		if recordTilt(from, letter, to, result); result == goOn {
			different[to] = true
		}
	}
	found := p.backtrack()
	method := backtrackingMethod
	if q.limit() == noLimit {
		method = text{EN: "%s %s", KO: "%s %s"}.With(method, borrowedLimit)
	}
	conclusion := q.conclusion(found, p.limit, text{EN: "%d of them different", KO: "서로 다른 배치는 %d가지"}.With(len(different)))
	return puzzle.Tree{Nodes: *nodes, Visited: found.visited, Method: method, Conclusion: conclusion}
}

// record adds a node for each tilt that the program tries from now on.
func record(p *program, statuses map[outcome]*puzzle.NodeStatus) *[]puzzle.Node {
	nodes := []puzzle.Node{{Status: origin}}
	indexOf := map[string]int{"": 0}
	p.tried = func(from route, letter byte, to position, result outcome) {
		status := statuses[result]
		switch {
		case to.bothSunk():
			status = bothFell
		case to.lost():
			status = blueFell
		case to == from.position:
			status = nothingMoved
		case result == goOn:
			indexOf[from.path+string(letter)] = len(nodes)
		}
		nodes = append(nodes, puzzle.Node{Parent: indexOf[from.path], Move: moveOptions[directionOf(letter)-puzzle.Left].Move, Status: status})
	}
	return &nodes
}

func (q marbleCase) conclusion(found searchResult, limit int, repeats text) text {
	var result text
	switch fewest := len(q.fastPath(noLimit)); {
	case found.path != "":
		result = text{EN: "The shortest win takes %s.", KO: "최소 %s 만에 성공합니다."}.With(tiltCount(len(found.path)))
	case limit == noLimit:
		result = text{EN: "No position is left, so there is no way to win.", KO: "더 살펴볼 배치가 없으므로 방법이 없습니다."}
	case limit == q.limit():
		result = text{EN: "There is no win within %s.", KO: "%s 안에는 성공할 수 없습니다."}.With(tiltCount(limit))
	case fewest > 0:
		result = text{
			EN: "It gives up at %s, and so misses the win in %d.",
			KO: "%s에서 멈추는 바람에 %d번 만에 성공하는 방법을 놓쳤습니다.",
		}.With(tiltCount(limit), fewest)
	default:
		result = text{
			EN: "It finds no win within %s, and cannot tell whether there is a longer one.",
			KO: "%s 안에는 성공할 수 없고, 더 긴 방법이 있는지는 알 수 없습니다.",
		}.With(tiltCount(limit))
	}
	return text{EN: "%s It visited %s, %s.", KO: "%s 배치를 %s 방문했습니다(%s)."}.With(result, puzzle.Count(found.visited, "position", "번"), repeats)
}
