package paste

import "strings"

// This file strips what stands at the ends of a line: the marks of comments,
// quotations and lists.

var (
	openers = []string{"///", "//!", "//", "/**", "/*", "*/", "<!--", "-->", "**", "- ", "=begin", "=end"}
	closers = []string{"**/", "*/", "-->", "**", `\`}
	// Each of these may be a typo in a row, so it counts only before a space,
	// a digit, a wall or another mark.
	shortOpeners = []string{"--", "*", ">", ";", "%", "|", `\`}
	openerSigns  = strings.Join(openers, "") + strings.Join(shortOpeners, "")
)

func (s *stripper) stripComment(line span) span {
	hashed := false
	for {
		length := openerLength(s.at(line))
		if length == 0 && !hashed {
			length, hashed = s.hashLength(s.at(line)), true
		}
		if length == 0 {
			break
		}
		line = s.trim(s.keep(line, span{line.from + length, line.to}), " ")
	}
	for _, closer := range closers {
		if line.from < line.to && s.source[line.to-1] == closer[len(closer)-1] && strings.HasSuffix(s.at(line), closer) {
			line = s.trim(s.keep(line, span{line.from, line.to - len(closer)}), " ")
		}
	}
	return line
}

func openerLength(line string) int {
	if line == "" || strings.IndexByte(openerSigns, line[0]) < 0 {
		return 0
	}
	for _, opener := range openers {
		if strings.HasPrefix(line, opener) {
			return len(opener)
		}
	}
	for _, opener := range shortOpeners {
		if rest, ok := strings.CutPrefix(line, opener); ok && (rest == "" || strings.IndexByte(` #>;%"0123456789`, rest[0]) >= 0) {
			return len(opener)
		}
	}
	return 0
}

// hashLength returns how much of a line is a # comment's prefix. As # may also
// be a cell, a row loses its first # only under a line that could not be a row.
func (s *stripper) hashLength(line string) int {
	switch {
	case line == "":
		return 0
	case s.hashPrefix != "" && strings.HasPrefix(line+" ", s.hashPrefix):
		return min(len(line), len(s.hashPrefix))
	}
	s.hashPrefix = ""

	rest := strings.TrimLeft(line, "#")
	hashes := len(line) - len(rest)
	if hashes == 0 || hashes > 2 {
		return 0
	}
	// Every sign of a comment that is looked for below has one of these in it.
	if rest != "" && !strings.ContainsAny(rest, " "+quotes) {
		return 0
	}
	rest, spaced := strings.CutPrefix(rest, " ")
	firstWord, _, _ := strings.Cut(strings.TrimLeft(rest, " "), " ")
	numbers, _ := leadingNumbers(rest)
	if label := strings.LastIndexAny(rest, quotes+":("); label >= 0 {
		afterLabel, _ := leadingNumbers(rest[label+1:])
		numbers = max(numbers, afterLabel)
	}
	switch {
	case numbers >= 2 || spaced && s.isRow(firstWord) || strings.IndexAny(firstWord, quotes) == 0:
		s.hashPrefix = line[:len(line)-len(rest)]
		return hashes
	case hashes == 1 && (spaced || rest == "") && (len(firstWord) > 1 || !s.isRow(line)):
		return hashes
	}
	return 0
}
