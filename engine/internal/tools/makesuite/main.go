// Command makesuite writes each problem's suite into its family's folder. Run it
// through go generate, which starts it in this folder:
//
//	go generate ./engine/internal/tools/makesuite
package main

//go:generate go run .

import (
	"log"
	"os"
	"path/filepath"
	"slices"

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
		if err := os.WriteFile(path, []byte(judge.MakeSuite(family, problem)), 0o644); err != nil {
			log.Fatal(err)
		}
		log.Print("wrote ", path)
	}
}
