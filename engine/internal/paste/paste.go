// Package paste finds cases in text as people keep it: copied from a problem
// page, a blog or their own code, with prose and answers around them.
//
// A text goes through five stages: decode, normalise, strip, find and attach. None
// of them knows a family by name, and each takes linear time. Source goes the other
// way, and writes a changed case back into its text.
package paste

import (
	"slices"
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
	// Expected is the answer that the text gives for the case. HasExpected tells an empty one from none.
	Expected    string
	HasExpected bool
	ExpectedAt  Position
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
	r, finds := findCases(normalise(decoded), families, choice)
	doc := r.document
	if finds = doc.withEmptyFiles(finds); len(finds) == 0 || len(finds) > MaxCases {
		whole := &found{ParseResult: puzzle.ParseResult{End: puzzle.Offset(len(doc.text)), Error: noCase.At(0)}}
		if len(finds) > 0 {
			whole.Error = tooMany.At(finds[MaxCases].start, MaxCases)
		}
		if firstValid(finds) == nil {
			r.addFits([]*found{whole}, families)
		}
		whole.start = whole.Error.At
		return []Entry{doc.entry(whole)}
	}
	r.addFits(finds, families)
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

// findCases strips a text more boldly for a family that needs naming. As the name may be there only in
// passing, it prefers the plain reading if that alone has a valid case.
func findCases(text normalised, families []*puzzle.Family, choice ProblemChoice) (finder, []*found) {
	names, usual := choice.names(string(text.text), families), ProblemChoice{}.among(families)
	readWith := func(text normalised, tried []*puzzle.Family) (finder, []*found) {
		doc := strip(text, tried)
		r := finder{doc, newTopic(doc, names, families, choice), usual}
		return r, r.find()
	}
	tried := choice.among(families)
	if i := slices.IndexFunc(names, name.needsNaming); i >= 0 && len(tried) == len(usual) {
		r, finds := readWith(normalised{slices.Clone(text.text), text.positions}, append(tried, names[i].family))
		named := slices.DeleteFunc(slices.Clone(finds), func(f *found) bool { return f.family == nil || !f.family.NeedsNaming })
		if firstValid(named) != nil {
			return r, finds
		}
		if plain, plainFinds := readWith(text, tried); len(named) == 0 || firstValid(plainFinds) != nil {
			return plain, plainFinds
		}
		return r, finds
	}
	return readWith(text, tried)
}

func (d *document) entry(f *found) Entry {
	e := Entry{Position: d.positions[f.start], File: f.file.name, Family: f.family, Problem: f.problem, Fits: f.fits}
	if e.File != "" {
		e.FileLine = d.positions[f.file.from].Line
	}
	if f.Error != nil {
		e.Error = new(d.place(withFits(*f.Error, f.fits)))
		return e
	}
	e.Case, e.Last = f.Input.For(f.problem), d.positions[f.End-1]
	if f.SlowNote != nil {
		if note := f.SlowNote(); note != nil {
			f.note(note)
		}
	}
	for _, note := range f.Notes {
		e.Notes = append(e.Notes, d.place(note))
	}
	if f.answer != nil {
		e.Expected, e.HasExpected, e.ExpectedAt = f.answer.output(f.problem), true, d.positions[f.answer.at]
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
	if !e.HasExpected {
		return result
	}
	// People often keep only the first line of a longer output.
	firstLine, _, _ := strings.Cut(result.Output, "\n")
	if result.Agrees = e.Expected == firstLine && e.Problem.Lines != puzzle.AnyLines || e.Case.Accepts(e.Expected); !result.Agrees {
		message := describeMismatch(strings.Fields(e.Expected), strings.Fields(result.Output))
		result.Notes = append(slices.Clip(e.Notes), Note{mismatch.Code, message, e.ExpectedAt})
	}
	return result
}

// describeMismatch quotes short outputs whole, and of long ones the first line that differs.
func describeMismatch(expected, output []string) text {
	quote := func(lines []string) any {
		if len(lines) == 0 {
			return nothing
		}
		return strings.Join(lines, " ")
	}
	if max(len(expected), len(output)) <= 2 {
		return mismatch.Message.With(quote(expected), quote(output))
	}
	i := 0
	for i < min(len(expected), len(output)) && expected[i] == output[i] {
		i++
	}
	return lineDiffers.Message.With(i+1, quote(output[i:min(i+1, len(output))]), quote(expected[i:min(i+1, len(expected))]))
}
