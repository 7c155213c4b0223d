package edits

import (
	"fmt"
	"strings"

	"github.com/noripan/noripan/engine/internal/source"
)

// How each language copies a list, and a list of lists.
var (
	listCopies = map[source.Language]string{source.Python: "%s[:]", source.JavaScript: "[...%s]", source.Java: "%s.clone()"}
	gridCopies = map[source.Language]string{
		source.Python: "[row[:] for row in %s]", source.JavaScript: "%s.map((row) => [...row])",
		source.Java: "java.util.Arrays.stream(%s).map(int[]::clone).toArray(int[][]::new)",
	}
	// shallowCopies are what stands before and after a name to copy only its outer list.
	shallowCopies = [][2]string{{"", "[:]"}, {"", ".copy()"}, {"list(", ")"}, {"copy(", ")"}, {"copy.copy(", ")"},
		{"[...", "]"}, {"", ".slice()"}, {"Array.from(", ")"}, {"", ".clone()"}}
)

// copyInstead gives a list of its own to what shares one.
func (p *Program) copyInstead(i int) {
	p.separateRows(i)
	v, name := p.variableOf(i), p.At(i).Text
	if v == nil || p.isTarget(i) || p.isKey(i) || v.at == i || p.Language.Native() {
		return
	}
	isJava := p.Language == source.Java
	for _, around := range shallowCopies {
		start, end := p.At(i).Start, p.At(i).End
		if strings.HasSuffix(p.Text[:start], around[0]) && strings.HasPrefix(p.Text[end:], around[1]) && (!isJava || v.typ == "int[][]") {
			p.offer(Usual, source.Change{Start: start - len(around[0]), End: end + len(around[1]), Text: fmt.Sprintf(gridCopies[p.Language], name)})
		}
	}

	operand, s := p.operandFrom(i), p.owner[i]
	before, after := p.At(i-1), p.At(operand.last+1)
	isStored := before.Is("=") && (operand.last == s.last || after.Is(";"))
	isPassed := before.Is("(", ",") && after.Is(",", ")") && operand.last == i && !p.At(p.At(i).Parent-1).Is("len", "sum", "map", "print")
	depth := p.depth[name]
	if isJava {
		depth = strings.Count(v.typ, "[]")
	}
	switch {
	case !isStored && !isPassed || isJava && operand.last > i:
	case operand.last > i:
		if p.At(operand.last).Is("]") && p.depth[p.At(operand.first-2).Text] > 0 {
			p.offer(Common, p.replace(operand, fmt.Sprintf(listCopies[p.Language], p.text(operand))))
		}
	case isJava && v.typ == "int[][]", !isJava && (depth != 1 && isStored || depth > 1) && p.depth[name]+p.depth[p.At(i-2).Text] > 1:
		p.offer(Common, p.replace(operand, fmt.Sprintf(gridCopies[p.Language], name)))
		fallthrough
	case depth == 1:
		p.offer(Possible, p.replace(operand, fmt.Sprintf(listCopies[p.Language], name)))
	}
}

// separateRows mends a grid whose rows are all one list.
func (p *Program) separateRows(i int) {
	t := p.At(i)
	switch {
	case p.isPython() && p.isRepeatedList(i):
		text, last := p.asComprehension(i)
		p.offer(Indicated, p.replace(span{i, last}, text))
	case p.Language == source.JavaScript && t.Is("fill") && p.At(i+1).Pair > i+2 && p.At(i+2).Is("[", "new", "Array"):
		p.offer(Indicated, p.replace(span{i + 1, p.At(i + 1).Pair}, "().map(() => "+p.text(p.inside(i+1))+")"))
	}
}

// isRepeatedList matches [[0] * m] * n.
func (p *Program) isRepeatedList(i int) bool {
	t := p.At(i)
	return t.Is("[") && t.Pair > i+1 && p.At(t.Pair+1).Is("*") && p.endsValue(p.Next(t.Pair+2)-1) &&
		p.At(i+1).Is("[", "{", "list", "set", "deque") && p.find(p.inside(i), ",", "for") < 0
}

func (p *Program) asComprehension(i int) (text string, last int) {
	row, count := p.text(p.inside(i)), p.operandFrom(p.At(i).Pair+2)
	if p.isRepeatedList(i + 1) {
		row, _ = p.asComprehension(i + 1)
	}
	times := p.text(count)
	if p.At(count.first).Pair != count.last {
		times = "(" + times + ")"
	}
	return "[" + row + " for _ in range" + times + "]", count.last
}
