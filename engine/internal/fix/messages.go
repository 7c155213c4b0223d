package fix

import (
	"strconv"
	"strings"
)

// lineMarks come before a line number in a compiler's message or a traceback.
var lineMarks = []string{".c:", ".cc:", ".cpp:", ".cxx:", ".c++:", ".java:", ".js:", ".cjs:", ".mjs:", `.py", line `}

func linesNamedIn(message string) (lines []int) {
	for _, mark := range lineMarks {
		for _, rest := range strings.Split(strings.ToLower(message), mark)[1:] {
			if line, err := strconv.Atoi(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789"))]); err == nil {
				lines = append(lines, line)
			}
		}
	}
	return lines
}
