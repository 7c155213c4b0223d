package paste

import (
	"slices"
	"strings"
	"unicode"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// ProblemsNamed returns the ids of the problems that a short text is about, such as a file's name:
// those that are offered, and the others.
func ProblemsNamed(text string, families []*puzzle.Family) (offered, others []string) {
	var worded strings.Builder
	for line := range strings.Lines(text) {
		// In a paste, a line of bare numbers is input. Here it is not.
		if !strings.ContainsFunc(line, unicode.IsLetter) {
			worded.WriteString("problem ")
		}
		worded.WriteString(line)
	}
	for _, n := range namesIn(worded.String(), families) {
		switch {
		case !n.sure:
		case n.family == nil:
			others = append(others, n.text)
		case n.id != "" && !slices.Contains(offered, n.id):
			offered = append(offered, n.id)
		}
	}
	return offered, others
}
