package marble

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// build checks rows against their size and the statement, and makes the board.
// Faults of the case as a whole point at start.
func build(rows []row, height, width int, start int32) puzzle.ParseResult {
	reading := puzzle.ParseResult{End: rows[len(rows)-1].end()}
	if reading.Error = checkShape(rows, height, width, start); reading.Error != nil {
		return reading
	}
	if gap := borderGap(rows); gap != nil {
		reading.Error = openBorder.At(gap.at)
		return reading
	}

	glyphs := slices.Concat(rows...)
	b := &board{rows: height, cols: width, ground: make([]byte, len(glyphs))}
	for i, g := range glyphs {
		b.ground[i] = byte(meaning(g.char))
	}
	for _, thing := range []byte{redMarble, blueMarble, hole} {
		first := slices.Index(b.ground, thing)
		if first < 0 {
			reading.Error = missingThing.At(start, things[thing], thing)
			return reading
		}
		if second := slices.Index(b.ground[first+1:], thing); second >= 0 {
			reading.Error = secondThing.At(glyphs[first+1+second].at, things[thing], thing)
			return reading
		}
	}
	for colour, letter := range letters {
		i := slices.Index(b.ground, letter)
		b.start[colour].cell, b.ground[i] = b.cell(i), floor
	}

	reading.Input, reading.Notes = b, repairs(glyphs)
	if max(height, width) > judgeSide {
		reading.Notes = append(reading.Notes, *beyondLimits.At(start, height, width))
	}
	return reading
}

func checkShape(rows []row, height, width int, start int32) *puzzle.Note {
	if len(rows) == width && height != width && !slices.ContainsFunc(rows, func(r row) bool { return len(r) != height }) {
		return sizeSwapped.At(start, width, height)
	}
	for i, r := range rows {
		if i == height {
			return puzzle.ExtraRow.At(r[0].at, puzzle.Count(height, "row", "행"))
		}
		for _, g := range r {
			if meaning(g.char) == 0 {
				return badCharacter.At(g.at, g.char)
			}
		}
		if len(r) != width {
			return puzzle.RowLength.At(r[0].at, i+1, puzzle.Count(len(r), "cell", "칸"), width)
		}
	}
	if len(rows) < height {
		return puzzle.MissingRows.At(start, puzzle.Count(height, "row", "행"), len(rows))
	}
	return nil
}

// borderGap returns the first cell of the border that is no wall.
func borderGap(rows []row) *glyph {
	for i, r := range rows {
		for j := range r {
			onBorder := i == 0 || i == len(rows)-1 || j == 0 || j == len(r)-1
			if onBorder && r[j].char != wall {
				return &r[j]
			}
		}
	}
	return nil
}

// repairs notes the characters that were read as others.
func repairs(glyphs row) []puzzle.Note {
	var notes []puzzle.Note
	if i := slices.IndexFunc(glyphs, func(g glyph) bool { return g.char == '0' }); i >= 0 {
		notes = append(notes, *zeroAsHole.At(glyphs[i].at))
	}
	if i := slices.IndexFunc(glyphs, func(g glyph) bool { return g.char >= 'a' }); i >= 0 {
		notes = append(notes, *lowerCase.At(glyphs[i].at))
	}
	return notes
}
