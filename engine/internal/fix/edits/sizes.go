package edits

import (
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/source"
)

// changeDeclarations is for C and C++: the sizes of arrays, #define, and references.
func (p *Program) changeDeclarations() {
	if !p.Language.Native() {
		return
	}
	rank := Common
	if p.clues.Crashed {
		rank = Indicated
	}
	for _, d := range p.Directives {
		fields := strings.Fields(d.Text)
		value := fields[len(fields)-1]
		if n, err := strconv.Atoi(value); err == nil && len(fields) == 3 && fields[0] == "#define" {
			start := d.Start + strings.LastIndex(d.Text, value)
			p.offer(rank, source.Change{Start: start, End: start + len(value), Text: strconv.Itoa(n + 1)})
			p.offer(Common, source.Change{Start: start, End: start + len(value), Text: strconv.Itoa(n - 1)})
		}
	}
	for _, s := range p.statements {
		if p.isUnused(s) {
			continue
		}
		for _, d := range p.declaredBy(s) {
			if s.kind == declaration && len(p.list(span{d.value.first + 1, d.value.last - 1})) < 2 {
				p.enlarge(d, rank)
			}
			p.changeReference(s, d)
		}
	}
}

func (p *Program) enlarge(d declarator, rank Rank) {
	if len(d.sizes) == 0 {
		return
	}
	for _, grow := range []func(int) int{func(n int) int { return n + 1 }, func(n int) int { return n * 10 }} {
		var sizes []string
		for _, size := range d.sizes {
			if size.isEmpty() {
				return
			}
			if n, err := strconv.Atoi(p.text(size)); err == nil {
				sizes = append(sizes, strconv.Itoa(grow(n)))
			} else {
				sizes = append(sizes, p.text(size)+" + 1")
			}
		}
		p.offerStructural(rank, p.replace(span{d.sizes[0].first, d.sizes[len(d.sizes)-1].last}, strings.Join(sizes, "][")))
		if rank += 2; len(d.sizes) > 1 {
			return
		}
	}
}

// changeReference makes a copy of a reference, and the other way round.
func (p *Program) changeReference(s *statement, d declarator) {
	name := d.name
	if p.At(name - 1).Is("[") {
		name--
	}
	isPart := s.kind == declaration && !d.value.isEmpty() && p.At(d.value.first-1).Is("=") && p.operandFrom(d.value.first) == d.value &&
		p.At(d.value.last).Is("]")
	switch {
	case p.Language != source.Cpp || len(d.sizes) > 0 || p.mentions(span{s.first, name}, "const"):
	case p.At(name - 1).Is("&"):
		p.offerStructural(Common, p.replace(span{name - 2, name}, p.At(name-2).Text+" "+p.At(name).Text))
	case d.typ != number && p.depth[p.At(d.name).Text] > 0 && (isPart || s.kind != declaration) && !strings.Contains(d.typ, "*"):
		p.offerStructural(Possible, p.replace(one(name), "&"+p.At(name).Text))
	}
}
