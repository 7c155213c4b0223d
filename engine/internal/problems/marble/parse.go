package marble

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// parse finds how far a case reaches in a text, and has build check it.
func parse(words []puzzle.Word) puzzle.ParseResult {
	size, body, sized := sizeAndBody(words)
	if !sized {
		return parseUnsized(words)
	}
	parsed := parseSized(size, body)
	// Numbers at the end of a sentence, or on a line each, may be no size at all.
	doubtful := size.Split() || !size.Words[0].StartsLine && body.StartsLine
	if parsed.Error != nil && doubtful {
		return puzzle.ParseResult{}
	}
	return parsed
}

// sizeAndBody reads two numbers that a row follows, with or without a space.
func sizeAndBody(words []puzzle.Word) (puzzle.Size, cursor, bool) {
	if len(words) < 2 || !words[0].IsNumber() {
		return puzzle.Size{}, cursor{}, false
	}
	if digits := words[1].Digits(); digits > 0 && startsWithWalls(words[1].Text[digits:]) {
		size, ok := puzzle.ReadSize([]puzzle.Word{words[0], words[1].To(digits)})
		body := cursor{words[1].From(digits), words[2:]}
		return size, body, ok && body.onCells()
	}
	size, ok := puzzle.ReadSize(words)
	body := cursorAt(words[2:])
	return size, body, ok && body.atRow()
}

func parseSized(size puzzle.Size, body cursor) puzzle.ParseResult {
	height, width, at := size.First, size.Second, size.Words[0].At
	switch {
	case max(height, width) > puzzle.MaxSide:
		return puzzle.ParseResult{End: body.skipRows(), Error: tooLarge.At(at, size.Shown(), puzzle.MaxSide)}
	case min(height, width) < minSide:
		return puzzle.ParseResult{End: body.skipRows(), Error: tooSmall.At(at, size.Shown())}
	}
	rows := splitRows(body.gather(), width)
	count := min(height, len(rows))
	for count < len(rows) && !closes(rows, count) {
		count++
	}
	rows = rows[:count]
	return build(rows, height, width, at)
}

func parseUnsized(words []puzzle.Word) puzzle.ParseResult {
	body := cursorAt(words)
	if !body.startsBoard() {
		return puzzle.ParseResult{}
	}
	glyphs := body.gather()
	rows := splitRows(glyphs, 0)
	if len(rows) == 1 {
		rows = foldRunOn(glyphs)
	}
	// A long line of # above a board is a divider, not its first row.
	if len(rows) > 2 && rows[0].solid() && rows[1].solid() && len(rows[0]) != len(rows[1]) {
		return puzzle.ParseResult{}
	}
	count := 1
	for count < len(rows) && (!closes(rows, count) || mayBeInnerWalls(rows, count)) {
		count++
	}
	rows = rows[:count]
	// A single row is prose, unless it looks like a whole board on one line.
	if !slices.ContainsFunc(rows, row.hasInside) || count == 1 && len(rows[0]) <= puzzle.MaxSide && !rows[0][:min(len(rows[0]), 2*minSide)].solid() {
		return puzzle.ParseResult{}
	}

	height, width, at := len(rows), usualWidth(rows), words[0].At
	if max(height, width) > puzzle.MaxSide {
		return puzzle.ParseResult{End: body.skipRows(), Error: tooLargeUnsized.At(at, puzzle.MaxSide)}
	}
	if min(height, width) < minSide {
		return puzzle.ParseResult{End: rows[height-1].end(), Error: partialBoard.At(at)}
	}
	parsed := build(rows, height, width, at)
	parsed.Notes = append([]puzzle.Note{*sizeInferred.At(at, height, width)}, parsed.Notes...)
	return parsed
}

// closes reports whether a board may end before rows[count]: what follows is a
// divider of another length, or the top of another board.
func closes(rows []row, count int) bool {
	last, next := rows[count-1], rows[count]
	if !last.solid() || !next.solid() {
		return false
	}
	if len(next) != len(last) {
		return true
	}
	return count+1 < len(rows) && (next[0].afterBlank || !rows[count+1].solid())
}

// mayBeInnerWalls reports whether two rows of walls lie inside one board, as
// the hole and the marbles are not all above them, or none is below.
func mayBeInnerWalls(rows []row, count int) bool {
	alike := len(rows[count]) == len(rows[count-1]) && (!rows[count][0].afterBlank || rows[1][0].afterBlank)
	return alike && (countThings(rows[:count]) < len(things) || countThings(rows[count:]) == 0)
}

func countThings(rows []row) int {
	count := 0
	for _, g := range slices.Concat(rows...) {
		if _, ok := things[byte(meaning(g.char))]; ok {
			count++
		}
	}
	return count
}

// usualWidth is the commonest length, so that the odd row is the one blamed.
func usualWidth(rows []row) int {
	counts, usual := map[int]int{}, 0
	for _, r := range rows {
		if counts[len(r)]++; counts[len(r)] > counts[usual] {
			usual = len(r)
		}
	}
	return usual
}

// foldRunOn cuts a board that has neither size nor line breaks, at the one
// width that gives it a whole border. Without such a width it stays one row.
func foldRunOn(glyphs row) []row {
	var folds [][]row
	for width := minSide; width <= puzzle.MaxSide; width++ {
		rows := slices.Collect(slices.Chunk(glyphs, width))
		if len(glyphs)%width == 0 && len(rows) >= minSide && borderGap(rows) == nil {
			folds = append(folds, rows)
		}
	}
	if len(folds) != 1 {
		return []row{glyphs}
	}
	return folds[0]
}
