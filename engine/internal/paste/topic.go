package paste

import (
	"slices"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file follows what a text is about, so that a family that needs naming is tried where it is meant.

// mostGuesses bounds the named families that are tried at one word.
const mostGuesses = 4

// A guess is a family to try, and the reason for it.
type guess struct {
	name
	weight weight
}

// A weight says how much of a text a guess may claim.
type weight int

const (
	// inPassing takes only a valid case that cannot be a few answers.
	inPassing weight = iota
	// asSubject also takes a broken case that starts as the format does.
	asSubject
	// asChosen takes every broken case that is written in numbers.
	asChosen
)

// A topic knows the guesses for the place that a reader has reached.
type topic struct {
	// chosen has no family unless the caller's problem needs naming.
	chosen guess
	pinned bool
	// names and files are those still ahead.
	names []name
	files []fileHeading
	// fresh has the names since the last valid case, and earlier the guesses before it, the latest first.
	fresh   []name
	earlier []guess

	guesses []guess
	isStale bool
}

func newTopic(doc *document, names []name, families []*puzzle.Family, choice ProblemChoice) *topic {
	t := &topic{names: names, files: doc.files, pinned: choice.Priority != Preferred, isStale: true}
	if family := choice.family(families); family != nil && family.NeedsNaming {
		t.chosen = guess{name{family: family, at: -1}, asChosen}
	}
	return t
}

// reach moves to an offset. Names before from were inside a case.
func (t *topic) reach(from, at int32) {
	for len(t.files) > 0 && t.files[0].from < int(at) {
		from = max(from, puzzle.Offset(t.files[0].from))
		t.files, t.fresh, t.earlier, t.isStale = t.files[1:], nil, nil, true
	}
	for ; len(t.names) > 0 && t.names[0].at < at; t.names = t.names[1:] {
		n := t.names[0]
		isKnown := slices.ContainsFunc(t.fresh, func(other name) bool { return other.family == n.family && (other.sure || !n.sure) })
		if n.at >= from && !isKnown {
			t.fresh, t.isStale = append(t.fresh, n), true
		}
	}
	if t.isStale {
		t.guesses, t.isStale = t.rank(), false
	}
}

// subject returns the first sure name since the last valid case, as a post's title comes before the
// other problems that it refers to. A problem that is offered counts before one that is not.
func (t *topic) subject() (name, bool) {
	i := slices.IndexFunc(t.fresh, func(n name) bool { return n.sure && n.family != nil })
	if i < 0 {
		i = slices.IndexFunc(t.fresh, func(n name) bool { return n.sure })
	}
	if i < 0 {
		return name{}, false
	}
	return t.fresh[i], true
}

func (t *topic) rank() (guesses []guess) {
	subject, hasSubject := t.subject()
	add := func(g guess) {
		if hasSubject && subject.family != nil && g.family != subject.family && (g != t.chosen || !t.pinned) {
			g.weight = inPassing
		}
		if g.needsNaming() && len(guesses) < mostGuesses && !slices.ContainsFunc(guesses, func(other guess) bool { return other.family == g.family }) {
			guesses = append(guesses, g)
		}
	}
	if t.pinned || subject.family == t.chosen.family {
		add(t.chosen)
	}
	add(guess{subject, asSubject})
	for _, n := range t.fresh {
		if n.sure {
			add(guess{n, inPassing})
		}
	}
	if len(t.earlier) > 0 {
		add(t.earlier[0])
	}
	add(t.chosen)
	for _, n := range t.fresh {
		add(guess{n, inPassing})
	}
	for _, g := range t.earlier {
		add(guess{g.name, inPassing})
	}
	// A name below counts if there is none above.
	for _, n := range t.names[:min(len(t.names), 8*mostGuesses)] {
		if !hasSubject && len(t.earlier) == 0 && !n.alone && (len(t.files) == 0 || int(n.at) < t.files[0].from) {
			add(guess{n, inPassing})
		}
	}
	return guesses
}

// settle is told of each valid case. The cases that follow are likely to be of the same problem.
func (t *topic) settle(f *found) {
	t.earlier = append([]guess{{name{family: f.family, at: -1}, asChosen}}, t.guesses...)
	t.fresh, t.isStale = nil, true
}

// isDoubtful reports whether a case that was read by this guess deserves a note.
func (t *topic) isDoubtful(g guess) bool {
	return g.at >= 0 && (g.weight == inPassing || slices.ContainsFunc(t.fresh, func(n name) bool { return n.sure && n.family != nil && n.family != g.family }))
}
