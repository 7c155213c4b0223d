package edits

// indentedStatements reads a block of Python.
func (p *Program) indentedStatements(s span) (list []*statement) {
	for s.first <= s.last {
		line := span{s.first, p.lineEnd(s.first, s.last)}
		colon := p.find(line, ":")
		if colon < 0 || !p.At(s.first).Is("if", "elif", "else", "for", "while", "try", "except", "finally", "with", "def", "class") && colon < line.last {
			for _, part := range p.split(line, ";") {
				if part.isEmpty() {
					continue
				}
				kind := simple
				if p.At(part.first).Is("import", "from", "global", "nonlocal", "pass", "@") || p.mentions(part, "setrecursionlimit") {
					kind = other
				}
				list = append(list, &statement{span: part, kind: kind})
			}
			s.first = line.last + 1
			continue
		}

		last := line.last
		for last < s.last && len(p.Indent(last+1)) > len(p.Indent(s.first)) {
			last = p.lineEnd(last+1, s.last)
		}
		compound := &statement{span: span{s.first, last}, kind: control, head: span{s.first + 1, colon - 1}}
		switch p.At(s.first).Text {
		case "def":
			compound.kind, compound.head = function, p.inside(s.first+2)
		case "class":
			compound.kind = class
		}
		if body := (span{colon + 1, last}); !body.isEmpty() {
			compound.body = []*statement{{span: body, kind: block, body: p.indentedStatements(body)}}
		}
		list, s.first = append(list, compound), last+1
	}
	return list
}

func (p *Program) lineEnd(i, last int) int {
	for i < last && !p.At(i+1).First {
		i++
	}
	return i
}
