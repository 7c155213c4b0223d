package paste

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A File is one of several that were opened together.
type File struct {
	Name string
	Data []byte
}

// Join makes one text of several files, which Read takes apart again: each
// input under its name, with the answers of its output file below it.
func Join(files []File, lang puzzle.Lang) (string, *Note) {
	texts, outputs, size := make([]string, len(files)), map[string]int{}, 0
	files = slices.SortedStableFunc(slices.Values(files), byNumberedName)
	for i, file := range files {
		var fault *Note
		if texts[i], fault = Decode(file.Data); fault != nil {
			return "", fault
		}
		if size += len(texts[i]); size > MaxBytes {
			return "", refuseLength()
		}
		if stem, isOutput := pairing(file.Name); isOutput {
			outputs[stem] = i
		}
	}
	if len(files) == 1 && len(outputs) == 0 {
		return texts[0], nil
	}

	var joined strings.Builder
	paired := map[int]bool{}
	for i, file := range files {
		stem, isOutput := pairing(file.Name)
		if isOutput {
			continue
		}
		joined.WriteString(headingFor(file.Name) + "\n" + strings.TrimRight(texts[i], "\r\n") + "\n")
		if k, ok := outputs[stem]; ok {
			joined.WriteString(expectedLabel.In(lang) + "\n" + strings.TrimSpace(texts[k]) + "\n")
			paired[k] = true
		}
		joined.WriteString("\n")
	}
	for i, file := range files {
		if _, isOutput := pairing(file.Name); isOutput && !paired[i] {
			return "", &Note{unpaired.Code, unpaired.Message.With(file.Name), Position{1, 1}}
		}
	}
	if joined.Len() > MaxBytes {
		return "", refuseLength()
	}
	return joined.String(), nil
}

func headingFor(name string) string {
	name = strings.Join(strings.Fields(name), " ")
	if _, ok := fileName(headingOpen + name + headingClose); !ok {
		name += ".txt"
	}
	return headingOpen + name + headingClose
}

// pairing gives an input and its output the same stem: 1.in and 1.out, 1.ans or
// 1.a; input1.txt and output1.txt.
func pairing(name string) (stem string, isOutput bool) {
	name = strings.ToLower(name)
	extension := path.Ext(name)
	stem = strings.TrimSuffix(name, extension)
	if slices.Contains([]string{".out", ".ans", ".a"}, extension) {
		return stem, true
	}
	if extension != ".in" && strings.Contains(stem, "output") {
		return strings.Replace(stem, "output", "input", 1), true
	}
	return stem, false
}

// byNumberedName puts 2.in before 10.in.
func byNumberedName(a, b File) int {
	withoutDigits := func(name string) string {
		return strings.Join(strings.FieldsFunc(name, func(char rune) bool { return '0' <= char && char <= '9' }), "")
	}
	return cmp.Or(cmp.Compare(withoutDigits(a.Name), withoutDigits(b.Name)), len(a.Name)-len(b.Name), cmp.Compare(a.Name, b.Name))
}
