package edits

import (
	"slices"
	"sort"
	"strings"

	"github.com/noripan/noripan/engine/internal/source"
)

// A span is the tokens from first to last. It is empty if last is less.
type span struct{ first, last int }

func (s span) isEmpty() bool    { return s.last < s.first }
func (s span) holds(i int) bool { return s.first <= i && i <= s.last }

func one(i int) span { return span{i, i} }

// A words is a set.
type words map[string]bool

func wordsOf(list string) words {
	set := words{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}

var (
	// keywords are the words after which no operator is binary.
	keywords = wordsOf(`if elif else while for do in of is not and or return yield new delete del throw raise assert
		lambda case goto typeof await instanceof break continue pass global nonlocal import from as using typedef
		function def class let var const`)
	comparisons = wordsOf("< <= > >= == != === !==")
	assignments = wordsOf("= += -= *= /= //= %= ^= |= &= <<= >>= ++ --")
)

func (p *Program) isPython() bool { return p.Language == source.Python }

func (p *Program) text(s span) string { return p.Span(s.first, s.last) }

func (p *Program) replace(s span, text string) source.Change {
	return source.Change{Start: p.At(s.first).Start, End: p.At(s.last).End, Text: text}
}

// tokenAt is the last token that starts at or before an offset.
func (p *Program) tokenAt(offset int) int {
	return sort.Search(len(p.Tokens), func(i int) bool { return p.Tokens[i].Start > offset }) - 1
}

// inside is what the bracket at i holds.
func (p *Program) inside(i int) span { return span{i + 1, p.At(i).Pair - 1} }

// skip is the index after token i, or after the brackets or type arguments that it opens.
func (p *Program) skip(i int) int { return max(p.Next(i), p.typeClose[i]+1) }

// find is the first of the texts in a span and outside its brackets, or -1.
func (p *Program) find(s span, texts ...string) int {
	for i := s.first; i <= s.last; i = p.skip(i) {
		if p.At(i).Is(texts...) {
			return i
		}
	}
	return -1
}

// mentions also looks inside brackets.
func (p *Program) mentions(s span, texts ...string) bool {
	return !s.isEmpty() && slices.ContainsFunc(p.Tokens[s.first:s.last+1], func(t source.Token) bool { return t.Is(texts...) })
}

func (p *Program) split(s span, separators ...string) (parts []span) {
	for at := p.find(s, separators...); at >= 0; at = p.find(s, separators...) {
		parts, s.first = append(parts, span{s.first, at - 1}), at+1
	}
	return append(parts, s)
}

// list splits at commas, and leaves out empty parts.
func (p *Program) list(s span) []span { return slices.DeleteFunc(p.split(s, ","), span.isEmpty) }

// endsValue reports whether an operator after token i has an operand on its left.
func (p *Program) endsValue(i int) bool {
	t := p.At(i)
	if t.Is("++", "--") {
		return p.endsValue(i - 1)
	}
	return t.Kind == source.Name && !keywords[t.Text] || t.Kind == source.Number || t.Kind == source.String || t.Is(")", "]")
}

// operandFrom is a value with its subscripts, members and calls, as in a[i].size().
func (p *Program) operandFrom(first int) span {
	i := p.Next(first)
	for t := p.At(i); !t.First || t.Is("."); t = p.At(i) {
		switch {
		case t.Is("[", "(") && t.Pair > i:
			i = t.Pair + 1
		case p.isMember(i+1) && p.At(i+1).Kind == source.Name:
			i += 2
		default:
			return span{first, i - 1}
		}
	}
	return span{first, i - 1}
}

// operandTo is the operand that ends at a token.
func (p *Program) operandTo(last int) span {
	for i := last; ; i-- {
		if pair := p.At(i).Pair; pair >= 0 && pair < i {
			if i = pair; p.endsValue(i-1) && !p.At(i).First {
				continue
			}
		}
		if !p.isMember(i) || i < 2 {
			return span{i, last}
		}
		i--
	}
}

func (p *Program) isMember(i int) bool {
	return p.At(i-1).Is(".", "?.") || p.At(i-1).Is("->") && p.Language.Native()
}

// findTypeArguments takes a < for a bracket if only parts of types lie between it and a >.
func (p *Program) findTypeArguments() {
	p.typeClose = make([]int, len(p.Tokens))
	if !p.Language.Compiled() {
		return
	}
	for i := 0; i < len(p.Tokens); i++ {
		if !p.At(i).Is("<") || p.At(i-1).Kind != source.Name {
			continue
		}
		open, j := 1, i
		for open > 0 {
			j++
			if t := p.At(j); t.Is(">", ">>", ">>>") {
				open -= len(t.Text)
			} else if t.Is("<") {
				open++
			} else if t.Kind != source.Name && t.Kind != source.Number && !t.Is(",", "::", ".", "[", "]", "?", "*") || t.Is("and", "or") {
				break
			}
		}
		if open == 0 && p.At(j).Parent == p.At(i).Parent {
			p.typeClose[i], i = j, j
		}
	}
}
