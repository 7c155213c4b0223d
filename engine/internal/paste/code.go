package paste

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// This file tells a program's lines from the prose between cases. A program is
// full of "ans > 10" and "print(-1)", and its comments are about the program.

// codeLines marks the lines of a gap that are source code, or returns nil if none
// is. A line that it shares with a case, or that opens one, is never marked.
func (d *document) codeLines(gap span, afterCase, beforeCase bool) []bool {
	lines, sources := strings.Split(d.text[gap.from:gap.to], "\n"), make([]string, 0, 8)
	at := gap.from
	for _, line := range lines {
		sources, at = append(sources, strings.TrimSpace(d.source[at:at+len(line)])), at+len(line)+1
	}
	from, to := 0, len(lines)
	if afterCase {
		from++
	}
	if beforeCase {
		if to--; to > from && endsInAny(sources[to-1], "=([{") {
			to--
		}
	}

	code, inProgram := make([]bool, len(lines)), slices.ContainsFunc(sources, isCommentEdge)
	for i := from; i < to; i++ {
		code[i] = isStatement(sources[i])
		inProgram = inProgram || code[i]
	}
	// What could be prose or data elsewhere is code in a program.
	seen := false
	for i := from; i < to && inProgram; i++ {
		endsComment := afterCase && !seen && i+1 < len(lines) && isCommentEdge(sources[i+1])
		closes := seen && endsInAny(sources[i], ")]};") && !strings.ContainsFunc(sources[i], isLatin)
		code[i] = code[i] || closes || isAssignment(sources[i]) && !endsComment
		seen = seen || code[i]
	}
	if !seen {
		return nil
	}
	return code
}

func isLatin(char rune) bool { return 'a' <= char|0x20 && char|0x20 <= 'z' }

func endsInAny(line, chars string) bool {
	return line != "" && strings.IndexByte(chars, line[len(line)-1]) >= 0
}

func isCommentEdge(line string) bool {
	return slices.Contains([]string{"/*", "*/", `"""`, "'''"}, line)
}

// isAssignment recognises "ans = 4" outside a line comment.
func isAssignment(line string) bool {
	name, _, assigns := strings.Cut(line, "=")
	return assigns && name != "" && isLatin(rune(name[0])) && !strings.Contains(line, "=>")
}

// isStatement recognises code by signs that prose does not put after a Latin
// word. The code may be commented out.
func isStatement(line string) bool {
	line = strings.TrimLeft(line, "/#* ")
	for _, comment := range []string{"//", "/*", " #"} {
		line, _, _ = strings.Cut(line, comment)
	}
	line = strings.TrimSpace(line)
	if line == "" || line[0] == '<' || line[0] >= utf8.RuneSelf {
		return false
	}
	switch first := line[:wordLength(line)]; {
	case slices.Contains([]string{"return", "import", "global"}, first),
		slices.Contains([]string{"if", "elif", "else", "while"}, first) && endsInAny(line, ":"),
		endsInAny(line, ";{(") && strings.ContainsFunc(line, isLatin):
		return true
	case labelKinds[strings.ToLower(first)] != 0 && (line[0] <= 'Z' || strings.Contains(line, "): ")):
		return false // "Output(1)" is a label.
	}
	return isExpression(line)
}

// isExpression looks for a call, an index or an operator behind a name.
func isExpression(line string) bool {
	for i := 1; i+1 < len(line); i++ {
		if !isLatin(rune(line[i-1])) || isLetter(line[i]) {
			continue
		}
		rest := strings.TrimLeft(line[i:], " ")
		startsRest := func(sign string) bool { return strings.HasPrefix(rest, sign) }
		isCall := (line[i] == '(' || line[i] == '[') && line[i+1] < utf8.RuneSelf
		if isCall || slices.ContainsFunc(operators, startsRest) && !slices.ContainsFunc(notOperators, startsRest) {
			return true
		}
	}
	return false
}

var (
	operators    = []string{"<", ">", "+", "-=", "*=", "!="}
	notOperators = []string{">>", "<-", "++"}
)
