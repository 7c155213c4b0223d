package paste

import (
	"iter"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file finds the other problems for which a broken case is valid.

// mostStarts bounds the places in one text at which every format is tried.
const mostStarts = 100

// addFits tries every family where the broken cases may start. An input of another problem may have
// fallen into several of them, and its first lines may have been passed over.
func (r finder) addFits(finds []*found, families []*puzzle.Family) {
	starts, from := 0, int32(0)
	for i, f := range finds {
		for start := range r.startsNear(f, from) {
			if starts++; starts > mostStarts {
				return
			}
			if r.addFitsAt(start, finds[i:], families) {
				break
			}
		}
		from = f.End
	}
}

// startsNear yields the first few lines of the runs of numbers that a broken case is in.
func (r finder) startsNear(f *found, from int32) iter.Seq[[]puzzle.Word] {
	return func(yield func([]puzzle.Word) bool) {
		if f.isValid() || f.fits != nil {
			return
		}
		const fewLines = 3
		lines := 0
		for words := wordsFrom(r.words, from); len(words) > 0 && words[0].At < f.End; words = words[1:] {
			switch word := words[0]; {
			case !word.StartsLine && word.At != f.start:
			case !word.IsNumber():
				lines = 0
			default:
				if lines++; word.AfterBlank && lines > fewLines {
					lines = 1
				}
				if (lines <= fewLines || word.At == f.start) && !yield(words) {
					return
				}
			}
		}
	}
}

// addFitsAt gives the broken cases the problems that read them from words[0] on.
func (r finder) addFitsAt(words []puzzle.Word, finds []*found, families []*puzzle.Family) (fits bool) {
	for _, family := range families {
		other := readAt(words, []*puzzle.Family{family})
		if !other.isValid() || other.End <= finds[0].start || family == finds[0].family {
			continue
		}
		// A repaired case counts only if it is all of the broken one.
		rest := wordsFrom(words, other.End)
		if !r.endsCase(rest, family) || other.start > finds[0].start && finds[0].family != nil && words[0].At > finds[0].Error.At ||
			other.isGuessed() && (other.End < finds[0].End || other.start > finds[0].start && finds[0].start > 0) {
			continue
		}
		for _, f := range finds {
			if f.start >= other.End {
				break
			}
			if !f.isValid() {
				f.fits, fits = append(f.fits, family.Problems[0]), true
			}
		}
	}
	return fits
}

// withFits adds to an error the problems that its input is valid for.
func withFits(errNote puzzle.Note, fits []*puzzle.Problem) puzzle.Note {
	// The error for a wrong problem names the right one itself.
	if len(fits) == 0 || errNote.Code == wrongFamily.Code {
		return errNote
	}
	var en, ko []string
	for _, p := range fits {
		en, ko = append(en, p.ID+" "+p.Title.EN), append(ko, p.ID+" "+p.Title.KO)
	}
	errNote.Message = alsoFits.With(errNote.Message, text{EN: strings.Join(en, ", "), KO: strings.Join(ko, ", ")})
	return errNote
}
