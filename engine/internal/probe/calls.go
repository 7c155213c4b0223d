package probe

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/noripan/noripan/engine/internal/source"
)

var switchOn = map[source.Language]string{source.Cpp: "noripan::on=true;", source.Java: "Noripan.on=true;"}

// addToStatements keeps every line's number. A compiled language has a second form without the local
// variables, whose declarations are the easiest to misread.
func addToStatements(language source.Language, text, prelude string) (programs []Program) {
	file := source.Parse(language, text)
	for _, withLocals := range []bool{true, false} {
		w := &walker{File: file, withLocals: withLocals}
		ending := prelude
		switch language {
		case source.Cpp:
			ending = w.walkCpp(prelude)
		case source.Java:
			w.members(0, len(w.Tokens), "")
		default:
			w.block(0, len(w.Tokens), scope{})
		}
		programs = append(programs, Program{source.Apply(text, w.changes...) + "\n" + ending, language, w.sites})
		if !language.Compiled() {
			break
		}
	}
	return programs
}

// walkCpp returns the function that reports the global variables.
func (w *walker) walkCpp(prelude string) string {
	for _, d := range w.Directives {
		if words := wordsOf(d); len(words) > 1 && words[0] == "define" {
			w.constants = append(w.constants, words[1])
		}
	}
	var calls strings.Builder
	for _, name := range w.variableNames(w.members(0, len(w.Tokens), "")) {
		calls.WriteString(w.see(name, "::"+name))
	}
	// It goes after the first headers, which may be precompiled, and before the program's macros.
	offset := 0
	for _, d := range w.Directives {
		if words := wordsOf(d); d.Start > w.At(0).Start || len(words) == 0 || !strings.HasPrefix(words[0], "include") && words[0] != "pragma" {
			break
		}
		offset = d.End
	}
	prelude = strings.Replace(prelude, "SLOTS", strconv.Itoa(len(w.slots)+1), 1)
	resume := fmt.Sprintf("\n%s#line %d\n", prelude, 1+strings.Count(w.Text[:offset], "\n"))
	w.changes = append([]source.Change{{Start: offset, End: offset, Text: resume}}, w.changes...)
	return "void noripan::globals(){" + calls.String() + "}\n"
}

func wordsOf(directive source.Token) []string { return strings.Fields(directive.Text[1:]) }

func (w *walker) isConditional(t source.Token) bool {
	depth := 0
	for _, d := range w.Directives {
		switch words := wordsOf(d); {
		case d.Start > t.Start || len(words) == 0:
		case strings.HasPrefix(words[0], "if"):
			depth++
		case words[0] == "endif":
			depth--
		}
	}
	return depth > 0
}

func (l local) fullName() string { return strings.TrimPrefix(l.function+":"+l.name, ":") }

func (w *walker) call(site int, locals []local) string {
	var names, values strings.Builder
	for _, l := range locals {
		switch w.Language {
		case source.Cpp:
			values.WriteString(w.see(l.fullName(), l.name))
		case source.Java:
			fmt.Fprintf(&values, ",%q,%s", l.fullName(), l.name)
		default:
			fmt.Fprintf(&names, "%q,", l.fullName())
			values.WriteString(l.name + ",")
		}
	}
	switch w.Language {
	case source.Cpp:
		return fmt.Sprintf("if(noripan::on){%snoripan::at(%d);}", &values, site)
	case source.Java:
		return fmt.Sprintf("if(Noripan.on)Noripan.at(%d%s);", site, &values)
	}
	return fmt.Sprintf("$noripan(%d,[%s],()=>[%s]);", site, &names, &values)
}

func (w *walker) see(name, expression string) string {
	if !slices.Contains(w.slots, name) {
		w.slots = append(w.slots, name)
	}
	return fmt.Sprintf("noripan::see(%d,%q,%s);", slices.Index(w.slots, name), name, expression)
}

// fieldsMethod is added to a C++ type, which has no other way to list its fields.
func (w *walker) fieldsMethod(fields []int) string {
	var calls strings.Builder
	for _, i := range fields {
		if t := w.At(i); !w.At(i+1).Is("(") && !w.isConditional(t) {
			fmt.Fprintf(&calls, "noripan::field(%q,%s);", t.Text, t.Text)
		}
	}
	return "public:void noripan_show()const{" + calls.String() + "}"
}
