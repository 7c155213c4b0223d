// Command makesuite writes each problem's suite into its family's folder. Run it
// through go generate, which starts it in this folder:
//
//	go generate ./engine/internal/makesuite
package main

//go:generate go run .

import (
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/noripan/noripan/engine/internal/catalog"
	"github.com/noripan/noripan/engine/internal/judge"
)

// main takes the ids of problems, and does all without any.
func main() {
	for _, problem := range catalog.Problems() {
		if len(os.Args) > 1 && !slices.Contains(os.Args[1:], problem.ID) {
			continue
		}
		family := catalog.FamilyOf(problem)
		path := filepath.Join("..", family.ID, "suite", problem.ID+".txt")
		if err := os.WriteFile(path, []byte(judge.MakeSuite(family, problem)), 0o644); err != nil {
			log.Fatal(err)
		}
		log.Print("wrote ", path)
	}
}
