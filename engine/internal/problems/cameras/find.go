package cameras

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
)

var clockwise = []int{0, 1, 2, 3}

// facings lists those that a type of camera tries, in order.
func (r *rules) facings(kind int) (facings []int) {
	order := r.order
	if order == nil {
		order = clockwise
	}
	for _, facing := range order {
		facing %= types[kind].facings
		if !slices.Contains(facings, facing) && (kind != r.lacksType || facing != r.lacksFacing) {
			facings = append(facings, facing)
		}
	}
	return facings
}

// aim casts a camera's rays, and returns where the trail stood before.
func (s *state) aim(cam *camera, facing int, r *rules) (start int) {
	start = len(s.trail)
	for side := range cam.lines {
		if cam.looks(facing, side) {
			s.trail = append(s.trail, s.cast(cam.lines[side], r.watchedBlocks)...)
		}
	}
	return start
}

func (s *state) undo(start int, r *rules) {
	for _, at := range s.trail[start:] {
		rays := &s.rays.Values[at]
		if *rays == 0 {
			continue
		}
		if *rays--; r.undoClears {
			*rays = 0
		}
		if *rays == 0 && s.office.Values[at] == empty {
			s.blind++
		}
	}
	s.trail = s.trail[:start]
}

// mostHelpful is the first of the facings that leave the fewest blind cells for now.
func (s *state) mostHelpful(cam *camera, facings []int, r *rules) int {
	blindAfter := func(facing int) int {
		defer s.undo(s.aim(cam, facing, r), r)
		return s.blind
	}
	return slices.MinFunc(facings, func(a, b int) int { return blindAfter(a) - blindAfter(b) })
}

func find(s *state, r rules, best *kit.Best) {
	s.survey(r)
	choice, options := make([]int, len(s.cameras)), make([][]int, len(s.cameras))
	for i, cam := range s.cameras {
		options[i] = r.facings(cam.kind)
	}
	var try func(i int)
	try = func(i int) {
		if i == len(s.cameras) {
			best.Offer(choice, s.blind)
			return
		}
		cam, facings := &s.cameras[i], options[i]
		if s.isErased(cam, &r) {
			choice[i] = 0
			try(i + 1)
			return
		}
		if r.isGreedy {
			facings = []int{s.mostHelpful(cam, facings, &r)}
		}
		for _, facing := range facings {
			choice[i] = facing
			start := s.aim(cam, facing, &r)
			try(i + 1)
			s.undo(start, &r)
		}
	}
	try(0)
}
