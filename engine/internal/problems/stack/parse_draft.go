package stack

import "github.com/noripan/noripan/engine/internal/puzzle"

// A draft is a case as it stands in the text, before its pieces are checked.
type draft struct {
	// start is where errors of the case as a whole point.
	start       int32
	side, count int
	cells       []cell
	// pieces holds three words for each: row, column and direction.
	pieces [][]puzzle.Word
}

func checkColours(cells []cell) *puzzle.Note {
	for _, c := range cells {
		if !c.isColour() {
			return badColour.At(c.at, c.char)
		}
	}
	return nil
}

// build makes the board from a draft that has all its cells and pieces.
func (d *draft) build() puzzle.ParseResult {
	parsed := puzzle.ParseResult{End: d.pieces[d.count-1][2].End()}
	b := &board{side: d.side, colours: make([]colour, len(d.cells)), pieces: make([]piece, 0, d.count)}
	for i, c := range d.cells {
		b.colours[i] = colour(c.char - '0')
	}
	for _, words := range d.pieces {
		if parsed.Error = b.addPiece(words); parsed.Error != nil {
			return parsed
		}
	}
	parsed.Input = b
	if d.side < judgeMinSide || d.side > judgeMaxSide || d.count < judgeMinPieces || d.count > judgeMaxPieces {
		parsed.Notes = append(parsed.Notes, *beyondLimits.At(d.start, d.side, d.count))
	}
	return parsed
}

func (b *board) addPiece(words []puzzle.Word) *puzzle.Note {
	pieceNumber := len(b.pieces) + 1
	var values [3]int
	for i, word := range words {
		n, ok := word.Number()
		switch {
		case i < 2 && !ok:
			return badPiece.At(word.At, pieceNumber)
		case i < 2 && (n < 1 || n > b.side):
			return offBoard.At(word.At, pieceNumber, axes[i], puzzle.Quote(word.Text), b.side)
		case i == 2 && (n < 1 || n > len(facings)):
			return badDirection.At(word.At, pieceNumber, puzzle.Quote(word.Text))
		}
		values[i] = n - 1
	}
	p := piece{cell: puzzle.Cell{Row: values[0], Col: values[1]}, facing: facings[values[2]]}
	if other := b.starterOn(p.cell); other >= 0 {
		return sharedCell.At(words[0].At, pieceNumber, other+1)
	}
	b.pieces = append(b.pieces, p)
	return nil
}
