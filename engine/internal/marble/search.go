package marble

import "github.com/noripan/noripan/engine/internal/puzzle"

// A finding is the result of a search.
type finding struct {
	// path is the first shortest win in L, R, U, D order, or "" without one.
	path string
	// visited counts the positions whose tilts were tried.
	visited int
}

// breadthFirst tries all paths of one tilt, then all of two, and so on, and
// never returns to a position. It needs no limit to come to an end.
func (b *board) breadthFirst() finding {
	type node struct {
		position position
		path     string
	}
	queue := []node{{position: b.start}}
	seen := map[position]bool{b.start: true}
	for head := 0; head < len(queue); head++ {
		from := queue[head]
		for i, d := range puzzle.Directions {
			next := node{b.tilt(from.position, d), from.path + tiltLetters[i:i+1]}
			switch {
			case next.position.won():
				return finding{path: next.path, visited: head + 1}
			case !next.position.lost() && !seen[next.position]:
				seen[next.position] = true
				queue = append(queue, next)
			}
		}
	}
	return finding{visited: len(queue)}
}

// backtrack follows each path as deep as it is worth going, then takes the last
// tilt back and tries the next. It keeps no visited set, so only the limit and
// the best win so far end a branch.
func (b *board) backtrack(limit int) finding {
	var best finding
	var descend func(from position, path string)
	descend = func(from position, path string) {
		if len(path) >= limit {
			return
		}
		best.visited++
		for i, d := range puzzle.Directions {
			next, longer := b.tilt(from, d), path+tiltLetters[i:i+1]
			switch {
			case next.won():
				// From here on, only a shorter win is of interest.
				best.path, limit = longer, len(path)
				return
			case !next.lost() && next != from:
				descend(next, longer)
			}
		}
	}
	descend(b.start, "")
	return best
}
