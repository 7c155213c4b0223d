package stack

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// read finds how far a case reaches in a text, and has draft.build check it.
// A case comes either line by line (read_lines.go) or run together (read_runon.go).
func read(words []puzzle.Word) puzzle.ParseResult {
	if words[0].Digits() == 0 && !words[0].IsNumber() {
		return puzzle.ParseResult{}
	}
	size, sized := puzzle.ReadSize(words)
	if sized && puzzle.EndsLine(words, 2) && startsGrid(words[2:], size.First) {
		reading := readSized(size, words[2:])
		// Numbers at the end of a sentence, or on a line each, may be no size at all.
		if reading.Error == nil || size.Alone && !size.Split() {
			return reading
		}
		sized = false
	}
	if words[0].StartsLine && startsUnsizedGrid(words) {
		return readUnsizedLines(words)
	}
	if sized && !size.Split() && size.First > minSide {
		return readSizedRunOn(size, words)
	}
	return readUnsizedRunOn(words)
}

func readSized(size puzzle.Size, body []puzzle.Word) puzzle.ParseResult {
	if fault := checkSize(size); fault != nil {
		return puzzle.ParseResult{End: skipNumbers(body), Error: fault}
	}
	d := draft{start: size.Words[0].At, side: size.First, count: size.Second}
	if len(cellsOf(lineAt(body))) >= 2*d.side {
		return d.fillRunOn(body, false)
	}
	return d.fillLines(body)
}

func checkSize(size puzzle.Size) *puzzle.Note {
	side, count, at := size.First, size.Second, size.Words[0].At
	switch {
	case side > puzzle.MaxSide || count > maxPieces:
		return tooLarge.At(at, size.Shown(), puzzle.MaxSide, maxPieces)
	case side < minSide || count < 1:
		return tooSmall.At(at, size.Shown())
	}
	return nil
}

// noteInferred tells that a case without a size line was given one.
func noteInferred(reading puzzle.ParseResult, d draft) puzzle.ParseResult {
	reading.Notes = slices.Insert(reading.Notes, 0, *sizeInferred.At(d.start, d.side, d.count))
	return reading
}

// skipNumbers returns where the numbers of a broken case end: before a line
// that may be an answer or the next size, or before prose.
func skipNumbers(words []puzzle.Word) int32 {
	end := words[0].End()
	for i := 1; i < len(words); i++ {
		if words[i].StartsLine && !isNumeric(lineAt(words[i:])) {
			break
		}
		if !words[i].StartsLine && len(words[i].Text) > 1 && !words[i].IsNumber() {
			break
		}
		end = words[i].End()
	}
	return end
}

// IsAnswer lets the reader turn down an output file of another problem.
func (game) IsAnswer(n int) bool { return n == -1 || 1 <= n && n <= turnLimit }
