package paste

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A File is one of several that were opened together.
type File struct {
	Name string
	Data []byte
	// Cut is set if the file was too long to be read to its end.
	Cut bool
}

// Join makes one text of several files, which Read takes apart again: each
// file under its name, and an output right below its input.
func Join(files []File, families []*puzzle.Family, lang puzzle.Lang) (string, *Note) {
	// A single file keeps its name only if its problem may depend on it.
	if len(files) == 1 && !roleOf(files[0].Name).isOutput && !slices.ContainsFunc(namesIn(files[0].Name, families), name.needsNaming) {
		return Decode(files[0].Data)
	}
	files = puzzle.Sort(slices.Clone(files), byNumberedName)
	outputOf, unpaired := pair(files)

	var joined strings.Builder
	// Unpaired outputs come first, so that they are not attached to an input above them.
	for _, file := range unpaired {
		joined.WriteString(file.headed(lang) + "\n\n")
	}
	for i, file := range files {
		if roleOf(file.Name).isOutput {
			continue
		}
		joined.WriteString(file.headed(lang) + "\n")
		// An output ends at an empty line, so it keeps none of its own.
		if output, ok := outputOf[i]; ok {
			for _, line := range strings.FieldsFunc(output.headed(lang), func(char rune) bool { return char == '\n' || char == '\r' }) {
				if strings.TrimSpace(line) != "" {
					joined.WriteString(line + "\n")
				}
			}
		}
		joined.WriteString("\n")
	}
	if joined.Len() > MaxBytes {
		return "", refuseLength()
	}
	return joined.String(), nil
}

// headed returns the file's text under its name, or why it has none.
func (f File) headed(lang puzzle.Lang) string {
	name := strings.Join(strings.Fields(f.Name), " ")
	if _, ok := fileName(headingOpen + name + headingClose); !ok {
		name += ".txt"
	}
	content, errNote := Decode(f.Data)
	switch {
	case bytes.Contains(f.Data, []byte{0, 0, 0}): // UTF-16 has two in a row at most.
		content = notText.In(lang)
	case errNote != nil || f.Cut:
		content = fileTooLong.In(lang)
	}
	return headingOpen + name + headingClose + "\n" + strings.TrimRight(content, "\r\n")
}

// pair returns the output for each input's index, and the outputs that are left. If two files match
// equally well, neither is paired.
func pair(files []File) (outputOf map[int]File, unpaired []File) {
	claims := map[role][]int{}
	for i, file := range files {
		r := roleOf(file.Name)
		claims[r] = append(claims[r], i)
	}
	best := func(stem string, isOutput bool) []int {
		if sure := claims[role{stem, isOutput, true}]; sure != nil {
			return sure
		}
		return claims[role{stem, isOutput, false}]
	}
	outputOf = map[int]File{}
	for i, file := range files {
		r := roleOf(file.Name)
		if inputs := best(r.stem, false); len(inputs) == 1 && slices.Equal(best(r.stem, true), []int{i}) {
			outputOf[inputs[0]] = file
		} else if r.isOutput {
			unpaired = append(unpaired, file)
		}
	}
	return outputOf, unpaired
}

// A role is what a file's name says of it. An input and its output have the same stem.
type role struct {
	stem     string
	isOutput bool
	// sure puts 1.in before 1.cpp, and 1.ans before 1.out, which may be a program's.
	sure bool
}

var roleWords = map[string]role{
	"in": {sure: true}, "input": {sure: true}, "입력": {sure: true},
	"out": {isOutput: true}, "output": {isOutput: true}, "출력": {isOutput: true},
	"ans": {"", true, true}, "answer": {"", true, true}, "expected": {"", true, true}, "정답": {"", true, true},
}

// roleOf uses the last of the roleWords in the name, as in 1.in, 1.out.txt, in1.txt and answer.txt.
// The stem is the rest of the name, without its extension.
func roleOf(name string) (r role) {
	name = strings.ToLower(name)
	if extension := path.Ext(name); extension == ".a" {
		name += "ns"
	} else if _, tells := roleWords[strings.TrimPrefix(extension, ".")]; !tells && strings.ContainsFunc(extension, unicode.IsLetter) {
		name = strings.TrimSuffix(name, extension)
	}
	var stem strings.Builder
	afterDigits := len(name) - strings.LastIndexAny(name, "0123456789") - 1
	for name != "" {
		word := name[:max(1, wordLength(name))]
		name = name[len(word):]
		// "input" and "output" also count inside a word, as in sampleinput.txt.
		if at := max(strings.Index(word, "input"), strings.Index(word, "output")); at > 0 {
			stem.WriteString(word[:at])
			word = word[at:]
		}
		if told, ok := roleWords[word]; ok {
			r = told
			// 1.in and in1.txt may both be there, each with its own output.
			if len(name) > afterDigits {
				stem.WriteString("*")
			}
		} else {
			stem.WriteString(word)
		}
	}
	r.stem = strings.Trim(stem.String(), "._- ")
	return r
}

// byNumberedName puts 2.in before 10.in.
func byNumberedName(a, b File) int {
	withoutDigits := func(name string) string {
		return strings.Join(strings.FieldsFunc(name, func(char rune) bool { return '0' <= char && char <= '9' }), "")
	}
	return cmp.Or(cmp.Compare(withoutDigits(a.Name), withoutDigits(b.Name)), len(a.Name)-len(b.Name), cmp.Compare(a.Name, b.Name))
}
