package marble

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// An outcome is what a search makes of one tilt.
type outcome int

const (
	goOn outcome = iota
	win
	deadEnd
	giveUp
)

// A program is the readable rules and search, in parts that a mistake can replace.
type program struct {
	*board
	tilt   func(position, puzzle.Direction) position
	assess func(before, after position) outcome
	// visit marks a position, and reports whether it is worth going on from.
	visit func(position) bool
	order string
	limit int
}

// A slip replaces or wraps some part of a program.
type slip func(*program)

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

// search is breadthFirst by the program's own parts.
func (p *program) search() string {
	type node struct {
		position position
		path     string
	}
	p.visit(p.start)
	for queue := []node{{position: p.start}}; len(queue) > 0 && len(queue[0].path) < p.limit; queue = queue[1:] {
		from := queue[0]
		for _, letter := range []byte(p.order) {
			next := p.tilt(from.position, directionOf(letter))
			switch p.assess(from.position, next) {
			case win:
				return from.path + string(letter)
			case giveUp:
				return ""
			case goOn:
				if p.visit(next) {
					queue = append(queue, node{next, from.path + string(letter)})
				}
			}
		}
	}
	return ""
}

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

// A misplayed is a question as a program with a mistake sees it.
type misplayed struct {
	right   question
	mistake *puzzle.Mistake
	slips   []slip
}

// withSlips gives a mistake a variant for each slip.
func withSlips(mistake *puzzle.Mistake, slips ...slip) *puzzle.Mistake {
	for _, s := range slips {
		mistake.Variants = append(mistake.Variants, func(c puzzle.Case) puzzle.Case {
			if earlier, ok := c.(misplayed); ok {
				return misplayed{earlier.right, mistake, append(slices.Clip(earlier.slips), s)}
			}
			return misplayed{c.(question), mistake, []slip{s}}
		})
	}
	return mistake
}

// inEveryOrder repeats each slip for the 24 orders in which tilts can be tried.
func inEveryOrder(slips ...slip) []slip {
	var all []slip
	for _, s := range slips {
		for _, order := range permutations(tiltLetters) {
			all = append(all, func(p *program) { p.order = order; s(p) })
		}
	}
	return all
}

func permutations(letters string) []string {
	if len(letters) == 1 {
		return []string{letters}
	}
	var all []string
	for i := range letters {
		for _, rest := range permutations(letters[:i] + letters[i+1:]) {
			all = append(all, letters[i:i+1]+rest)
		}
	}
	return all
}

// program is made afresh for each use, since it remembers what it has visited.
func (m misplayed) program() *program {
	b := m.right.board
	isNew := firstTime[[2]int]()
	p := &program{board: b, tilt: b.tilt, assess: assess, order: tiltLetters, limit: m.right.limit()}
	p.visit = func(at position) bool { return isNew([2]int{b.index(at[red].cell), b.index(at[blue].cell)}) }
	for _, s := range m.slips {
		s(p)
	}
	return p
}

func (m misplayed) String() string { return m.right.String() }
func (m misplayed) Answer() string { return m.right.output(m.program().search()) }

func (m misplayed) Accepts(output string) bool {
	return matches(output, m.Answer(), func(path string) bool { return m.program().wins(path) })
}

func (m misplayed) Solution() puzzle.Solution {
	return puzzle.Solution{Reason: m.mistake.Explanation, Moves: movesOf(m.program().search())}
}

func (m misplayed) Start() puzzle.State {
	return strayState{state{board: m.right.board, position: m.right.start}, m}
}

// A strayState is a position in a mistaken game being watched.
type strayState struct {
	state
	game misplayed
}

func (s strayState) Apply(move puzzle.Move) (puzzle.State, puzzle.Step) {
	right, rightStep := s.state.Apply(move)
	after := right.(state)
	mistaken := s.game.program().tilt(s.position, directionOf(move[0]))
	if mistaken == after.position {
		return strayState{after, s.game}, rightStep
	}
	after.position = mistaken
	frame := puzzle.Keyframe{Motion: puzzle.Roll, Scene: after.Scene()}
	return strayState{after, s.game}, puzzle.Astray{OnTurn: rightStep.Turn(), Mistake: s.game.mistake, Keyframe: frame}
}
