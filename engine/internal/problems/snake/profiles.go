package snake

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// Random turns would end nearly every game within a few seconds, so most profiles steer.
var profiles = []kit.Profile{
	kit.Tiny.With(func(d *kit.Draft) { pin(d, steered(d, d.Between(2, 4), d.Between(1, 6))) }),
	kit.Small.With(func(d *kit.Draft) { pin(d, steered(d, d.Between(4, 7), d.Between(3, 14))) }).Times(40),
	kit.Medium.With(func(d *kit.Draft) { pin(d, steered(d, d.Pick(8, 10, 12, 20, 100), d.Pick(10, 30, 100))) }),
	{ID: "back-home", Name: text{EN: "a loop back to the start", KO: "시작 칸으로 돌아오는 경로"}, Choose: backHome},
	{ID: "late-turn", Name: text{EN: "a turn at second 10,000", KO: "10,000초의 방향 전환"}, Cases: 8, Choose: func(d *kit.Draft) {
		s := steered(d, d.Between(2, 6), d.Between(1, 5))
		s.turns = append(s.turns, turn{lastSecond, d.Pick(left, right)})
		pin(d, s)
	}},
	{ID: "unsteered", Name: text{EN: "turns at random", KO: "무작위 방향 전환"}, Spread: 5, Cases: 12, Choose: func(d *kit.Draft) {
		d.Each(turnTime.Key, func(item, _ int) int { return 3*item + d.Between(1, 3) })
	}},
}

var longestGame = kit.Profile{ID: "longest", Name: text{EN: "a game of 10,000 seconds", KO: "10,000초 동안 이어지는 게임"}, Choose: func(d *kit.Draft) {
	const n = 100
	s := newState(n)
	for i := 1; i <= 100; i++ {
		s.addApple(puzzle.Cell{Row: i / n, Col: i - i/n})
		s.turns = append(s.turns, turn{i * (n - 1), right})
	}
	pin(d, s)
}}

func pin(d *kit.Draft, s *state) {
	d.Set("N", s.board.Rows)
	d.Set(apples.Key, len(s.apples))
	d.Each(appleCell.Key, func(item, axis int) int { return 1 + [2]int{s.apples[item].Row, s.apples[item].Col}[axis] })
	d.Set(turns.Key, len(s.turns))
	d.Each(turnTime.Key, func(item, _ int) int { return s.turns[item].second })
	d.Each(turnLetter.Key, func(item, _ int) int { return s.turns[item].side })
}

// steered plays a game with so many turns. It keeps off the walls, and nearly always off the body.
func steered(d *kit.Draft, n, wanted int) *state {
	s := newState(n)
	for _, i := range d.Random.Perm(n*n - 1)[:d.Between(0, min(100, (n*n-1)/d.Pick(1, 2, 4)))] {
		s.addApple(s.board.Cell(i + 1))
	}
	isRisky := func(facing puzzle.Direction) bool {
		c := s.head().Toward(facing)
		return !s.board.Has(c) || s.board.At(c) == body && c != s.snake[0] && d.Between(1, 8) > 1
	}
	for patience := d.Between(1, n); len(s.turns) < wanted; {
		ahead := s.head().Toward(s.facing)
		if !s.board.Has(ahead) {
			break
		}
		eats := s.board.At(ahead) == apple
		if s.stretch(ahead); !eats {
			s.pullTail()
		}
		s.second++
		side := d.Pick(left, right)
		if isRisky(s.sides()[side]) {
			side = left + right - side
		}
		if isRisky(s.facing) || d.Between(0, patience) == 0 && !isRisky(s.sides()[side]) {
			s.facing, s.turns = s.sides()[side], append(s.turns, turn{s.second, side})
		}
	}
	return s
}

// backHome goes round a rectangle with an apple on nearly every cell, so the head meets the tail or just misses it.
func backHome(d *kit.Draft) {
	across, down := d.Between(1, 3), d.Between(1, 2)
	s := newState(max(across, down) + d.Between(1, 2))
	for i := range d.Between(3, 6) {
		s.turns = append(s.turns, turn{(i/2+1)*across + (i+1)/2*down, right})
	}
	ring := s.route()[1 : 2*(across+down)]
	if d.Between(0, 2) == 0 {
		skipped := d.Between(0, len(ring)-1)
		ring = slices.Delete(ring, skipped, skipped+1)
	}
	s.apples = ring
	pin(d, s)
}
