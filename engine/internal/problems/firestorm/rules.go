package firestorm

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	power = kit.Field{Key: "N", Name: text{EN: "the side as a power of 2", KO: "한 변의 길이의 지수"}}
	casts = kit.Field{Key: "Q", Name: text{EN: "the number of casts", KO: "시전 횟수"}}
	ice   = kit.Field{Key: "ice", Name: text{EN: "the ice", KO: "얼음의 양"}}
	level = kit.Field{Key: "L", Name: text{EN: "the level", KO: "단계"}}
	lump  = kit.Field{Key: "lump", Name: text{EN: "the size of the largest lump", KO: "가장 큰 덩어리의 칸 수"}}
)

// enough is how many neighbours with ice keep a cell from melting.
const enough = 3

type state struct {
	ice    kit.Grid
	levels []int
	// done counts the casts that are over, and thickest is the most on a cell at the start.
	done, total, thickest int
	// largest is 0 until the lumps are measured.
	largest int
}

func read(in *kit.Input) *state {
	n := in.Count(power, kit.Between(2, 6).UpTo(7))
	in.Count(casts, kit.Between(1, 1000).UpTo(2000))
	s := &state{ice: in.Grid(ice, 1<<n, 1<<n, kit.Kind{Name: ice.Name, Values: kit.Between(0, 100).UpTo(10_000)})}
	in.Row(casts, func(int) { s.levels = append(s.levels, in.Choice(level, kit.Between(0, n))) })
	s.total, s.thickest = s.ice.Sum(), slices.Max(s.ice.Values)
	return s
}

func excludes(s *state) text {
	if s.largest == 1 {
		return text{EN: "the largest lump ends as one cell, and the problem does not say whether that counts", KO: "가장 큰 덩어리가 한 칸뿐인데, 이것을 덩어리로 세는지는 문제에 나와 있지 않습니다"}
	}
	return text{}
}

// rules holds the mistakes that a run makes.
type rules struct {
	// source returns the place in a block whose ice moves to (row, col). last is the block's last index.
	source func(row, col, last int) (int, int)
	// spin is Left if the blocks are seen to turn anticlockwise.
	spin puzzle.Direction

	skipsLevelZero, meltsInPlace bool
	meltsEmpty, negativeIsIce    bool
	startsOnEmpty, skipsEmpty    bool
	// noIce is printed in place of 0 for the lump.
	noIce          int
	crashesOnNoIce bool
}

func (r *rules) isIce(amount int) bool { return amount > 0 || amount < 0 && r.negativeIsIce }

func run(s *state, r rules, log *kit.Log) {
	n, atStart := s.ice.Rows, s.total
	before, icy := make([]int, n*n), make([]uint8, (n+2)*(n+2))
	for _, l := range s.levels {
		log.Turn()
		s.turn(1<<l, before, &r, log)
		if s.done++; l > 0 || !r.skipsLevelZero {
			s.melt(icy, &r, log)
		}
	}
	s.measureLumps(&r, log)
	log.Print(s.total)
	log.Print(s.largest)
	log.Because(remains, kit.Count(len(s.levels), "cast", "번"), s.total, atStart, kit.Count(s.largest, "cell", "칸"))
}

func (s *state) turn(side int, before []int, r *rules, log *kit.Log) {
	if side == 1 {
		log.Step(stands)
		return
	}
	n, last := s.ice.Rows, side-1
	copy(before, s.ice.Values)
	for row := range n {
		line, top := s.ice.Values[row*n:][:n], row&^last
		for col := range line {
			i, j := last-col&last, row&last
			if r.source != nil {
				i, j = r.source(row&last, col&last, last)
			}
			line[col] = before[(top+i)*n+col&^last+j]
		}
	}
	if log.Watching() {
		log.Mark(blocks(side, r))
	}
	log.Step(turns, side, side)
}

// melt first notes in icy which cells have ice. That grid has a border of cells without any.
func (s *state) melt(icy []uint8, r *rules, log *kit.Log) {
	n, width := s.ice.Rows, s.ice.Rows+2
	for row := range n {
		flags := icy[(row+1)*width+1:][:n]
		for col, amount := range s.ice.Values[row*n:][:n] {
			if flags[col] = 0; r.isIce(amount) {
				flags[col] = 1
			}
		}
	}
	var shown melting
	before, watching := s.total, log.Watching()
	for row := range n {
		line := s.ice.Values[row*n:][:n]
		above, here, below := icy[row*width+1:][:n], icy[(row+1)*width:][:width], icy[(row+2)*width+1:][:n]
		for col := range line {
			neighbours := above[col] + below[col] + here[col] + here[col+2]
			if neighbours >= enough || line[col] <= 0 && !r.meltsEmpty {
				continue
			}
			line[col]--
			if s.total--; r.meltsInPlace && line[col] == 0 {
				here[col+1] = 0
			}
			if watching {
				shown[neighbours] = append(shown[neighbours], puzzle.Cell{Row: row, Col: col})
			}
		}
	}
	if watching {
		shown.mark(log)
	}
	if s.total == before {
		log.Step(holds)
	} else {
		log.Step(melts, kit.Count(before-s.total, "cell", "칸"))
	}
}

func (s *state) measureLumps(r *rules, log *kit.Log) {
	flood := kit.NewFlood(s.ice.Rows, s.ice.Cols)
	var lumps [][]puzzle.Cell
	for c, amount := range s.ice.All() {
		if flood.Has(c) || !r.isIce(amount) && !r.startsOnEmpty {
			continue
		}
		cells := flood.Fill(func(_, to puzzle.Cell) bool { return r.isIce(s.ice.At(to)) }, c)
		if !r.isIce(amount) && r.skipsEmpty {
			cells = cells[1:]
		}
		if len(cells) > 0 {
			lumps, s.largest = append(lumps, cells), max(s.largest, len(cells))
		}
	}
	if len(lumps) == 0 {
		if s.largest = r.noIce; r.crashesOnNoIce {
			log.Crash()
		}
		log.Step(noLump, s.largest)
		return
	}
	if log.Watching() {
		showLumps(lumps, s.largest, log)
	}
	log.Step(measures, kit.Count(len(lumps), "lump", "개"), kit.Count(s.largest, "cell", "칸"))
}

func observe(s *state) []puzzle.Variable {
	return []puzzle.Variable{ice.Grid(s.ice), lump.Number(s.largest)}
}
