package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

// An outcome is what a search does with the result of one tilt.
type outcome int

const (
	goOn outcome = iota
	win
	deadEnd
	giveUp
	// skipRest is a dead end after which no other tilt is tried from that position.
	skipRest
	// The rest depend on what the search has done before.
	repeat
	tie
	tooDeep
	cannotBeatBest
)

// A program is the readable rules and search, in parts that a mistake can replace.
type program struct {
	*board
	start  position
	tilt   func(position, puzzle.Direction) position
	assess func(before, after position) outcome
	// visit marks a position, and reports whether it is worth going on from.
	visit func(position) bool
	// remembers lists the marbles whose cells visit uses. It is only for explaining a mistake.
	remembers []colour
	order     string
	limit     int
	// stopsEarly ends the search after the first position whose tilts reach the limit.
	stopsEarly bool
	// tried is called for every tilt that a search tries.
	tried func(from route, letter byte, to position, result outcome)
}

// A route is a position, and the path that led to it.
type route struct {
	position position
	path     string
}

// A searchResult is the result of a search.
type searchResult struct {
	// path is the first shortest win in the program's order, or "" without one.
	path string
	// visited counts the positions whose tilts were tried.
	visited int
}

// program is created again for each use, since it remembers what it has visited.
func (b *board) program(limit int) *program {
	isNew := firstTime[int]()
	return &program{
		board: b, start: b.start, tilt: b.tilt, assess: assess, order: tiltLetters, limit: limit,
		visit: func(at position) bool { return isNew(b.index(at[red].cell)*len(b.ground) + b.index(at[blue].cell)) },
		tried: func(route, byte, position, outcome) {},
	}
}

func assess(_, after position) outcome {
	switch {
	case after.won():
		return win
	case after.lost():
		return deadEnd
	default:
		return goOn
	}
}

// firstTime returns a visited set: it reports whether a key is new to it.
func firstTime[Key comparable]() func(Key) bool {
	seen := map[Key]bool{}
	return func(key Key) bool {
		known := seen[key]
		seen[key] = true
		return !known
	}
}

// breadthFirst tries all paths of one tilt, then all of two, and so on, and
// never returns to a position. It needs no limit to come to an end.
func (p *program) breadthFirst() searchResult {
	p.visit(p.start)
	queue := []route{{position: p.start}}
	for head := 0; head < len(queue); head++ {
		from := queue[head]
		for _, letter := range []byte(p.order) {
			next := p.tilt(from.position, directionOf(letter))
			result := p.assess(from.position, next)
			switch {
			case result == goOn && !p.visit(next):
				result = repeat
			case result == goOn && len(from.path)+1 >= p.limit:
				result = tooDeep
			}
			p.tried(from, letter, next, result)
			switch result {
			case win:
				return searchResult{path: from.path + string(letter), visited: head + 1}
			case giveUp:
				return searchResult{visited: head + 1}
			case goOn:
				queue = append(queue, route{next, from.path + string(letter)})
			}
			if result == skipRest {
				break
			}
		}
		if p.stopsEarly && len(from.path)+1 >= p.limit {
			return searchResult{visited: head + 1}
		}
	}
	return searchResult{visited: len(queue)}
}

// backtrack follows each path as deep as it is worth going, then takes the last
// tilt back and tries the next. It keeps no visited set, so only the limit and
// the best win so far end a branch.
func (p *program) backtrack() searchResult {
	var best searchResult
	beatsBest := func(tilts int) bool { return best.path == "" || tilts < len(best.path) }
	var descend func(from route)
	descend = func(from route) {
		best.visited++
		tilts := len(from.path) + 1
		for _, letter := range []byte(p.order) {
			next := p.tilt(from.position, directionOf(letter))
			result := p.assess(from.position, next)
			switch {
			case result == win && !beatsBest(tilts):
				result = tie
			case result == goOn && next == from.position:
				result = repeat
			case result == goOn && !beatsBest(tilts+1):
				result = cannotBeatBest
			case result == goOn && tilts >= p.limit:
				result = tooDeep
			}
			p.tried(from, letter, next, result)
			switch result {
			case win:
				best.path = from.path + string(letter)
			case goOn:
				descend(route{next, from.path + string(letter)})
			}
		}
	}
	descend(route{position: p.start})
	return best
}

// wins reports whether the path's last tilt, and no earlier one, wins the game.
func (p *program) wins(path string) bool {
	at, last := p.start, goOn
	for _, letter := range []byte(path) {
		if last != goOn {
			return false
		}
		next := p.tilt(at, directionOf(letter))
		at, last = next, p.assess(at, next)
	}
	return last == win
}
