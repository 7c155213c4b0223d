package probe

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/source"
)

// A walker puts a probe before each statement of a language with braces. It knows where statements start
// and end, and little else. What it cannot read gets no probe.
type walker struct {
	*source.File
	withLocals bool
	changes    []source.Change
	sites      []site
	// functions, constants and slots are for C++.
	functions, constants, slots []string
}

// A local is a variable that a probe may read. Java forbids that until it has a value.
type local struct {
	name, function string
	unset          bool
}

// A scope is where a statement stands.
type scope struct {
	function string
	locals   []local
	// head is the line of the loop whose body starts here, which runs again before each round.
	head int
}

func (w *walker) insert(offset int, text string) {
	w.changes = append(w.changes, source.Change{Start: offset, End: offset, Text: text})
}

// mark adds a probe for the statement, or the head of one, from token first to token last.
func (w *walker) mark(first, last int, s scope) {
	var lines []int
	if s.head > 0 {
		lines = append(lines, s.head)
	}
	for i := first; i <= last; i++ {
		lines = append(lines, w.At(i).Line)
		if w.opensFunction(i) {
			i = w.Next(i) - 1
		}
	}
	w.insert(w.At(first).Start, w.call(len(w.sites), w.readable(s)))
	w.sites = append(w.sites, site{slices.Compact(lines), s.function})
}

// readable leaves out the variables that an inner one hides.
func (w *walker) readable(s scope) (locals []local) {
	for i, l := range s.locals {
		hidden := slices.ContainsFunc(s.locals[i+1:], func(inner local) bool { return inner.name == l.name })
		if w.withLocals && !hidden && !l.unset {
			locals = append(locals, l)
		}
	}
	return locals
}

// block walks the statements from token i to the token before end.
func (w *walker) block(i, end int, s scope) {
	outer := len(s.locals)
	s.locals = slices.Clone(s.locals)
	for i < end {
		if t := w.At(i); t.Is("case", "default") {
			// A jump to here passes over the declarations above.
			s.locals = s.locals[:outer]
			if i = w.find(i, end, ":", "->"); w.At(i).Is("->") {
				return
			}
			i++
			continue
		}
		i, s.head = w.statement(i, end, &s), 0
	}
}

// find returns the first of the texts outside brackets, or end.
func (w *walker) find(i, end int, texts ...string) int {
	for i < end && !w.At(i).Is(texts...) {
		i = w.Next(i)
	}
	return min(i, end)
}

// statement returns the token after the statement at i, and adds what that declares to the scope.
func (w *walker) statement(i, end int, s *scope) int {
	t, next := w.At(i), w.At(i+1)
	after := w.Next(i + 1)
	switch {
	case t.Is("{"):
		w.block(i+1, t.Pair, *s)
		return w.Next(i)
	case t.Is(";"):
		return i + 1
	case t.Kind == source.Name && next.Is(":"):
		// A label stays with its loop.
		w.mark(i, i, *s)
		return w.compound(i+2, end, *s)
	case w.Language == source.Java && t.Is("this", "super") && next.Is("("):
		return after
	case t.Is("do", "try"), w.isHead(i):
		w.mark(i, w.headEnd(i), *s)
		return w.compound(i, end, *s)
	}
	last := w.lastOfSimple(i, end)
	// A declaration with no value does nothing.
	isBare := w.Language.Compiled() && w.find(i, last, "=", "(", "{") == last && w.declared(i, last+1) != nil
	if !t.Is("import", "export") && !isBare {
		w.mark(i, last, *s)
	}
	w.declare(i, last+1, s)
	w.innerFunctions(i, last, *s)
	return last + 1
}

// isHead also knows a loop that a macro makes, as in FOR(i, n) { }.
func (w *walker) isHead(i int) bool {
	t, body := w.At(i), w.At(w.Next(i+1))
	isMacro := w.Language == source.Cpp && t.Kind == source.Name && (body.Is("{") || body.Kind == source.Name && !body.Is("and", "or", "xor"))
	return w.At(i+1).Is("(") && (t.Is("if", "for", "while", "switch") || isMacro && !t.Is("return"))
}

func (w *walker) headEnd(i int) int {
	if w.At(i + 1).Is("(") {
		return w.Next(i+1) - 1
	}
	return i
}

// compound walks the bodies of a statement that has them, and returns the token after it.
func (w *walker) compound(i, end int, s scope) int {
	t, start := w.At(i), w.headEnd(i)+1
	switch s.head = 0; {
	case t.Is("if"):
		if i = w.body(start, end, s); w.At(i).Is("else") {
			return w.body(i+1, end, s)
		}
		return i
	case t.Is("try", "catch", "finally"):
		if i = w.body(start, end, s); w.At(i).Is("catch", "finally") {
			return w.compound(i, end, s)
		}
		return i
	case t.Is("switch"):
		return w.body(start, end, s)
	case t.Is("do"):
		if i = w.Next(w.body(i+1, end, s) + 1); w.At(i).Is(";") {
			i++
		}
		return i
	case w.isHead(i):
		s.head, s.locals = t.Line, slices.Clone(s.locals)
		if t.Is("for") {
			w.declare(i+2, w.find(i+2, start-1, ";"), &s)
		}
		return w.body(start, end, s)
	}
	return i
}

// body gives braces to a single statement, to keep its probe with it.
func (w *walker) body(i, end int, s scope) int {
	if i >= end || w.At(i).Is("{", ";") {
		return w.statement(i, max(end, i+1), &s)
	}
	s.locals = slices.Clone(s.locals)
	w.insert(w.At(i).Start, "{")
	after := w.statement(i, end, &s)
	w.insert(w.At(after-1).End, "}")
	return after
}

// lastOfSimple finds the end of a statement that has no body of its own.
func (w *walker) lastOfSimple(first, end int) int {
	isScript := w.Language == source.JavaScript
	hasBody := isScript && w.At(first).Is("function", "async", "class") || w.Language == source.Java && w.At(first).Is("class")
	for i := first; ; i = w.Next(i) {
		last := w.Next(i) - 1
		if last+1 >= end || w.At(i).Is(";") || hasBody && w.At(i).Is("{") || isScript && w.endsWithLine(last) {
			return min(last, end-1)
		}
	}
}
