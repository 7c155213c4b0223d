package stack

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file parses a case that has kept its line breaks, so an error can point at one line.

// fillLines reads the rows and pieces that d.side and d.count call for.
func (d *draft) fillLines(words []puzzle.Word) puzzle.ParseResult {
	body := words
	d.cells, d.pieces = make([]cell, 0, d.side*d.side), make([][]puzzle.Word, 0, d.count)
	broken := func(errNote *puzzle.Note) puzzle.ParseResult {
		end := body[max(1, len(body)-len(words))-1].End()
		if isNumeric(lineAt(words)) {
			end = skipNumbers(words)
		}
		return puzzle.ParseResult{End: end, Error: errNote}
	}

	for len(d.cells) < d.side*d.side {
		line, row := lineAt(words), len(d.cells)/d.side
		// A last row that is one short may look like a piece.
		atPieces := d.side > 3 && isPiece(line) && countPieces(words) <= d.count
		// A row that starts with a wrong colour may look like a size and its first cells.
		atNextCase := d.side > minSide && startsSizedCase(words) && (len(line) <= 2 || len(cellsOf(line)) > d.side+1)
		if atPieces || atNextCase || !startsGrid(words, d.side) && !isNumeric(lineAt(words[len(line):])) {
			return broken(puzzle.MissingRows.At(d.start, puzzle.Count(d.side, "row", "행"), row))
		}
		words = words[len(line):]
		if errNote := d.addRows(cellsOf(line)); errNote != nil {
			return broken(errNote)
		}
	}

	for len(d.pieces) < d.count {
		words = skipCaption(words)
		line := lineAt(words)
		if !startsPiece(words) {
			return broken(missingPieces.At(d.start, puzzle.Count(d.count, "piece", "개"), len(d.pieces)))
		}
		numbers := withoutComment(line)
		if len(numbers)%3 != 0 || len(d.pieces) == 0 && len(line) == d.side && d.side > 3 && tallyOf(line).colours == d.side {
			words = words[len(line):]
			if len(d.pieces) == 0 && len(cellsOf(line)) == d.side && isColours(line, d.side) {
				return broken(puzzle.ExtraRow.At(line[0].At, puzzle.Count(d.side, "row", "행")))
			}
			return broken(badPiece.At(line[0].At, len(d.pieces)+1))
		}
		d.pieces = slices.AppendSeq(d.pieces, slices.Chunk(numbers, 3))
		words = words[len(line):]
	}

	if len(d.pieces) > d.count {
		return broken(extraPiece.At(d.pieces[d.count][0].At, puzzle.Count(d.count, "piece", "개")))
	}
	rest := skipCaption(words)
	line := lineAt(rest)
	follows := len(rest) == len(words) && isNumeric(line) && !line[0].AfterBlank && tallyOf(line).digits == tallyOf(line).all
	if (follows || isPiece(line) && isNear(line, d.side)) && !startsCase(rest) {
		words = rest
		return broken(extraPiece.At(line[0].At, puzzle.Count(d.count, "piece", "개")))
	}
	return d.build()
}

// addRows takes one row, or several whose line breaks were lost.
func (d *draft) addRows(cells []cell) *puzzle.Note {
	if errNote := checkColours(cells); errNote != nil {
		return errNote
	}
	if len(cells)%d.side != 0 || len(d.cells)+len(cells) > d.side*d.side {
		return puzzle.RowLength.At(cells[0].at, len(d.cells)/d.side+1, puzzle.Count(len(cells), "cell", "칸"), d.side)
	}
	d.cells = append(d.cells, cells...)
	return nil
}

// startsCase reports whether the next case begins here, in any of its forms.
func startsCase(words []puzzle.Word) bool {
	return startsSizedCase(words) || startsUnsizedGrid(words) || countColours(lineAt(words), smallestGrid) == smallestGrid
}

// startsSizedCase allows for the board of another family after the size.
func startsSizedCase(words []puzzle.Word) bool {
	size, sized := puzzle.ReadSize(words)
	if !sized || size.Split() || size.First <= minSide || len(words) == 2 {
		return false
	}
	body := words[2:]
	if size.Alone {
		return !body[0].IsNumber() || startsGrid(body, size.First) && !isPiece(lineAt(body))
	}
	// Three words on a line are a piece, whatever follows.
	if puzzle.EndsLine(body, 1) && len(body[0].Text) < size.First {
		return false
	}
	return !body[0].IsNumber() || countColours(body, 2*size.First) == 2*size.First
}

// startsPiece is lenient, so that a broken piece is blamed rather than missed.
func startsPiece(words []puzzle.Word) bool {
	line := lineAt(words)
	if len(line) == 0 || startsCase(words) {
		return false
	}
	t := tallyOf(line)
	return isNumeric(line) || line[0].Digits() > 0 && t.digits >= 2 && t.digits*2 >= t.all && (len(line) > 1 || t.all >= 3)
}

// withoutComment drops prose after the numbers of a piece, such as an answer.
func withoutComment(line []puzzle.Word) []puzzle.Word {
	if end := slices.IndexFunc(line, func(w puzzle.Word) bool { return !w.IsNumber() }); end >= 3 {
		return line[:end]
	}
	return line
}

// skipCaption passes a line of words, such as "pieces:", if a piece comes next.
func skipCaption(words []puzzle.Word) []puzzle.Word {
	line := lineAt(words)
	if rest := words[len(line):]; len(line) > 0 && !startsPiece(words) && !line[0].IsNumber() && isPiece(lineAt(rest)) {
		return rest
	}
	return words
}

// isNear reports whether three numbers are small enough to be meant as a piece.
func isNear(line []puzzle.Word, side int) bool {
	return !slices.ContainsFunc(line, func(w puzzle.Word) bool {
		n, _ := w.Number()
		return n > max(side, len(facings))+1
	})
}

// countPieces counts the lines from here on that are meant as pieces.
func countPieces(words []puzzle.Word) int {
	count := 0
	for words = skipCaption(words); count <= maxPieces && startsPiece(words) && len(lineAt(words)) > 1; words = skipCaption(words) {
		line := lineAt(words)
		count += max(1, len(withoutComment(line))/3)
		words = words[len(line):]
	}
	return count
}

// parseUnsizedLines takes the side from the rows, and counts the pieces.
func parseUnsizedLines(words []puzzle.Word) puzzle.ParseResult {
	d := draft{start: words[0].At}
	widths, rest := map[int]int{}, words
	for rows := 0; rows <= puzzle.MaxSide; rows++ {
		line := lineAt(rest)
		if !isColours(line, 3) && (len(line) <= 3 || !isNumeric(line)) || isPiece(line) || rows > 0 && rows == d.side && widths[d.side] > 1 {
			break
		}
		width := len(cellsOf(line))
		if widths[width]++; widths[width] > widths[d.side] {
			d.side = width
		}
		rest = rest[len(line):]
	}
	d.count = countPieces(rest)
	switch {
	case d.side > puzzle.MaxSide || d.count > maxPieces:
		return puzzle.ParseResult{End: skipNumbers(words), Error: tooLargeUnsized.At(d.start, puzzle.MaxSide, maxPieces)}
	case d.count == 0:
		return puzzle.ParseResult{End: words[len(words)-len(rest)-1].End(), Error: partialBoard.At(d.start)}
	}
	parsed := d.fillLines(words)
	if parsed.Error != nil && (parsed.Error.Code == puzzle.CodeMissingRows || parsed.Error.Code == puzzle.CodeLeftOver) {
		parsed.Error = notSquare.At(d.start, d.side)
	}
	return noteInferred(parsed, d)
}
