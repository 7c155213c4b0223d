// Package source splits a user's program into tokens, and splices changes into
// its text. It accepts any text: what it does not know becomes a symbol.
package source

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A Language is an id, as in a puzzle.Statement.
type Language string

// The languages that Parse knows.
const (
	Python     Language = "python"
	JavaScript Language = "javascript"
	C          Language = "c"
	Cpp        Language = "cpp"
	Java       Language = "java"
)

// Known reports whether Parse knows the language.
func (l Language) Known() bool { return l == Python || l == JavaScript || l.Compiled() }

// Compiled is true of C, C++ and Java.
func (l Language) Compiled() bool { return l.Native() || l == Java }

// Native is true of C and C++.
func (l Language) Native() bool { return l == C || l == Cpp }

// A Kind is a class of tokens.
type Kind uint8

// The kinds of token. None is the kind of a token past either end of the file.
const (
	None      Kind = iota
	Name           // keywords too
	Number         // with no sign
	String         // characters, templates and regular expressions too
	Symbol         // the longest operator, so >> may close two templates
	Directive      // a whole preprocessor line
)

// A Token is one word of a program.
type Token struct {
	Kind Kind
	Text string
	// Start and End are byte offsets. Line counts from 1.
	Start, End, Line int
	// First marks the first token of a line. In Python, a line that goes on
	// inside brackets or after a backslash has none.
	First bool
	// Pair is the index of a bracket's partner, and Parent that of the opening
	// bracket round the token. Each is -1 if there is none.
	Pair, Parent int
}

// Is reports whether the token is one of the texts.
func (t Token) Is(texts ...string) bool { return slices.Contains(texts, t.Text) }

// A File is a program and its tokens.
type File struct {
	Language Language
	Text     string
	// Tokens is the code. Comments are left out, and preprocessor lines are in Directives.
	Tokens, Directives []Token
}

// Parse splits a program into tokens.
func Parse(language Language, text string) *File {
	f := &File{Language: language, Text: text}
	f.scan()
	f.pairBrackets()
	return f
}

// At is token i, or an empty token if there is none.
func (f *File) At(i int) Token {
	if i < 0 || i >= len(f.Tokens) {
		return Token{Pair: -1, Parent: -1}
	}
	return f.Tokens[i]
}

// Next is the index after token i, or after its partner if it opens a bracket.
func (f *File) Next(i int) int { return max(i, f.At(i).Pair) + 1 }

// Span is the text from token first to token last, with what lies between.
func (f *File) Span(first, last int) string { return f.Text[f.Tokens[first].Start:f.Tokens[last].End] }

// Indent is the space at the start of token i's line.
func (f *File) Indent(i int) string {
	line := f.Text[strings.LastIndexByte(f.Text[:f.Tokens[i].Start], '\n')+1:]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func (f *File) pairBrackets() {
	open := -1
	for i := range f.Tokens {
		t := &f.Tokens[i]
		t.Parent = open
		t.First = t.First && (open < 0 || f.Language != Python)
		switch f.At(open).Text + t.Text {
		case "()", "[]", "{}":
			t.Pair, t.Parent, f.Tokens[open].Pair = open, f.Tokens[open].Parent, i
			open = t.Parent
		}
		if t.Is("(", "[", "{") {
			open = i
		}
	}
}

// A Change puts Text in place of the bytes from Start to End.
type Change struct {
	Start, End int
	Text       string
}

// Apply makes changes that do not overlap. Insertions at one place keep their order.
func Apply(text string, changes ...Change) string {
	changes = slices.Clone(changes)
	puzzle.Sort(changes, func(a, b Change) int { return a.Start + a.End - b.Start - b.End })
	var out strings.Builder
	done := 0
	for _, c := range changes {
		out.WriteString(text[done:c.Start])
		out.WriteString(c.Text)
		done = c.End
	}
	out.WriteString(text[done:])
	return out.String()
}
