// Package paste finds cases in text as people keep it: copied from a problem
// page, a blog or their own code, with prose and answers around them.
//
// A text goes through five stages: decode, normalise, strip, find and attach. None
// of them knows a family by name, and each takes linear time. Source goes the other
// way, and writes a changed case back into its text.
package paste

import (
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// The limits of one text.
const (
	// MaxBytes is measured in UTF-8.
	MaxBytes = 2 << 20
	// MaxRawBytes is the most that can decode to MaxBytes: UTF-16 with its mark.
	MaxRawBytes = 2*MaxBytes + 2
	MaxCases    = 5000
)

// A Position counts from 1, in code points of the text as pasted.
type Position struct{ Line, Column int32 }

// A Note is a warning or an error, with its line and column.
type Note struct {
	Code    string
	Message puzzle.Text
	Position
}

// In writes the note as a line for a terminal or an error message.
func (n Note) In(lang puzzle.Lang) string {
	return placed.With(n.Line, n.Column, n.Message).In(lang)
}

// An Entry is one case of a text. A broken one has an Error and no Case.
type Entry struct {
	Position
	// File is the name in the nearest file heading above, if there is one, and
	// FileLine is that heading's line.
	File     string
	FileLine int32
	Family   *puzzle.Family
	Problem  *puzzle.Problem
	Case     puzzle.Case
	Error    *Note
	// Fits lists the other problems for which a broken case is valid.
	Fits  []*puzzle.Problem
	Notes []Note
	// Expected is the answer that the text gives for the case, or "".
	Expected   string
	ExpectedAt Position
	// Last is the place of a valid case's last character.
	Last Position
}

// Read returns the cases of a text in order. There is always at least one
// entry: a text without a case, or past a limit, is a single error.
func Read(raw []byte, families []*puzzle.Family, choice ProblemChoice) []Entry {
	decoded, errNote := Decode(raw)
	if errNote != nil {
		return []Entry{{Position: errNote.Position, Error: errNote}}
	}
	families = choice.among(families)
	doc := strip(normalise(decoded), families)
	finds, refusal := find(doc, families)
	if refusal != nil {
		note := doc.place(*refusal)
		return []Entry{{Position: note.Position, Error: &note}}
	}
	for _, s := range doc.sections(finds) {
		s.chooseProblems(doc, families, choice)
		s.attachAnswers(doc, families)
		if output := s.finds[0].file.output; output != nil {
			s.attachOutput(output)
		}
	}

	entries := make([]Entry, len(finds))
	for i, f := range finds {
		entries[i] = doc.entry(f)
	}
	return entries
}

func (d *document) entry(f *found) Entry {
	e := Entry{Position: d.positions[f.start], File: f.file.name, Family: f.family, Problem: f.problem}
	if e.File != "" {
		e.FileLine = d.positions[f.file.from].Line
	}
	if f.Error != nil {
		e.Error = new(d.place(*f.Error))
		return e
	}
	e.Case, e.Last = f.Input.For(f.problem), d.positions[f.End-1]
	for _, note := range f.Notes {
		e.Notes = append(e.Notes, d.place(note))
	}
	if f.answer != nil {
		e.Expected, e.ExpectedAt = f.answer.output(f.problem), d.positions[f.answer.at]
	}
	return e
}

// A Result is a valid entry, solved.
type Result struct {
	Output string
	// Agrees is whether Expected is right. It is false without one.
	Agrees bool
	// Notes are the entry's, and one more if Expected is wrong.
	Notes []Note
}

// Solve answers a valid entry and compares the expected answer with it.
func (e Entry) Solve() Result {
	result := Result{Output: e.Case.Answer(), Notes: e.Notes}
	if e.Expected == "" {
		return result
	}
	// People often keep only the first line of a longer output.
	firstLine, _, _ := strings.Cut(result.Output, "\n")
	if result.Agrees = e.Expected == firstLine || e.Case.Accepts(e.Expected); !result.Agrees {
		oneLine := strings.NewReplacer("\n", " ").Replace
		message := mismatch.Message.With(oneLine(e.Expected), oneLine(result.Output))
		result.Notes = append(result.Notes[:len(e.Notes):len(e.Notes)], Note{mismatch.Code, message, e.ExpectedAt})
	}
	return result
}
