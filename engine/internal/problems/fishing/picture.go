package fishing

import (
	"math"
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const (
	// boatID is past that of any shark.
	boatID = 1_000_000
	// mostTraced is how many sharks can have their speeds and paths shown without hiding the board.
	mostTraced = 60
)

var (
	totalName = text{EN: "Size caught", KO: "잡은 크기의 합"}
	water     = puzzle.Tile{Shape: puzzle.Flat, Tone: puzzle.Blue}

	legend = []puzzle.LegendEntry{
		{Piece: &puzzle.Piece{ID: 1, Shape: puzzle.Boat}, Meaning: text{EN: "angler", KO: "낚시왕"}},
		{Piece: new(piece(shark{id: 1, size: 9, facing: puzzle.Right}, 9)), Meaning: text{EN: "shark, with its size; s is its speed", KO: "상어(숫자는 크기, s는 속력)"}},
	}
)

func piece(k shark, largest int) puzzle.Piece {
	const least, most = 62, 100
	share := math.Sqrt(float64(k.size) / float64(largest))
	return puzzle.Piece{
		ID: k.id, Cell: k.at, Facing: k.facing, Label: strconv.Itoa(k.size),
		Shape: puzzle.Shark, Tone: puzzle.Colour(k.id - 1), Size: least + int((most-least)*share),
	}
}

func (s *state) boat() puzzle.Cell { return puzzle.Cell{Row: -1, Col: s.column} }

func draw(s *state) puzzle.Scene {
	scene := puzzle.Scene{Rows: s.places.Rows, Cols: s.places.Cols, Margin: 1, Focus: new(s.boat())}
	scene.Tiles = slices.Repeat([]puzzle.Tile{water}, len(s.places.Values))
	scene.Pieces = append(make([]puzzle.Piece, 0, 1+len(s.sharks)), puzzle.Piece{ID: boatID, Cell: s.boat(), Shape: puzzle.Boat})
	for _, k := range s.sharks {
		scene.Pieces = append(scene.Pieces, piece(k, s.largest))
		if len(s.sharks) <= mostTraced && !s.swimming && s.places.Has(k.at) {
			scene.Marks = append(scene.Marks, kit.Label("s="+strconv.Itoa(k.speed), "", k.at))
		}
	}
	scene.Counters = []puzzle.Counter{{Name: totalName, Value: s.total}, {Name: text{EN: "Sharks left", KO: "남은 상어"}, Value: len(s.sharks)}}
	return scene
}

// line hangs from the boat to a row.
func (s *state) line(row int) puzzle.Mark {
	return kit.Mark(puzzle.Hook, "", s.boat(), puzzle.Cell{Row: row, Col: s.column})
}

// showCatch drops the line and pulls the shark up. The next frame marks where it was.
func showCatch(s *state, k *shark, log *kit.Log) {
	at := k.at
	line, outline := s.line(at.Row), kit.Mark(puzzle.Outline, puzzle.Orange, at)
	log.Mark(line, outline)
	log.Frame(puzzle.Hold)
	k.at, line.Piece = s.boat(), k.id
	log.Mark(line, outline)
	log.Frame(puzzle.Slide)
	k.at = at
	log.Mark(outline, kit.Label("+"+strconv.Itoa(k.size), puzzle.Orange, at))
}

// showSwim takes each shark from where it was before, and returns the paths.
func showSwim(s *state, before []shark, log *kit.Log) (paths []puzzle.Mark) {
	for i := 0; len(before) <= mostTraced && i < len(s.sharks); i++ {
		k := s.sharks[i]
		was := before[slices.IndexFunc(before, func(b shark) bool { return b.id == k.id })]
		if cells := s.corners(was, k.at); len(cells) > 1 {
			paths = append(paths, puzzle.Mark{Shape: puzzle.Path, Tone: puzzle.Colour(k.id - 1), Cells: cells, Piece: k.id})
		}
	}
	s.swimming = true
	log.Mark(paths...)
	log.Frame(puzzle.Follow)
	s.swimming = false
	return paths
}

// corners is a shark's path with its extra laps left out. It goes straight to a cell that only a mistake leads to.
func (s *state) corners(k shark, end puzzle.Cell) []puzzle.Cell {
	_, last, _ := s.course(&k)
	cells := []puzzle.Cell{k.at}
	for left := (k.speed-1)%(2*last) + 1; left > 0; left-- {
		at, facing := k.at, k.facing
		if s.advance(&k, 1); k.facing != facing || left == 1 {
			cells = append(cells, at)
		}
	}
	if k.at != end {
		cells = cells[:1]
	}
	return slices.Compact(append(cells, end))
}

// showMeals marks the last frame of a swim.
func showMeals(s *state, paths []puzzle.Mark, crowded []puzzle.Cell, log *kit.Log) {
	for _, path := range paths {
		if !slices.ContainsFunc(s.sharks, func(k shark) bool { return k.id == path.Piece }) {
			path.Piece = 0
		}
		log.Mark(path)
	}
	log.Mark(kit.Mark(puzzle.Outline, puzzle.Red, crowded...), kit.Mark(puzzle.Blast, puzzle.Red, crowded...))
}

var (
	catches = &kit.Rule{ID: "catch", Name: text{EN: "Catch", KO: "잡음"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The angler catches the shark of size %d at %s. The total is now %d.",
		KO: "낚시왕이 %[2]s에서 크기 %[1]d짜리 상어를 잡습니다. 이제 합은 %[3]d입니다.",
	}}
	misses = &kit.Rule{ID: "miss", Name: text{EN: "Empty column", KO: "빈 열"}, Motion: puzzle.Pour, Sentence: text{
		EN: "There is no shark in column %d.",
		KO: "%d열에는 상어가 없습니다.",
	}}
	swims = &kit.Rule{ID: "move", Name: text{EN: "Swim", KO: "이동만"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The sharks swim, and turn round at the edges. None is eaten.",
		KO: "상어들이 끝에 닿으면 돌아서며 이동합니다. 잡아먹힌 상어는 없습니다.",
	}}
	isEmpty = &kit.Rule{ID: swims.ID, Name: swims.Name, Motion: puzzle.Hold, Sentence: text{
		EN: "There is no shark to move.",
		KO: "이동할 상어가 없습니다.",
	}}
	eats = &kit.Rule{ID: "eat", Name: text{EN: "Swim and eat", KO: "이동 후 잡아먹음"}, Motion: puzzle.Pour, Sentence: text{
		EN: "The sharks swim. Where several share a cell, only one is left. Sharks eaten: %d.",
		KO: "상어들이 이동하고, 여럿이 모인 칸에는 한 마리만 남습니다. %d마리가 잡아먹힙니다.",
	}}
	eatsOne = &kit.Rule{ID: eats.ID, Name: eats.Name, Motion: puzzle.Pour, Sentence: text{
		EN: "The sharks swim. Two end at %s, and the one of size %d eats the other.",
		KO: "상어들이 이동합니다. %s에서 두 마리가 만나 크기 %d짜리만 남습니다.",
	}}

	ends = text{
		EN: "The angler catches %s, with a total size of %d. Sharks still in the sea: %d.",
		KO: "낚시왕은 상어를 %s 잡았고, 크기의 합은 %d입니다. 바다에는 %d마리가 남았습니다.",
	}
)
