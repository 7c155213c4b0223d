package paste

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A problemMention is a problem's number or title in the text.
type problemMention struct {
	problem *puzzle.Problem
	at      int32
	// contested is set when a problem is named in the same stretch of prose.
	contested bool
}

// problemMentions returns the first mention in each gap, since a post's title comes before other
// problems that it refers to.
func (s *section) problemMentions(doc *document, family *puzzle.Family) []problemMention {
	var named []problemMention
	for i := 0; i <= len(s.finds); i++ {
		gap, first := gapBefore(s.finds, i, s.span), len(named)
		for at := gap.from; at < gap.to; at++ {
			digits := puzzle.Word{Text: doc.text[at:gap.to]}.Digits()
			if digits == 0 {
				continue
			}
			problem := problemNamed(family, doc.text[gap.from:at], doc.text[at:at+digits], doc.text[at+digits:gap.to])
			switch {
			case problem == nil:
			case len(named) == first:
				named = append(named, problemMention{problem: problem, at: puzzle.Offset(at)})
			case problem != named[first].problem:
				named[first].contested = true
			}
			at += digits
		}
	}
	return named
}

// After one of these, a number is a measure, or a problem that is only compared with.
var notTheSubject = []string{"KB", "kB", "kb", "ms", "B", "과", "와", "번과", "번와", "번이랑"}

// problemNamed knows a problem by its number, or by a title that ends in one.
// A title without a number is as often the whole family's name.
func problemNamed(family *puzzle.Family, before, number, after string) *puzzle.Problem {
	if problem := problemNumbered(family, number); problem != nil {
		after = strings.TrimLeft(after, " ")
		if slices.Contains(notTheSubject, after[:wordLength(after)]) {
			return nil
		}
		return problem
	}
	if next, _ := utf8.DecodeRuneInString(after); unicode.IsLetter(next) {
		return nil
	}
	before = strings.TrimSuffix(before, " ")
	for _, problem := range family.Problems {
		for _, title := range []string{problem.Title.EN, problem.Title.KO} {
			if name, ok := strings.CutSuffix(title, number); ok && strings.HasSuffix(before, strings.TrimSuffix(name, " ")) {
				return problem
			}
		}
	}
	return nil
}

func problemNumbered(family *puzzle.Family, number string) *puzzle.Problem {
	for _, problem := range family.Problems {
		if problem.ID == number {
			return problem
		}
	}
	return nil
}
