// Command makedocs writes docs/problems.md, the list of problems and mistakes. Run it
// through go generate, which starts it in this folder:
//
//	go generate ./engine/internal/tools/makedocs
package main

//go:generate go run .

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/paste"
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const path = "../../../../docs/problems.md"

const introduction = `# Problems and mistakes

<!-- Do not edit. Run: go generate ./engine/internal/tools/makedocs -->

These ids appear in links, in the APIs and on the command line, and do not change.

| Problem | Title | 제목 | Goal |
|---|---|---|---|
`

const boardsIntroduction = `
## States as data

These are the keys of a step's ` + "`board`" + ` in the [JavaScript API](api.md). A grid is a list of rows. A cell is its row and column, counted from 0. A piece is a cell, followed by any numbers named in brackets; in New Game, by its direction and how many pieces are below it. Directions and the kinds of cells are numbered as in the input, unless their numbers are given.

| Problem | Keys |
|---|---|
`

func main() {
	if err := os.WriteFile(path, []byte(page()), 0o644); err != nil {
		log.Fatal(err)
	}
}

func page() string {
	var text strings.Builder
	text.WriteString(introduction)
	for _, p := range problems.All() {
		text.WriteString(row(p.ID, p.Title.EN, p.Title.KO, p.Goal.EN))
	}
	fmt.Fprintf(&text, "\n## Mistakes\n\nEvery problem has `%s`: %s (%s).\n", judge.DebugPrints.ID, judge.DebugPrints.Name.EN, judge.DebugPrints.Name.KO)
	for _, family := range problems.Families {
		if len(family.TestKit.Mistakes) > 0 {
			text.WriteString(mistakes(family))
		}
	}
	text.WriteString(boardsIntroduction)
	for _, family := range problems.Families {
		text.WriteString(boardKeys(family))
	}
	return text.String()
}

func boardKeys(family *puzzle.Family) string {
	example := paste.Read([]byte(family.Examples[0].Input), []*puzzle.Family{family}, paste.ProblemChoice{Problem: family.Problems[0]})
	var keys []string
	for _, v := range example[0].Case.Start().(puzzle.Observed).Variables() {
		keys = append(keys, fmt.Sprintf("`%s` (%s): %s", v.Key, typeOf(v), v.Name.EN))
	}
	return row(idsOf(family.Problems), strings.Join(keys, "<br>"))
}

func typeOf(v puzzle.Variable) string {
	switch {
	case v.Form == puzzle.GridForm:
		return "grid"
	case v.Form == puzzle.ListForm && v.Single:
		return "number"
	case v.Form == puzzle.ListForm:
		return "list"
	case v.Single:
		return "cell"
	}
	return "pieces"
}

// mistakes is folded, so that the page stays short however many there are.
func mistakes(family *puzzle.Family) string {
	rows := []string{row("Mistake", "Name", "이름"), "|---|---|---|\n"}
	for _, m := range family.TestKit.Mistakes {
		id := "`" + m.ID + "`"
		if len(m.Problems) < len(family.Problems) {
			id += " (" + idsOf(m.Problems) + ")"
		}
		rows = append(rows, row(id, m.Name.EN, m.Name.KO))
	}
	name := family.Name.EN
	if family.Name.KO != name {
		name += " (" + family.Name.KO + ")"
	}
	return fmt.Sprintf("\n<details>\n<summary>%s %s</summary>\n\n%s\n</details>\n", idsOf(family.Problems), name, strings.Join(rows, ""))
}

func idsOf(list []*puzzle.Problem) string {
	var ids []string
	for _, p := range list {
		ids = append(ids, p.ID)
	}
	slices.Sort(ids)
	return strings.Join(ids, ", ")
}

func row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
