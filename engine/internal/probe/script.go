package probe

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/source"
)

// endsWithLine reports whether JavaScript ends a statement after this token, with no semicolon.
func (w *walker) endsWithLine(last int) bool {
	t, next := w.At(last), w.At(last+1)
	isComplete := t.Kind != source.Symbol && !t.Is("const", "let", "var", "new") || t.Is(")", "]", "}", "++", "--")
	return next.First && isComplete && (next.Kind == source.Name && !next.Is("in", "instanceof") || next.Is("++", "--"))
}

// opensFunction reports whether a token starts the body of a JavaScript function. Lambdas of the other
// languages get no probes, as they see only the variables that they capture.
func (w *walker) opensFunction(i int) bool {
	return w.Language == source.JavaScript && w.At(i).Is("{") && w.At(i-1).Is(")", "=>")
}

func (w *walker) innerFunctions(first, last int, s scope) {
	for i := first; i <= last; i++ {
		if !w.opensFunction(i) {
			continue
		}
		end := i - 1
		if w.At(end).Is("=>") {
			end--
		}
		start := end
		if w.At(end).Is(")") {
			start = w.At(end).Pair
		}
		inner := scope{function: w.functionName(start), locals: slices.Clone(s.locals)}
		w.bind(start, &inner)
		w.block(i+1, w.At(i).Pair, inner)
		i = w.Next(i) - 1
	}
}

// functionName is the name before the parameters, as in function f(), f() or f = ().
func (w *walker) functionName(parameters int) string {
	i := parameters - 1
	for w.At(i).Is("function", "async", "=") {
		i--
	}
	if w.At(i).Kind != source.Name {
		return "function"
	}
	return w.At(i).Text
}

// bind declares a name, or those in a pattern such as [a, { b, c: d }].
func (w *walker) bind(i int, s *scope) {
	t := w.At(i)
	if t.Kind == source.Name {
		s.locals = append(s.locals, local{name: t.Text, function: s.function})
		return
	}
	for item := i + 1; item < t.Pair; {
		end := w.find(item, t.Pair, ",")
		if w.At(item).Is("...") {
			item++
		} else if w.At(item + 1).Is(":") {
			item += 2
		}
		w.bind(item, s)
		item = end + 1
	}
}

func (w *walker) declareInScript(i, end int, s *scope) {
	if !w.At(i).Is("let", "const", "var") {
		return
	}
	for ; i < end; i = w.find(i+1, end, ",") {
		w.bind(i+1, s)
	}
}
