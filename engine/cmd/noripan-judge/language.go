package main

import (
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// language follows --lang, then the system's language. It looks before the flags are
// parsed, since help and usage errors need it too.
func language(args []string, system string) puzzle.Lang {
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
	return puzzle.LangOf(system)
}
