package edits

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
	"github.com/noripan/noripan/engine/internal/source"
)

const (
	// largestSite and mostRepeated bound the code that a switch repeats. A Java method holds only 64 kB.
	largestSite, mostRepeated = 3000, 40_000
	// choiceBits is the number of spaces and tabs after the input that say which edit is on.
	choiceBits = 16
)

// What reads the choice. C and C++ leave standard input alone, as a program may open it again.
const (
	nativeVariable = "static unsigned noripan_edit; "
	nativeReader   = `
#include <stdio.h>
__attribute__((constructor(101))) static void noripan_choose(void) {
  FILE *noripan_file = fopen("input.txt", "rb");
  fseek(noripan_file, -16, SEEK_END);
  while (ungetc(fgetc(noripan_file), noripan_file) != EOF) noripan_edit = 2 * noripan_edit + (fgetc(noripan_file) == 9);
  fclose(noripan_file);
}
`
	javaTrigger = " static { int noripanEdit = NoripanSwitch.EDIT; }"
	javaReader  = `
class NoripanSwitch {
  static final int EDIT = choose();
  static int choose() {
    java.io.ByteArrayOutputStream all = new java.io.ByteArrayOutputStream();
    byte[] bytes = new byte[4096];
    try { for (int n; (n = System.in.read(bytes)) > 0;) all.write(bytes, 0, n); } catch (java.io.IOException e) { throw new Error(e); }
    bytes = all.toByteArray();
    int edit = 0, end = bytes.length - 16;
    for (int i = end; i < bytes.length; i++) edit = 2 * edit + (bytes[i] == 9 ? 1 : 0);
    System.setIn(new java.io.ByteArrayInputStream(bytes, 0, end));
    return edit;
  }
}
`
)

// A Switched is a compiled program that holds many edits, so that one build serves them all.
type Switched struct {
	Source string
	Edits  []Edit

	program *Program
	// lines says what each line of Source came from.
	lines []origin
}

// An origin is an offset in the user's source, and the edits if the line is a changed version of it.
type origin struct {
	offset int
	edits  []int
}

// Choice is what to add to an input to turn on Edits[i], or no edit for -1.
func Choice(i int) string {
	return strings.NewReplacer("0", " ", "1", "\t").Replace(fmt.Sprintf("%0*b", choiceBits, i+1))
}

// siteOf is the smallest site that holds a change.
func (p *Program) siteOf(c source.Change) (best site, ok bool) {
	if c.Start == c.End {
		return site{c.Start, c.End, gapForm}, true
	}
	for _, s := range p.sites {
		if s.start <= c.Start && c.End <= s.end && (!ok || s.end-s.start < best.end-best.start) {
			best, ok = s, true
		}
	}
	return best, ok && best.end-best.start <= largestSite
}

// repeated is how much code an edit adds to a switch, or 0 if it needs a build of its own.
func (p *Program) repeated(e Edit) (size int) {
	const perBranch = 20
	for _, c := range e.changes {
		s, ok := p.siteOf(c)
		if !ok {
			return 0
		}
		size += s.end - s.start - (c.End - c.Start) + len(c.Text) + perBranch
	}
	return size
}

// delayCostly puts off the edits that take longer to compile.
func (p *Program) delayCostly() {
	for i, e := range p.found {
		switch size := p.repeated(e); {
		case e.RemovesPrints:
		case size == 0:
			p.found[i].Rank += 3
		case size > largestSite/6:
			p.found[i].Rank++
		}
	}
}

// Take returns the next edits for one switch, and the rest. It takes none if the first needs a build of its own.
func (p *Program) Take(list []Edit) (taken, rest []Edit) {
	room := mostRepeated
	for i, e := range list {
		size := p.repeated(e)
		if room <= 0 || size == 0 && i == 0 {
			return taken, append(rest, list[i:]...)
		}
		if room -= size; size == 0 {
			rest = append(rest, e)
		} else {
			taken = append(taken, e)
		}
	}
	return taken, rest
}

// A version is what some edits make of a site.
type version struct {
	text  string
	edits []int
}

// A piece is text to insert. Pieces at one offset go in the order of their keys.
type piece struct {
	origin
	key  int
	text string
}

