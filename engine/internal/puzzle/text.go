package puzzle

import (
	"fmt"
	"strconv"
	"strings"
)

// A Lang is a language that every sentence exists in.
type Lang string

// The languages.
const (
	English Lang = "en"
	Korean  Lang = "ko"
)

// LangOf picks the language for a tag or a locale, such as "ko-KR" or "ko_KR.UTF-8".
func LangOf(tag string) Lang {
	if end := strings.IndexAny(tag, "-_.@"); end >= 0 {
		tag = tag[:end]
	}
	if strings.EqualFold(tag, string(Korean)) {
		return Korean
	}
	return English
}

// A Text is one sentence in both languages.
type Text struct{ EN, KO string }

// In returns the sentence in one language.
func (t Text) In(lang Lang) string {
	if lang == Korean {
		return t.KO
	}
	return t.EN
}

// With fills in the sentence's fmt verbs. An argument may itself be a Text.
func (t Text) With(args ...any) Text {
	return Text{EN: t.format(English, args), KO: t.format(Korean, args)}
}

func (t Text) format(lang Lang, args []any) string {
	local := make([]any, len(args))
	for i, arg := range args {
		local[i] = arg
		if text, ok := arg.(Text); ok {
			local[i] = text.In(lang)
		}
	}
	return fmt.Sprintf(t.In(lang), local...)
}

// Count is a number with its unit: Count(2, "cell", "칸") is "2 cells" and "2칸".
func Count(n int, englishNoun, koreanCounter string) Text {
	if n != 1 {
		englishNoun += "s"
	}
	number := strconv.Itoa(n)
	return Text{EN: number + " " + englishNoun, KO: number + koreanCounter}
}
