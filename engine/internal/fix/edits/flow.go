package edits

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/source"
)

// changeFlow changes, adds and removes jumps, and joins or parts ifs.
func (p *Program) changeFlow(s *statement) {
	switch {
	case p.starts(s, "break", "continue", "return") && s.kind == simple && p.withoutSemicolon(s.span).last == s.first:
		for _, jump := range p.jumpsFrom(s) {
			p.offerStructural(jump.rank, p.replace(one(s.first), jump.to))
		}
	case p.starts(s, "elif"):
		p.offerStructural(Common, p.replace(one(s.first), "if"))
	case p.starts(s, "if"):
		p.changeIf(s)
	case p.starts(s, "while") && !p.conditionOf(s).isEmpty() && !p.mentions(s.span, "break", "continue"):
		p.offerStructural(Possible, p.replace(one(s.first), "if"))
	}

	// A jump may be missing at the end of a branch, or of a case.
	isLast := s.sibling(1) == nil && p.starts(s.outer(), "if", "elif", "else")
	if s.kind == block || s.kind == other || !p.runs(s) || p.isJump(s) || p.endsInJump(s) {
		return
	}
	if p.starts(s.sibling(1), "case", "default") {
		p.offerStructural(Usual, p.insertAfter(s, p.terminated("break")))
	}
	if !isLast || p.At(s.first-1).Is("else") && s.kind == control {
		return
	}
	jumps := p.jumpsFrom(s)
	if p.isPython() && p.isPrint(s) {
		jumps = append(jumps, swap{"exit()", Usual})
	}
	for _, jump := range jumps {
		p.offerStructural(jump.rank+2, p.insertAfter(s, p.terminated(jump.to)))
	}
}

// endsInJump reports whether Java may find the place after a statement unreachable.
func (p *Program) endsInJump(s *statement) bool {
	switch {
	case len(s.body) == 0:
		return p.isJump(s)
	case s.kind == block:
		return p.endsInJump(s.body[len(s.body)-1])
	case p.isLoop(s):
		return p.isEndless(s) && !p.mentions(s.span, "break")
	}
	return len(s.body) > 1 && !slices.ContainsFunc(s.body, func(branch *statement) bool { return !p.endsInJump(branch) })
}

func (p *Program) isEndless(loop *statement) bool {
	return p.conditionOf(loop).isEmpty() && (!p.starts(loop, "for") || p.find(loop.head, ";") >= 0)
}

// jumpsFrom lists the jumps that may stand in the place of s.
func (p *Program) jumpsFrom(s *statement) (jumps []swap) {
	scope := s.scope()
	returnsNothing := scope != nil && (!p.Language.Compiled() || scope.kind == function && p.At(scope.head.first-3).Is("void"))
	if loop := p.loopRound(s); loop != nil {
		jumps = append(jumps, swap{"continue", Usual})
		// Java wants a return after a loop that can be left.
		if p.Language != source.Java || returnsNothing || !p.endsInJump(loop) {
			jumps = append(jumps, swap{"break", Usual})
		}
	}
	if returnsNothing {
		jumps = append(jumps, swap{"return", Common})
	} else if scope != nil && p.nameOf(scope) == "main" {
		jumps = append(jumps, swap{"return 0", Common})
	}
	return jumps
}

func (p *Program) terminated(text string) string {
	if p.isPython() {
		return text
	}
	return text + ";"
}

func (p *Program) changeIf(s *statement) {
	isPlain := func(s *statement) bool { return len(s.body) == 1 && !p.starts(s.sibling(1), "elif", "else") }
	if isPlain(s) && !p.mentions(s.span, "break", "continue", "return") && !p.At(s.first-1).Is("else") {
		p.offerStructural(Rare, p.replace(one(s.first), "while"))
	}
	if p.At(s.first-1).Is("else") && !p.isPython() {
		if !p.endsInJump(s.parent.body[0]) {
			p.offerStructural(Common, p.replace(span{s.first - 1, s.first}, "if"))
		}
		return
	}
	previous := s.sibling(-1)
	for p.starts(previous, "if") && len(previous.body) == 2 && p.starts(previous.body[1], "if") {
		previous = previous.body[1]
	}
	if !p.starts(previous, "if", "elif") || !isPlain(previous) || p.endsInJump(previous.body[0]) {
		return
	}
	if p.isPython() {
		p.offerStructural(Common, p.replace(one(s.first), "elif"))
	} else {
		// The change takes in both ifs, as it is valid only with the first.
		both := span{s.sibling(-1).first, s.first}
		p.offerStructural(Common, p.replace(both, p.Text[p.At(both.first).Start:p.At(s.first).Start]+"else if"))
	}
}
