package edits

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/source"
)

// mostChosenPrints bounds the prints of which every choice is tried.
const mostChosenPrints = 7

var printers = wordsOf("print pprint println printf puts putchar cout log table write")

// isPrint reports whether a statement is a call that prints.
func (p *Program) isPrint(s *statement) bool {
	if s.kind != simple || p.mentions(s.span, "err", "stderr") {
		return false
	}
	i := s.first
	for p.At(i+1).Is(".", "::") {
		i += 2
	}
	return printers[p.At(i).Text] && p.At(i+1).Is("(", "<<")
}

// onlyPrints reports whether a statement prints and does nothing else. functions are those that do so.
func (p *Program) onlyPrints(s *statement, functions words) bool {
	if s.kind == simple {
		return p.isPrint(s) || functions[p.At(s.first).Text] && p.At(s.first+1).Is("(") ||
			p.mentions(s.span, "forEach") && p.mentions(s.span, "log", "println") && len(s.body) == 0
	}
	if s.kind != block && s.kind != control {
		return false
	}
	return len(s.body) > 0 && !slices.ContainsFunc(s.body, func(part *statement) bool { return !p.onlyPrints(part, functions) })
}

// removePrints does not know which prints give the answer, so it tries each choice, the smallest first.
func (p *Program) removePrints() {
	if !p.clues.ExtraOutput {
		return
	}
	functions := words{}
	for _, s := range p.statements {
		if s.kind == function && p.nameOf(s) != "main" && len(s.body) > 0 && p.onlyPrints(s.body[0], functions) {
			functions[p.nameOf(s)] = true
		}
	}
	var prints []*statement
	for _, s := range p.statements {
		isInner := len(prints) > 0 && prints[len(prints)-1].holds(s.first)
		isBranch := s.kind == block || p.starts(s, "elif", "else") || p.starts(s.sibling(1), "elif", "else")
		isInPrinter := s.scope() != nil && s.scope().kind == function && functions[p.nameOf(s.scope())]
		if !isInner && !isBranch && !isInPrinter && p.runs(s) && !p.isUnused(s) && p.onlyPrints(s, functions) {
			prints = append(prints, s)
		}
	}

	puzzle.Sort(prints, func(a, b *statement) int { return p.debugSigns(a) - p.debugSigns(b) })
	chosen := min(len(prints), mostChosenPrints)
	var choices []uint
	for removed := range uint(1)<<chosen - 1 {
		choices = append(choices, removed)
	}
	puzzle.Sort(choices, func(a, b uint) int { return bits.OnesCount(a) - bits.OnesCount(b) })
	for _, removed := range choices {
		var gone []*statement
		for i, s := range prints {
			if i >= chosen || removed>>i&1 == 1 {
				gone = append(gone, s)
			}
		}
		if len(gone) > 0 {
			p.add(Edit{Rank: Indicated - 3, RemovesPrints: true, changes: p.removals(gone), structural: true})
		}
	}
}

// removals leaves a pass in a block of Python that loses every statement.
func (p *Program) removals(gone []*statement) (changes []source.Change) {
	for _, s := range gone {
		change := p.removal(s)
		emptied := !slices.ContainsFunc(s.parent.body, func(other *statement) bool { return !slices.Contains(gone, other) })
		if p.isPython() && emptied && s.sibling(1) == nil && !strings.HasPrefix(change.Text, "pass") {
			change.Text = "pass" + change.Text
		}
		changes = append(changes, change)
	}
	return changes
}

// debugSigns counts the reasons to think that a print is not the answer's.
func (p *Program) debugSigns(s *statement) (signs int) {
	hasWords := slices.ContainsFunc(p.Tokens[s.first:s.last+1], func(t source.Token) bool {
		return t.Kind == source.String && strings.Trim(t.Text, "\"'`%dlsn\\-01 ") != ""
	})
	goesOn := s.sibling(1) != nil && !p.isJump(s.sibling(1)) && !p.mentions(s.sibling(1).span, "exit", "quit", "flush", "close")
	for _, sign := range []bool{hasWords, hasWords, goesOn, !p.isPrint(s), s.last-s.first < 3} {
		if sign {
			signs++
		}
	}
	return signs
}
