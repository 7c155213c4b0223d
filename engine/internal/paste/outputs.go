package paste

import (
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file reads an output file. Unlike prose, it must be exactly the judge's
// output for the cases of its input, or none of it is used.

// An outputFile is the lines below a heading such as "--- 1.out ---", up to an empty one.
type outputFile struct {
	name    string
	heading int32
	words   []puzzle.Word
}

// attachOutput gives the cases above an output file their answers.
func (s *section) attachOutput(file *outputFile) {
	finds := s.finds
	for len(finds) > 0 && finds[len(finds)-1].start > file.heading {
		finds = finds[:len(finds)-1]
	}
	if firstValid(finds) == nil {
		return
	}
	var answers []*mention
	for words := file.words; len(words) > 0 || len(answers) < len(finds) && finds[len(answers)].mayPrintNothing(); {
		f, isExtra := finds[min(len(answers), len(finds)-1)], len(answers) >= len(finds)
		isNumbered := len(words) > 0 && words[0].Text == "#"+strconv.Itoa(len(answers)+1) && (len(words) > 1 || f.mayPrintNothing() && !isExtra)
		if isNumbered {
			words = words[1:]
		}
		count := f.outputLength(words, isNumbered || len(answers)+1 >= len(finds))
		if isExtra {
			count = max(1, count)
		}
		m := &mention{at: file.heading}
		for i, word := range words[:count] {
			if n, ok := word.Number(); !ok || i == 0 && !isExtra && !f.mayPrint(n) {
				f = firstValid([]*found{f, firstValid(finds)})
				f.note(notOutput.At(word.At, file.name, f.problem.ID, puzzle.Quote(word.Text)))
				return
			}
			if i == 0 {
				m.number, m.at = word.Text, word.At
			} else {
				m.rest = append(m.rest, word.Text)
			}
		}
		if words = words[count:]; len(words) > 0 && f.problem != nil && f.problem.Continues != nil && f.problem.Continues(words[0].Text) {
			m.more, words = words[0].Text, words[1:]
		}
		answers = append(answers, m)
	}
	assignInOrder(finds, answers, file.heading)
}

func (f *found) mayPrintNothing() bool {
	return f != nil && f.problem != nil && f.problem.Lines == puzzle.AnyLines
}

// mayPrint reports whether the case's output can start with n.
func (f *found) mayPrint(n int) bool {
	if f.Error != nil {
		return true
	}
	bounded, is := f.Input.For(f.problem).(puzzle.Bounded)
	return !is || bounded.IsAnswer(n)
}

// outputLength counts the words that are the case's output. Where nothing marks the end of one of
// any length, it is taken to be as long as the right one.
func (f *found) outputLength(words []puzzle.Word, isMarked bool) int {
	switch {
	case f.problem == nil:
		return 1
	case !f.mayPrintNothing():
		return min(len(words), max(1, f.problem.Lines))
	case !isMarked && f.Error == nil:
		return min(len(words), len(strings.Fields(f.Input.For(f.problem).Answer())))
	}
	if next := slices.IndexFunc(words, func(w puzzle.Word) bool { return w.Text[0] == '#' }); next > 0 || next == 0 && words[0].From(1).IsNumber() {
		return next
	}
	return len(words)
}
