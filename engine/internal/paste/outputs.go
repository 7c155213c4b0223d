package paste

import (
	"strconv"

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
	for words := file.words; len(words) > 0; words = words[1:] {
		if words[0].Text == "#"+strconv.Itoa(len(answers)+1) && len(words) > 1 {
			words = words[1:]
		}
		word, f := words[0], finds[min(len(answers), len(finds)-1)]
		n, ok := word.Number()
		if ok && f.Error == nil && len(answers) < len(finds) {
			if bounded, is := f.Input.For(f.problem).(puzzle.Bounded); is {
				ok = bounded.IsAnswer(n)
			}
		}
		if !ok {
			f = firstValid([]*found{f, firstValid(finds)})
			f.note(notOutput.At(word.At, file.name, f.problem.ID, puzzle.Quote(word.Text)))
			return
		}
		m := &mention{number: word.Text, at: word.At}
		if len(words) > 1 && f.problem != nil && f.problem.Continues != nil && f.problem.Continues(words[1].Text) {
			m.more, words = words[1].Text, words[1:]
		}
		answers = append(answers, m)
	}
	assignInOrder(finds, answers, file.heading)
}
