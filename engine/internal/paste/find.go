package paste

import "github.com/noripan/noripan/engine/internal/puzzle"

// A found is a parsed case, before its problem and answer are known.
type found struct {
	puzzle.ParseResult
	start int32
	file  fileHeading
	// family is nil for numbers that no family claims.
	family  *puzzle.Family
	problem *puzzle.Problem
	answer  *mention
}

func (f *found) note(note *puzzle.Note) { f.Notes = append(f.Notes, *note) }

// firstValid returns the first valid case, or nil. Warnings about several cases are attached to it.
func firstValid(finds []*found) *found {
	for _, f := range finds {
		if f.Error == nil {
			return f
		}
	}
	return nil
}

// find tries each family's parser at each word.
func find(doc *document, families []*puzzle.Family) (finds []*found, refusal *puzzle.Note) {
	for words := doc.words; len(words) > 0; {
		f := readAt(words, families)
		if f == nil {
			f = doc.stray(words, families)
		}
		if f == nil {
			words = words[1:]
			continue
		}
		if finds = append(finds, f); len(finds) > MaxCases {
			return nil, tooMany.At(f.start, MaxCases)
		}
		for len(words) > 0 && words[0].End() <= f.End {
			words = words[1:]
		}
		if len(words) > 0 && words[0].At < f.End {
			words[0] = words[0].From(int(f.End - words[0].At))
		}
	}
	if finds = doc.withEmptyFiles(finds); len(finds) == 0 {
		return nil, noCase.At(0)
	}
	return finds, nil
}

// readAt prefers a valid case to a broken one.
func readAt(words []puzzle.Word, families []*puzzle.Family) *found {
	var best *found
	for _, family := range families {
		if parsed := family.Parse(words); parsed.End > words[0].At && (best == nil || parsed.Error == nil) {
			if best = (&found{ParseResult: parsed, start: words[0].At, family: family}); parsed.Error == nil {
				break
			}
		}
	}
	return best
}

// gapBefore returns the text between a case and the one before it. Past the
// last case, that is the rest of the text.
func gapBefore(finds []*found, i int, within span) span {
	if i > 0 {
		within.from = int(finds[i-1].End)
	}
	if i < len(finds) {
		within.to = int(finds[i].start)
	}
	return span{min(within.from, within.to), within.to}
}
