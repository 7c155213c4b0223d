package fix

import (
	"slices"
	"strings"
)

// A Fix is an edit with which every input passed.
type Fix struct {
	// Before is whole lines of the source from Line on, and After is what replaces them.
	Line          int
	Before, After string
	// Source is the whole program with the edit.
	Source string
	// Diff has only the lines that go or come.
	Diff []DiffLine
	// Passed counts the different inputs.
	Passed int

	removesPrints bool
}

// A DiffLine is a line that is removed, or one that is added after line Number of the original.
type DiffLine struct {
	Number int    `json:"number"`
	Added  bool   `json:"added"`
	Text   string `json:"text"`
}

func newFix(original, edited string, passed int, removesPrints bool) *Fix {
	before, after := strings.Split(original, "\n"), strings.Split(edited, "\n")
	// An added line keeps the one above it, so that Before is never empty.
	for min(len(before), len(after)) > 1 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	same := 0
	for same < min(len(before), len(after))-1 && before[same] == after[same] {
		same++
	}
	before, after = before[same:], after[same:]
	return &Fix{
		Line: same + 1, Before: strings.Join(before, "\n"), After: strings.Join(after, "\n"),
		Source: edited, Diff: diff(before, after, same), Passed: passed, removesPrints: removesPrints,
	}
}

// diff keeps the longest common subsequence, and leaves out empty lines. skipped is the number of lines above.
func diff(before, after []string, skipped int) (lines []DiffLine) {
	common := make([][]int, len(before)+1)
	for i := len(before); i >= 0; i-- {
		common[i] = make([]int, len(after)+1)
		for j := len(after) - 1; j >= 0 && i < len(before); j-- {
			if common[i][j] = max(common[i+1][j], common[i][j+1]); before[i] == after[j] {
				common[i][j] = common[i+1][j+1] + 1
			}
		}
	}
	for i, j := 0, 0; i < len(before) || j < len(after); {
		switch {
		case i < len(before) && j < len(after) && before[i] == after[j]:
			i, j = i+1, j+1
		case j == len(after) || i < len(before) && common[i+1][j] >= common[i][j+1]:
			lines, i = append(lines, DiffLine{skipped + i + 1, false, before[i]}), i+1
		default:
			lines, j = append(lines, DiffLine{skipped + i, true, after[j]}), j+1
		}
	}
	return slices.DeleteFunc(lines, func(l DiffLine) bool { return strings.TrimSpace(l.Text) == "" })
}

// Lines are those that the fix changes or removes, or else the one after which it adds a line.
func (f *Fix) Lines() (numbers []int) {
	for _, line := range f.Diff {
		if !line.Added {
			numbers = append(numbers, line.Number)
		}
	}
	if numbers == nil {
		return []int{f.Line}
	}
	return numbers
}
