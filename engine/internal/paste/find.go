package paste

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A found is a parsed case, before its problem and answer are known.
type found struct {
	puzzle.ParseResult
	start int32
	file  fileHeading
	// family is nil for numbers that no family claims.
	family  *puzzle.Family
	problem *puzzle.Problem
	answer  *mention
	fits    []*puzzle.Problem
	// namedBy is the name that settled a family that needs naming, if one did.
	namedBy name
}

func (f *found) note(note *puzzle.Note) { f.Notes = append(f.Notes, *note) }

func (f *found) isValid() bool { return f != nil && f.Error == nil }

// isGuessed reports whether the parser had to repair the case.
func (f *found) isGuessed() bool {
	return slices.ContainsFunc(f.Notes, func(n puzzle.Note) bool { return n.Code != puzzle.CodeBeyondLimits })
}

// firstValid returns the first valid case, or nil. Warnings about several cases are attached to it.
func firstValid(finds []*found) *found {
	if i := slices.IndexFunc(finds, (*found).isValid); i >= 0 {
		return finds[i]
	}
	return nil
}

// A finder tries the parsers at each word of a document.
type finder struct {
	*document
	*topic
	// usual has the families that need no naming.
	usual []*puzzle.Family
}

func (r finder) find() (finds []*found) {
	from := int32(-1)
	for words := r.words; len(words) > 0 && len(finds) <= MaxCases; {
		r.reach(from, words[0].At)
		f := r.caseAt(words)
		if f == nil {
			f = r.stray(words, r.usual)
		}
		if f == nil {
			words = words[1:]
			continue
		}
		if r.isOutputOnOneLine(f) {
			words = wordsFrom(words, f.End)
			continue
		}
		if f.isValid() {
			r.settle(f)
		} else if r.isNotOffered(f) {
			// One error is enough for all the pieces that the input falls into.
			if n := len(finds); n > 0 && finds[n-1].Error != nil && *finds[n-1].Error == *f.Error {
				f.start, finds = finds[n-1].start, finds[:n-1]
			}
		}
		finds, from = append(finds, f), f.End
		if words = wordsFrom(words, f.End); len(words) > 0 && words[0].At < f.End {
			words[0] = words[0].From(int(f.End - words[0].At))
		}
	}
	if r.reach(from, puzzle.Offset(len(r.text))); len(finds) == 0 {
		f := &found{ParseResult: puzzle.ParseResult{End: puzzle.Offset(len(r.text))}}
		if r.isNotOffered(f) {
			return []*found{f}
		}
	}
	return finds
}

// isNotOffered also rewrites the error of a case below the number of a problem that is not offered.
func (r finder) isNotOffered(f *found) bool {
	subject, ok := r.subject()
	if !ok || subject.family != nil {
		return false
	}
	f.Error, f.family = puzzle.NotOffered.At(subject.at, subject.text), nil
	return true
}

// isOutputOnOneLine reports whether a broken case is rather the numbers of a long output, after a label.
func (r finder) isOutputOnOneLine(f *found) bool {
	if f.isValid() || len(r.guesses) == 0 || r.guesses[0].family.Problems[0].Lines == 0 || strings.Contains(r.text[f.start:f.End], "\n") {
		return false
	}
	const longestLabel = 40
	for _, t := range slices.Backward(tokenise(r.text, span{max(0, int(f.start)-longestLabel), int(f.start)})) {
		if label := labelKindOf(t.text, token{}); t.kind == wordToken && label != filler {
			return label.announces()
		}
	}
	return false
}

// wordsFrom drops the words that end by an offset.
func wordsFrom(words []puzzle.Word, at int32) []puzzle.Word {
	i, _ := slices.BinarySearchFunc(words, at+1, func(w puzzle.Word, at int32) int { return int(w.End() - at) })
	return words[i:]
}

