package paste

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A mention is a number between cases that may be an expected answer.
type mention struct {
	// number is empty for an output that is.
	number string
	// rest has the other numbers of an output of several.
	rest []string
	// more is the word after the number, if it may continue an output.
	more string
	at   int32
	rank rank
	// headed is set below a heading, which ties the mention to the next case.
	headed bool
	// doubtful is set if taking it for the answer deserves a note.
	doubtful bool
	// underProse is set on a lone number right below a line of other words.
	underProse bool
	// mayNumber is set if it could be a case's number instead.
	mayNumber bool
	// listed is set if it could be an item of a list of answers.
	listed bool
	// A mention cannot reach a case across code.
	codeAbove, codeBelow bool
	// above and below count the lines to the cases on either side.
	above, below int32
}

func (m *mention) output(problem *puzzle.Problem) string {
	if problem.Continues != nil && problem.Continues(m.more) {
		return m.number + "\n" + m.more
	}
	return strings.Join(append([]string{m.number}, m.rest...), "\n")
}

// A mentionReader goes through the tokens of one gap, a label at a time.
type mentionReader struct {
	tokens   []token
	families []*puzzle.Family
	// above and below are the cases on either side. One of them may be nil.
	above, below *found
	mentions     []*mention
	headed       bool
	source       string
	// code marks the lines that are source code, from firstCode to lastCode. It is nil if none is.
	code                []bool
	firstCode, lastCode int32

	// The label so far: its kind, its first line and its last line.
	label           labelKind
	from, labelLine int32
	// separated is set once a colon or a bracket has followed it.
	separated, numbered bool
	// midSentence is set if other words come before it on its line.
	midSentence bool
}

func (d *document) readMentions(gap span, above, below *found, families []*puzzle.Family) []*mention {
	text := d.text
	if !strings.ContainsAny(text[gap.from:gap.to], "0123456789") && !above.mayPrintNothing() && !below.mayPrintNothing() {
		return nil
	}
	r := mentionReader{tokens: tokenise(text, gap), families: families, above: above, below: below, source: d.source}
	r.code = d.codeLines(gap, above != nil, below != nil)
	for line, isCode := range r.code {
		if isCode {
			r.lastCode = puzzle.Offset(line)
		}
	}
	r.firstCode = puzzle.Offset(slices.Index(r.code, true))
	for i := 0; i < len(r.tokens); i++ {
		t := r.tokens[i]
		r.takeEmpty(i)
		// A label waits on later lines for a number only; a fence may come between.
		if t.line != r.labelLine && (!r.label.announces() || r.isCode(r.labelLine) || t.kind != numberToken && !isFence(text, t)) {
			r.endLabel()
		}
		switch {
		case t.kind == numberToken:
			i = r.number(i)
		case t.kind == wordToken && !isFence(text, t):
			if r.label == 0 {
				r.midSentence = !r.startsLine(i) && r.tokens[i-1].kind == wordToken
			}
			r.extend(t, labelKindOf(t.text, r.tokens[i+1]))
		case t.kind == signToken && !isFence(text, t):
			r.sign(i)
		}
	}
	r.endLabel()
	return r.mentions
}

func (r *mentionReader) isCode(line int32) bool { return r.code != nil && r.code[line] }

func isFence(text string, t token) bool {
	before := text[max(0, int(t.at)-3):t.at]
	return t.text == "~" || before == "```" && t.kind == wordToken || before == "~~~" && t.kind == wordToken
}

func (r *mentionReader) extend(t token, meaning labelKind) {
	if meaning == 0 {
		// "예제 출력 1" ends at the next heading, and a sentence is no heading.
		if r.label&(input|counterexample) == 0 {
			r.label = 0
		}
		r.endLabel()
		return
	}
	if r.label == 0 {
		r.from = t.line
	}
	r.label |= meaning
	r.labelLine, r.separated = t.line, false
}

func (r *mentionReader) endLabel() {
	r.headed = r.headed || r.label.opensCase() && !r.isCode(r.labelLine)
	r.label, r.separated, r.numbered, r.midSentence = 0, false, false, false
}

func (r *mentionReader) sign(i int) {
	switch t := r.tokens[i]; {
	case slices.Contains(arrows, t.text) && (r.label != 0 || r.startsLine(i) || r.onlySignsBefore(i)):
		r.extend(t, output)
		r.separated = true
	case strings.ContainsAny(t.text, ":=)]>-"):
		if next := &r.tokens[i+1]; t.text == "-" && r.separated && next.kind == numberToken && next.line == t.line {
			next.text = "-" + strings.TrimPrefix(next.text, "-")
		}
		r.separated = true
	case t.text == "," && r.label.announces() && r.inList(i-1):
	case strings.ContainsAny(t.text, ",.;!?/"):
		r.endLabel()
	}
}

func (r *mentionReader) startsLine(i int) bool {
	return i == 0 || r.tokens[i-1].line < r.tokens[i].line
}

func (r *mentionReader) endsLine(i int) bool {
	return r.tokens[i+1].kind == endToken || r.startsLine(i+1)
}

// onlySignsBefore reports whether a token ends a call, as in ")) == 4".
func (r *mentionReader) onlySignsBefore(i int) bool {
	const most = 6
	for j := i; j > i-most; j-- {
		if r.startsLine(j) {
			return true
		}
		if r.tokens[j-1].kind != signToken {
			break
		}
	}
	return false
}

// inList reports whether a number has another behind it, as in "answers: 4, 2".
func (r *mentionReader) inList(i int) bool {
	if i < 0 || r.tokens[i].kind != numberToken {
		return false
	}
	next := i + 1
	if r.tokens[next].text == "," {
		next++
	}
	return r.tokens[next].kind == numberToken && r.tokens[next].line == r.tokens[i].line
}

