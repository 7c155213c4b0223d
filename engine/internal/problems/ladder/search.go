package ladder

import (
	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A search adds rungs from the top down, and never walks the ladder again. A new rung swaps the walkers
// on two routes of the given ladder, and so swaps the lines on which they end.
type search struct {
	*state
	*rules
	best       *kit.Best
	candidates []candidate
	// feet holds the line on which each given route ends, and riders the walker who is on it by now.
	feet, riders []int
	choice       []int
}

// A candidate is a free place, and the two given routes that pass it.
type candidate struct {
	puzzle.Cell
	left, right int
}

func find(s *state, r rules, best *kit.Best) {
	if s.misread(&r); r.tightArray && s.hasRungBelow(s.levels) {
		best.Crash()
	}
	if r.printsOddGaps {
		best.Offer(nil, r.scoreOf(s.oddGaps()))
		return
	}
	f := &search{state: s, rules: &r, best: best, feet: s.ends(), riders: make([]int, s.lines)}
	for route := range f.riders {
		f.riders[route] = route
	}
	s.descend(func(c puzzle.Cell, routes []int) {
		if _, touches := s.touched(c, &r); !touches && s.places.At(c) == free && c.Col < s.gaps(&r) && s.hasLevel(c.Row, &r) {
			f.candidates = append(f.candidates, candidate{c, routes[c.Col], routes[s.rightOf(c.Col)]})
		}
	})

	wrong, least, most := astray(f.feet), s.leastTried(&r), rungLimit+r.extraRungs
	if wrong == 0 && least == 0 {
		best.Offer(nil, 0)
		return
	}
	best.Offer(nil, kit.NoScore)
	if r.depthFirst {
		least = max(least, most)
	}
	for count := max(1, least); count <= most && !f.try(0, count, wrong); count++ {
		continue
	}
}

// try adds so many more rungs, on candidates from the first on. It reports whether all walkers get home.
func (f *search) try(first, more, wrong int) (rigged bool) {
	feet, riders := f.feet, f.riders
	for i := first; i < len(f.candidates) && !rigged; i++ {
		c := &f.candidates[i]
		a, b := riders[c.left], riders[c.right]
		now := wrong + differs(b, feet[c.left]) + differs(a, feet[c.right]) - differs(a, feet[c.left]) - differs(b, feet[c.right])
		// A rung brings two walkers home at most.
		if now > 2*(more-1) || !f.fits(c.Cell) {
			f.best.Pass(1)
			continue
		}
		f.choice = append(f.choice, f.places.Index(c.Cell))
		if rigged = now == 0 && (more == 1 || f.depthFirst); rigged {
			f.best.Offer(f.choice, len(f.choice))
			break
		}
		f.best.Pass(1)
		f.places.Set(c.Cell, added)
		riders[c.left], riders[c.right] = b, a
		rigged = f.try(i+1, more-1, now)
		riders[c.left], riders[c.right] = a, b
		f.places.Set(c.Cell, free)
		f.choice = f.choice[:len(f.choice)-1]
	}
	return rigged
}

func differs(a, b int) int {
	if a != b {
		return 1
	}
	return 0
}

func (f *search) fits(c puzzle.Cell) bool {
	if f.skips != nil && len(f.choice) > 0 && f.skips(f.places.Cell(f.choice[len(f.choice)-1]), c) {
		return false
	}
	_, touches := f.touched(c, f.rules)
	return !touches
}
