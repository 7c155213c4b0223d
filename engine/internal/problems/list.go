// Package problems is the one list of families.
package problems

import (
	"slices"
	"strings"

	"github.com/noripan/noripan/engine/internal/problems/adultshark"
	"github.com/noripan/noripan/engine/internal/problems/babyshark"
	"github.com/noripan/noripan/engine/internal/problems/cameras"
	"github.com/noripan/noripan/engine/internal/problems/chicken"
	"github.com/noripan/noripan/engine/internal/problems/conveyor"
	"github.com/noripan/noripan/engine/internal/problems/die"
	"github.com/noripan/noripan/engine/internal/problems/dust"
	"github.com/noripan/noripan/engine/internal/problems/fireball"
	"github.com/noripan/noripan/engine/internal/problems/firestorm"
	"github.com/noripan/noripan/engine/internal/problems/fishing"
	"github.com/noripan/noripan/engine/internal/problems/gears"
	"github.com/noripan/noripan/engine/internal/problems/lab"
	"github.com/noripan/noripan/engine/internal/problems/lab3"
	"github.com/noripan/noripan/engine/internal/problems/ladder"
	"github.com/noripan/noripan/engine/internal/problems/marble"
	"github.com/noripan/noripan/engine/internal/problems/population"
	"github.com/noripan/noripan/engine/internal/problems/rain"
	"github.com/noripan/noripan/engine/internal/problems/snake"
	"github.com/noripan/noripan/engine/internal/problems/stack"
	"github.com/noripan/noripan/engine/internal/problems/taxi"
	"github.com/noripan/noripan/engine/internal/problems/teenshark"
	"github.com/noripan/noripan/engine/internal/problems/tetromino"
	"github.com/noripan/noripan/engine/internal/problems/tiles"
	"github.com/noripan/noripan/engine/internal/problems/tornado"
	"github.com/noripan/noripan/engine/internal/problems/trees"
	"github.com/noripan/noripan/engine/internal/problems/vacuum"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

// Families lists the families in the order of the page's menu. The first two were released first, and stay first.
var Families = []*puzzle.Family{
	marble.Family,
	stack.Family,
	vacuum.Family,
	tiles.Family,
	die.Family,
	dust.Family,
	fireball.Family,
	tornado.Family,
	population.Family,
	lab.Family,
	babyshark.Family,
	snake.Family,
	lab3.Family,
	fishing.Family,
	rain.Family,
	chicken.Family,
	tetromino.Family,
	teenshark.Family,
	conveyor.Family,
	firestorm.Family,
	cameras.Family,
	trees.Family,
	taxi.Family,
	adultshark.Family,
	gears.Family,
	ladder.Family,
}

// All lists every problem, family by family and then by id.
func All() []*puzzle.Problem {
	var problems []*puzzle.Problem
	for _, family := range Families {
		problems = append(problems, Of(family)...)
	}
	return problems
}

// Of lists a family's problems by id.
func Of(family *puzzle.Family) []*puzzle.Problem {
	return puzzle.Sort(slices.Clone(family.Problems), func(a, b *puzzle.Problem) int { return strings.Compare(a.ID, b.ID) })
}

var (
	noSuchProblem  = puzzle.Text{EN: "there is no problem %q", KO: "%q 문제는 없습니다"}
	unknownProblem = puzzle.NoteKind{Code: puzzle.NotOffered.Code, Message: puzzle.Text{EN: "%s; the problems are %s", KO: "%s. 풀 수 있는 문제: %s"}}
)

// Lookup finds a problem by id. For the empty id it returns two nils.
func Lookup(id string) (*puzzle.Problem, *puzzle.Note) {
	if id == "" {
		return nil, nil
	}
	var ids []string
	for _, problem := range All() {
		if problem.ID == id {
			return problem, nil
		}
		ids = append(ids, problem.ID)
	}
	why := noSuchProblem
	if (puzzle.Word{Text: id}).Digits() == len(id) {
		why = puzzle.NotOffered.Message
	}
	return nil, unknownProblem.At(0, why.With(puzzle.Quote(id)), strings.Join(ids, ", "))
}

// FamilyOf returns the family of a problem that Lookup or All gave.
func FamilyOf(problem *puzzle.Problem) *puzzle.Family {
	return Families[slices.IndexFunc(Families, func(f *puzzle.Family) bool { return slices.Contains(f.Problems, problem) })]
}
