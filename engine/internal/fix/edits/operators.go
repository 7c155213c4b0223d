package edits

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/source"
)

type swap struct {
	to   string
	rank Rank
}

var binarySwaps = map[string][]swap{
	"<": {{"<=", Usual}, {">", Common}, {">=", Rare}}, "<=": {{"<", Usual}, {">=", Possible}, {"==", Rare}},
	">": {{">=", Usual}, {"<", Common}, {"<=", Rare}}, ">=": {{">", Usual}, {"<=", Possible}, {"==", Rare}},
	"==": {{"!=", Common}}, "!=": {{"==", Common}}, "===": {{"!==", Common}, {"==", Possible}}, "!==": {{"===", Common}, {"!=", Possible}},
	"&&": {{"||", Usual}}, "||": {{"&&", Usual}}, "and": {{"or", Usual}}, "or": {{"and", Usual}},
}

// numberSwaps would not compile for other types.
var numberSwaps = map[string][]swap{
	"==": {{">=", Usual}, {"<=", Possible}}, "===": {{">=", Usual}, {"<=", Possible}},
	"!=": {{">", Possible}, {"<", Rare}}, "!==": {{">", Possible}, {"<", Rare}},
	"+": {{"-", Common}, {"*", Unlikely}}, "-": {{"+", Common}}, "*": {{"+", Rare}},
	"/": {{"%", Rare}}, "//": {{"%", Rare}}, "%": {{"/", Rare}},
	"+=": {{"=", Common}, {"-=", Common}}, "-=": {{"+=", Common}, {"=", Rare}}, "*=": {{"+=", Rare}},
}

func (p *Program) changeOperator(i int) {
	t, s := p.At(i), p.owner[i]
	switch {
	case t.Is("++", "--"):
		p.offer(Possible, p.replace(one(i), map[string]string{"++": "--", "--": "++"}[t.Text]))
		p.changeStep(i)
	case t.Is("!", "not") || t.Is("-") && !p.endsValue(i-1) && p.At(i+1).Kind != source.Number:
		p.offer(Common, p.replace(span{i, i + 1}, p.At(i+1).Text))
	case !p.endsValue(i - 1):
	case t.Is("="):
		p.changeAssignment(i)
	default:
		swaps := binarySwaps[t.Text]
		// Java joins strings with +.
		if p.isNumeric(p.operandTo(i-1).first) && (!p.Language.Compiled() || t.Is("==", "!=") || p.isNumeric(i+1) || assignments[t.Text]) {
			swaps = slices.Concat(swaps, numberSwaps[t.Text])
		}
		for _, other := range swaps {
			if other.to == "/" && p.isPython() {
				other.to = "//"
			}
			p.offer(other.rank+p.routine(s), p.replace(one(i), other.to))
		}
		if t.Is("==", "===") && s.kind == simple && p.operandFrom(s.first).last == i-1 {
			p.offerStructural(Indicated, p.replace(one(i), "="))
		}
		p.changeDivision(i)
	}
}

// routine puts off the edits of a statement that reads the input, which people seldom get wrong.
func (p *Program) routine(s *statement) Rank {
	part := s.span
	if s.kind == control {
		part = s.head
	}
	if len(s.body) == 0 && p.mentions(part, "input", "readline", "readLine", "scanf", "cin", "nextInt", "nextToken") {
		return 1
	}
	return 0
}

func (p *Program) changeAssignment(i int) {
	s := p.owner[i]
	if p.conditionOf(s).holds(i) && p.Language != source.Java {
		p.offer(Indicated, p.replace(one(i), "=="))
	}
	if target := p.operandFrom(s.first); s.kind == simple && target.last == i-1 && p.isNumeric(s.first) {
		if v := p.variableOf(s.first); v == nil || p.hasValueAt(v, s.first) {
			p.offer(Common+p.routine(s), p.replace(one(i), "+="))
		}
	}
}

// changeStep moves ++ to the other side of a name whose value is used.
func (p *Program) changeStep(i int) {
	name := i + 1
	if p.endsValue(i - 1) {
		name = i - 1
	}
	both := span{min(i, name), max(i, name)}
	if p.variableOf(name) != nil && p.operandFrom(name).last == name && both.first > p.owner[i].first && !p.starts(p.owner[i], "for") {
		p.offer(Common, p.replace(both, p.At(both.last).Text+p.At(both.first).Text))
	}
}

// changeDivision rounds a quotient, and keeps a remainder from being negative.
func (p *Program) changeDivision(i int) {
	if !p.At(i).Is("/", "%") || p.At(i+1).Kind == source.None {
		return
	}
	divisor := p.operandFrom(i + 1)
	whole := span{p.operandTo(i - 1).first, divisor.last}
	switch {
	case p.At(i).Is("%") && !p.isPython():
		p.offer(Possible, p.replace(whole, "("+p.text(whole)+" + "+p.text(divisor)+") % "+p.text(divisor)))
	case p.At(i).Is("/") && p.isPython():
		p.offer(Usual, p.replace(one(i), "//"))
	case p.Language == source.JavaScript && !p.At(p.At(i).Parent-1).Is("floor", "parseInt"):
		p.offer(Usual, p.replace(whole, "Math.floor("+p.text(whole)+")"))
	}
}

// changeCondition drops each part of a condition, or negates it.
func (p *Program) changeCondition(condition span) {
	not := "!"
	if p.isPython() {
		not = "not "
	}
	parts := p.split(condition, "&&", "||", "and", "or")
	for i, part := range parts {
		if part.isEmpty() {
			return
		}
		if p.At(part.first).Is("!", "not") {
			part.first++
		} else if p.operandFrom(part.first) == part {
			p.offer(Common, p.replace(part, not+p.text(part)))
		}
		if p.At(part.first).Is("(") && p.At(part.first).Pair == part.last {
			p.changeCondition(p.inside(part.first))
		}
		if i == 0 {
			continue
		}
		left, right := p.text(parts[i-1]), p.text(parts[i])
		both := span{parts[i-1].first, parts[i].last}
		p.offer(Possible, p.replace(both, left))
		if i == 1 {
			p.offer(Possible, p.replace(both, right))
		}
		// A cell may be read before the test of its bounds.
		if p.clues.Crashed && strings.Contains(left, "[") {
			rest := span{parts[i].first, condition.last}
			p.offer(Common, p.replace(span{both.first, rest.last}, p.text(rest)+" "+p.At(rest.first-1).Text+" "+left))
		}
	}
}

// returnedCondition is empty unless a statement returns several tests joined by and or or.
func (p *Program) returnedCondition(s *statement) span {
	if !p.starts(s, "return") || p.find(s.span, "&&", "||", "and", "or") < 0 || p.find(s.span, "?", "if", ",") >= 0 {
		return span{0, -1}
	}
	return p.withoutSemicolon(span{s.first + 1, s.last})
}
