package main

import (
	"cmp"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// language follows --lang, then the locale. It looks before the flags are
// parsed, since help and usage errors need it too.
func language(args []string, getenv func(string) string) puzzle.Lang {
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if tag, ok := strings.CutPrefix(arg, "--lang="); ok {
			return puzzle.LangOf(tag)
		}
		if arg == "--lang" && i+1 < len(args) {
			return puzzle.LangOf(args[i+1])
		}
	}
	return puzzle.LangOf(cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"), systemLanguage()))
}
