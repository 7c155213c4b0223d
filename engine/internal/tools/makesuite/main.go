// Command makesuite writes each problem's suite into its family's folder. Run it
// through go generate, which starts it in this folder:
//
//	go generate ./engine/internal/tools/makesuite
//
// Or run it here for some problems: go run . 14503
//
// For a problem on the kit, the file holds only the cases that chance does not find. Those under a
// line "= edge", or "= edge any note", were written by hand and are kept.
package main

//go:generate go run .

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/judge"
	"github.com/noripan/noripan/engine/internal/problems"
)

// main takes the ids of problems, and does all without any.
func main() {
	for _, problem := range problems.All() {
		if len(os.Args) > 1 && !slices.Contains(os.Args[1:], problem.ID) {
			continue
		}
		family := problems.FamilyOf(problem)
		path := filepath.Join("..", "..", "problems", family.ID, "suite", problem.ID+".txt")
		suite := judge.MakeSuite(family, problem)
		if err := os.WriteFile(path, []byte(suite), 0o644); err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%s: %d cases\n", path, strings.Count("\n"+suite, "\n= "))
		if family.TestKit.GeneratesSuite {
			family.TestKit.Suites[problem] = suite
			printCoverage(judge.CoverageOf(family, problem))
		}
	}
}

func printCoverage(variants []judge.Coverage) {
	for _, c := range variants {
		fmt.Printf("  %-34s caught by %3d, %3d of them small", c.Variant, c.Catches, c.Small)
		if c.Catches == 0 {
			fmt.Print("; UNCAUGHT: add a profile or an edge case")
		} else if len(c.SameAs) > 0 {
			fmt.Print("; SAME AS ", strings.Join(c.SameAs, ", "))
		}
		if c.Endless > 0 {
			fmt.Printf("; never ends on %d, so a check stops before it can name it", c.Endless)
		}
		fmt.Println()
	}
}
