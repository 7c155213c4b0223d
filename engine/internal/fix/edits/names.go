package edits

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/source"
)

// partners are names that people write one for the other, in lower case.
var partners = wordsOf("n/m r/c x/y i/j j/k h/w row/col rows/cols row/column height/width first/second red/blue left/right up/down")

var pairMembers = map[string]string{"first": "second", "second": "first"}

var sizes = wordsOf("n m h w height width rows cols")

// relatives are functions and methods that take the same arguments.
var relatives = map[source.Language]string{
	source.Python:     "min/max any/all pop/popleft append/appendleft append/extend floor/ceil round/int reverse/sort",
	source.JavaScript: "min/max some/every pop/shift push/unshift floor/ceil round/floor slice/splice",
	source.Cpp:        "min/max front/back floor/ceil round/floor",
	source.Java: `min/max floor/ceil addFirst/addLast offerFirst/offerLast pollFirst/pollLast removeFirst/removeLast
		peekFirst/peekLast getFirst/getLast`,
}

// dequeRelatives would not compile for a vector.
const dequeRelatives = " push_back/push_front pop_back/pop_front"

func (p *Program) changeName(i int) {
	t := p.At(i)
	switch {
	case t.Kind != source.Name || keywords[t.Text]:
	case strings.Contains(p.clues.Stderr, "'"+t.Text+"' is not defined") || strings.Contains(p.clues.Stderr, " "+t.Text+" is not defined"):
		p.correctSpelling(i)
	case p.At(i + 1).Is("("):
		p.changeFunction(i)
	case p.isMember(i):
		p.changeMember(i)
	default:
		p.changeVariable(i)
	}
	if !p.isMember(i) && t.Kind == source.Name && !keywords[t.Text] && !p.isTarget(i) && !p.isKey(i) {
		p.offByOne(p.operandFrom(i))
	}
}

// isKey reports whether token i names a property in an object of JavaScript.
func (p *Program) isKey(i int) bool {
	return p.Language == source.JavaScript && p.At(i-1).Is("{", ",") && p.At(p.At(i).Parent).Is("{") && p.At(i).Parent > p.owner[i].first
}

func (p *Program) correctSpelling(i int) {
	wrong := strings.ToLower(p.At(i).Text)
	for j, t := range p.Tokens {
		if t.Kind != source.Name || p.uses[t.Text][0] != j || keywords[t.Text] {
			continue
		}
		name := strings.ToLower(t.Text)
		shared := 0
		for _, letter := range wrong {
			if strings.ContainsRune(name, letter) {
				shared++
			}
		}
		if shared >= max(len(wrong), len(name))-1 && shared > 0 {
			p.offer(Indicated, p.replace(one(i), t.Text))
		} else if p.variableAt(t.Text, i) != nil {
			p.offer(Usual, p.replace(one(i), t.Text))
		}
	}
}

func (p *Program) changeFunction(i int) {
	name, pairs := p.At(i).Text, relatives[p.Language]
	if p.Language == source.Cpp && p.uses["deque"] != nil {
		pairs += dequeRelatives
	}
	for pair := range strings.FieldsSeq(pairs) {
		if a, b, _ := strings.Cut(pair, "/"); name == a {
			p.offer(Common, p.replace(one(i), b))
		} else if name == b {
			p.offer(Common, p.replace(one(i), a))
		}
	}
	arguments := span{i + 1, max(p.At(i+1).Pair, i+1)}
	switch call := name + p.text(arguments); {
	case p.isPython() && call == "pop()":
		p.offer(Common, p.replace(arguments, "(0)"))
	case p.isPython() && call == "pop(0)":
		p.offer(Common, p.replace(arguments, "()"))
	case p.Language == source.JavaScript && call == "sort()":
		p.offer(Usual, p.replace(arguments, "((a, b) => a - b)"))
	case name == "abs" && !p.isMember(i), p.isPython() && name == "reversed":
		p.offer(Possible, p.replace(span{i, i + 1}, "("))
	}
}

func (p *Program) changeMember(i int) {
	name := p.At(i).Text
	field := p.fieldNamed(name)
	if other := pairMembers[name]; other != "" && field == nil && p.Language == source.Cpp {
		p.offer(Common, p.replace(one(i), other))
	}
	for j, t := range p.Tokens {
		if t.Kind != source.Name || !p.isMember(j) || p.At(j+1).Is("(") {
			continue
		}
		other := p.fieldNamed(t.Text)
		fits := !p.Language.Compiled() || field != nil && other != nil && field.typ == other.typ && field.declaration.parent == other.declaration.parent
		if rank := p.likeness(name, t.Text); fits && rank <= Possible {
			p.offer(rank, p.replace(one(i), t.Text))
		}
	}
}

