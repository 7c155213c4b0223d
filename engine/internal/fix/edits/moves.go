package edits

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/source"
)

// longestMoved is the most tokens of a statement that is removed or moved.
const longestMoved = 60

// rearrange removes a statement, moves it, or repeats it in a loop.
func (p *Program) rearrange(s *statement) {
	p.resetInLoops(s)
	isWhole := s.kind == simple || s.kind == declaration && !p.Language.Compiled() ||
		p.starts(s, "if", "for") && !p.starts(s.sibling(1), "elif", "else") && !p.endsInJump(s)
	if !isWhole || !p.runs(s) || s.last-s.first > longestMoved || p.routine(s) > 0 || p.setsFirstValue(s) {
		return
	}
	if !p.isJump(s) || p.starts(s.outer(), "if") && len(s.outer().body) == 1 || !p.Language.Compiled() && p.starts(s, "break", "continue") {
		p.offerStructural(Possible, p.removal(s))
	}
	if s.parent.kind != block || !p.At(s.first).First {
		return
	}

	previous, next, outer := s.sibling(-1), s.sibling(1), s.outer()
	if next == nil && outer.kind == control && outer.parent.kind == block {
		p.move(Common, s, p.edgeOfChain(outer, 1), true)
	}
	if p.isJump(s) {
		return
	}
	if previous == nil && outer.kind == control && !p.starts(outer, "elif", "else") {
		p.move(Rare, s, outer, false)
	}
	if body := p.bodyOf(previous); len(body) > 0 {
		p.move(Possible, s, body[len(body)-1], true)
	}
	if body := p.bodyOf(next); len(body) > 0 {
		p.move(Possible, s, body[0], false)
	}
	// Only a statement that it may affect, or be affected by, is worth passing.
	for _, by := range []int{1, -1} {
		rank := Possible
		for passed := s.sibling(by); passed != nil && rank <= Unlikely && passed.kind != other; passed = passed.sibling(by) {
			if p.interacts(s, passed) {
				p.move(rank, s, p.edgeOfChain(passed, by), by > 0)
				rank++
			}
		}
	}
}

// setsFirstValue reports whether Java needs a statement where it is.
func (p *Program) setsFirstValue(s *statement) bool {
	for i := s.first; i <= s.last && p.Language == source.Java; i++ {
		if v := p.variableOf(i); v != nil && !s.holds(v.at) && (!v.set.holds(i) || v.constant && p.At(i+1).Is("=")) {
			return true
		}
	}
	return false
}

// bodyOf lists the statements in the last branch of a control statement.
func (p *Program) bodyOf(s *statement) []*statement {
	if s == nil || s.kind != control || len(s.body) != 1 || p.starts(s, "switch") || s.body[0].kind != block {
		return nil
	}
	return s.body[0].body
}

// edgeOfChain is the first or the last of the branches that Python counts as one statement.
func (p *Program) edgeOfChain(s *statement, by int) *statement {
	for p.starts(s.sibling(max(by, 0)), "elif", "else", "except", "finally") && s.sibling(by) != nil {
		s = s.sibling(by)
	}
	return s
}

func (p *Program) interacts(a, b *statement) bool {
	if b.kind == function || b.kind == class {
		return false
	}
	if p.mentions(a.span, "break", "continue", "return") || p.mentions(b.span, "break", "continue", "return") || p.callsOwn(a) || p.callsOwn(b) {
		return true
	}
	return p.changesUsed(a, b) || p.changesUsed(b, a)
}

// callsOwn reports whether a statement calls one of the program's functions.
func (p *Program) callsOwn(s *statement) bool {
	return slices.ContainsFunc(p.statements, func(f *statement) bool { return f.kind == function && p.mentions(s.span, p.nameOf(f)) })
}

func (p *Program) changesUsed(a, b *statement) bool {
	for i := a.first; i <= a.last; i++ {
		if p.isChanged(i) && p.mentions(b.span, p.At(i).Text) {
			return true
		}
	}
	return false
}

// isChanged reports whether token i is a variable that its statement may change.
func (p *Program) isChanged(i int) bool {
	s, last := p.owner[i], p.operandFrom(i).last
	return p.variableOf(i) != nil && (assignments[p.At(last+1).Text] || p.At(i-1).Is("++", "--", "del") ||
		s.kind == simple && (i == s.first || p.At(i).Parent == p.At(s.first).Parent && p.find(span{i, s.last}, "=") > 0))
}

