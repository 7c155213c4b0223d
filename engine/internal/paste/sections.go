package paste

import (
	"path"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

// A fileHeading is a line such as "--- 1.in ---". An answer is never attached to a case across it.
type fileHeading struct {
	name string
	span
	output *outputFile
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

// withEmptyFiles reports each file that holds no case: as an error if its name suggests an input or an
// output, and otherwise as a warning on the first case.
func (d *document) withEmptyFiles(finds []*found) []*found {
	var all []*found
	first := firstValid(finds)
	for i, heading := range d.files {
		for len(finds) > 0 && int(finds[0].start) < heading.from {
			all, finds = append(all, finds[0]), finds[1:]
		}
		if len(finds) > 0 && (i+1 == len(d.files) || int(finds[0].start) < d.files[i+1].from) || len(all) >= MaxCases {
			continue
		}
		from, to := puzzle.Offset(heading.from), puzzle.Offset(heading.to)
		switch extension := path.Ext(heading.name); {
		case roleOf(heading.name).isOutput:
			all = append(all, &found{start: to, ParseResult: puzzle.ParseResult{End: to, Error: unpaired.At(from, heading.name)}})
		case extension == ".in" || extension == ".txt":
			all = append(all, &found{start: to, ParseResult: puzzle.ParseResult{End: to, Error: emptyFile.At(from, heading.name)}})
		case first != nil && !strings.Contains(extension, " "):
			first.note(fileSkipped.At(from, heading.name))
		}
	}
	return append(all, finds...)
}
