package tiles

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	tileName    = text{EN: "tile", KO: "타일"}
	largestName = text{EN: "Largest tile", KO: "가장 큰 타일"}
	pathName    = text{EN: "Moves", KO: "이동 경로"}

	legend = []puzzle.LegendEntry{
		{Piece: new(tile(1, puzzle.Cell{}, 2)), Meaning: tileName},
		{Piece: new(tile(1, puzzle.Cell{}, 4)), Meaning: text{EN: "two 2s, fused", KO: "2 두 개를 합친 타일"}},
	}
	arrows = [...]string{"←", "→", "↑", "↓"}
)

func tile(id int, at puzzle.Cell, value int) puzzle.Piece {
	return puzzle.Piece{ID: id, Cell: at, Shape: puzzle.Square, Label: strconv.Itoa(value), Tone: puzzle.Colour(bits.Len(uint(value)) - 2)}
}

func (s *state) addPiece(at puzzle.Cell, value int) {
	s.lastID++
	s.pieces = append(s.pieces, tile(s.lastID, at, value))
}

func draw(s *state) puzzle.Scene {
	// A mistaken path may be long, so only its end is shown.
	shown := s.path[max(0, len(s.path)-moveLimit-1):]
	path := puzzle.Scene{Rows: 1, Cols: max(moveLimit, len(shown))}
	for i, move := range shown {
		path.Pieces = append(path.Pieces, puzzle.Piece{ID: i + 1, Cell: puzzle.Cell{Col: i}, Shape: puzzle.Square, Tone: puzzle.Grey, Label: arrows[move]})
	}
	return puzzle.Scene{
		Rows: s.Rows, Cols: s.Cols, Pieces: slices.Clone(s.pieces), Focus: new(s.Cell(slices.Index(s.Values, s.largest))),
		Counters: []puzzle.Counter{{Name: largestName, Value: s.largest}},
		Inset:    &puzzle.Inset{Title: pathName, Scene: path},
	}
}

// show slides the pieces to where a move took their tiles, and then replaces each pair by its sum.
func (s *state) show(m *mover, move int, isExtra bool, log *kit.Log) {
	arrived := kit.NewGrid(s.Rows, s.Cols)
	for i, piece := range s.pieces {
		s.pieces[i].Cell = s.Cell(m.goesTo[s.Index(piece.Cell)])
		arrived.Add(s.pieces[i].Cell, 1)
	}
	direction := puzzle.Directions[move]
	arrow := puzzle.Mark{Shape: puzzle.Arrow, Facing: direction}
	log.Mark(arrow)
	log.Frame(puzzle.Slide)

	s.pieces = slices.DeleteFunc(s.pieces, func(p puzzle.Piece) bool { return arrived.At(p.Cell) > 1 })
	kept := len(s.pieces)
	for c, count := range arrived.All() {
		if count > 1 {
			s.addPiece(c, s.At(c))
		}
		if s.locked[s.Index(c)] && !m.sumFuses {
			log.Mark(kit.Mark(puzzle.Lock, "", c))
		}
	}
	log.Mark(arrow)
	what := nothingMoves
	switch {
	case m.fused > 0:
		what = pairsFuse.With(listSums(s.pieces[kept:]), m.lockRule())
	case m.moved:
		what = noneFuse
	}
	if isExtra {
		what = notRestored.With(len(s.path), what)
	}
	log.Step(slides[move], len(s.path), direction, what)
}

func listSums(sums []puzzle.Piece) (list text) {
	const named = 3
	for i, sum := range sums[:min(len(sums), named)] {
		one := text{EN: "%s at %s", KO: "%[2]s에 %[1]s"}.With(sum.Label, sum.Name())
		if i > 0 {
			one = text{EN: "%s, %s", KO: "%s, %s"}.With(list, one)
		}
		list = one
	}
	if len(sums) > named {
		return text{EN: "%s and %d more", KO: "%s 외 %d곳"}.With(list, len(sums)-named)
	}
	return list
}

func (r rules) lockRule() text {
	switch {
	case r.sumFuses:
		return neverLocked
	case r.locksLast:
		return lockedForGood
	}
	return lockedNow
}

func spell(path []int) (spelled string) {
	for _, move := range path {
		spelled += string(game.Moves[move].Move)
	}
	return spelled
}

var (
	game = &kit.Game{Limit: moveLimit, Moves: []puzzle.MoveOption{
		option("L", puzzle.Left, "ArrowLeft", "A"), option("R", puzzle.Right, "ArrowRight", "D"),
		option("U", puzzle.Up, "ArrowUp", "W"), option("D", puzzle.Down, "ArrowDown", "S"),
	}}
	slides = [...]*kit.Rule{slideRule(0), slideRule(1), slideRule(2), slideRule(3)}
)

func option(move puzzle.Move, d puzzle.Direction, keys ...string) puzzle.MoveOption {
	return puzzle.MoveOption{Move: move, Label: text{EN: "Slide %s", KO: "%s으로 밀기"}.With(d.Name()), Keys: keys, Swipe: d}
}

func slideRule(move int) *kit.Rule {
	return &kit.Rule{ID: string(game.Moves[move].Move), Name: game.Moves[move].Label, Motion: puzzle.Hold, Sentence: text{
		EN: "Move %d slides %s. %s",
		KO: "%d번째 이동은 %s입니다. %s",
	}}
}

var (
	nothingMoves = text{EN: "No tile can slide or fuse, so nothing changes.", KO: "밀리거나 합쳐질 타일이 없어 보드가 그대로입니다."}
	noneFuse     = text{EN: "The tiles slide, but none fuse.", KO: "타일이 밀리기만 하고 합쳐지지는 않습니다."}
	pairsFuse    = text{
		EN: "Equal tiles fuse into %s. %s",
		KO: "같은 타일이 합쳐집니다(%s). %s",
	}
	lockedNow     = text{EN: "A new sum is locked until the move ends.", KO: "합쳐진 타일은 이번 이동이 끝날 때까지 잠깁니다."}
	neverLocked   = text{EN: "A new sum is not locked.", KO: "합쳐진 타일이 잠기지 않습니다."}
	lockedForGood = text{EN: "The cell of a sum stays locked.", KO: "합쳐진 칸이 계속 잠겨 있습니다."}
	notRestored   = text{
		EN: "The search went back without restoring the board, which has now had %d moves. %s",
		KO: "탐색이 되돌아가면서 보드를 복구하지 않아 이동이 %d번이나 쌓였습니다. %s",
	}
	reaches = text{EN: "After %s, the largest tile is %d.", KO: "%s 순서로 밀면 가장 큰 타일은 %d입니다."}
)
