package paste

import (
	"slices"
	"strings"
)

// This file uses the words around a number to decide how likely it is to be the expected answer.

// rankOf ranks the number at first, whose output reaches to last.
func (r *mentionReader) rankOf(first, last int) rank {
	closed, onLabelLine := r.endsPhrase(last), r.tokens[first].line == r.labelLine
	switch {
	case r.mustComeOut(last):
		return inSentence
	case r.label&right == 0 && r.isFollowedBy(last, "나옵", "나와", "나오", "나왔", "출력됩"):
		return notExpected
	case r.code != nil && r.label&asserted == 0 && (r.midSentence && !r.separated || !closed):
		return notExpected // a sentence beside a program is about the program
	case r.label.announces() && (onLabelLine && closed || r.endsLine(last) || closed && r.tokens[last+1].kind == wordToken):
		return r.label.rank()
	case r.label.announces() && onLabelLine && r.label.rank() == asAnswer && !r.hasLaterNumber(last):
		return inSentence
	case r.label.opensCase() && r.separated && r.endsLine(last) && (r.numbered || r.label&counterexample != 0):
		return asOutput
	case r.label&^filler == 0 && r.startsLine(first) && r.endsLine(last):
		return bare
	case first > 0 && r.tokens[first-1].text == "," && r.tokens[last+1].text == ")" && r.onlySignsBefore(first):
		return inSentence // the last argument of a call round the case
	}
	return notExpected
}

// endsPhrase reports whether, fillers aside, no sentence goes on after a number.
func (r *mentionReader) endsPhrase(i int) bool {
	for skipped := 0; !r.endsLine(i) && skipped < 3; skipped++ {
		if i++; r.tokens[i].kind != wordToken {
			return r.tokens[i].text != "%"
		}
		if meaning := labelKindOf(r.tokens[i].text, r.tokens[i+1]); meaning != filler {
			return meaning != 0
		}
	}
	return true
}

// hasLaterNumber detects "답이 10보다 크면 -1", where the answer could be either number.
func (r *mentionReader) hasLaterNumber(i int) bool {
	for most := i + 8; i < most && !r.endsLine(i); i++ {
		if r.tokens[i+1].kind == numberToken {
			return true
		}
	}
	return false
}

// mustComeOut recognises the Korean word order, as in "4가 나와야 합니다".
func (r *mentionReader) mustComeOut(i int) bool {
	return r.isFollowedBy(i, "나와야", "출력되어야", "정답")
}

// isFollowedBy reports whether a number is followed by a particle and one of the verbs.
func (r *mentionReader) isFollowedBy(i int, verbs ...string) bool {
	if i+2 >= len(r.tokens) || !slices.Contains([]string{"이", "가", "로", "으로"}, r.tokens[i+1].text) {
		return false
	}
	return slices.ContainsFunc(verbs, func(verb string) bool { return strings.HasPrefix(r.tokens[i+2].text, verb) })
}
