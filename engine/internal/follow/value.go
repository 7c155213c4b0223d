package follow

import "strings"

// A value is what a program's variable held, as package probe writes it.
type value struct {
	kind kind
	// cut is set if a list goes on past its items.
	cut    bool
	number int
	// items holds a list's items, a record's fields, or a map's keys and values in turn.
	items []value
}

type kind uint8

const (
	nothing kind = iota
	number
	list
	record
	dictionary
)

// deepest is more than any probe writes.
const deepest = 12

// A parser reuses its memory, so a value holds only until the next is parsed.
type parser struct {
	rest         string
	open, closed []value
}

func (p *parser) parse(text string) value {
	p.rest, p.open, p.closed = text, p.open[:0], p.closed[:0]
	if all := p.items(list, 0).items; len(all) > 0 {
		return all[0]
	}
	return value{}
}

// items reads up to a closing bracket. It passes over the names of fields.
func (p *parser) items(of kind, depth int) value {
	v, first := value{kind: of}, len(p.open)
	for p.rest != "" {
		c := p.rest[0]
		if bracket := strings.IndexByte("[{(", c); bracket >= 0 && depth < deepest {
			p.rest = p.rest[1:]
			item := p.items(list+kind(bracket), depth+1)
			p.open = append(p.open, item)
		} else if c == '-' || isDigit(c) {
			p.open = append(p.open, p.number())
		} else if p.rest = p.rest[1:]; c == ']' || c == '}' || c == ')' {
			break
		} else if c == '~' {
			v.cut = true
		} else if c != ' ' {
			p.word()
		}
	}
	start := len(p.closed)
	p.closed, p.open = append(p.closed, p.open[first:]...), p.open[:first]
	v.items = p.closed[start:]
	return v
}

// word reads the rest of a field's name, or of a _.
func (p *parser) word() {
	end := max(0, strings.IndexAny(p.rest, ": ]})"))
	if p.rest = p.rest[end:]; strings.HasPrefix(p.rest, ":") {
		p.rest = p.rest[1:]
	} else {
		p.open = append(p.open, value{})
	}
}

func (p *parser) number() value {
	sign, n, i := 1, 0, 0
	if p.rest[0] == '-' {
		sign, i = -1, 1
	}
	for ; i < len(p.rest) && isDigit(p.rest[i]); i++ {
		n = 10*n + int(p.rest[i]-'0')
	}
	p.rest = p.rest[i:]
	return value{kind: number, number: sign * n}
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// appendNumbers adds a value's numbers in order, until there are so many.
func (v *value) appendNumbers(to []int, most int) []int {
	if v.kind <= number && len(to) < most {
		return append(to, v.number)
	}
	for i := 0; i < len(v.items) && len(to) < most; i++ {
		to = v.items[i].appendNumbers(to, most)
	}
	return to
}

// holdsOnly reports whether a value has no number but n.
func (v *value) holdsOnly(n int) bool {
	for i := range v.items {
		if !v.items[i].holdsOnly(n) {
			return false
		}
	}
	return v.kind != number || v.number == n
}

// fieldsOf splits the text of a record into its fields. Any other text has none.
func fieldsOf(text string) (names, values []string) {
	if !strings.HasPrefix(text, "{") {
		return nil, nil
	}
	depth, start := 0, 1
	for i := 1; i < len(text); i++ {
		switch c := text[i]; {
		case depth == 0 && (c == ' ' || c == '}'):
			if name, value, ok := strings.Cut(text[start:i], ":"); ok {
				names, values = append(names, name), append(values, value)
			}
			start = i + 1
		case c == '[' || c == '{' || c == '(':
			depth++
		case c == ']' || c == '}' || c == ')':
			depth--
		}
	}
	return names, values
}
