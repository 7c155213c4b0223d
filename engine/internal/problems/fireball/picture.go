package fireball

import (
	"math"
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	massName  = text{EN: "Total mass", KO: "질량의 합"}
	countName = text{EN: "Fireballs", KO: "파이어볼"}

	// The tones tell even directions from odd ones, which decides how a meeting splits.
	tones = [2]puzzle.Tone{puzzle.Orange, puzzle.Purple}

	legend = []puzzle.LegendEntry{
		{Piece: new(comet(ball{id: 1, mass: 9, code: 2}, 9)), Meaning: text{EN: "even direction, with its mass", KO: "짝수 방향(숫자는 질량)"}},
		{Piece: new(comet(ball{id: 1, mass: 9, code: 1}, 9)), Meaning: text{EN: "odd direction", KO: "홀수 방향"}},
	}
)

// comet has an area that grows with the mass.
func comet(b ball, heaviest int) puzzle.Piece {
	const smallest, largest = 50, 110
	share := math.Sqrt(min(1, float64(b.mass)/float64(heaviest)))
	return puzzle.Piece{
		ID: b.id, Cell: b.at, Facing: b.facing(), Label: strconv.Itoa(b.mass),
		Shape: puzzle.Comet, Tone: tones[b.code%2], Size: smallest + int((largest-smallest)*share),
	}
}

func draw(s *state) puzzle.Scene {
	scene := puzzle.Scene{Rows: s.crowds.Rows, Cols: s.crowds.Cols, Wraps: true, Pieces: make([]puzzle.Piece, len(s.balls))}
	for i, b := range s.balls {
		scene.Pieces[i] = comet(b, s.heaviest)
	}
	scene.Counters = []puzzle.Counter{{Name: massName, Value: s.mass}, {Name: countName, Value: len(s.balls)}}
	return scene
}

// showSums pauses on the crowded cells, and makes them burst in the next frame.
func showSums(meetings []meeting, log *kit.Log) {
	cells := make([]puzzle.Cell, len(meetings))
	for i, m := range meetings {
		cells[i] = m.at
		log.Mark(kit.Caption(sums.With(m.mass, m.speed), puzzle.Red, cells[i]))
	}
	if len(cells) > 0 {
		log.Mark(kit.Mark(puzzle.Outline, puzzle.Red, cells...))
		log.Frame(puzzle.Hold)
		log.Mark(kit.Mark(puzzle.Blast, puzzle.Orange, cells...))
	}
}

var (
	sums     = text{EN: "Σm %d · Σs %d", KO: "질량 %d · 속력 %d"}
	headings = [2]string{"↑ → ↓ ←", "↗ ↘ ↙ ↖"}

	flies = &kit.Rule{ID: "move", Name: text{EN: "None meet", KO: "이동만"}, Motion: puzzle.Slide, Sentence: text{
		EN: "Each fireball moves by its speed. No two end on the same cell.",
		KO: "파이어볼이 저마다 속력만큼 이동합니다. 같은 칸에서 만난 것은 없습니다.",
	}}
	splits = &kit.Rule{ID: "merge", Name: text{EN: "Some meet", KO: "합쳐짐"}, Motion: puzzle.Pour, Sentence: text{
		EN: "%d merge at %s, with masses that sum to %d and speeds that sum to %d. They split into four of mass %d and speed %d, heading %s.",
		KO: "%d개가 %s에서 합쳐집니다(질량 합 %d, 속력 합 %d). 질량 %d, 속력 %d짜리 4개로 나뉘어 %s 방향을 향합니다.",
	}}
	vanishes = &kit.Rule{ID: splits.ID, Name: splits.Name, Motion: puzzle.Pour, Sentence: text{
		EN: "%d merge at %s. A fifth of their mass of %d rounds down to 0, so they vanish.",
		KO: "%d개가 %s에서 합쳐집니다. 질량 합(%d)을 5로 나눈 몫이 0이라 사라집니다.",
	}}
	splitMany = &kit.Rule{ID: splits.ID, Name: splits.Name, Motion: puzzle.Pour, Sentence: text{
		EN: "Fireballs merge on %d cells, and split into four unless they are too light. The total mass goes from %d to %d.",
		KO: "%d곳에서 파이어볼이 합쳐져 4개씩으로 나뉘고, 너무 가벼우면 사라집니다. 질량의 합: %d → %d.",
	}}
	burntOut = &kit.Rule{ID: "empty", Name: text{EN: "None left", KO: "남은 것 없음"}, Motion: puzzle.Hold, Sentence: text{
		EN: "There is no fireball, so the remaining commands change nothing.",
		KO: "파이어볼이 하나도 없어 남은 명령으로는 아무것도 바뀌지 않습니다.",
	}}

	remains = text{
		EN: "After %s, the fireballs number %d and their mass is %d. It was %d at the start.",
		KO: "명령을 %s 내린 뒤 파이어볼은 %d개, 질량의 합은 %d입니다. 처음의 합은 %d입니다.",
	}
)
