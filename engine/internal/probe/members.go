package probe

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/source"
)

// members walks the top level of C++ or Java, or the body of a type. It returns the variables that are
// declared there.
func (w *walker) members(i, end int, owner string) (variables []int) {
	for i < end {
		if w.At(i).Is("public", "private", "protected") && w.At(i+1).Is(":") {
			i += 2
			continue
		}
		stop := w.find(i, end, ";", "{", "=")
		keyword, parameters := w.find(i, stop, "class", "struct", "interface", "record", "enum", "union", "namespace"), w.find(i, stop, "(")
		isOperator := w.find(i, stop, "operator") < stop
		if isOperator {
			stop = w.find(i, end, ";", "{")
		}
		switch hasBody := w.At(stop).Is("{"); {
		case hasBody && keyword < stop && (parameters == stop || w.Language == source.Java):
			names, after := w.typeBody(i, keyword, stop, end)
			variables, i = append(variables, names...), after
		case hasBody && (parameters < stop || isOperator || stop == i || w.At(stop-1).Is("static")):
			// A constructor or an operator may run while a container is in pieces.
			if name := w.At(parameters - 1).Text; parameters < stop && !isOperator && name != owner && !w.At(parameters-2).Is("::") {
				w.function(i, parameters, stop)
			}
			i = w.Next(stop)
		default:
			stop = w.find(stop, end, ";")
			if !isOperator {
				variables = append(variables, w.declared(i, stop)...)
			}
			i = stop + 1
		}
	}
	return variables
}

// typeBody returns the variables that are declared with the type, and the token after them.
func (w *walker) typeBody(first, keyword, open, end int) (variables []int, after int) {
	closing := w.Next(open) - 1
	var fields []int
	if !w.At(keyword).Is("enum", "union") {
		fields = w.members(open+1, closing, w.At(keyword+1).Text)
	}
	if w.Language == source.Java || w.At(keyword).Is("namespace") {
		return nil, closing + 1
	}
	if w.At(keyword).Is("struct", "class") {
		w.insert(w.At(closing).Start, w.fieldsMethod(fields))
	}
	stop := w.find(closing+1, end, ";")
	if !w.At(first).Is("typedef") && w.At(closing+1).Kind == source.Name {
		variables = append([]int{closing + 1}, w.declaredAfter(closing+1, stop)...)
	}
	return variables, stop + 1
}

func (w *walker) function(first, parameters, open int) {
	s := scope{function: w.At(parameters - 1).Text}
	w.functions = append(w.functions, s.function)
	if w.find(first, parameters, "constexpr") < parameters {
		return
	}
	if w.Language == source.Java && w.find(first, parameters, "static") == parameters {
		s.locals = append(s.locals, local{name: "this", function: s.function})
	}
	for i, end := parameters+1, w.At(parameters).Pair; i < end; {
		name := w.firstDeclared(i, end)
		if name >= 0 {
			s.locals = append(s.locals, local{name: w.At(name).Text, function: s.function})
		}
		i = w.find(max(i, name), end, ",") + 1
	}
	if s.function == "main" {
		// Before main, a global variable may not have been constructed.
		w.insert(w.At(open).End, switchOn[w.Language])
	}
	w.block(open+1, w.At(open).Pair, s)
}

// variableNames leaves out what was the declaration of a function, or may not be compiled.
func (w *walker) variableNames(tokens []int) (names []string) {
	for _, i := range tokens {
		t := w.At(i)
		isCall := w.At(i+1).Is("(") && (slices.Contains(w.functions, t.Text) || w.At(i+2).Kind != source.Number && !slices.Contains(w.constants, w.At(i+2).Text))
		if !isCall && !w.isConditional(t) && !slices.Contains(w.constants, t.Text) {
			names = append(names, t.Text)
		}
	}
	return names
}
