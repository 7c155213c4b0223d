package main

import "strings"

// labelColumns is the width of the widest label, and a gap.
const labelColumns = 11

func (t *terminal) say(paragraph text) { t.print(t.outScreen.wrap("", paragraph.In(t.lang))) }

func (t *terminal) heading(title text) {
	words := title.In(t.lang)
	rule := strings.Repeat("-", max(t.outScreen.columns-columnsOf(words)-1, 0))
	t.print("\n" + t.outScreen.paint(bold, words) + " " + t.outScreen.paint(faint, rule))
}

func (t *terminal) quote(lines []string) {
	for _, line := range lines {
		t.print(strings.TrimRight("  "+line, " "))
	}
}

func (t *terminal) label(name text) string {
	words := name.In(t.lang)
	return words + strings.Repeat(" ", max(labelColumns-columnsOf(words), 1))
}

// field prints a label with lines beside it.
func (t *terminal) field(name text, look style, lines ...string) {
	for _, line := range lines {
		t.print(t.label(name) + t.outScreen.paint(look, line))
		name = text{}
	}
}
