package marble

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// build checks rows against their size and the statement, and makes the board.
// Errors of the case as a whole point at start.
func build(rows []row, height, width int, start int32) puzzle.ParseResult {
	parsed := puzzle.ParseResult{End: rows[len(rows)-1].end()}
	if parsed.Error = checkShape(rows, height, width, start); parsed.Error != nil {
		return parsed
	}
	if gap := borderGap(rows); gap != nil {
		parsed.Error = openBorder.At(gap.at)
		return parsed
	}

	glyphs := slices.Concat(rows...)
	b := &board{rows: height, cols: width, ground: make([]byte, len(glyphs))}
	for i, g := range glyphs {
		b.ground[i] = byte(meaning(g.char))
	}
	for _, thing := range []byte{redMarble, blueMarble, hole} {
		first := slices.Index(b.ground, thing)
		if first < 0 {
			parsed.Error = missingThing.At(start, things[thing], thing)
			return parsed
		}
		if second := slices.Index(b.ground[first+1:], thing); second >= 0 {
			parsed.Error = secondThing.At(glyphs[first+1+second].at, things[thing], thing)
			return parsed
		}
	}
	for colour, letter := range letters {
		i := slices.Index(b.ground, letter)
		b.start[colour].cell, b.ground[i] = b.cell(i), floor
	}

	parsed.Input, parsed.Notes = b, repairs(glyphs)
	if max(height, width) > judgeSide {
		parsed.Notes = append(parsed.Notes, *beyondLimits.At(start, height, width))
	}
	return parsed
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
