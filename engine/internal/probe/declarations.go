package probe

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/source"
)

var notTypes = strings.Fields("return new delete throw goto break continue typedef using assert else extern friend template yield class enum")

// declare adds to a scope what the tokens from i to the one before end declare.
func (w *walker) declare(i, end int, s *scope) {
	if w.Language == source.JavaScript {
		w.declareInScript(i, end, s)
		return
	}
	if at := slices.IndexFunc(s.locals, func(l local) bool { return l.name == w.At(i).Text }); at >= 0 && w.At(i+1).Is("=") {
		s.locals[at].unset = false
	}
	for _, name := range w.declared(i, end) {
		l := local{name: w.At(name).Text, function: s.function}
		if w.Language == source.Java {
			l.unset = !w.At(w.pastBounds(name)).Is("=", ":")
		} else {
			// A reference may outlive what it refers to.
			l.unset = w.At(name-1).Is("&") || !w.hasFixedSize(name)
		}
		s.locals = append(s.locals, l)
	}
}

func (w *walker) pastBounds(name int) int {
	i := name + 1
	for w.At(i).Is("[") {
		i = w.Next(i)
	}
	return i
}

// hasFixedSize is false of an array whose size is a variable, which no template takes.
func (w *walker) hasFixedSize(name int) bool {
	return !slices.ContainsFunc(w.Tokens[name+1:w.pastBounds(name)], func(t source.Token) bool {
		return t.Kind == source.Name && !slices.Contains(w.constants, t.Text)
	})
}

// declared returns the tokens that name variables, if the statement is a declaration.
func (w *walker) declared(i, end int) []int {
	name := w.firstDeclared(i, end)
	if name < 0 || slices.Contains(notTypes, w.At(i).Text) {
		return nil
	}
	names := append([]int{name}, w.declaredAfter(name, end)...)
	if w.Language == source.Cpp && w.At(w.find(i, name, "const", "constexpr")).Is("const", "constexpr") && w.At(name+1).Is("=") {
		for _, name := range names {
			w.constants = append(w.constants, w.At(name).Text)
		}
	}
	return names
}

// firstDeclared finds a name that follows a type, or returns -1.
func (w *walker) firstDeclared(i, end int) int {
	isJava, words, name := w.Language == source.Java, 0, -1
	for ; i < end; i++ {
		switch t := w.At(i); {
		case t.Kind == source.Name && !t.Is("const", "static", "final", "struct"):
			words, name = words+1, i
		case t.Is("::") || isJava && t.Is("."):
			words--
		case t.Is("<") && w.closingAngle(i) > i:
			i = w.closingAngle(i)
		case isJava && t.Is("[") && t.Pair == i+1:
			i++
		case t.Kind != source.Name && !t.Is("*", "&", "..."):
			end = i
		}
	}
	if words < 2 || w.At(name).Is("operator", "auto") || w.At(name-1).Is("::") || !w.endsDeclarator(name+1) {
		return -1
	}
	return name
}

func (w *walker) endsDeclarator(i int) bool {
	return w.At(i).Is("=", ",", ";", "[", "(", "{", ":", ")")
}

// declaredAfter finds the names after the commas of a declaration.
func (w *walker) declaredAfter(i, end int) (names []int) {
	for ; i < end; i = w.Next(i) {
		if w.At(i).Is("<") {
			i = w.closingAngle(i)
		} else if w.At(i).Is(",") && w.At(i+1).Kind == source.Name && w.endsDeclarator(i+2) {
			names = append(names, i+1)
		}
	}
	return names
}

// closingAngle returns the end of a list of types, or open if that is a less-than sign.
func (w *walker) closingAngle(open int) int {
	for i, depth := open, 0; i < len(w.Tokens); i = w.Next(i) {
		switch t := w.At(i); {
		case t.Is("<"):
			depth++
		case t.Is(">", ">>", ">>>"):
			if depth -= len(t.Text); depth <= 0 {
				return i
			}
		case t.Kind == source.Symbol && !t.Is(",", "::", ".", "*", "[", "(", "+"):
			return open
		}
	}
	return open
}