func (p *Program) changeVariable(i int) {
	v, s := p.variableOf(i), p.owner[i]
	if v == nil || p.isKey(i) || v.at == i && (!p.isPython() || s.kind == control) || s.kind == declaration && p.isTarget(i) {
		return
	}
	last := p.operandFrom(i).last
	assigned := assignments[p.At(last+1).Text] || p.At(i-1).Is("++", "--", ">>", "&")
	if p.Language == source.Java && !v.set.holds(i) {
		return
	}
	for _, name := range p.names {
		other := p.variableAt(name, i)
		if other == nil || other == v || other.typ != v.typ || !p.hasValueAt(other, i) || assigned && other.constant {
			continue
		}
		rank := p.likeness(p.At(i).Text, name)
		switch {
		case v.typ != number && (p.Language.Compiled() || p.depth[name] > 1 && p.depth[name] == p.depth[p.At(i).Text]):
			rank = min(rank, Possible)
		case p.isLoop(v.declaration) && p.isLoop(other.declaration) && other.declaration.holds(i):
			rank = min(rank, Possible)
		case rank == Unlikely && !slices.ContainsFunc(p.uses[name], func(j int) bool { return max(j-i, i-j) < nearbyTokens }):
			continue
		}
		p.add(Edit{Rank: rank + p.routine(s), changes: []source.Change{p.replace(one(i), name)}, structural: assigned})
	}
}

// nearbyTokens is about three lines.
const nearbyTokens = 30

// likeness says how readily one name is written for another.
func (p *Program) likeness(a, b string) Rank {
	x, y := strings.ToLower(a), strings.ToLower(b)
	if len(x) > len(y) {
		x, y = y, x
	}
	if partners[x+"/"+y] || partners[y+"/"+x] {
		// Sizes come in few places, and a square example hides a mix-up.
		if sizes[x] || a != strings.ToLower(a) {
			return Usual
		}
		return Common
	}
	if strings.HasPrefix(y, x) && len(x) > 1 || strings.HasSuffix(y, x) && (len(x) > 1 || len(y) <= len("next_x")) {
		return Common
	}
	// What is left between the ends that they share, as x and y of next_x and next_y.
	whole := len(x)
	for x != "" && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	for x != "" && x[len(x)-1] == y[len(y)-1] {
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	switch {
	case len(x) < whole && (partners[x+"/"+y] || partners[y+"/"+x]):
		return Common
	case len(x) < whole && len(y) == 1, len(x)+3 <= whole, p.areNeighbours(a, b), p.areNeighbours(b, a):
		return Possible
	}
	return Unlikely
}

// areNeighbours reports whether b follows a in some list.
func (p *Program) areNeighbours(a, b string) bool {
	return slices.ContainsFunc(p.uses[a], func(i int) bool { return p.At(i+1).Is(",") && p.At(i+2).Is(b) })
}

// offByOne adds or takes one where an operand stands alone as a bound, an index or a result.
func (p *Program) offByOne(operand span) {
	before, after, s := p.At(operand.first-1), p.At(operand.last+1), p.owner[operand.first]
	isEnd := after.Is(")", "]", ",", ";", ":", "<<", "&&", "||", "and", "or", "}") || operand.last == s.last
	if !isEnd || !p.isNumeric(operand.first) || p.variableOf(operand.first) == nil && !p.At(operand.first).Is("len", "int", "Integer") {
		return
	}
	call := p.At(p.At(operand.first).Parent - 1)
	rank := Rare
	switch {
	case before.Is("(", ",") && call.Is("range"), before.Is(":") || after.Is(":") && before.Is("["):
		rank = Usual
	case before.Is("return", "<<") || before.Is("(", ",") && p.isPrint(s):
		rank = Common
	case before.Is("=", "==", "===", "!=", "!==") || before.Is("[") && p.At(p.operandTo(operand.first-2).first-1).Is("new"):
		rank = Possible
	case !before.Is("[", "(", ",", "{") || call.Is("if", "while", "len", "int", "for", "swap", "sizeof") || p.takesReferences(call.Text):
		return
	}
	for _, by := range []string{" + 1", " - 1"} {
		p.offer(rank, p.replace(operand, p.text(operand)+by))
	}
}

func (p *Program) takesReferences(name string) bool {
	return slices.ContainsFunc(p.uses[name], func(i int) bool {
		s := p.owner[i]
		return s.kind == function && slices.ContainsFunc(p.declaredBy(s), func(d declarator) bool { return d.typ == number && p.At(d.name-1).Is("&") })
	})
}