// caseAt decides between the families that are named and those that need no naming.
func (r finder) caseAt(words []puzzle.Word) *found {
	usual := readAt(words, r.usual)
	if usual != nil && !isNumeric(words, usual.End) {
		return usual
	}
	var broken *found
	isClaimed := false
	for _, g := range r.guesses {
		f := readAt(words, []*puzzle.Family{g.family})
		isClaimed = isClaimed || g.weight == asChosen
		switch {
		case f == nil:
		case f.isValid() && r.takes(g, f, usual, words):
			if f.namedBy = g.name; r.isDoubtful(g) {
				f.note(problemAssumed.At(g.at, g.family.Problems[0].ID))
			}
			return f
		case f.isValid() || broken != nil || r.standsAbove(words):
		case g.weight == asChosen && (!usual.isValid() || usual.isGuessed()),
			g.weight == asSubject && !usual.isValid() && startsRight(f, words):
			broken = f
		case g.weight == inPassing && usual == nil && len(wordsFrom(words, f.End)) < len(words)-longestTry:
			// Reading so far again at every word would take too long.
			broken = f
		}
	}
	if broken == nil && (!isClaimed || usual.isValid()) {
		return usual
	}
	if broken != nil && broken.Extend != nil {
		broken.End, broken.Error = broken.Extend(r.startsUsualCase)
	}
	return broken
}

// startsUsualCase wants a size line, as the lines of a broken list may read as a case that has none.
func (r finder) startsUsualCase(words []puzzle.Word) bool {
	if len(puzzle.Line(words, 3)) != 2 {
		return false
	}
	f := readAt(words, r.usual)
	return f.isValid() && !f.isGuessed()
}

// longestTry is more words than a case of a family that needs no naming has.
const longestTry = 2 * puzzle.MaxSide * puzzle.MaxSide

// takes reports whether a guess's valid case wins over what the usual families make of the same words.
func (r finder) takes(g guess, f, usual *found, words []puzzle.Word) bool {
	const fewAnswers = 4
	rest := wordsFrom(words, f.End)
	switch {
	case usual.isValid() && usual.End > f.End:
		// The longer one may have read on into an answer or the next case.
		return g.weight != inPassing && (usual.isGuessed() || rest[0].IsNumber()) && r.endsCase(rest, g.family)
	case g.weight == asChosen:
		return true
	case usual.isValid() && usual.End == f.End:
		return false
	}
	taken := len(words) - len(rest)
	return taken > longestTry || (g.weight == asSubject || taken > fewAnswers) && (usual == nil || usual.End <= f.End || r.endsCase(rest, g.family))
}

// endsCase reports whether a case of the family may end before these words: it is not just the start
// of a longer input.
func (r finder) endsCase(rest []puzzle.Word, family *puzzle.Family) bool {
	return len(rest) < 2 || !rest[0].IsNumber() || !rest[1].IsNumber() || rest[1].StartsLine || family.Problems[0].Lines != 0 ||
		readAt(rest, append(slices.Clip(r.usual), family)).isValid() || rest[0].AfterBlank && len(puzzle.Line(rest, 4)) != 3
}

// standsAbove reports whether the first word is a problem's number, or a lone number right above a
// case of a usual family.
func (r finder) standsAbove(words []puzzle.Word) bool {
	if len(words) < 2 || !words[1].StartsLine {
		return false
	}
	if len(r.names) > 0 && r.names[0].at == words[0].At {
		return true
	}
	below := readAt(words[1:], r.usual)
	return below != nil && (!isNumeric(words[1:], below.End) || below.isValid() && !below.isGuessed())
}

// startsRight reports whether a broken case has its family's layout for two lines, or up to a bad value.
func startsRight(f *found, words []puzzle.Word) bool {
	if !slices.Contains([]string{puzzle.CodeRowLength, puzzle.CodeLeftOver, puzzle.CodeMissingRows}, f.Error.Code) {
		return true
	}
	for range 2 {
		words = words[len(puzzle.Line(words, len(words))):]
	}
	return len(words) == 0 || f.Error.At >= words[0].At
}

// isNumeric reports whether the words up to an offset are mostly digits.
func isNumeric(words []puzzle.Word, end int32) bool {
	balance := 0
	for _, word := range words[:len(words)-len(wordsFrom(words, end))] {
		balance += 2*word.Digits() - len(word.Text)
	}
	return balance > 0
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
