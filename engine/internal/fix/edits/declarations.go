package edits

import (
	"strings"

	"github.com/noripan/noripan/engine/internal/source"
)

var modifiers = wordsOf("static const constexpr final public private protected register volatile struct &")

// A declarator is one name of a declaration in C, C++ or Java.
type declarator struct {
	name int
	// typ is as in "int[][]", with no modifiers.
	typ string
	// sizes has what the brackets after the name hold, and value is what follows those and an =.
	sizes []span
	value span
}

// declaredName is the first name that a declaration from token first on declares, or -1 if it is none.
func (p *Program) declaredName(first int) int {
	if t := p.At(first); !p.Language.Compiled() || t.Kind != source.Name || keywords[t.Text] && !t.Is("const", "var") {
		return -1
	}
	name := -1
	for i := first + 1; ; i++ {
		switch t := p.At(i); {
		case t.Is("[") && (p.At(i-1).Is("auto") || p.At(i-2).Is("auto") && p.At(i-1).Is("&", "&&")):
			return i
		case t.Kind == source.Name && !p.At(i-1).Is("::", "."):
			name = i
		case t.Is("<") && p.typeClose[i] > 0:
			name, i = -1, p.typeClose[i]
		case t.Is("[") && t.Pair == i+1:
			i++
		case t.Kind == source.Name || t.Is("::", ".", "*", "&"):
			name = -1
		default:
			return name
		}
	}
}

// declarators reads a declaration or a parameter, without its semicolon.
func (p *Program) declarators(s span) (list []declarator) {
	name := p.declaredName(s.first)
	if !s.holds(name) {
		return nil
	}
	if p.At(name).Is("[") {
		for _, part := range p.list(p.inside(name)) {
			list = append(list, declarator{name: part.first, typ: "auto", value: span{0, -1}})
		}
		return list
	}
	for p.At(name - 1).Is("*") {
		name--
	}
	var base strings.Builder
	for _, t := range p.Tokens[s.first:name] {
		if !modifiers[t.Text] {
			base.WriteString(t.Text)
		}
	}
	for _, part := range p.list(span{name, s.last}) {
		d := declarator{name: part.first, typ: base.String()}
		for ; p.At(d.name).Is("*", "&"); d.name++ {
			d.typ += strings.Trim(p.At(d.name).Text, "&")
		}
		i := d.name + 1
		for ; p.At(i).Is("["); i = p.Next(i) {
			d.typ, d.sizes = d.typ+"[]", append(d.sizes, p.inside(i))
		}
		if p.At(i).Is("=") {
			i++
		}
		if d.value = (span{i, part.last}); part.holds(d.name) {
			list = append(list, d)
		}
	}
	return list
}

// declaredBy lists what a declaration, a function's parameters or the head of a for declare.
func (p *Program) declaredBy(s *statement) (list []declarator) {
	switch {
	case s.kind == declaration:
		return p.declarators(p.withoutSemicolon(s.span))
	case s.kind == function:
		for _, parameter := range p.list(s.head) {
			list = append(list, p.declarators(parameter)...)
		}
	case p.starts(s, "for") && p.find(s.head, ";") >= 0:
		return p.declarators(p.split(s.head, ";")[0])
	case p.starts(s, "for"):
		return p.declarators(p.split(s.head, ":")[0])
	}
	return list
}

// isPrototype tells int f(int n) from vector<int> v(n).
func (p *Program) isPrototype(s *statement, d declarator) bool {
	inside := p.inside(d.name + 1)
	return p.At(d.name+1).Is("(") && !p.runs(s) && (!strings.Contains(d.typ, "<") || inside.isEmpty() || p.declaredName(inside.first) >= 0)
}

func (p *Program) withoutSemicolon(s span) span {
	if p.At(s.last).Is(";") {
		s.last--
	}
	return s
}
