package stack

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var editor = &puzzle.Editor{
	Tools: []puzzle.Tool{{
		ID: "piece", Name: text{EN: "Piece", KO: "말"}, Piece: new(chip(0, piece{facing: puzzle.Right})), Use: handlePiece,
		Hint: text{
			EN: "Drag a piece to move it, or tap it to turn it. Tap a free cell to add one.",
			KO: "말을 끌면 옮겨지고, 누르면 방향이 바뀝니다. 빈칸을 누르면 새 말이 놓입니다.",
		},
	}, {
		ID: "remove", Name: text{EN: "Remove", KO: "말 빼기"}, Use: removePieces,
		Hint: text{EN: "Tap a piece to remove it. The later ones are renumbered.", KO: "뺄 말을 누르세요. 그 뒤의 말은 번호가 하나씩 당겨집니다."},
	}, {
		ID: "white", Name: text{EN: "White", KO: "흰 칸"}, Tile: &tiles[white], Use: brush(white),
		Hint: text{EN: "Drag to paint white cells, where pieces pile up.", KO: "끌어서 칠하세요. 흰 칸에서는 말이 그대로 쌓입니다."},
	}, {
		ID: "red", Name: text{EN: "Red", KO: "빨간 칸"}, Tile: &tiles[red], Use: brush(red),
		Hint: text{EN: "Drag to paint red cells, which reverse the pieces that arrive.", KO: "끌어서 칠하세요. 빨간 칸에 들어가는 말은 순서가 뒤집힙니다."},
	}, {
		ID: "blue", Name: text{EN: "Blue", KO: "파란 칸"}, Tile: &tiles[blue], Use: brush(blue),
		Hint: text{EN: "Drag to paint blue cells, which turn pieces back.", KO: "끌어서 칠하세요. 파란 칸을 만난 말은 돌아섭니다."},
	}},
	Dimensions: []puzzle.Dimension{{
		ID: "side", Name: text{EN: "Side", KO: "한 변"}, Min: judgeMinSide, Max: judgeMaxSide,
		Of:  func(c puzzle.Case) int { return c.(game).side },
		Set: resize,
	}},
	Blank: "6 4\n" + strings.Repeat("0 0 0 0 0 0\n", 6) + "1 1 1\n2 1 1\n3 1 1\n4 1 1\n",
	Clear: func(c puzzle.Case) puzzle.Case {
		g := c.(game)
		return g.on(&board{g.side, make([]colour, len(g.colours)), g.pieces})
	},
	Describe: describeCell,
}

var (
	cellTaken     = text{EN: "Piece %s is there, and no two may start on one cell.", KO: "그 칸에는 %s번 말이 있습니다. 한 칸에서 둘이 시작할 수는 없습니다."}
	tooManyPieces = text{EN: "The problem allows at most %d pieces.", KO: "말은 %d개까지만 놓을 수 있습니다."}
	tooFewPieces  = text{EN: "The problem needs at least %d pieces.", KO: "말은 적어도 %d개가 있어야 합니다."}
	noRoom        = text{EN: "A smaller board has no room for all the pieces.", KO: "더 줄이면 말을 모두 놓을 자리가 없습니다."}

	colourNames = [...]text{white: {EN: "white", KO: "흰 칸"}, red: {EN: "red", KO: "빨간 칸"}, blue: {EN: "blue", KO: "파란 칸"}}
)

func describeCell(c puzzle.Case, cell puzzle.Cell) text {
	g := c.(game)
	ground, id := colourNames[g.colourAt(cell)], g.starterOn(cell)
	if id < 0 {
		return ground
	}
	return text{EN: "%s, with piece %s facing %s", KO: "%[1]s, %[3]s을 보는 %[2]s번 말"}.With(ground, number(id), g.pieces[id].facing.Name())
}

func brush(with colour) func(puzzle.Case, puzzle.Stroke) (puzzle.Case, text) {
	return func(c puzzle.Case, s puzzle.Stroke) (puzzle.Case, text) {
		g := c.(game)
		b := g.clone()
		for _, cell := range s.Cells {
			b.paint(cell, with)
		}
		return g.on(b), text{}
	}
}

// handlePiece turns or moves the piece that the stroke starts on, or adds one there.
func handlePiece(c puzzle.Case, s puzzle.Stroke) (changed puzzle.Case, refusal text) {
	g, from := c.(game), s.Cells[0]
	switch b, id := g.clone(), g.starterOn(from); {
	case id < 0 && len(b.pieces) >= judgeMaxPieces:
		return g, tooManyPieces.With(judgeMaxPieces)
	case id < 0:
		b.pieces = append(b.pieces, piece{cell: from, facing: from.Facing(s.Cells[len(s.Cells)-1])})
		return g.on(b), refusal
	case s.IsTap():
		b.pieces[id].facing = b.pieces[id].facing.Turned(2)
		return g.on(b), refusal
	default:
		b.pieces[id].cell, refusal = s.DropCell(from, func(cell puzzle.Cell) text {
			if other := g.starterOn(cell); other >= 0 && other != id {
				return cellTaken.With(number(other))
			}
			return text{}
		})
		return g.on(b), refusal
	}
}

func removePieces(c puzzle.Case, s puzzle.Stroke) (changed puzzle.Case, refusal text) {
	g := c.(game)
	b := g.clone()
	for _, cell := range s.Cells {
		if id := b.starterOn(cell); id >= 0 && len(b.pieces) > judgeMinPieces {
			b.pieces = slices.Delete(b.pieces, id, id+1)
		} else if id >= 0 {
			refusal = tooFewPieces.With(judgeMinPieces)
		}
	}
	return g.on(b), refusal
}

// resize adds or drops the last row and column. A piece on them steps aside.
func resize(c puzzle.Case, side int) (puzzle.Case, text) {
	g := c.(game)
	if len(g.pieces) > side*side {
		return g, noRoom
	}
	b := &board{side, make([]colour, side*side), slices.Clone(g.pieces)}
	for i := range b.colours {
		if cell := b.cell(i); g.contains(cell) {
			b.colours[i] = g.colourAt(cell)
		}
	}
	for id, p := range b.pieces {
		if !b.contains(p.cell) {
			b.pieces[id].cell, _ = p.cell.Nearest(side, side, func(cell puzzle.Cell) bool { return b.starterOn(cell) < 0 })
		}
	}
	return g.on(b), text{}
}
