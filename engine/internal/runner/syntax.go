package runner

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const quoted = `"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`

// A syntax matches a language's comments and string literals, which is all the
// parsing that finding file and class names takes.
var (
	cSyntax      = regexp.MustCompile(`//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|` + quoted + "|`[^`]*`")
	pythonSyntax = regexp.MustCompile(`#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|` + quoted)
)

// bare blanks out comments and literals. Every offset stays as it was.
func bare(code string, syntax *regexp.Regexp) string {
	return syntax.ReplaceAllStringFunc(code, blank)
}

func blank(code string) string {
	lines := strings.Split(code, "\n")
	for i, line := range lines {
		lines[i] = strings.Repeat(" ", len(line))
	}
	return strings.Join(lines, "\n")
}

func positionOf(code string, offset int) paste.Position {
	before := code[:offset]
	line := before[strings.LastIndex(before, "\n")+1:]
	return paste.Position{Line: puzzle.Offset(strings.Count(before, "\n") + 1), Column: puzzle.Offset(utf8.RuneCountInString(line) + 1)}
}

// A literal is where a one-line string's content lies, without its quotes.
type literal struct{ from, to int }

func literals(code string, syntax *regexp.Regexp) []literal {
	var found []literal
	for _, at := range syntax.FindAllStringIndex(code, -1) {
		token := code[at[0]:at[1]]
		switch {
		case token[0] == '/' || token[0] == '#' || strings.Contains(token, "\n") || len(token) < 3 || token[1] == token[0]:
		case strings.HasSuffix(code[:at[0]], "R") && token[1] == '(' && strings.HasSuffix(token, `)"`):
			found = append(found, literal{at[0] + 2, at[1] - 2})
		default:
			found = append(found, literal{at[0] + 1, at[1] - 1})
		}
	}
	return found
}
