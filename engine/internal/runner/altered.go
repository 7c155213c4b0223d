package runner

import (
	"context"
	"slices"
)

// Code is the user's source as UTF-8 with plain line ends. It is empty for a command.
func (p *Program) Code() string { return p.source.code }

// Altered builds other code as if it stood in the user's file. Close it before p. The language is p's
// own, except that C may be built as C++.
// For Python and JavaScript this starts no process, so a syntax error shows as a crash.
func (p *Program) Altered(ctx context.Context, languageID, code string) (*Program, error) {
	if p.script == nil {
		at := slices.IndexFunc(languages, func(l *language) bool { return l.id == languageID })
		return build(ctx, languages[at], source{p.source.path, code}, true)
	}
	altered := &Program{language: p.language, scratch: p.scratch, borrowed: true, argv: p.argv, warm: p.warm, shown: p.shown}
	if p.language == pythonLanguage {
		code = declaredUTF8(code)
	}
	code, altered.named = redirect(code, p.language.syntax)
	altered.script = &file{p.script.name, code}
	return altered, nil
}
