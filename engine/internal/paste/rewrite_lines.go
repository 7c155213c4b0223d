package paste

import (
	"slices"
	"strings"
)

// This file finds the lines of a clean case in the user's text, and writes new lines in the same format.

// A writtenLine is a line of a clean case, where it stands in the text.
type writtenLine struct {
	clean string
	// glyphs has one for each character of clean that is no space.
	glyphs []placedGlyph
	// The span takes in a comment behind the line.
	span
}

func unspaced(line string) string { return strings.ReplaceAll(line, " ", "") }

// locateLines finds each clean line among the glyphs, or each but the size line.
// It returns nil if the text spells the case too freely for that.
func locateLines(text string, glyphs []placedGlyph, clean []string) (written []writtenLine, sized bool) {
	if written = locateAll(text, glyphs, clean); written != nil {
		return written, true
	}
	return locateAll(text, glyphs, clean[1:]), false
}

func locateAll(text string, glyphs []placedGlyph, clean []string) []writtenLine {
	var written []writtenLine
	spare := len(glyphs) - len(unspaced(strings.Join(clean, "")))
	for _, line := range clean {
		chars := []byte(unspaced(line))
		// Extra glyphs are captions. If there are none, a character that differs was repaired by the parser.
		for spare > 0 && !slices.EqualFunc(glyphs[:len(chars)], chars, func(g placedGlyph, char byte) bool { return g.Char == char }) {
			caption := 1 + max(0, slices.IndexFunc(glyphs[1:], func(g placedGlyph) bool { return g.StartsLine }))
			glyphs, spare = glyphs[caption:], spare-caption
		}
		if spare < 0 {
			return nil
		}
		written = append(written, writtenLine{line, glyphs[:len(chars)], span{glyphs[0].from, glyphs[len(chars)-1].to}})
		glyphs = glyphs[len(chars):]
	}
	if spare > 0 {
		return nil
	}
	for i := range written {
		if end := written[i].to + commentLength(text[written[i].to:]); i+1 == len(written) || end < written[i+1].from {
			written[i].to = end
		}
	}
	return written
}

// commentLength measures a comment such as " // the last piece" up to the end of its line.
func commentLength(rest string) int {
	if end := strings.IndexAny(rest, "\r\n"); end >= 0 {
		rest = rest[:end]
	}
	opens := func(sign string) bool { return strings.HasPrefix(strings.TrimLeft(rest, " \t"), sign) }
	if slices.ContainsFunc([]string{"//", "# ", "/*", "(", "<-", "←", "-- "}, opens) {
		return len(rest)
	}
	return 0
}

// rewriteLines returns the splices that turn the written lines into the wanted ones.
func rewriteLines(text string, written []writtenLine, wanted []string) []splice {
	var splices []splice
	lineBreak := lineBreakOf(text, written)
	costs := pairingCosts(written, wanted)
	for i, j := 0, 0; i < len(written) || j < len(wanted); {
		switch {
		case i < len(written) && j < len(wanted) && costs[i][j] == costs[i+1][j+1]+difference(written[i].clean, wanted[j]):
			splices = append(splices, written[i].changedTo(text, wanted[j])...)
			i, j = i+1, j+1
		case i < len(written) && costs[i][j] == costs[i+1][j]+lineCost:
			gone := written[i].span
			if gone.from = len(strings.TrimSuffix(text[:gone.from], lineBreak)); gone == written[i].span && i > 0 {
				gone.from = written[i-1].to
			}
			splices = append(splices, splice{gone, ""})
			i++
		case i == 0:
			splices = append(splices, splice{span{written[0].from, written[0].from}, wanted[j] + lineBreak})
			j++
		default:
			above := written[i-1]
			splices = append(splices, splice{span{above.to, above.to}, lineBreak + above.spell(text, wanted[j])})
			j++
		}
	}
	return splices
}

// lineBreakOf is what stands between two lines, such as `\n" +` and the next opening
// quote. The shortest has no caption in it; the size line's may be unlike the others.
func lineBreakOf(text string, written []writtenLine) string {
	shortest := "\n"
	for i := 2; i < len(written); i++ {
		if gap := text[min(written[i-1].to, written[i].from):written[i].from]; i == 2 || len(gap) < len(shortest) {
			shortest = gap
		}
	}
	return shortest
}

// lineCost is the cost of adding or dropping a line, which is more than that of any change.
const lineCost = 100

// pairingCosts holds, at [i][j], the least cost of turning written[i:] into wanted[j:].
func pairingCosts(written []writtenLine, wanted []string) [][]int {
	costs := make([][]int, len(written)+1)
	for i := len(written); i >= 0; i-- {
		costs[i] = make([]int, len(wanted)+1)
		for j := len(wanted); j >= 0; j-- {
			if i == len(written) || j == len(wanted) {
				costs[i][j] = lineCost * (len(written) - i + len(wanted) - j)
				continue
			}
			costs[i][j] = min(costs[i+1][j+1]+difference(written[i].clean, wanted[j]), costs[i+1][j]+lineCost, costs[i][j+1]+lineCost)
		}
	}
	return costs
}

func difference(a, b string) int {
	count := max(len(a), len(b))
	for i := range min(len(a), len(b)) {
		if a[i] == b[i] {
			count--
		}
	}
	return count
}

// changedTo swaps single characters if the new line has the same shape, and else all.
func (l writtenLine) changedTo(text, clean string) []splice {
	if clean == l.clean {
		return nil
	}
	sameShape := slices.EqualFunc([]byte(clean), []byte(l.clean), func(a, b byte) bool { return a == ' ' == (b == ' ') })
	for i := 1; i < len(l.glyphs); i++ {
		sameShape = sameShape && l.glyphs[i].span != l.glyphs[i-1].span
	}
	if !sameShape {
		return []splice{{span{l.from, l.glyphs[len(l.glyphs)-1].to}, l.spell(text, clean)}}
	}
	var splices []splice
	was := unspaced(l.clean)
	for i, char := range []byte(unspaced(clean)) {
		if char != was[i] {
			splices = append(splices, splice{l.glyphs[i].span, l.glyphs[i].like(text, char)})
		}
	}
	return splices
}

// spell writes another line with this one's spacing, inside words and between them.
func (l writtenLine) spell(text, clean string) string {
	gapAfter := func(glyph int) string {
		return text[min(l.glyphs[glyph].to, l.glyphs[glyph+1].from):l.glyphs[glyph+1].from]
	}
	inside, between := "", " "
	if first, _, several := strings.Cut(l.clean, " "); several {
		between = gapAfter(len(first) - 1)
	} else if len(first) > 1 {
		inside = gapAfter(0)
	}
	words := strings.Fields(clean)
	for i, word := range words {
		chars := make([]string, len(word))
		for k := range chars {
			chars[k] = l.glyphs[0].like(text, word[k])
		}
		words[i] = strings.Join(chars, inside)
	}
	return strings.Join(words, between)
}