// Switch puts edits that Take has returned into one source.
func (p *Program) Switch(list []Edit) *Switched {
	var sites []site
	versions := map[site][]version{}
	for i, e := range list {
		changes := map[site][]source.Change{}
		for _, c := range e.changes {
			s, _ := p.siteOf(c)
			if changes[s] == nil && versions[s] == nil {
				sites = append(sites, s)
			}
			changes[s] = append(changes[s], source.Change{Start: c.Start - s.start, End: c.End - s.start, Text: c.Text})
		}
		for s, inside := range changes {
			text := source.Apply(p.Text[s.start:s.end], inside...)
			if same := slices.IndexFunc(versions[s], func(v version) bool { return v.text == text }); same >= 0 {
				versions[s][same].edits = append(versions[s][same].edits, i)
			} else {
				versions[s] = append(versions[s], version{text, []int{i}})
			}
		}
	}
	pieces := p.choiceReader()
	for _, s := range sites {
		pieces = append(pieces, p.branches(s, versions[s])...)
	}
	puzzle.Sort(pieces, func(a, b piece) int { return cmp.Or(a.offset-b.offset, a.key-b.key) })

	w := &Switched{Edits: list, program: p, lines: []origin{{}}}
	var out strings.Builder
	done := 0
	for _, piece := range pieces {
		for line := range strings.Lines(p.Text[done:piece.offset]) {
			if done += len(line); strings.HasSuffix(line, "\n") {
				w.lines = append(w.lines, origin{offset: done})
			}
			out.WriteString(line)
		}
		w.lines = append(w.lines, slices.Repeat([]origin{piece.origin}, strings.Count(piece.text, "\n"))...)
		out.WriteString(piece.text)
	}
	w.Source = out.String()
	return w
}

// What stands round a site, before each version, after it, and before the original.
var branchForms = map[form]struct{ open, version, original, close string }{
	statementForm: {"{", "if (%s) { %s } else", "", "}"},
	conditionForm: {"(", "%s ? !!(%s) :", "!!(", "))"},
	valueForm:     {"(", "%s ? (%s) :", "(", "))"},
	gapForm:       {"", "if (%s) { %s }", "", ""},
}

// branches gives each version lines of its own, so that a compile error names it.
func (p *Program) branches(s site, versions []version) []piece {
	variable := "noripan_edit"
	if p.Language == source.Java {
		variable = "NoripanSwitch.EDIT"
	}
	// At one offset, sites close before any opens, and the larger opens first.
	form, size, at := branchForms[s.form], s.end-s.start, origin{offset: s.start}
	key := 2*len(p.Text) - size
	if s.form == gapForm {
		key = len(p.Text)
	}
	pieces := []piece{{at, key, form.open}}
	for _, v := range versions {
		var tests []string
		for _, i := range v.edits {
			tests = append(tests, fmt.Sprintf("%s == %d", variable, i+1))
		}
		pieces = append(pieces, piece{origin{s.start, v.edits}, key, "\n" + fmt.Sprintf(form.version, strings.Join(tests, " || "), v.text)})
	}
	return append(pieces, piece{at, key, "\n" + form.original}, piece{origin{offset: s.end}, size, form.close})
}

// choiceReader ends with a piece at the end of the source.
func (p *Program) choiceReader() (pieces []piece) {
	end := piece{origin{offset: len(p.Text)}, 3 * len(p.Text), nativeReader}
	if p.Language == source.Java {
		// The input must be read before the program's own fields take hold of it.
		for _, s := range p.root.body {
			if s.kind == class && len(s.body) > 0 && p.find(s.span, "class") >= 0 {
				pieces = append(pieces, piece{origin: origin{offset: p.At(s.body[0].first).End}, text: javaTrigger})
			}
		}
		end.text = javaReader
		return append(pieces, end)
	}
	// Not at the very start, where it would keep the page from using its precompiled header.
	at := 0
	for _, s := range p.root.body {
		if start := p.At(s.first).Start; !p.isConditional(start) {
			at = start
			break
		}
	}
	return []piece{{origin: origin{offset: at}, text: nativeVariable}, end}
}

// isConditional reports whether an offset lies between #if and #endif.
func (p *Program) isConditional(offset int) bool {
	open := 0
	for _, d := range p.Directives {
		if word := strings.TrimLeft(d.Text, "# \t"); d.Start < offset && strings.HasPrefix(word, "if") {
			open++
		} else if d.Start < offset && strings.HasPrefix(word, "endif") {
			open--
		}
	}
	return open > 0
}

// Without returns the edits that are left once those to blame for errors on some lines are dropped. It drops at least one.
func (w *Switched) Without(lines []int) (left []Edit) {
	p, blamed := w.program, map[int]bool{}
	var functions []span
	for _, line := range lines {
		if line < 1 || line > len(w.lines) {
			continue
		}
		from := w.lines[line-1]
		for _, i := range from.edits {
			blamed[i] = true
		}
		for s := p.owner[min(p.tokenAt(from.offset)+1, len(p.owner)-1)]; s != nil; s = s.scope() {
			if s.kind == function {
				functions = append(functions, s.span)
			}
		}
	}
	isNear := func(e Edit) bool {
		return slices.ContainsFunc(functions, func(f span) bool { return f.holds(p.tokenAt(e.changes[0].Start)) })
	}
	// An error on a line of the user's has no one edit to blame, so ever wider groups are dropped.
	for _, drops := range []func(int, Edit) bool{
		func(i int, _ Edit) bool { return blamed[i] },
		func(_ int, e Edit) bool { return e.structural && isNear(e) },
		func(_ int, e Edit) bool { return isNear(e) },
		func(_ int, e Edit) bool { return e.structural },
	} {
		left = nil
		for i, e := range w.Edits {
			if !drops(i, e) {
				left = append(left, e)
			}
		}
		if len(left) < len(w.Edits) {
			return left
		}
	}
	return nil
}
