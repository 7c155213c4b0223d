package paste

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file reads an expected output that has several numbers, or none.

// lines is Problem.Lines for the case that the reader is at: the next one below a heading.
func (r *mentionReader) lines() int {
	f := r.above
	if f == nil || r.headed && r.below != nil {
		f = r.below
	}
	if f == nil || f.problem == nil {
		return 0
	}
	return f.problem.Lines
}

// takeLines adds the numbers that go on with the output at first, and returns the index of the last.
// They are all on its line, or each alone on a line, evenly spaced.
func (r *mentionReader) takeLines(m *mention, first int) (last int) {
	most, spacing := r.lines(), int32(-1)
	for last = first; most == puzzle.AnyLines || len(m.rest)+1 < most; {
		next := last + 1
		if slices.Contains([]string{",", "/"}, r.tokens[next].text) && !r.startsLine(next) {
			next++
		}
		step := r.tokens[next].line - r.tokens[last].line
		if r.tokens[next].kind != numberToken || step > 2 || step > 0 && !r.endsLine(next) || spacing >= 0 && step != spacing {
			break
		}
		m.rest, last, spacing = append(m.rest, r.tokens[next].text), next, step
	}
	return last
}

var wordsForNothing = []string{"없음", "없다", "없습니다", "empty", "nothing", "none"}

// takeEmpty reads "정답: 없음", and "예제 출력 3" with nothing below it. It is called before the label ends.
func (r *mentionReader) takeEmpty(i int) {
	if r.label.rank() == notExpected || r.lines() != puzzle.AnyLines || r.isCode(r.labelLine) {
		return
	}
	t := r.tokens[i]
	isSaid := t.kind == wordToken && t.line <= r.labelLine+2 && slices.Contains(wordsForNothing, strings.ToLower(t.text))
	isLeftOut := r.numbered && r.label&heading != 0 &&
		(t.kind == endToken || t.kind == wordToken && t.line > r.labelLine && labelKindOf(t.text, r.tokens[i+1]).opensCase())
	if isSaid || isLeftOut {
		at := t.at
		if isLeftOut {
			at = r.tokens[i-1].at
		}
		r.mentions = append(r.mentions, &mention{
			at: at, rank: r.label.rank(), headed: r.headed, above: r.from, below: r.tokens[len(r.tokens)-1].line - r.labelLine,
		})
		r.endLabel()
	}
}
