package stack

import (
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// parse finds how far a case reaches in a text, and has draft.build check it.
// A case comes either line by line (parse_lines.go) or run together (parse_runon.go).
func parse(words []puzzle.Word) puzzle.ParseResult {
	if words[0].Digits() == 0 && !words[0].IsNumber() {
		return puzzle.ParseResult{}
	}
	size, sized := puzzle.ReadSize(words)
	if sized && puzzle.EndsLine(words, 2) && startsGrid(words[2:], size.First) {
		parsed := parseSized(size, words[2:])
		// Numbers at the end of a sentence, or on a line each, may be no size at all.
		if parsed.Error == nil || size.Alone && !size.Split() {
			return parsed
		}
		sized = false
	}
	if words[0].StartsLine && startsUnsizedGrid(words) {
		return parseUnsizedLines(words)
	}
	if sized && !size.Split() && size.First > minSide {
		return parseSizedRunOn(size, words)
	}
	return parseUnsizedRunOn(words)
}

func parseSized(size puzzle.Size, body []puzzle.Word) puzzle.ParseResult {
	if errNote := checkSize(size); errNote != nil {
		return puzzle.ParseResult{End: skipNumbers(body), Error: errNote}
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
func noteInferred(parsed puzzle.ParseResult, d draft) puzzle.ParseResult {
	parsed.Notes = append([]puzzle.Note{*sizeInferred.At(d.start, d.side, d.count)}, parsed.Notes...)
	return parsed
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
