package follow

import "strings"

// A printedReader takes what a program prints for debugging as a recording. One variable is the rows that
// follow one another, and there is one for each kind of single line. A site is the words that come before.
type printedReader struct {
	// sites numbers the labels, over all runs.
	sites map[string]int
}

// A printedLine is a line's numbers, written as a value, and its words.
type printedLine struct {
	value, words string
	// items counts what is outside any inner bracket.
	items int
}

var printedWords = map[string]string{"True": "1", "true": "1", "False": "0", "false": "0", "None": "_", "null": "_"}

// show reaches a site for the label, and one for any label.
func (p *printedReader) show(r *recording, name, label, value string) {
	// As with a local variable, only what follows the colon is shown as its name.
	r.set(name+":", value)
	for _, key := range []string{name + ":", name + ":" + label + "."} {
		if _, known := p.sites[key]; !known {
			p.sites[key] = len(p.sites)
		}
		r.visit(p.sites[key])
	}
}

func (p *printedReader) read(output string, g *game) *recording {
	const mostBytes = 300_000
	r := newRecording()
	output, _, r.cut = strings.Cut(output, "\n…\n")
	if len(output) > mostBytes {
		output, r.cut = output[:strings.LastIndexByte(output[:mostBytes], '\n')+1], true
	}
	var block []printedLine
	label := ""
	flush := func() {
		for _, rows := range boardsIn(block, g) {
			p.show(r, "rows", label, "["+strings.Join(rows, " ")+"]")
		}
		if block != nil {
			block, label = nil, ""
		}
	}
	for text := range strings.Lines(output) {
		line := readLine(text, g.cols)
		if len(block) > 0 && (line.items != block[0].items || line.words != block[0].words) {
			if len(block) == 1 {
				label, block = label+block[0].words, nil
			}
			flush()
		}
		if line.items == 0 {
			label += line.words
			continue
		}
		block = append(block, line)
		p.show(r, "line "+line.words, "", line.value)
	}
	// The last rows of an output that was cut may be half a board.
	if !r.cut {
		flush()
	}
	return r
}

// boardsIn splits rows that were printed with nothing between the boards. A board may have a border.
func boardsIn(block []printedLine, g *game) (boards [][]string) {
	if len(block) < 2 {
		return nil
	}
	height := g.rows + block[0].items - g.cols
	if height < g.rows || height > g.rows+2 || len(block)%height != 0 {
		height = len(block)
	}
	for i, line := range block {
		if i%height == 0 {
			boards = append(boards, nil)
		}
		boards[i/height] = append(boards[i/height], line.value)
	}
	return boards
}

// readLine keeps numbers and brackets. A row of digits with no spaces is a number for each cell.
func readLine(text string, cols int) (line printedLine) {
	if text = strings.TrimSpace(text); len(text) == cols && cols > 2 && strings.Trim(text, "0123456789") == "" {
		text = strings.Join(strings.Split(text, ""), " ")
	}
	var value, words strings.Builder
	// counts has the items at the top, and just inside a bracket.
	depth, counts := 0, [2]int{}
	add := func(item string) {
		if value.WriteString(item + " "); depth < len(counts) {
			counts[depth]++
		}
	}
	for text != "" {
		token := nextToken(text)
		text = text[len(token):]
		switch c := token[0]; {
		case isDigit(token[len(token)-1]) && (isDigit(c) || c == '-'):
			add(token)
		case printedWords[token] != "":
			add(printedWords[token])
		case c == '[' || c == '(' || c == '{':
			add("[")
			depth++
		case (c == ']' || c == ')' || c == '}') && depth > 0:
			value.WriteString("] ")
			depth--
		case depth == 0 && strings.Trim(token, " \t,|:") != "":
			words.WriteString(token)
		}
	}
	line = printedLine{value.String(), words.String(), counts[0]}
	if counts[0] == 1 && strings.HasPrefix(line.value, "[") {
		line.items = max(1, counts[1])
	} else {
		line.value = "[" + line.value + "]"
	}
	return line
}

// nextToken is a number, a word or one other byte.
func nextToken(text string) string {
	isLetter := func(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }
	continues, end := isDigit, 1
	if isLetter(text[0]) {
		continues = isLetter
	} else if text[0] != '-' && !isDigit(text[0]) {
		return text[:1]
	}
	for end < len(text) && continues(text[end]) {
		end++
	}
	return text[:end]
}
