package edits

import (
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/source"
)

var opposites = map[string]string{"True": "False", "False": "True", "true": "false", "false": "true"}

func (p *Program) changeLiteral(i int) {
	switch t := p.At(i); {
	case opposites[t.Text] != "":
		p.offer(Common, p.replace(one(i), opposites[t.Text]))
	case t.Kind == source.Number:
		p.changeNumber(i)
	case p.isCharacter(t):
		p.changeCharacter(i)
	}
}

func (p *Program) changeNumber(i int) {
	n, err := strconv.Atoi(p.At(i).Text)
	if err != nil {
		return
	}
	literal, before := one(i), p.At(i-1)
	isTerm := before.Is("+", "-") && p.endsValue(i-2)
	neverNegative := isTerm || before.Is("[") && p.endsValue(i-2) && !p.isPython()
	if before.Is("-") && !isTerm {
		literal.first, n = i-1, -n
	}
	rank := Common + p.routine(p.owner[i])
	if n > 3 && (comparisons[before.Text] || n >= 9) {
		rank = Usual
	}
	offer := func(rank Rank, n int) { p.offer(rank, p.replace(literal, strconv.Itoa(n))) }
	switch {
	case isTerm && n == 1 && !p.At(i+1).Is("*", "/", "//", "%", "**"):
		p.offer(rank-1, p.replace(span{i - 2, i}, p.At(i-2).Text))
	case n == 0 && neverNegative:
	default:
		offer(rank, n-1)
	}
	offer(rank, n+1)
	if (n == 1 || n == -1) && !neverNegative {
		offer(rank, -n)
	}
	if n < 0 {
		return
	}
	if n >= 10 && n < 1e8 {
		offer(Possible, n*10)
	}
	if n >= 100 && n%10 == 0 {
		offer(Possible, n/10)
	}
	// Codes for directions and for kinds of cell are small, and easily mixed up.
	for _, other := range []int{n - 2, n + 2, n - 3, n + 3, n * 2, n / 2} {
		if other >= 0 && n <= 8 && other <= 8 && (n > 1 || before.Is("==", "===", "!=", "!==", "=")) {
			offer(Rare, other)
		}
	}
	if !p.Language.Compiled() && before.Is("==", "===", "!=", "!==") && n <= 9 {
		p.offer(Unlikely, p.replace(literal, "'"+p.At(i).Text+"'"))
	}
}

func (p *Program) isCharacter(t source.Token) bool {
	return t.Kind == source.String && len(t.Text) == 3 && t.Text[1] != ' ' && (t.Text[0] == '\'' || !p.Language.Native())
}

func (p *Program) changeCharacter(i int) {
	text := p.At(i).Text
	for _, other := range p.Tokens {
		if p.isCharacter(other) && !strings.ContainsAny(other.Text[1:2], `'"`) {
			p.offer(Possible, p.replace(one(i), text[:1]+other.Text[1:2]+text[2:]))
		}
	}
	if _, err := strconv.Atoi(text[1:2]); err == nil && text[0] == '\'' || err == nil && !p.Language.Compiled() {
		p.offer(Possible, p.replace(one(i), text[1:2]))
	}
}

// swapInside exchanges two subscripts, two neighbours in a list, or any two entries of a table.
func (p *Program) swapInside(i int) {
	t, s := p.At(i), p.owner[i]
	if t.Is("[") && t.Pair > 0 && p.endsValue(i-1) && p.At(t.Pair+1).Is("[") {
		p.exchange(Common, p.inside(i), p.inside(t.Pair+1))
	}
	var entries []span
	switch {
	case t.Is("(", "[", "{") && p.find(p.inside(i), "for", "=") < 0:
		entries = p.list(p.inside(i))
	case p.isPython() && t.Parent < 0 && t.Is("=", "return"):
		entries = p.list(span{i + 1, s.last})
	}
	if p.isPython() && (i == s.first && s.kind == simple || p.starts(s, "for") && i == s.head.first) {
		if end := p.find(span{i, s.last}, "=", "in"); end > i {
			p.swapNeighbours(p.list(span{i, end - 1}), Common)
		}
	}
	const longestTable = 9
	isTable := len(entries) > 2 && len(entries) <= longestTable && !slices.ContainsFunc(entries, func(e span) bool {
		return slices.ContainsFunc(p.Tokens[e.first:e.last+1], func(t source.Token) bool { return t.Kind == source.Name })
	})
	if !isTable {
		p.swapNeighbours(entries, Possible)
		return
	}
	for a := range entries {
		for _, b := range entries[a+1:] {
			p.exchange(Common+Rank(len(entries)/8), entries[a], b)
		}
	}
}

func (p *Program) swapNeighbours(entries []span, rank Rank) {
	for i := 1; i < len(entries); i++ {
		if a, b := entries[i-1], entries[i]; p.isNumeric(a.first) && p.isNumeric(b.first) {
			p.exchange(rank, a, b)
		}
	}
}

func (p *Program) exchange(rank Rank, a, b span) {
	if a.isEmpty() || b.isEmpty() {
		return
	}
	// Two rows of a table in braces are exchanged entry by entry, as only those can be switched.
	from, to := []span{a}, []span{b}
	if p.At(a.first).Is("{") && p.At(b.first).Is("{") {
		from, to = p.list(p.inside(a.first)), p.list(p.inside(b.first))
	}
	var changes []source.Change
	for i := range min(len(from), len(to)) {
		if p.text(from[i]) != p.text(to[i]) {
			changes = append(changes, p.replace(from[i], p.text(to[i])), p.replace(to[i], p.text(from[i])))
		}
	}
	if len(changes) > 0 {
		p.offer(rank+p.routine(p.owner[a.first]), changes...)
	}
}
