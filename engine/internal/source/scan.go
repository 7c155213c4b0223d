package source

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// operators has the longer before the shorter that it starts with.
var operators = strings.Fields(`>>>= >>> <<= >>= === !== **= //= ... == != <= >= && || ++ -- += -= *= /= %= &= |= ^=
	<< >> ** // -> => :: := ?. ??`)

// foreign lists the operators that are two tokens in a language, or more.
var foreign = map[Language]string{
	Python: " ++ -- ", JavaScript: " -> ", C: " ** **= ?. ", Cpp: " ** **= ?. ", Java: " ?. ",
}

func (f *File) scan() {
	line, first := 1, true
	for at := 0; at < len(f.Text); {
		rest := f.Text[at:]
		kind, size := f.measure(rest, first)
		t := Token{Kind: kind, Text: rest[:size], Start: at, End: at + size, Line: line, First: first, Pair: -1, Parent: -1}
		switch kind {
		case None:
			first = first || t.Text == "\n"
		case Directive:
			f.Directives = append(f.Directives, t)
		default:
			f.Tokens, first = append(f.Tokens, t), false
		}
		at, line = t.End, line+strings.Count(t.Text, "\n")
	}
}

// measure finds the token that s starts with. Space and comments are of kind None.
func (f *File) measure(s string, first bool) (Kind, int) {
	r, size := utf8.DecodeRuneInString(s)
	python := f.Language == Python
	switch {
	case unicode.IsSpace(r) || r == '\uFEFF':
		return None, size
	case strings.HasPrefix(s, "\\\n") || strings.HasPrefix(s, "\\\r\n"):
		return None, through(s, 0, "\n")
	case r == '#' && first && f.Language.Native():
		return Directive, directiveSize(s)
	case python && r == '#', !python && strings.HasPrefix(s, "//"):
		return None, lineSize(s)
	case !python && strings.HasPrefix(s, "/*"):
		return None, through(s, 2, "*/")
	case isDigit(s[0]) || r == '.' && len(s) > 1 && isDigit(s[1]):
		return Number, f.numberSize(s)
	case isLetter(r):
		return f.measureWord(s)
	case r == '"' || r == '\'':
		return String, quotedSize(s, python || f.Language == Java)
	case r == '`' && f.Language == JavaScript:
		return String, templateSize(s)
	case r == '/' && f.Language == JavaScript && !f.afterValue():
		return String, patternSize(s)
	}
	for _, operator := range operators {
		if strings.HasPrefix(s, operator) && !strings.Contains(foreign[f.Language], " "+operator+" ") {
			return Symbol, len(operator)
		}
	}
	return Symbol, size
}

// measureWord finds a name, or a string with a prefix.
func (f *File) measureWord(s string) (Kind, int) {
	rest := strings.TrimLeftFunc(s, func(r rune) bool { return isLetter(r) || unicode.IsDigit(r) })
	size := len(s) - len(rest)
	switch {
	case rest == "" || rest[0] != '"' && rest[0] != '\'':
	case f.Language == Python && size <= 2 && strings.Trim(s[:size], "bfrtuBFRTU") == "":
		return String, size + quotedSize(rest, true)
	case f.Language == Cpp && s[:size+1] == `R"`:
		delimiter, _, _ := strings.Cut(rest[1:], "(")
		return String, through(s, size+1, ")"+delimiter+`"`)
	}
	return Name, size
}

func (f *File) numberSize(s string) int {
	for i := 1; i < len(s); i++ {
		c := s[i]
		exponent := (c == '+' || c == '-') && s[i-1]|0x20 == 'e' && !strings.ContainsAny(s[:i], "xX")
		separator := c == '\'' && f.Language == Cpp
		if !isDigit(c) && (c >= utf8.RuneSelf || !isLetter(rune(c))) && c != '.' && !exponent && !separator {
			return i
		}
	}
	return len(s)
}

// afterValue reports whether a slash here would divide.
func (f *File) afterValue() bool {
	last := f.At(len(f.Tokens) - 1)
	return last.Kind != None && last.Kind != Symbol && !last.Is("return", "case") || last.Is(")", "]", "++", "--")
}

// quotedSize ends a string that is never closed with its line.
func quotedSize(s string, mayBeTriple bool) int {
	quote := s[:1]
	if triple := strings.Repeat(quote, 3); mayBeTriple && strings.HasPrefix(s, triple) {
		quote = triple
	}
	for i := len(quote); i < len(s); i++ {
		switch {
		case s[i] == '\\':
			i++
		case strings.HasPrefix(s[i:], quote):
			return i + len(quote)
		case s[i] == '\n' && len(quote) == 1:
			return i
		}
	}
	return len(s)
}

func templateSize(s string) int {
	depth := 0
	for i := 1; i < len(s); i++ {
		switch c := s[i]; {
		case c == '\\':
			i++
		case c == '`' && depth == 0:
			return i + 1
		case c == '`':
			i += templateSize(s[i:]) - 1
		case c == '{' && (depth > 0 || s[i-1] == '$'):
			depth++
		case c == '}' && depth > 0:
			depth--
		}
	}
	return len(s)
}

func patternSize(s string) int {
	s = s[:lineSize(s)]
	inClass := false
	for i := 1; i < len(s); i++ {
		switch c := s[i]; {
		case c == '\\':
			i++
		case c == '[' || c == ']':
			inClass = c == '['
		case c == '/' && !inClass:
			return len(s) - len(strings.TrimLeftFunc(s[i+1:], isLetter))
		}
	}
	return len(s)
}

// directiveSize leaves out a comment at the end, which may go on for many lines.
func directiveSize(s string) int {
	for i := 0; i < len(s); i++ {
		switch rest := s[i:]; {
		case strings.HasPrefix(rest, "\\\n") || strings.HasPrefix(rest, "\\\r\n"):
			i += lineSize(rest)
		case rest[0] == '"':
			i += quotedSize(rest, false) - 1
		case rest[0] == '\n' || strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "/*"):
			return i
		}
	}
	return len(s)
}

func lineSize(s string) int {
	line, _, _ := strings.Cut(s, "\n")
	return len(line)
}

// through is the size of s up to the end of the first closer at or after from, or all of s.
func through(s string, from int, closer string) int {
	_, after, _ := strings.Cut(s[from:], closer)
	return len(s) - len(after)
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(r rune) bool { return r == '_' || r == '$' || unicode.IsLetter(r) }
