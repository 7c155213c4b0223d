package paste

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A mention is a number between cases that may be an expected answer.
type mention struct {
	number string
	// more is the word after the number, if it may continue an output.
	more string
	at   int32
	rank rank
	// headed is set below a heading, which ties the mention to the next case.
	headed bool
	// doubtful is set if taking it for the answer deserves a note.
	doubtful bool
	// mayNumber is set if it could be a case's number instead.
	mayNumber bool
	// above and below count the lines to the cases on either side.
	above, below int32
}

func (m *mention) output(problem *puzzle.Problem) string {
	if problem.Continues != nil && problem.Continues(m.more) {
		return m.number + "\n" + m.more
	}
	return m.number
}

// A mentionReader goes through the tokens of one gap, a label at a time.
type mentionReader struct {
	tokens   []token
	families []*puzzle.Family
	mentions []*mention
	headed   bool

	// The label so far: its senses, where it began and where it was last added to.
	label           sense
	from, labelLine int32
	// separated is set once a colon or a bracket has followed it.
	separated, numbered bool
}

func readMentions(text string, gap span, families []*puzzle.Family) []*mention {
	if strings.TrimSpace(text[gap.from:gap.to]) == "" {
		return nil
	}
	r := mentionReader{tokens: tokenise(text, gap), families: families}
	for i, t := range r.tokens {
		// A label waits on later lines for a number only; a fence may come between.
		if t.line != r.labelLine && (!r.label.announces() || t.kind != numberToken && !isFence(text, t)) {
			r.endLabel()
		}
		switch {
		case t.kind == numberToken:
			r.number(i)
		case t.kind == wordToken && !isFence(text, t):
			r.extend(t, senseOf(t.text, r.tokens[i+1]))
		case t.kind == signToken && !isFence(text, t):
			r.sign(i)
		}
	}
	r.endLabel()
	return r.mentions
}

func isFence(text string, t token) bool {
	before := text[max(0, int(t.at)-3):t.at]
	return t.text == "~" || before == "```" && t.kind == wordToken || before == "~~~" && t.kind == wordToken
}

func (r *mentionReader) extend(t token, meaning sense) {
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
	r.headed = r.headed || r.label.opensCase()
	r.label, r.separated, r.numbered = 0, false, false
}

func (r *mentionReader) sign(i int) {
	switch t := r.tokens[i]; {
	case slices.Contains(arrows, t.text) && (r.label != 0 || r.startsLine(i)):
		r.extend(t, output)
		r.separated = true
	case strings.ContainsAny(t.text, ":=)]>-"):
		r.separated = true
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

func (r *mentionReader) number(i int) {
	t := r.tokens[i]
	if r.isOrdinal(i) {
		r.headed = r.headed || r.label.opensCase()
		r.numbered, r.separated = true, false
		return
	}
	m := &mention{number: t.text, at: t.at, above: t.line, headed: r.headed}
	last := i
	if next := r.tokens[i+1]; next.kind == wordToken && r.continues(next.text) {
		m.more, last = next.text, i+1
	}
	m.below = r.tokens[len(r.tokens)-1].line - r.tokens[last].line
	if r.label&^filler != 0 {
		m.above = r.from
	}
	m.rank = r.rankOf(i, last)
	if r.label.opensCase() {
		m.headed = m.headed || r.label&counterexample != 0
	}
	m.mayNumber = m.rank == bare || r.label.opensCase()
	if m.rank != notExpected && !r.namesProblem(t.text) {
		r.mentions = append(r.mentions, m)
	}
	r.endLabel()
}

// isOrdinal tells the 1 of "Output 1", with the answer still to come, from an answer.
func (r *mentionReader) isOrdinal(i int) bool {
	t, next := r.tokens[i], r.tokens[i+1]
	if r.label&^filler == 0 || r.numbered || r.separated || t.line != r.labelLine || t.text[0] == '-' {
		return false
	}
	if r.label.opensCase() || r.tokens[i-1].text == "#" || next.text == "복사" || strings.EqualFold(next.text, "copy") {
		return true
	}
	// Otherwise it is one only if a value follows.
	for j := i + 1; j < min(i+4, len(r.tokens)); j++ {
		switch value := r.tokens[j]; {
		case value.kind == numberToken:
			return value.line == t.line || r.label&output != 0 || j > i+1
		case value.line == t.line && value.kind == wordToken && value.text != "번":
			return false
		case value.line > t.line && (r.label&output == 0 || !r.endsLine(min(j, len(r.tokens)-2))):
			return false
		}
	}
	return false
}

// rankOf ranks the number at first, whose output reaches to last.
func (r *mentionReader) rankOf(first, last int) rank {
	next := r.tokens[last+1]
	closed := r.endsLine(last) || next.kind == signToken && next.text != "%" ||
		next.kind == wordToken && senseOf(next.text, r.tokens[last+2]) != 0
	onLabelLine := r.tokens[first].line == r.labelLine

	switch {
	case r.label.announces() && (onLabelLine && closed || r.endsLine(last) || closed && next.kind == wordToken):
		return r.label.rank()
	case r.label.announces() && onLabelLine && r.label.rank() == asAnswer:
		return inSentence
	case r.label.opensCase() && r.separated && r.endsLine(last) && (r.numbered || r.label&counterexample != 0):
		return asOutput
	case r.label&^filler == 0 && r.startsLine(first) && r.endsLine(last):
		return bare
	case r.mustComeOut(last):
		return inSentence
	}
	return notExpected
}

// mustComeOut recognises the Korean word order, as in "4가 나와야 합니다".
func (r *mentionReader) mustComeOut(i int) bool {
	if i+2 >= len(r.tokens) || r.tokens[i+1].text != "가" && r.tokens[i+1].text != "이" {
		return false
	}
	verb := r.tokens[i+2].text
	return strings.HasPrefix(verb, "나와야") || strings.HasPrefix(verb, "출력되어야") || strings.HasPrefix(verb, "정답")
}

func (r *mentionReader) continues(word string) bool {
	return slices.ContainsFunc(r.families, func(f *puzzle.Family) bool {
		return slices.ContainsFunc(f.Problems, func(p *puzzle.Problem) bool { return p.Continues != nil && p.Continues(word) })
	})
}

func (r *mentionReader) namesProblem(number string) bool {
	return slices.ContainsFunc(r.families, func(f *puzzle.Family) bool { return problemNumbered(f, number) != nil })
}
