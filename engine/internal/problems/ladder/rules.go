package ladder

import (
	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const rungLimit = 3

// What a place holds.
const (
	free = iota
	given
	added
)

var (
	linesField  = kit.Field{Key: "N", Name: text{EN: "the number of lines", KO: "세로선의 개수"}}
	rungsField  = kit.Field{Key: "M", Name: text{EN: "the number of rungs", KO: "가로선의 개수"}}
	levelsField = kit.Field{Key: "H", Name: text{EN: "the number of levels", KO: "층의 개수"}}
	rungField   = kit.Field{Key: "rung", Name: text{EN: "a rung", KO: "가로선"}}

	ladderField = kit.Field{Key: "ladder", Name: text{EN: "the ladder (1 if a rung leads right)", KO: "사다리(오른쪽으로 가로선이 있으면 1)"}}
	addedField  = kit.Field{Key: "added", Name: text{EN: "the count of added rungs", KO: "추가한 가로선의 수"}}
	endsField   = kit.Field{Key: "ends", Name: text{EN: "the line where each walker ends", KO: "출발선별 도착한 세로선"}}
)

// A place is a cell: its level, and the line to its left. A choice lists indexes into places.
type state struct {
	// places has a column for each line. Only a mistake uses the last.
	places kit.Grid
	height int
	// lines and levels are what the walkers go through. Only a mistake makes them differ from the input's.
	lines, levels int
	// walked counts the walkers who have gone down.
	given, added, walked int
}

func newState(n, height int) *state {
	return &state{places: kit.NewGrid(height, n), height: height, lines: n, levels: height}
}

func read(in *kit.Input) *state {
	const highest, solvedHeight = 30, 40
	n := in.ColsAs(linesField, kit.Between(2, 10).UpTo(12))
	in.Count(rungsField, kit.Between(0, (n-1)*highest).UpTo((n-1)*solvedHeight))
	s := newState(n, in.RowsAs(levelsField, kit.Between(1, highest).UpTo(solvedHeight)))
	in.Lines(rungsField, func(int) {
		c := in.CellWithin(rungField, s.height, n-1)
		in.Require(s.places.At(c) == free, listedTwice)
		_, touches := s.touched(c, &rules{})
		in.Require(!touches, rungsTouch)
		s.places.Set(c, given)
		s.given++
	})
	return s
}

// rules holds the mistakes that a search makes.
type rules struct {
	touchesGiven, touchesAdded, touchesLeft bool
	// skips reports whether a place is passed over, after a rung was put on an earlier one.
	skips                                          func(last, next puzzle.Cell) bool
	depthFirst, zeroUntested, bareIsZero           bool
	extraRungs                                     int
	sticksOut, wraps                               bool
	printsOddGaps, boundedByOddGaps, quitsOnGaps   bool
	levelsFromM, tightArray, lastIgnored, lastBare bool
}

// rightOf is the line that a rung from this one leads to.
func (s *state) rightOf(line int) int { return (line + 1) % s.lines }

// gaps counts the columns in which a rung may be put.
func (s *state) gaps(r *rules) int {
	if r.sticksOut || r.wraps {
		return s.places.Cols
	}
	return s.places.Cols - 1
}

// touched finds a rung beside a place, which forbids one there.
func (s *state) touched(c puzzle.Cell, r *rules) (beside puzzle.Cell, found bool) {
	for _, col := range [2]int{kit.Mod(c.Col-1, s.lines), s.rightOf(c.Col)} {
		beside = puzzle.Cell{Row: c.Row, Col: col}
		if col >= s.places.Cols || r.touchesLeft && col < c.Col {
			continue
		}
		if held := s.places.At(beside); held == given && !r.touchesGiven || held == added && !r.touchesAdded {
			return beside, true
		}
	}
	return beside, false
}

// descend swaps the walkers at each rung, and returns who is on each line at the foot. It tells visit, if
// given, of each place and of who is on each line there.
func (s *state) descend(visit func(place puzzle.Cell, walkers []int)) []int {
	walkers := make([]int, s.lines)
	for line := range walkers {
		walkers[line] = line
	}
	for i, held := range s.places.Values[:s.levels*s.places.Cols] {
		c := s.places.Cell(i)
		if held != free {
			walkers[c.Col], walkers[s.rightOf(c.Col)] = walkers[s.rightOf(c.Col)], walkers[c.Col]
		}
		if visit != nil {
			visit(c, walkers)
		}
	}
	return walkers
}

// ends holds the line on which each walker ends.
func (s *state) ends() []int {
	ends := make([]int, s.lines)
	for line, walker := range s.descend(nil) {
		ends[walker] = line
	}
	return ends
}

// astray counts the walkers who do not end on their own line.
func astray(ends []int) (count int) {
	for walker, line := range ends {
		if line != walker {
			count++
		}
	}
	return count
}

func play(s *state, r rules, choice []int, log *kit.Log) int {
	if s.misread(&r) {
		log.Step(usesLevels, s.height)
	}
	for s.walked < s.places.Cols {
		s.showWalk(log)
	}
	if r.printsOddGaps {
		log.Step(countsGaps, s.oddGaps())
		return r.scoreOf(s.oddGaps())
	}
	for _, index := range choice {
		if log.Turn(); !s.add(s.places.Cell(index), &r, log) {
			return kit.NoScore
		}
	}
	return s.showResult(&r, log)
}

// add puts a rung on a place, or says why the rules forbid it.
func (s *state) add(c puzzle.Cell, r *rules, log *kit.Log) (allowed bool) {
	switch {
	case s.added == rungLimit+r.extraRungs:
		s.refuse(log, tooMany.With(s.added))
	case !s.hasLevel(c.Row, r):
		s.refuse(log, noSuchLevel.With(c.Row+1))
	case c.Col >= s.gaps(r):
		s.refuse(log, pastLastLine.With(c.Col+1))
	default:
		beside, touches := s.touched(c, r)
		if !touches {
			s.showAdding(c, log)
			return true
		}
		s.refuse(log, wouldTouch.With(c.Row+1, c.Col+1, c.Col+2), c, beside)
	}
	return false
}

func (s *state) hasLevel(level int, r *rules) bool {
	return level < s.levels && (!r.lastBare || level < s.levels-1)
}

func observe(s *state) []puzzle.Variable {
	ladder, ends := kit.NewGrid(s.height, s.places.Cols), s.ends()[:s.places.Cols]
	for i := range ladder.Values {
		ladder.Values[i] = min(s.places.Values[i], 1)
	}
	for walker := range ends {
		ends[walker]++
	}
	return []puzzle.Variable{ladderField.Grid(ladder), addedField.Numbers(s.added), endsField.Numbers(ends...)}
}
