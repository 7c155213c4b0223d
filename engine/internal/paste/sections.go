package paste

import (
	"path"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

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
