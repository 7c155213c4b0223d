// Package edits lists the small changes that may mend a program, the most likely first. It reads only
// tokens and the outline of the statements, so an edit may be nonsense: running it decides.
package edits

import (
	"fmt"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/source"
)

// A Rank says how often a kind of edit is the fix. Lower ranks are tried first.
type Rank int

// The ranks.
const (
	Indicated Rank = iota
	Usual
	Common
	Possible
	Rare
	Unlikely
)

// An Edit is one candidate for a fix.
type Edit struct {
	Rank Rank
	// RemovesPrints is set if all that it does is to take output away.
	RemovesPrints bool

	// Each change leaves valid code by itself.
	changes []source.Change
	// structural edits may cause a compile error on another line.
	structural bool
}

// Clues are what the failure says about where to look.
type Clues struct {
	Lines  []int
	Stderr string
	// Crashed and ExtraOutput are about the counterexample.
	Crashed, ExtraOutput bool
}

// A Program is a source with its statements and variables.
type Program struct {
	*source.File
	root       *statement
	statements []*statement
	// The next three have an entry for each token. owner is the innermost statement, and editable
	// marks expressions. typeClose is the > of a < that opens type arguments.
	owner     []*statement
	editable  []bool
	typeClose []int

	variables map[string][]*variable
	// names lists the variables in the order of the source.
	names []string
	// uses has the tokens of each name, and depth the most subscripts that ever follow it.
	uses  map[string][]int
	depth map[string]int
	sites []site

	clues Clues
	found []Edit
	seen  map[string]bool
}

// Read accepts any text.
func Read(language source.Language, text string) *Program {
	p := &Program{File: source.Parse(language, text)}
	p.findTypeArguments()
	p.findStatements()
	p.findVariables()
	p.findExpressions()
	return p
}

// List returns the edits in the order to try them.
func (p *Program) List(clues Clues) []Edit {
	p.clues, p.found, p.seen = clues, nil, map[string]bool{}
	p.removePrints()
	for i := range p.Tokens {
		if p.editable[i] && !p.isUnused(p.owner[i]) {
			p.changeOperator(i)
			p.changeLiteral(i)
			p.changeName(i)
			p.swapInside(i)
			p.copyInstead(i)
		}
	}
	for _, s := range p.statements {
		if !p.isUnused(s) {
			p.changeCondition(p.conditionOf(s))
			p.changeCondition(p.returnedCondition(s))
			p.changeFlow(s)
			p.rearrange(s)
		}
	}
	p.changeDeclarations()
	if p.Language.Compiled() {
		p.delayCostly()
	}
	puzzle.Sort(p.found, func(a, b Edit) int { return int(a.Rank - b.Rank) })
	return p.found
}

// add moves an edit forward if a clue points at its line.
func (p *Program) add(e Edit) {
	key := fmt.Sprint(e.changes)
	if p.seen[key] || slices.ContainsFunc(e.changes, func(c source.Change) bool { return c.Text == p.Text[c.Start:c.End] }) {
		return
	}
	p.seen[key] = true
	if slices.Contains(p.clues.Lines, p.At(p.tokenAt(e.changes[0].Start)).Line) {
		e.Rank -= 2
	}
	p.found = append(p.found, e)
}

// offer adds an edit inside an expression.
func (p *Program) offer(rank Rank, changes ...source.Change) {
	p.add(Edit{Rank: rank, changes: changes})
}

// offerStructural adds an edit of which statements run, or of what they assign.
func (p *Program) offerStructural(rank Rank, changes ...source.Change) {
	p.add(Edit{Rank: rank, changes: changes, structural: true})
}

// Apply returns the source after an edit. A line that it empties stays, with no spaces.
func (p *Program) Apply(e Edit) string {
	moves := len(e.changes) == 2 && e.changes[1].Start == e.changes[1].End
	changes := slices.Clone(e.changes)
	for i, c := range changes {
		before, after := strings.TrimRight(p.Text[:c.Start], " \t"), strings.TrimLeft(p.Text[c.End:], " \t")
		if strings.TrimSpace(c.Text) != "" || !strings.HasSuffix(before, "\n") || after != "" && after[0] != '\n' {
			continue
		}
		changes[i].Start = len(before)
		if moves {
			changes[i].Start, changes[i].Text = len(before)-1, ""
		}
	}
	return source.Apply(p.Text, changes...)
}
