package edits

import "github.com/noripan/noripan/engine/internal/source"

// bracedStatements reads a block of any language but Python. runs is false outside functions.
func (p *Program) bracedStatements(s span, runs bool) (list []*statement) {
	for s.first <= s.last {
		next := p.bracedStatement(s, runs)
		list, s.first = append(list, next), next.last+1
	}
	return list
}

// bracedStatement reads the first statement of a span that is not empty.
func (p *Program) bracedStatement(s span, runs bool) *statement {
	t, next := p.At(s.first), p.At(s.first+1)
	// A loop may be a macro, as in rep(i, n) { … }.
	after := p.At(next.Pair + 1)
	isMacro := runs && p.Language.Native() && t.Kind == source.Name && !keywords[t.Text] && next.Is("(") && (after.Is("{") || after.Kind == source.Name)
	switch {
	case t.Is("{") && t.Pair > 0:
		return p.blockAt(s.first, true)
	case t.Is("if", "for", "while", "switch", "do", "try", "catch", "finally") || isMacro:
		return p.controlStatement(s)
	case t.Is("case") && p.find(s, ":", "->") > 0:
		return &statement{span: span{s.first, p.find(s, ":", "->")}, kind: other}
	case t.Kind == source.Name && (next.Is(":") || t.Is("default") && next.Is("->")) && s.first < s.last:
		return &statement{span: span{s.first, s.first + 1}, kind: other}
	}
	return p.plainStatement(s)
}

func (p *Program) blockAt(open int, runs bool) *statement {
	return &statement{span: span{open, p.At(open).Pair}, kind: block, body: p.bracedStatements(p.inside(open), runs)}
}

func (p *Program) controlStatement(s span) *statement {
	c := &statement{span: one(s.first), kind: control, head: span{0, -1}}
	takeHead := func() {
		if open := c.last + 1; open < s.last && p.At(open).Is("(") && p.At(open).Pair > 0 {
			c.head, c.last = p.inside(open), p.At(open).Pair
		}
	}
	takeBranch := func() {
		if c.last < s.last {
			branch := p.bracedStatement(span{c.last + 1, s.last}, true)
			c.body, c.last = append(c.body, branch), branch.last
		}
	}
	takes := func(texts ...string) bool {
		found := c.last < s.last && p.At(c.last+1).Is(texts...)
		if found {
			c.last++
		}
		return found
	}

	takes("await")
	takeHead()
	takeBranch()
	switch p.At(s.first).Text {
	case "if":
		if takes("else") {
			takeBranch()
		}
	case "do":
		takes("while")
		takeHead()
		takes(";")
	case "try":
		for takes("catch", "finally") {
			takeHead()
			takeBranch()
		}
	}
	return c
}

// plainStatement reads up to a semicolon, or to the end of a function or class.
func (p *Program) plainStatement(s span) *statement {
	found, isValue, isClass, parameters := &statement{span: s, head: span{0, -1}}, false, false, -1
	for i := s.first; i <= s.last; i = p.skip(i) {
		t := p.At(i)
		if t.Is(";") {
			found.last = i
			break
		}
		if p.Language == source.JavaScript && i > s.first && p.startsNewStatement(i) {
			found.last = i - 1
			break
		}
		isValue = isValue || t.Is("=", "=>", "return", "new", "const", "let", "var") && (!p.Language.Compiled() || t.Is("=", "return", "new")) &&
			!p.At(i-1).Is("operator")
		isClass = isClass || t.Is("class", "struct", "union", "enum", "interface", "namespace")
		if t.Is("(") && t.Pair > i && (parameters < 0 || p.At(i-1).Is(")")) {
			parameters = i
		}
		if !t.Is("{") || t.Pair < 0 || isValue {
			continue
		}
		if isClass && parameters < 0 {
			return p.classStatement(s, i)
		}
		if p.isBody(i) || p.At(i-1).Is(")", "}", "const") {
			if found.kind, found.last, found.body = function, t.Pair, []*statement{p.blockAt(i, true)}; parameters > 0 {
				found.head = p.inside(parameters)
			}
			return found
		}
	}

	found.kind = p.kindOf(found.span)
	for i := found.first; i <= found.last; i++ {
		if p.At(i).Is("{") && p.At(i).Pair > 0 && p.isBody(i) {
			found.body, i = append(found.body, p.blockAt(i, true)), p.At(i).Pair
		}
	}
	return found
}

func (p *Program) classStatement(s span, open int) *statement {
	found := &statement{span: span{s.first, p.At(open).Pair}, kind: class}
	if !p.mentions(span{s.first, open}, "enum") {
		found.body = []*statement{p.blockAt(open, false)}
	}
	if p.Language.Native() && !p.At(s.first).Is("namespace") {
		found.last = max(found.last, p.find(span{open, s.last}, ";"))
	}
	return found
}

// isBody tells a brace that holds statements from one that holds values.
func (p *Program) isBody(open int) bool {
	if p.Language.Compiled() {
		return p.mentions(p.inside(open), ";")
	}
	return p.At(open-1).Is(")", "=>")
}

// startsNewStatement is for JavaScript without semicolons.
func (p *Program) startsNewStatement(i int) bool {
	t := p.At(i)
	return t.First && (p.endsValue(i-1) || p.At(i-1).Is("}", "break", "continue", "return")) && (t.Kind == source.Name || t.Is("++", "--"))
}

func (p *Program) kindOf(s span) kind {
	t := p.At(s.first)
	switch {
	case t.Is(";", "import", "package", "using", "typedef", "template", "else") || t.Is("this", "super") && p.At(s.first+1).Is("("):
		return other
	case t.Is("let", "var", "const") || p.declaredName(s.first) >= 0:
		return declaration
	}
	return simple
}
