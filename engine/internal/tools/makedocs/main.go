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
	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const path = "../../../../docs/problems.md"

const introduction = `# Problems and mistakes

<!-- Do not edit. Run: go generate ./engine/internal/tools/makedocs -->

These ids appear in links, in the APIs and on the command line, and do not change.

## Every problem
`

const mistakeHeader = "\n| Mistake | Name | 이름 | Problems |\n|---|---|---|---|\n"

func main() {
	if err := os.WriteFile(path, []byte(page()), 0o644); err != nil {
		log.Fatal(err)
	}
}

func page() string {
	var text strings.Builder
	text.WriteString(introduction + mistakeHeader + mistakeRow(judge.DebugPrints, "all"))
	for _, family := range problems.Families {
		fmt.Fprintf(&text, "\n## %s (%s)\n\n| Problem | Title | 제목 | Goal |\n|---|---|---|---|\n", family.Name.EN, family.Name.KO)
		for _, p := range problems.Of(family) {
			text.WriteString(row(p.ID, p.Title.EN, p.Title.KO, p.Goal.EN))
		}
		if len(family.TestKit.Mistakes) > 0 {
			text.WriteString(mistakeHeader)
		}
		for _, m := range family.TestKit.Mistakes {
			var ids []string
			for _, p := range m.Problems {
				ids = append(ids, p.ID)
			}
			slices.Sort(ids)
			text.WriteString(mistakeRow(m, strings.Join(ids, ", ")))
		}
	}
	return text.String()
}

func mistakeRow(m *puzzle.Mistake, ids string) string {
	return row("`"+m.ID+"`", m.Name.EN, m.Name.KO, ids)
}

func row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
