package edits

import (
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/source"
)

// number is the type of every int. In Python and JavaScript it is that of any name with no subscript or member.
const number, container = "int", "container"

var notVariables = wordsOf(`True False None true false null undefined NaN Infinity this self _ int str float list sys math
	Math Number String Array console process fs input end sep key reverse`)

type variable struct {
	// visible is where it may be named, and set where it surely has a value too.
	visible, set span
	at           int
	typ          string
	constant     bool
	declaration  *statement
}

func (p *Program) findVariables() {
	p.variables, p.uses, p.depth = map[string][]*variable{}, map[string][]int{}, map[string]int{}
	for i, t := range p.Tokens {
		if t.Kind != source.Name {
			continue
		}
		depth, next := 0, i+1
		for ; p.At(next).Is("[") && !p.At(next).First; next = p.Next(next) {
			depth++
		}
		if p.isMember(next + 1) {
			depth++
		}
		p.uses[t.Text], p.depth[t.Text] = append(p.uses[t.Text], i), max(p.depth[t.Text], depth)
	}
	if p.Language.Compiled() {
		p.findDeclared()
	} else {
		p.findUntyped()
	}
}

func (p *Program) declare(v *variable) {
	name := p.At(v.at).Text
	if p.variables[name] == nil {
		p.names = append(p.names, name)
	}
	p.variables[name] = append(p.variables[name], v)
}

func (p *Program) findDeclared() {
	for _, s := range p.statements {
		for _, d := range p.declaredBy(s) {
			if p.isPrototype(s, d) {
				continue
			}
			v := &variable{at: d.name, typ: d.typ, visible: span{d.name, s.last}, declaration: s}
			v.constant = p.mentions(span{s.first, d.name}, "const", "constexpr", "final")
			if d.typ == "auto" || d.typ == "var" {
				v.typ = p.guessType(d)
			}
			if v.constant && s.outer().kind == class && d.value.isEmpty() {
				p.leaveAssignments(p.At(d.name).Text)
			}
			if s.kind == declaration {
				v.visible.last = s.parent.last
			}
			if v.set = (span{max(d.name, d.value.last) + 1, v.visible.last}); s.kind == declaration && s.outer().kind == class {
				v.visible.first, v.set.first = s.parent.first, s.parent.first
			} else if s.kind == declaration && d.value.isEmpty() && p.Language == source.Java {
				v.set = p.afterFirstAssignment(v)
			}
			p.declare(v)
		}
	}
}

// guessType is a type that no other variable has, unless this one looks like a number.
func (p *Program) guessType(d declarator) string {
	if p.depth[p.At(d.name).Text] == 0 && (d.value.isEmpty() || p.isNumeric(d.value.first)) {
		return number
	}
	return strconv.Itoa(d.name)
}

// leaveAssignments is for a final field, which must be set exactly once.
func (p *Program) leaveAssignments(name string) {
	for _, i := range p.uses[name] {
		if s := p.owner[i]; s.kind == simple && p.At(i+1).Is("=") && s.outer().kind == function && !p.At(s.outer().head.first-3).Is("void", "int") {
			s.kind = other
		}
	}
}

// isTarget reports whether token i is given a value as a whole, as x is in x, y = 0, 0 and in for x in xs.
func (p *Program) isTarget(i int) bool {
	s, outermost := p.owner[i], i
	level := s.span
	if s.kind == control {
		level = s.head
	}
	for open := p.At(i).Parent; open >= level.first; open = p.At(open).Parent {
		if p.At(p.At(open).Pair + 1).Is("=>") {
			return true
		}
		if p.find(span{open + 1, outermost}, "for") >= 0 && p.find(span{outermost, p.At(open).Pair}, "in") >= 0 {
			return true
		}
		if p.endsValue(open-1) && open > level.first {
			return false
		}
		outermost = open
	}
	next := p.find(span{outermost, level.last}, "=", "in", "of")
	return p.At(i+1).Is("=>") || next >= 0 && (p.At(next).Is("=") || p.starts(s, "for")) && p.find(span{level.first, outermost}, "=", "in", "of") < 0
}

