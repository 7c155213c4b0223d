// Package kit makes a whole puzzle.Family from one declaration of a problem.
//
// A problem gives its format as a function that reads an [Input]. The kit runs that function to parse,
// generate, shrink and edit cases. It gives its rules as ordinary code that reports each step to a
// [Log]. The kit runs that code to get the answer, the steps, and a mistake's first difference.
package kit

import (
	"embed"
	"strings"
	"sync"
	"unicode"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

type text = puzzle.Text

// About is the part of a declaration that is only data.
type About struct {
	puzzle.Problem
	// Folder is the name of the problem's package.
	Folder string
	Group  text
	// Rules are the paragraphs before Problem.Rule, which says what to print.
	Rules  []text
	Format text
	// Origin is the number of the first row and column: 0 or 1.
	Origin int
	// Turn is what the problem calls a turn, and Series what is plotted along the timeline.
	Turn, Series text
	Legend       []puzzle.LegendEntry
	Examples     []puzzle.Example
	// Answers holds every number that an output can start with.
	Answers Limits
	// ToOrder offers to generate a case with a given answer. Set it where a simple search finds most.
	ToOrder bool
	// Profiles make random cases; the first makes the smallest. Slowest make the hard cases that
	// the largest one, which the kit adds, is not.
	Profiles, Slowest []Profile
	// Largest decides numbers of the largest case, where a guarantee keeps them from all being at their limits.
	Largest func(*Draft)
	// Small is the most that is easy to follow by eye: steps, and numbers in the input.
	Small puzzle.Complexity
	// GridCell finds the cell of the input's grid that a cell of the picture shows. It is
	// needed only if the two differ, and returns a cell off the grid for none. Variables then use the grid's cells.
	GridCell func(shown puzzle.Cell, size Grid) puzzle.Cell
	// ListTools come first in the editor, before the tools that the kit derives.
	ListTools []ListTool
	// Files holds solutions/main.py, and suite/ID.txt with the cases that chance does not find.
	Files embed.FS
}

// A Mistake is a known way to get a problem wrong. R holds the problem's rules as values.
type Mistake[R any] struct {
	// ID is public.
	ID   string
	Name text
	// Explanation says what goes wrong, and LookFor where that is in the code.
	Explanation, LookFor text
	// Variants has one change for each way of making the mistake. A change must not write through a
	// slice or a pointer, which the right rules share.
	Variants []func(*R)
}

// A model is a declaration without its types, so that the kit is compiled once for all problems.
type model struct {
	About
	read    func(*Input) any
	right   any
	run     func(state, rules any, log *Log)
	draw    func(state any) puzzle.Scene
	observe func(state any) []puzzle.Variable
	measure func(state any) int
	// clone is nil if a game can only be played from its start.
	clone func(state any) any
	// excludes is nil if every case that reads is legal.
	excludes func(final any) text
	// search is nil for a Simulation. Where it is set, run is not used.
	search *searcher
}

func (m *model) family(mistakes []*puzzle.Mistake) *puzzle.Family {
	problems := []*puzzle.Problem{&m.Problem}
	for _, mistake := range mistakes {
		mistake.Problems = problems
	}
	suite, _ := m.Files.ReadFile("suite/" + m.ID + ".txt")
	family := &puzzle.Family{
		ID: m.Folder, Name: m.Title, Group: m.Group, NeedsNaming: true, Problems: problems,
		Rules: m.Rules, Format: m.Format, Legend: m.Legend, Examples: m.Examples, Series: m.Series, Turn: m.Turn,
		Parse: m.parse, IsRow: isRow, Editor: sync.OnceValue(m.editor),
		TestKit: puzzle.TestKit{
			Profiles:   m.profiles(m.Profiles),
			Heaviest:   m.profiles(append([]Profile{largest.With(m.Largest)}, m.Slowest...)),
			Suites:     map[*puzzle.Problem]string{&m.Problem: string(suite)},
			SmallLimit: m.Small,
			Mistakes:   mistakes,
			Solutions:  m.Files,

			GeneratesSuite: true,
		},
	}
	if m.ToOrder {
		family.TestKit.WithAnswer = m.withAnswer
	}
	return family
}

// isRow takes numbers, and a letter behind them.
func isRow(line string) bool {
	numbers := strings.TrimSpace(line)
	if at := strings.LastIndexByte(numbers, ' '); at == len(numbers)-2 && at > 0 && unicode.IsUpper(rune(numbers[at+1])) {
		numbers = numbers[:at]
	}
	return strings.Trim(numbers, "0123456789- ") == "" && strings.ContainsAny(numbers, "0123456789")
}

func mistakesOf[R any](declared []Mistake[R]) []*puzzle.Mistake {
	mistakes := make([]*puzzle.Mistake, len(declared))
	for i, m := range declared {
		mistakes[i] = &puzzle.Mistake{ID: m.ID, Name: m.Name, Explanation: m.Explanation, LookFor: m.LookFor}
		for _, change := range m.Variants {
			mistakes[i].Variants = append(mistakes[i].Variants, variantOf(func(rules any) any {
				changed := rules.(R)
				change(&changed)
				return changed
			}))
		}
	}
	return mistakes
}
