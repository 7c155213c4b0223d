package marble

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var editor = &puzzle.Editor{
	Tools: []puzzle.Tool{{
		ID: "wall", Name: text{EN: "Wall", KO: "벽"}, Tile: new(tiles[wall]), Use: toolFor(wall),
		Hint: text{EN: "Drag to build walls. The marbles and the hole can be dragged too.", KO: "끌어서 벽을 세우세요. 구슬과 구멍도 끌어서 옮길 수 있습니다."},
	}, {
		ID: "floor", Name: text{EN: "Floor", KO: "빈칸"}, Tile: new(tiles[floor]), Use: toolFor(floor),
		Hint: text{EN: "Drag over walls to take them down.", KO: "벽 위로 끌면 벽이 지워집니다."},
	}, {
		ID: "red", Name: text{EN: "Red", KO: "빨간 구슬"}, Piece: new(ball(red, marble{})), Use: toolFor(redMarble),
		Hint: text{EN: "Tap the cell where the red marble starts.", KO: "빨간 구슬을 놓을 칸을 누르세요."},
	}, {
		ID: "blue", Name: text{EN: "Blue", KO: "파란 구슬"}, Piece: new(ball(blue, marble{})), Use: toolFor(blueMarble),
		Hint: text{EN: "Tap the cell where the blue marble starts.", KO: "파란 구슬을 놓을 칸을 누르세요."},
	}, {
		ID: "hole", Name: text{EN: "Hole", KO: "구멍"}, Tile: new(tiles[hole]), Use: toolFor(hole),
		Hint: text{EN: "Tap the cell where the hole should be.", KO: "구멍을 낼 칸을 누르세요."},
	}},
	Dimensions: []puzzle.Dimension{{
		ID: "rows", Name: text{EN: "Rows", KO: "세로"}, Min: minSide, Max: judgeSide,
		Of: func(c puzzle.Case) int { return c.(marbleCase).rows },
		Set: func(c puzzle.Case, rows int) (puzzle.Case, text) {
			return c.(marbleCase).resized(rows, c.(marbleCase).cols)
		},
	}, {
		ID: "cols", Name: text{EN: "Columns", KO: "가로"}, Min: minSide, Max: judgeSide,
		Of: func(c puzzle.Case) int { return c.(marbleCase).cols },
		Set: func(c puzzle.Case, cols int) (puzzle.Case, text) {
			return c.(marbleCase).resized(c.(marbleCase).rows, cols)
		},
	}},
	Blank:    "7 7\n#######\n#R...B#\n#.....#\n#.....#\n#.....#\n#..O..#\n#######\n",
	Clear:    func(c puzzle.Case) puzzle.Case { return c.(marbleCase).cleared() },
	Describe: func(c puzzle.Case, cell puzzle.Cell) text { return c.(marbleCase).describe(cell) },
}

var (
	borderStays = text{EN: "The border is always wall.", KO: "테두리는 항상 벽이어야 합니다."}
	cellTaken   = text{EN: "The %s is there. Drag it away first.", KO: "그 칸에는 %s이 있습니다. 먼저 끌어서 옮겨 주세요."}
	noRoom      = text{
		EN: "A smaller board has no room for both marbles and the hole.",
		KO: "더 줄이면 두 구슬과 구멍을 놓을 자리가 없습니다.",
	}
)

// movables are the things that a board has one of.
var movables = []byte{hole, redMarble, blueMarble}

// toolFor paints a ground or places a thing, but a drag that starts on a thing carries that.
func toolFor(char byte) func(puzzle.Case, puzzle.Stroke) (puzzle.Case, text) {
	return func(c puzzle.Case, s puzzle.Stroke) (puzzle.Case, text) {
		q := c.(marbleCase)
		switch held := q.shown(s.Cells[0]); {
		case slices.Contains(movables, held) && !s.IsTap():
			return q.carried(held, s)
		case slices.Contains(movables, char):
			return q.carried(char, s)
		}
		return q.painted(char, s)
	}
}

// shown is a cell's character in the input.
func (b *board) shown(c puzzle.Cell) byte {
	for colour, m := range b.start {
		if m.cell == c {
			return letters[colour]
		}
	}
	return b.at(c)
}

func (b *board) placeOf(thing byte) puzzle.Cell {
	if colour := slices.Index(letters[:], thing); colour >= 0 {
		return b.start[colour].cell
	}
	return b.hole()
}

func (b *board) describe(c puzzle.Cell) text {
	switch char := b.shown(c); char {
	case wall:
		return text{EN: "wall", KO: "벽"}
	case floor:
		return text{EN: "floor", KO: "빈칸"}
	default:
		return things[char]
	}
}

// refusal says why a cell cannot show a character, if it cannot.
func (b *board) refusal(c puzzle.Cell, char byte) text {
	switch {
	case b.shown(c) == char:
		return text{}
	case !b.isInside(c):
		return borderStays
	case b.isTaken(c) && char != floor:
		return cellTaken.With(b.describe(c))
	}
	return text{}
}

func (q marbleCase) painted(ground byte, s puzzle.Stroke) (changed puzzle.Case, refusal text) {
	for _, c := range s.Cells {
		if why := q.refusal(c, ground); why != (text{}) {
			refusal = why
		} else if !q.isTaken(c) {
			q.board = q.with(c, ground)
		}
	}
	return q, refusal
}

// carried moves a marble or the hole. It replaces an inner wall at its new cell.
func (q marbleCase) carried(thing byte, s puzzle.Stroke) (puzzle.Case, text) {
	from := q.placeOf(thing)
	to, refusal := s.DropCell(from, func(c puzzle.Cell) text { return q.refusal(c, thing) })
	q.board = q.with(from, floor).placed(thing, to)
	return q, refusal
}

func (b *board) placed(thing byte, c puzzle.Cell) *board {
	if thing == hole {
		return b.with(c, hole)
	}
	changed := b.with(c, floor)
	changed.start[slices.Index(letters[:], thing)].cell = c
	return changed
}

// resized moves the bottom or the right border. A thing in its way steps aside.
func (q marbleCase) resized(rows, cols int) (puzzle.Case, text) {
	b := walled(rows, cols, floor)
	for i := range b.ground {
		if c := b.cell(i); b.isInside(c) && q.isInside(c) {
			b.ground[i] = q.at(c)
		}
	}
	b.start = q.start
	isFree := func(c puzzle.Cell) bool { return b.isInside(c) && !b.isTaken(c) }
	for _, thing := range movables {
		if from := q.placeOf(thing); !b.isInside(from) {
			to, found := from.Nearest(rows, cols, isFree)
			if !found {
				return q, noRoom
			}
			b = b.placed(thing, to)
		}
	}
	return b.For(q.problem), text{}
}

func (q marbleCase) cleared() puzzle.Case {
	b := walled(q.rows, q.cols, floor).with(q.hole(), hole)
	b.start = q.start
	return b.For(q.problem)
}