// move puts s just before or after another statement, if its names mean the same there.
func (p *Program) move(rank Rank, s, beside *statement, after bool) {
	if after && p.isJump(beside) {
		after = false
	}
	if beside == s || beside.parent.kind != block || !p.At(beside.first).First || beside.first == 0 && !after ||
		after && p.endsInJump(beside) || !after && beside.sibling(-1) == s || p.starts(beside.outer(), "switch") {
		return
	}
	leavesLoop := p.loopRound(beside) == nil && p.mentions(s.span, "break", "continue")
	if leavesLoop || p.Language == source.Java && p.isJump(s) {
		return
	}
	place := beside.first
	if after {
		place = beside.last
	}
	for i := s.first; i <= s.last && p.Language.Compiled(); i++ {
		if v := p.variableOf(i); v != nil && !s.holds(v.at) && (!v.set.holds(place) || beside.holds(v.at) && beside.kind != declaration) {
			return
		}
	}
	text := strings.ReplaceAll(p.text(s.span), "\n"+p.Indent(s.first), "\n"+p.Indent(beside.first))
	if after {
		p.offerStructural(rank, p.removal(s), p.insertAfter(beside, text))
	} else {
		p.offerStructural(rank, p.removal(s), p.insertBefore(beside, text))
	}
}

// resetInLoops repeats the setting of a first value at the start of each later loop that changes the variable.
func (p *Program) resetInLoops(s *statement) {
	equals := p.find(s.span, "=")
	if s.kind != simple && s.kind != declaration || equals < 0 || len(s.body) > 0 || p.routine(s) > 0 || p.find(s.span, ",") >= 0 {
		return
	}
	name, value := equals-1, p.At(equals+1)
	v := p.variableOf(name)
	if v == nil || v.constant || p.variableOf(equals+1) != nil || value.Is("{") && p.Language.Compiled() {
		return
	}
	text := p.Span(name, s.last)
	if p.starts(s, "const") {
		text = p.text(s.span)
	}
	for _, loop := range p.statements {
		body := p.bodyOf(loop)
		if !p.isLoop(loop) || loop.first < s.last || len(body) == 0 || !p.At(body[0].first).First || p.variableAt(p.At(name).Text, loop.first) != v {
			continue
		}
		if slices.ContainsFunc(p.uses[p.At(name).Text], func(i int) bool { return loop.holds(i) && p.isChanged(i) }) || v.typ != number && p.callsOwn(loop) {
			p.offerStructural(Rare, p.insertBefore(body[0], text))
		}
	}
}

// removal keeps the numbers of the lines.
func (p *Program) removal(s *statement) source.Change {
	text := ""
	if next := p.At(s.last + 2); p.isPython() && p.At(s.last+1).Is(";") && next.Kind != source.None && !next.First {
		return source.Change{Start: p.At(s.first).Start, End: next.Start}
	}
	if p.isPython() && (len(s.parent.body) == 1 || !p.At(s.first).First || p.At(s.last+1).Is(";")) {
		text = "pass"
	} else if s.parent.kind != block {
		text = "{}"
	}
	return p.replace(s.span, text+strings.Repeat("\n", strings.Count(p.text(s.span), "\n")))
}

func (p *Program) insertAfter(s *statement, text string) source.Change {
	ended := p.text(s.span) + " "
	if s.kind != control && !p.At(s.last).Is(";") {
		ended = p.text(s.span) + "; "
	}
	switch {
	case s.parent.kind != block:
		return p.replace(s.span, "{ "+ended+text+" }")
	case p.At(s.first).First:
		return p.insertion(s.last, "\n"+p.Indent(s.first)+text)
	}
	return p.replace(s.span, ended+text)
}

// insertBefore is for a statement that starts its line.
func (p *Program) insertBefore(s *statement, text string) source.Change {
	return p.insertion(s.first-1, "\n"+p.Indent(s.first)+text)
}

// insertion goes after token i, and after a comment that ends its line.
func (p *Program) insertion(i int, text string) source.Change {
	at := p.At(i).End
	rest, _, _ := strings.Cut(p.Text[at:], "\n")
	if comment := strings.TrimSpace(rest); comment == "" || comment[0] == '#' || strings.HasPrefix(comment, "//") {
		at += len(rest)
	}
	return source.Change{Start: at, End: at, Text: text}
}
