package paste

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// This file finds the numbers and titles of problems in a text, before its cases are known.

// A name is a problem's number or title in the text.
type name struct {
	// family is nil for the number of a problem that is not offered.
	family *puzzle.Family
	// id is the problem's, unless the name may stand for the whole family.
	id   string
	text string
	at   int32
	// sure is not set on what may be an ordinary word, or a problem that is only compared with.
	sure bool
	// alone is set on a number with no word on its line, which may also be an answer.
	alone bool
}

func (n name) needsNaming() bool { return n.family != nil && n.family.NeedsNaming }

// A title has only its letters and digits, in lower case.
type title struct {
	key, id string
	family  *puzzle.Family
	oneWord bool
}

type nameReader struct {
	numbered map[string]*puzzle.Family
	// titles has the longest first, as one title may start with another.
	titles func() []title
	names  []name
}

func namesIn(text string, families []*puzzle.Family) []name {
	r := nameReader{numbered: map[string]*puzzle.Family{}, titles: sync.OnceValue(func() []title { return titlesOf(families) })}
	for _, family := range families {
		for _, problem := range family.Problems {
			r.numbered[problem.ID] = family
		}
	}
	at := 0
	for line := range strings.Lines(text) {
		r.readLine(strings.TrimRight(line, " \n"), at)
		at += len(line)
	}
	return r.names
}

func isSign(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsDigit(char) }

// titlesOf has each title with and without its brackets.
func titlesOf(families []*puzzle.Family) (titles []title) {
	add := func(text, id string, family *puzzle.Family) {
		// Among siblings, a title without a number is as often the whole family's name.
		if len(family.Problems) > 1 && !strings.ContainsAny(text, "0123456789") {
			id = ""
		}
		if words := strings.FieldsFunc(strings.ToLower(text), isSign); len(words) > 0 {
			titles = append(titles, title{strings.Join(words, ""), id, family, len(words) == 1})
		}
	}
	for _, family := range families {
		for _, problem := range family.Problems {
			for _, full := range []string{problem.Title.EN, problem.Title.KO} {
				add(full, problem.ID, family)
				if short, _, ok := strings.Cut(full, "("); ok {
					add(short, problem.ID, family)
				}
			}
		}
	}
	puzzle.Sort(titles, func(a, b title) int { return len(b.key) - len(a.key) })
	return titles
}

func (r *nameReader) readLine(line string, at int) {
	core := strings.TrimFunc(line, isSign)
	hasWords := strings.ContainsFunc(core, unicode.IsLetter)
	if !hasWords && (len(core) < 4 || strings.ContainsFunc(core, isSign) || strings.Contains(line, "=")) {
		return
	}
	isCode := strings.ContainsAny(line, "=;")
	var label labelKind
	for from, count := 0, 0; from < len(line); {
		rest := line[from:]
		digits := puzzle.Word{Text: rest}.Digits()
		length := max(digits, wordLength(rest))
		if length == 0 {
			_, size := utf8.DecodeRuneInString(rest)
			from += size
			continue
		}
		n := name{text: rest[:length], at: puzzle.Offset(at + from), alone: !hasWords}
		after := strings.TrimLeft(rest[length:], " ")
		unit := after[:wordLength(after)]
		switch t, end := r.titleAt(rest); {
		case digits > 0 && label.announces():
		case r.numbered[n.text] != nil:
			n.family, n.id, n.sure = r.numbered[n.text], n.text, !slices.Contains(notTheSubject, unit)
			r.names = append(r.names, n)
		case end > 0:
			n.family, n.id, n.sure, length = t.family, t.id, !t.oneWord || hasWords && rest[:end] == core, end
			r.names = append(r.names, n)
		case digits > 0 && isProblemNumber(n.text, unit) && (count < 3 || unit == "번" || line[from-1] == '/') &&
			!isCode && (hasWords || at == 0 && digits > 4):
			n.sure = true
			r.names = append(r.names, n)
		}
		if kind := labelKindOf(n.text, token{}); kind != filler {
			label = kind &^ mine
		}
		from, count = from+length, count+1
	}
}

// isProblemNumber tells the number of a problem from a year, a limit and a measure.
func isProblemNumber(digits, unit string) bool {
	n, _ := strconv.Atoi(digits)
	measures := []string{"byte", "bytes", "초", "턴", "개", "회", "칸", "년", "번째", "turns"}
	return 1000 < n && n < 40000 && digits[0] != '0' && n%100 != 0 && (n < 1990 || n > 2050) && strings.Trim(digits, "012") != "" &&
		!slices.Contains(notTheSubject, unit) && !slices.Contains(measures, unit)
}

// afterTitle is what Korean may join to a title.
var afterTitle = []string{"", "은", "는", "이", "가", "을", "를", "의", "도", "에서", "문제", "풀이", "반례"}

// titleAt returns the title that a text starts with and its length there, or 0.
func (r *nameReader) titleAt(text string) (title, int) {
	first := text[0]
	if 'A' <= first && first <= 'Z' {
		first += 'a' - 'A'
	}
	for _, t := range r.titles() {
		if t.key[0] != first {
			continue
		}
		end := lengthOfKey(text, t.key)
		if end == 0 {
			continue
		}
		rest := text[end:]
		goesOn := isDigit(t.key[len(t.key)-1]) && rest != "" && isDigit(rest[0])
		if !goesOn && slices.Contains(afterTitle, rest[:wordLength(rest)]) && !isSequel(rest) {
			return t, end
		}
	}
	return title{}, 0
}

// lengthOfKey matches a key whatever the case, and however the words are spaced or joined.
func lengthOfKey(text, key string) int {
	gap := 0
	for i, char := range text {
		wanted, size := utf8.DecodeRuneInString(key)
		switch {
		case unicode.ToLower(char) == wanted:
			if key, gap = key[size:], 0; key == "" {
				return i + utf8.RuneLen(char)
			}
		case !isSign(char) || gap > 2:
			return 0
		default:
			gap++
		}
	}
	return 0
}

// isSequel reports whether the text after a title makes it another problem's, as a 2 does.
func isSequel(rest string) bool {
	rest = strings.TrimPrefix(rest, " ")
	if (puzzle.Word{Text: rest}).Digits() != 1 || rest[0] < '2' {
		return false
	}
	return !strings.HasPrefix(rest[1:], ".") && slices.Contains(afterTitle, rest[1:1+wordLength(rest[1:])])
}
