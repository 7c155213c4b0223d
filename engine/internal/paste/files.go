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

// A fileHeading is a line such as "--- 1.in ---". Answers do not cross it.
type fileHeading struct {
	name string
	span
}

const headingOpen, headingClose = "--- ", " ---"

// fileName asks for an extension, as "--- output ---" is a label.
func fileName(line string) (string, bool) {
	name, opens := strings.CutPrefix(line, headingOpen)
	name, closes := strings.CutSuffix(name, headingClose)
	return name, opens && closes && strings.Contains(strings.Trim(name, "."), ".")
}

// A section is the cases of one file, or of a text without file headings.
type section struct {
	span
	// headingEnd is where the file's own text starts.
	headingEnd int
	finds      []*found
	// gaps[i] holds the mentions before finds[i]; the last, those after them all.
	gaps [][]*mention
}

// sections also tells each case its file.
func (d *document) sections(finds []*found) []*section {
	var sections []*section
	heading := fileHeading{}
	for _, next := range append(slices.Clip(d.files), fileHeading{span: span{len(d.text) + 1, 0}}) {
		count := 0
		for ; count < len(finds) && int(finds[count].start) < next.from; count++ {
			finds[count].file = heading
		}
		if count > 0 {
			sections = append(sections, &section{span: span{heading.from, min(next.from, len(d.text))}, headingEnd: heading.to, finds: finds[:count]})
		}
		finds, heading = finds[count:], next
	}
	return sections
}

// withEmptyFiles adds a fault for each input file that holds no case.
func (d *document) withEmptyFiles(finds []*found) []*found {
	var all []*found
	for i, heading := range d.files {
		for len(finds) > 0 && int(finds[0].start) < heading.from {
			all, finds = append(all, finds[0]), finds[1:]
		}
		isEmpty := len(finds) == 0 || i+1 < len(d.files) && int(finds[0].start) >= d.files[i+1].from
		if extension := path.Ext(heading.name); isEmpty && (extension == ".in" || extension == ".txt") && len(all) < MaxCases {
			at := puzzle.Offset(heading.to)
			all = append(all, &found{start: at, Reading: puzzle.Reading{End: at, Fault: emptyFile.At(puzzle.Offset(heading.from), heading.name)}})
		}
	}
	return append(all, finds...)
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