// afterFirstAssignment is for Java, which refuses to read a local that may have no value.
func (p *Program) afterFirstAssignment(v *variable) span {
	for _, i := range p.uses[p.At(v.at).Text] {
		if s := p.owner[i]; i > v.at && s.first == i && s.parent.kind == block {
			return span{s.last + 1, min(s.parent.last, v.visible.last)}
		}
	}
	return span{0, -1}
}

// findUntyped takes the first use of a name for its declaration.
func (p *Program) findUntyped() {
	isOuter := func(i int) bool { return p.owner[i].kind != function && p.owner[i].scope() == nil }
	// A function may use a global that is set further down, so the globals come first.
	for _, outer := range []bool{true, false} {
		for i, t := range p.Tokens {
			if t.Kind != source.Name || keywords[t.Text] || notVariables[t.Text] || p.isMember(i) || p.At(i+1).Is("(") ||
				p.owner[i].kind == other || isOuter(i) != outer || p.variableAt(t.Text, i) != nil {
				continue
			}
			v := &variable{at: i, typ: number, declaration: p.owner[i]}
			if p.depth[t.Text] > 0 {
				v.typ = container
			}
			scope := p.owner[i]
			for scope.parent != nil && scope.kind != function && (p.isPython() || scope.kind != block && scope.kind != control) {
				scope = scope.parent
			}
			v.visible, v.set = scope.span, span{i + 1, scope.last}
			p.declare(v)
		}
	}
}

// variableAt is what a name means at token i, or nil.
func (p *Program) variableAt(name string, i int) (innermost *variable) {
	for _, v := range p.variables[name] {
		if v.visible.holds(i) && (innermost == nil || v.visible.first > innermost.visible.first) {
			innermost = v
		}
	}
	return innermost
}

// variableOf is the variable that token i names, or nil.
func (p *Program) variableOf(i int) *variable {
	if p.isMember(i) {
		return nil
	}
	return p.variableAt(p.At(i).Text, i)
}

// hasValueAt reports whether a variable may be read at token i.
func (p *Program) hasValueAt(v *variable, i int) bool {
	return v.set.holds(i) || !p.Language.Compiled() && v.declaration.kind != function && v.declaration.scope() != p.owner[i].scope()
}

// fieldNamed is the first field with a name, or nil.
func (p *Program) fieldNamed(name string) *variable {
	fields := p.variables[name]
	if i := slices.IndexFunc(fields, func(v *variable) bool { return v.declaration.outer().kind == class }); i >= 0 {
		return fields[i]
	}
	return nil
}

// isNumeric reports whether the operand that starts at token i is known to be a number.
// With no types to go by, any but a string or a whole container may be.
func (p *Program) isNumeric(i int) bool {
	for p.At(i).Is("-", "(") {
		i++
	}
	t, operand := p.At(i), p.operandFrom(i)
	if t.Kind != source.Name {
		return t.Kind == source.Number
	}
	v := p.variableOf(i)
	if !p.Language.Compiled() {
		return operand.last > i || v != nil && v.typ == number
	}
	subscripts, last := 0, operand.last
	for ; p.At(last).Is("]") && p.At(last).Pair > i; last = p.At(last).Pair - 1 {
		subscripts++
	}
	switch {
	case p.At(last).Is("length", "first", "second") || p.At(last).Is(")") && p.At(last-2).Is("size", "length"):
		return true
	case last > i:
		v = p.fieldNamed(p.At(last).Text)
	}
	if v == nil {
		return false
	}
	levels := strings.Count(v.typ, "[]") + strings.Count(v.typ, "vector<")
	element := strings.Trim(strings.NewReplacer("std::", "", "vector<", "").Replace(v.typ), "[]>")
	return levels == subscripts && numberTypes[element]
}

var numberTypes = wordsOf("int long longlong ll double")
