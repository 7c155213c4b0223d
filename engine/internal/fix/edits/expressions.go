package edits

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/source"
)

// A site is a part of a compiled program that can be chosen among several versions as it runs.
type site struct {
	start, end int
	form       form
}

type form uint8

const (
	statementForm form = iota
	conditionForm
	valueForm
	// A gap is the empty place between two statements.
	gapForm
)

// findExpressions marks the tokens to edit, and lists the sites.
func (p *Program) findExpressions() {
	p.editable = make([]bool, len(p.Tokens))
	for _, s := range p.statements {
		for _, d := range p.declaredBy(s) {
			p.markInitialiser(s, d)
		}
		switch {
		case s.kind == simple && p.runs(s), s.kind == declaration && !p.Language.Compiled():
			p.mark(s, s.span)
		case s.kind == control && !p.starts(s, "try", "except", "with"):
			p.markHead(s)
		}
		if p.canRepeat(s) {
			p.addSite(s.span, statementForm)
		}
	}
}

// canRepeat reports whether a statement may stand in a branch of an if.
func (p *Program) canRepeat(s *statement) bool {
	if s.kind == block {
		isBranch := s.parent.kind == function || s.parent.kind == control && !p.starts(s.parent, "switch")
		return isBranch && !p.At(s.first+1).Is("this", "super")
	}
	return (s.kind == control || s.kind == simple && p.At(s.last).Is(";")) && p.runs(s) && !p.At(s.first-1).Is("->")
}

func (p *Program) mark(s *statement, part span) {
	for i := part.first; i <= part.last; i = max(i, p.typeClose[i]) + 1 {
		p.editable[i] = p.owner[i] == s && p.typeClose[i] == 0
	}
}

func (p *Program) markHead(s *statement) {
	condition := p.conditionOf(s)
	if !condition.isEmpty() {
		p.mark(s, condition)
		p.addSite(condition, conditionForm)
	}
	if p.starts(s, "if", "elif", "while", "do") {
		return
	}
	rest := s.head
	if declared := p.declaredBy(s); len(declared) > 0 {
		last := declared[len(declared)-1]
		rest.first = max(last.name, last.value.last) + 1
	} else if parts := p.split(s.head, ";"); len(parts) == 3 && p.At(rest.first+1).Is("=") && len(p.list(parts[0])) == 1 {
		p.addSite(span{rest.first + 2, parts[0].last}, valueForm)
	}
	p.mark(s, rest)
}

// conditionOf is empty unless a statement has a condition that is more than a constant.
func (p *Program) conditionOf(s *statement) span {
	condition := span{0, -1}
	if parts := p.split(s.head, ";"); s.kind == control && p.starts(s, "if", "elif", "while", "do") && len(parts) == 1 {
		condition = s.head
	} else if p.starts(s, "for") && len(parts) == 3 {
		condition = parts[1]
	}
	if condition.first == condition.last && p.At(condition.first).Is("true", "True", "1") {
		return span{0, -1}
	}
	return condition
}

func (p *Program) markInitialiser(s *statement, d declarator) {
	if d.value.isEmpty() || s.kind == function || p.isPrototype(s, d) {
		return
	}
	values := []span{d.value}
	if t := p.At(d.value.first); t.Is("(") && !p.At(d.value.first-1).Is("=") {
		values = p.list(p.inside(d.value.first))
	} else if len(d.sizes) > 0 && p.Language.Native() && (!t.Is("{") || len(p.list(p.inside(d.value.first))) < 2) {
		return // A string, or all zeros.
	}
	p.mark(s, d.value)
	if !p.mustBeConstant(s, d) {
		p.addValueSites(values)
	}
}

func (p *Program) mustBeConstant(s *statement, d declarator) bool {
	name, modifiers := p.At(d.name).Text, span{s.first, d.name}
	if p.Language == source.Java {
		return slices.ContainsFunc(p.uses[name], func(i int) bool { return p.At(i - 1).Is("case") })
	}
	return p.mentions(modifiers, "constexpr") || p.mentions(modifiers, "const") && len(d.sizes) == 0 ||
		p.Language == source.C && (!p.runs(s) || p.mentions(modifiers, "static"))
}

func (p *Program) addValueSites(values []span) {
	for _, value := range values {
		if p.At(value.first).Is("{") {
			p.addValueSites(p.list(p.inside(value.first)))
		} else if !p.mentions(value, ";") {
			p.addSite(value, valueForm)
		}
	}
}

func (p *Program) addSite(s span, form form) {
	if s.isEmpty() {
		return
	}
	found := site{p.At(s.first).Start, p.At(s.last).End, form}
	if !slices.ContainsFunc(p.Directives, func(d source.Token) bool { return found.start < d.Start && d.Start < found.end }) {
		p.sites = append(p.sites, found)
	}
}