// number returns the index of the last number that it took.
func (r *mentionReader) number(i int) int {
	t := r.tokens[i]
	if r.isFollowedBy(i, "아니", "아닌") {
		// The label waits for the right number: "답이 3이 아니라 4".
		r.tokens[i+2].text = "값"
		return i
	}
	if r.isOrdinal(i) {
		r.headed = r.headed || r.label.opensCase() && !r.isCode(t.line)
		r.numbered, r.separated = true, false
		return i
	}
	m := &mention{number: t.text, at: t.at, above: t.line, headed: r.headed}
	taken := r.takeLines(m, i)
	last := taken
	if next := r.tokens[i+1]; next.kind == wordToken && r.lines() == 0 && r.continues(next.text) && (next.line == t.line || r.endsLine(i+1)) {
		m.more, last = next.text, i+1
	}
	m.below = r.tokens[len(r.tokens)-1].line - r.tokens[last].line
	if r.label&^filler != 0 {
		m.above = r.from
	}
	r.takeLabelBehind(i, last)
	m.rank = r.rankOf(i, last)
	if r.code != nil && !r.isAsserted(i) {
		m.codeAbove, m.codeBelow = r.firstCode <= t.line, r.lastCode >= t.line
	}
	// "#1 4" has become "=> 4" by now.
	m.listed = r.startsLine(i) && !r.numbered || r.inList(i) || r.inList(i-1) || r.inList(i-2) || i > 0 && r.source[r.tokens[i-1].at] == '#'
	if r.label.opensCase() {
		m.headed = m.headed || r.label&counterexample != 0
	}
	m.underProse = i > 0 && r.tokens[i-1].kind == wordToken && r.tokens[i-1].line == t.line-1 && !r.continues(r.tokens[i-1].text)
	m.mayNumber = m.rest == nil && (m.rank == bare || r.label.opensCase())
	if m.rank != notExpected && !r.namesProblem(m) {
		r.mentions = append(r.mentions, m)
	}
	if r.separated = true; !r.label.announces() || !r.inList(taken) {
		r.endLabel()
	}
	return taken
}

// takeLabelBehind reads a line such as "4 출력", unless a lone number below it is the value.
func (r *mentionReader) takeLabelBehind(first, last int) {
	if r.label&^filler != 0 || !r.startsLine(first) || r.endsLine(last) || !r.endsLine(last+1) {
		return
	}
	word, below := &r.tokens[last+1], r.tokens[last+2]
	if meaning := labelKindOf(word.text, below); meaning.announces() && (below.kind != numberToken || below.line > word.line+1 || !r.endsLine(last+2)) {
		// The word becomes a filler, so that it waits for no other number.
		r.label, r.labelLine, word.text = meaning, word.line, "값"
	}
}

// isAsserted tells "expected = 4" in a test from "len(expected) == 4".
func (r *mentionReader) isAsserted(i int) bool {
	if r.label&asserted == 0 || i == 0 {
		return false
	}
	before := r.tokens[i-1]
	return !r.isCode(before.line) || before.kind == wordToken || slices.Contains([]string{"=", ":", "("}, before.text)
}

// isOrdinal tells the 1 of "Output 1", with the answer still to come, from an answer.
func (r *mentionReader) isOrdinal(i int) bool {
	t, next := r.tokens[i], r.tokens[i+1]
	if r.label&^filler == 0 || r.numbered || r.separated || t.line != r.labelLine || t.text[0] == '-' || r.mustComeOut(i) {
		return false
	}
	if r.label.opensCase() || r.tokens[i-1].text == "#" || next.text == "복사" || strings.EqualFold(next.text, "copy") {
		return true
	}
	if lines := r.lines(); lines != 0 && next.line == t.line && (next.kind == numberToken || next.text == ",") {
		return false
	} else if lines == puzzle.AnyLines && r.label&heading != 0 {
		return true
	}
	// Otherwise it is one only if a value follows.
	for j := i + 1; j < min(i+4, len(r.tokens)); j++ {
		switch value := r.tokens[j]; {
		case value.kind == numberToken:
			return r.label&output != 0 || j > i+1 && r.tokens[i+1].text != ","
		case value.line == t.line && value.kind == wordToken && value.text != "번":
			return false
		case value.line > t.line && (r.label&output == 0 || !r.endsLine(min(j, len(r.tokens)-2))):
			return false
		}
	}
	return false
}

func (r *mentionReader) continues(word string) bool {
	return slices.ContainsFunc(r.families, func(f *puzzle.Family) bool {
		return slices.ContainsFunc(f.Problems, func(p *puzzle.Problem) bool { return p.Continues != nil && p.Continues(word) })
	})
}

// namesProblem tells a problem's number from an answer that happens to be the same.
func (r *mentionReader) namesProblem(m *mention) bool {
	if r.below != nil && r.below.namedBy.family != nil && r.below.namedBy.at == m.at {
		return true
	}
	if !slices.ContainsFunc(r.families, func(f *puzzle.Family) bool { return problemNumbered(f, m.number) != nil }) {
		return false
	}
	n, _ := puzzle.Word{Text: m.number}.Number()
	f := r.above
	if f == nil && m.rank >= asOutput {
		f = r.below
	}
	isOwn := func(f *found) bool { return f != nil && f.problem != nil && f.problem.ID == m.number }
	return !f.isValid() || !f.family.NeedsNaming || !f.mayPrint(n) || m.rank < asOutput && (isOwn(r.above) || isOwn(r.below))
}
