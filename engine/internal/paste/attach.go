package paste

import (
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// attachAnswers gives the cases their expected answers.
func (s *section) attachAnswers(doc *document, families []*puzzle.Family) {
	for i := range len(s.finds) + 1 {
		gap := gapBefore(s.finds, i, s.span)
		if i == 0 {
			gap.from = s.headingEnd
		}
		var above, below *found
		if i > 0 {
			above = s.finds[i-1]
		}
		if i < len(s.finds) {
			below = s.finds[i]
		}
		s.gaps = append(s.gaps, slices.DeleteFunc(doc.readMentions(gap, above, below, families), func(m *mention) bool {
			return (m.codeAbove || above == nil) && (m.codeBelow || below == nil)
		}))
	}
	for i, f := range s.finds {
		for _, m := range doc.readMentions(doc.commentOnFirstLine(f), f, nil, families) {
			if m.rank >= asOutput {
				s.give(i, m, true)
			}
		}
	}
	s.dropNumbering()
	s.assignListOnTop()
	s.dropCount()
	s.assignBatches()
	last := len(s.finds)
	allBefore := len(s.gaps[last]) == 0 && !slices.ContainsFunc(s.gaps[:last], isEmpty)
	allAfter := len(s.gaps[0]) == 0 && !slices.ContainsFunc(s.gaps[1:], isEmpty)
	for i, gap := range s.gaps {
		// Decided for the whole gap first, as giving a case an answer changes the rest.
		answered := i > 0 && s.finds[i-1].answer != nil
		for _, m := range gap {
			var forNext bool
			switch {
			case i == 0 || i == last:
				forNext = i == 0
			case m.codeAbove || m.codeBelow:
				forNext = m.codeAbove
			case m.headed || len(gap) == 1 && (allBefore || allAfter):
				forNext = m.headed || allBefore
			case m.above <= 1 != (m.below <= 1):
				forNext = m.below <= 1
			default:
				forNext = answered
			}
			if forNext {
				s.give(i, m, false)
			} else {
				s.give(i-1, m, true)
			}
		}
	}
	for _, f := range s.finds {
		if f.answer != nil && f.answer.doubtful {
			f.note(answerAssumed.At(f.answer.at, puzzle.Quote(f.answer.number)))
		}
	}
}

// commentOnFirstLine returns what stands behind the size in "6 7 // answer: 4".
func (d *document) commentOnFirstLine(f *found) span {
	line, _, several := strings.Cut(d.text[f.start:f.End], "\n")
	if !several {
		return span{}
	}
	end := int(f.start) + len(line)
	return span{end - len(strings.TrimLeft(line, "0123456789 ")), end}
}

func isEmpty(gap []*mention) bool { return len(gap) == 0 }

// give attaches a mention to a case, unless the case has one of the same or a higher rank.
func (s *section) give(i int, m *mention, after bool) {
	f := s.finds[i]
	// A lone number under prose may be anything, one on a case's own line may be
	// a cell too many, and one above the only case may be a count of cases.
	m.doubtful = m.rank == inSentence || m.rank == bare && (m.underProse || after && m.above == 0 || !after && len(s.finds) == 1)
	switch {
	case f.answer == nil || m.rank > f.answer.rank:
		f.answer = m
	case m.rank == f.answer.rank && m.number != f.answer.number:
		f.answer.doubtful = true
	}
}

// dropNumbering forgets a 1 above the first case, a 2 above the second and so on.
func (s *section) dropNumbering() {
	numbers := make([]int, len(s.finds))
	for i := range s.finds {
		numbers[i] = -1
		for k, m := range s.gaps[i] {
			if m.mayNumber && m.number == strconv.Itoa(i+1) {
				numbers[i] = k
			}
		}
	}
	if len(numbers) > 1 && !slices.Contains(numbers, -1) {
		for i, k := range numbers {
			s.gaps[i] = slices.Delete(s.gaps[i], k, k+1)
		}
	}
}

// dropCount forgets a lone number on top that says how many cases follow.
func (s *section) dropCount() {
	top, last := s.gaps[0], len(s.finds)
	if len(top) == 0 || top[0].rank != bare || top[0].rest != nil {
		return
	}
	counts := top[0].number == strconv.Itoa(last)
	// Where every case has a lone number above it and the last has none below,
	// the first is an answer like the others.
	lacksBare := func(gap []*mention) bool {
		return !slices.ContainsFunc(gap, func(m *mention) bool { return m.rank == bare })
	}
	if len(top) == 1 && isEmpty(s.gaps[last]) && !slices.ContainsFunc(s.gaps[:last], lacksBare) && (last > 1 || !counts) {
		return
	}
	if !counts && top[0].number[0] != '-' && len(top) == 1 && top[0].below <= 2 {
		s.finds[0].note(countDiffers.At(top[0].at, puzzle.Quote(top[0].number), puzzle.Count(last, "case", "개")))
	} else if !counts {
		return
	}
	s.gaps[0] = top[1:]
}

// assignListOnTop hands out a list of answers that comes before all the cases.
func (s *section) assignListOnTop() {
	list, count := s.gaps[0], len(s.finds)
	if count < 2 || len(list) < 2 || !isList(list) || slices.ContainsFunc(s.gaps[1:], func(gap []*mention) bool { return len(gap) > 0 }) {
		return
	}
	// The number of cases may stand at either end.
	last, before := list[len(list)-1], list[len(list)-2]
	if last.number == strconv.Itoa(count) && (len(list) > count || last.above > before.above+1 && last.rank == bare) {
		list = list[:len(list)-1]
	} else if list[0].number == strconv.Itoa(count) && len(list) > count {
		list = list[1:]
	}
	assignInOrder(s.finds, list, list[0].at)
	s.gaps[0] = nil
}

// assignBatches hands out each list of answers that follows its cases.
func (s *section) assignBatches() {
	waiting := 0
	for i := 1; i < len(s.gaps); i++ {
		waiting++
		gap, atEnd := s.gaps[i], i == len(s.finds)
		if isEmpty(gap) {
			continue
		}
		finds, unanswered := s.finds[i-waiting:i], isEmpty(s.gaps[i-waiting])
		listed := !slices.ContainsFunc(gap, func(m *mention) bool { return !m.listed })
		var isBatch bool
		switch {
		case gap[len(gap)-1].codeAbove:
		case len(gap) == 1: // one lone number below them all
			isBatch = listed && atEnd && waiting > 1 && waiting == i && unanswered
		case waiting == 1: // several on adjacent lines below the last case
			isBatch = listed && atEnd && gap[0].below-gap[1].below <= 1
		default:
			isBatch = (listed || unanswered) && !s.lastBelongsToNext(i)
		}
		if isBatch && isList(gap) {
			assignInOrder(finds, gap, gap[0].at)
			s.gaps[i] = nil
		}
		waiting = 0
	}
}

// isList reports whether mentions are of one kind, or bare below the first one's label.
func isList(gap []*mention) bool {
	return !slices.ContainsFunc(gap[1:], func(m *mention) bool {
		return m.rank != bare && m.rank != gap[0].rank || m.headed != gap[0].headed || m.underProse && m.rank == bare
	})
}

// assignInOrder pairs cases and answers in order. If their counts differ, it adds a warning instead.
func assignInOrder(finds []*found, answers []*mention, at int32) {
	if len(answers) == len(finds) {
		for i, m := range answers {
			finds[i].answer = m
		}
	} else if f := firstValid(finds); f != nil {
		f.note(answersDiffer.At(at, puzzle.Count(len(answers), "answer", "개"), puzzle.Count(len(finds), "case", "개")))
	}
}

// lastBelongsToNext reports whether a gap's last mention is next to the following case and apart from
// the other mentions.
func (s *section) lastBelongsToNext(i int) bool {
	gap := s.gaps[i]
	last, before := gap[len(gap)-1], gap[len(gap)-2]
	return i < len(s.finds) && last.below <= 1 && last.above > before.above+1
}
