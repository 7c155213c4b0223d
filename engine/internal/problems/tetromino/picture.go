package tetromino

import (
	"slices"
	"strconv"

	"github.com/noripan/noripan/engine/internal/kit"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

var (
	numberName  = text{EN: "number", KO: "수"}
	sumName     = text{EN: "Sum", KO: "합"}
	paletteName = text{EN: "The 19 shapes", KO: "19가지 모양"}

	pieceNames = map[byte]text{
		'I': {EN: "an I", KO: "일자 조각"}, 'O': {EN: "a square", KO: "정사각형 조각"}, 'T': {EN: "a T", KO: "ㅗ 모양 조각"},
		'L': {EN: "an L", KO: "L 모양 조각"}, 'J': {EN: "a flipped L", KO: "뒤집은 L 모양 조각"},
		'S': {EN: "an S", KO: "S 모양 조각"}, 'Z': {EN: "a flipped S", KO: "뒤집은 S 모양 조각"},
	}
	legend = []puzzle.LegendEntry{
		{Piece: &puzzle.Piece{ID: 1, Shape: puzzle.Square, Tone: puzzle.Green}, Meaning: text{EN: "a shape that a walk can draw", KO: "걸어서 그릴 수 있는 모양"}},
		{Piece: &puzzle.Piece{ID: 1, Shape: puzzle.Square, Tone: puzzle.Purple}, Meaning: text{EN: "a T, which it cannot", KO: "걸어서는 못 그리는 ㅗ 모양"}},
	}
)

func toneOf(shape int) puzzle.Tone {
	if shapes[shape].letter == 'T' {
		return puzzle.Purple
	}
	return puzzle.Green
}

func draw(s *state) puzzle.Scene {
	scene := s.Numbered(puzzle.Gold, s.largest)
	scene.Counters, scene.Inset = []puzzle.Counter{{Name: sumName, Value: s.sum}}, &puzzle.Inset{Title: paletteName, Scene: s.palette()}
	for i, c := range s.covered {
		scene.Pieces = append(scene.Pieces, puzzle.Piece{ID: i + 1, Cell: c, Shape: puzzle.Square, Tone: toneOf(s.shape), Label: strconv.Itoa(s.At(c))})
		scene.Focus = new(c)
	}
	if len(s.covered) > 0 {
		scene.Marks = []puzzle.Mark{kit.Mark(puzzle.Tint, toneOf(s.shape), slices.Clone(s.covered)...)}
	}
	return scene
}

// paletteCorner leaves room for a 3 by 3 box and a gap round each shape, and for an I in the first row.
func paletteCorner(shape int) puzzle.Cell {
	if firstRow := [...]int{0, 7, 12}; shape < len(firstRow) {
		return puzzle.Cell{Row: (4 - shapes[shape].rows) / 2, Col: firstRow[shape]}
	}
	return puzzle.Cell{Row: 1 + (shape+1)/4*4, Col: (shape + 1) % 4 * 4}
}

// palette is pale but for the shape being laid. A shape that a mistake lacks leaves a gap.
func (s *state) palette() puzzle.Scene {
	const rows, cols = 20, 15
	tiles := slices.Repeat([]puzzle.Tile{{Shape: puzzle.Void}}, rows*cols)
	for i := range shapes {
		tile := puzzle.Tile{Shape: puzzle.Flat, Tone: toneOf(i)}
		if len(s.covered) > 0 && i == s.shape {
			tile.Shape = puzzle.Block
		} else if s.lacks.has(i) {
			continue
		}
		for _, c := range shapes[i].at(paletteCorner(i)) {
			tiles[c.Row*cols+c.Col] = tile
		}
	}
	return puzzle.Scene{Rows: rows, Cols: cols, Tiles: tiles}
}

var (
	starts = &kit.Rule{ID: "start", Name: text{EN: "First cell", KO: "첫 칸"}, Motion: puzzle.Hold, Sentence: text{
		EN: "The piece is %s. It starts at %s, which holds %d.",
		KO: "%s을 놓습니다. 첫 칸은 %s이고, 적힌 수는 %d입니다.",
	}}
	walks = &kit.Rule{ID: "walk", Name: text{EN: "Walk on", KO: "한 걸음"}, Motion: puzzle.Hold, Sentence: text{
		EN: "One step %s, %s adds %d. The sum is %d.",
		KO: "%s으로 한 걸음 가서 %s의 수(%d)를 더합니다. 합은 %d입니다.",
	}}
	branches = &kit.Rule{ID: "branch", Name: text{EN: "Branch from the middle", KO: "가운데에서 갈라짐"}, Motion: puzzle.Hold, Sentence: text{
		EN: "No walk can go on to %s: it joins the middle cell. It adds %d, and the sum is %d.",
		KO: "%s은 가운데 칸에 붙어 있어서 이어 걸어서는 갈 수 없습니다. 그 칸의 수(%d)를 더하면 합은 %d입니다.",
	}}
	wrapsRound = &kit.Rule{ID: "wrap", Name: text{EN: "Read the opposite edge", KO: "반대쪽 끝을 읽음"}, Motion: puzzle.Hold, Sentence: text{
		EN: "This cell is off the board, so its negative index reads %s, which adds %d. The sum is %d.",
		KO: "보드 밖의 칸이라 음수 인덱스가 %s을 읽고 그 수(%d)를 더합니다. 합은 %d입니다.",
	}}
	sticksOut = kit.Refusal(text{EN: "This cell is off the board, and a piece must lie wholly on it.", KO: "이 칸은 보드 밖입니다. 조각은 보드 안에 완전히 들어가야 합니다."})

	covers = text{EN: "Laying %s from %s covers %d + %d + %d + %d = %d.", KO: "%s을 %s부터 놓으면 합이 %d + %d + %d + %d = %d입니다."}
)
