package ladder

import (
	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A ladder of random rungs nearly always answers -1, so most profiles take rungs off a rigged one.
var profiles = []kit.Profile{
	kit.Tiny.With(func(d *kit.Draft) { nearlyRigged(d, d.Between(2, 4), d.Between(2, 5), 80) }),
	kit.Small.With(func(d *kit.Draft) { nearlyRigged(d, d.Between(4, 6), d.Between(4, 7), 80) }).Times(55),
	kit.Medium.With(func(d *kit.Draft) { nearlyRigged(d, d.Between(6, 10), d.Between(6, 9), 85) }).Times(12),
	{ID: "any-rungs", Name: text{EN: "rungs at random", KO: "무작위 가로선"}, Spread: 4, Cases: 40, Choose: func(d *kit.Draft) {
		d.Range(rungsField.Key, 1, 7)
	}},
	{ID: "tall", Name: text{EN: "a tall, crowded ladder", KO: "높고 빽빽한 사다리"}, Cases: 4, Choose: func(d *kit.Draft) {
		nearlyRigged(d, d.Pick(3, 10), 30, 100)
	}},
}

// Four rungs in a staircase send five walkers astray. That takes four more, but is too few to give up on at once.
var nearlyBare = kit.Profile{ID: "nearly-bare", Name: text{EN: "a nearly bare ladder", KO: "가로선이 거의 없는 사다리"}, Spread: kit.Largest, Choose: func(d *kit.Draft) {
	d.Set(rungsField.Key, rungLimit+1)
	d.Each(rungField.Key, func(item, axis int) int { return item + [2]int{27, 1}[axis] })
}}

// nearlyRigged mixes the walkers on the upper levels, sorts them again on the lower, and leaves a few rungs out.
func nearlyRigged(d *kit.Draft, n, height, percent int) {
	s := newState(n, height)
	var rungs []puzzle.Cell
	for level := range height {
		walkers := s.descend(nil)
		for _, gap := range d.Random.Perm(n - 1) {
			c, wanted := puzzle.Cell{Row: level, Col: gap}, walkers[gap] > walkers[gap+1]
			if level < max(height/2, height-n) {
				wanted = d.Between(1, 100) <= percent
			}
			if _, touches := s.touched(c, &rules{}); wanted && !touches {
				s.places.Set(c, given)
				rungs = append(rungs, c)
			}
		}
	}
	order := d.Random.Perm(len(rungs))
	d.Set(linesField.Key, n)
	d.Set(levelsField.Key, height)
	d.Set(rungsField.Key, len(rungs)-min(d.Pick(0, 1, 2, 2, 3, 3, 3, 4), len(rungs)/2))
	d.Each(rungField.Key, func(item, axis int) int { return 1 + [2]int{rungs[order[item]].Row, rungs[order[item]].Col}[axis] })
}
